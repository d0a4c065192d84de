"""DETR and OWL-ViT are the real ones, exported here. D-FINE and RT-DETR are small and random."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.names import category_of
from embodied_dialog.core.observations import Wanted
from embodied_dialog.perception.backends import Backend, make_detector, make_segmenter
from embodied_dialog.perception.hub_models import cache
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.tools.bench.image_files import read_colour
from embodied_dialog.tools.bench.mapping.rgbd_files import read_frames
from embodied_dialog.tools.bench.vision.photos import read_photos

pytest.importorskip("timm", reason="needs ./run test --all")
torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
LIVING_ROOM = "000000004495.jpg"
DETR = "facebook/detr-resnet-50"


@pytest.fixture
def data(request):
    if not (folder := request.config.rootpath.parent / "shared/data").exists():
        pytest.skip("needs ../shared/data")
    return folder


@pytest.mark.long
@pytest.mark.parametrize("backend", [Backend.named("onnx", DETR), Backend.named("onnx_owlvit")])
def test_a_real_model_finds_the_television_where_it_is_labelled(data, backend):
    (photo,) = (each for each in read_photos(data / "photos") if each.file == LIVING_ROOM)
    (labelled,) = (each.box for each in photo.objects if each.label == "tv")
    colour = read_colour(data / "photos" / LIVING_ROOM)
    found = make_detector(backend, ["giraffe", "tv"]).detect(colour)
    best = max((each for each in found if each.name == "tv"), key=lambda each: each.score)
    assert best.extent == pytest.approx(labelled, abs=10)
    assert "giraffe" not in {each.name for each in found}


@pytest.mark.long
def test_a_name_that_coco_lacks_is_found_once_it_is_wanted(data):
    model_folder(Backend.named("onnx_owlvit").model, "owlvit")
    domain = Domain.load("household")
    segmenter = make_segmenter(Backend.named("onnx", DETR), domain)
    colour, stand = read_colour(data / "photos" / LIVING_ROOM), category_of("TV stand", domain)
    view = read_frames(data / "rgbd")[0].view()
    view = replace(view, colour=colour, depth=np.zeros(colour.shape[:2], np.float32))
    for wanted in ((), (stand,)):
        names = {label.name for label in segmenter.segment(view, Wanted(wanted)).labels}
        assert (stand in names) == bool(wanted)


def small_model(family, folder):
    config = getattr(transformers, f"{family}Config")(
        id2label={0: "cup", 1: "sofa"}, decoder_layers=2, num_queries=20
    )
    config.backbone_config.depths = [1, 1, 1, 1]
    torch.manual_seed(0)
    model = getattr(transformers, f"{family}ForObjectDetection")(config).eval()
    model.save_pretrained(folder)
    transformers.RTDetrImageProcessor().save_pretrained(folder)
    return model


@pytest.mark.long
@pytest.mark.parametrize("family", ["DFine", "RTDetr"])
def test_an_export_gives_what_the_library_does(family, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    model = small_model(family, folder := tmp_path / "model")
    colour = np.random.default_rng(0).integers(0, 256, (640, 640, 3), np.uint8)
    found = make_detector(Backend(Backend.named("onnx").name, str(folder)), []).detect(colour)

    with torch.inference_mode():
        outputs = model(**transformers.RTDetrImageProcessor()(colour, return_tensors="pt"))
    scores = outputs.logits[0].sigmoid().max(1).values.tolist()
    assert sorted(each.score for each in found) == pytest.approx(sorted(scores), abs=0.01)
    assert {each.name for each in found} <= {"cup", "sofa"}


def test_a_ready_export_is_taken_as_it_is(tmp_path, monkeypatch):
    made, ready = model_folder(DETR, "detector"), tmp_path / "ready"
    (ready / "onnx").mkdir(parents=True)
    (ready / "onnx/model.onnx").symlink_to(made / cache.QUANTISED)
    for name in (cache.CONFIG, cache.PREPROCESSING):
        shutil.copy(made / name, ready)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_READY_DETECTOR", str(ready))
    monkeypatch.setattr(cache, "require", lambda *_: pytest.fail("it needs no torch"))
    assert "chair" in make_detector(Backend.named("onnx"), []).names


def test_a_wrong_model_gets_one_line(tmp_path):
    owlvit = model_folder(Backend.named("onnx_owlvit").model, "owlvit")
    for name, model, complaint in (
        ("onnx", tmp_path / "absent", "no model"),
        ("onnx", tmp_path, "config.json is missing"),
        ("onnx", owlvit, "id2label: is missing"),
        ("onnx_owlvit", model_folder(DETR, "detector"), "not an export of OWL-ViT"),
    ):
        with pytest.raises(InputError, match=complaint):
            make_detector(Backend.named(name, str(model)), ["cup"])
