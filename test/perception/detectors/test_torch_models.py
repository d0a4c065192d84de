"""DETR and OWL-ViT are the real ones, from the hub. Mask2Former is tiny and random."""

import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, view_of

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, BackendName, make_detector
from embodied_dialog.tools.bench.image_files import read_colour

pytest.importorskip("torchvision", reason="needs ./run test --all")
torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")


@pytest.mark.long
@pytest.mark.parametrize("name", ["detr", "owlvit"])
def test_a_real_model_finds_the_chair_in_a_kitchen(request, name):
    path = request.config.rootpath.parent / "shared/data/rgbd/frame-000060.color.jpg"
    if not path.exists():
        pytest.skip("needs ../shared/data/rgbd")
    findings = make_detector(Backend.named(name), ["giraffe", "chair"]).detect(read_colour(path))
    chairs = [found.box for found in findings if found.name == "chair"]
    # The table hides where the chair ends below.
    assert any(box[:3] == pytest.approx((255, 120, 410), abs=40) for box in chairs), chairs


@pytest.fixture(scope="module")
def mask2former(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mask2former")
    stages = [f"stage{number}" for number in (1, 2, 3, 4)]
    config = transformers.Mask2FormerConfig(
        backbone_config=transformers.SwinConfig(
            embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, out_features=stages
        ),
        **dict.fromkeys(["feature_size", "mask_feature_size", "hidden_dim", "dim_feedforward"], 32),
        encoder_layers=1,
        decoder_layers=2,
        num_queries=3,
        id2label={0: "couch", 1: "dining table"},
    )
    torch.manual_seed(0)
    transformers.Mask2FormerForUniversalSegmentation(config).save_pretrained(folder)
    transformers.Mask2FormerImageProcessor(size={"height": 64, "width": 64}).save_pretrained(folder)
    return str(folder)


@pytest.mark.long
def test_mask2former_gives_masks_of_the_images_size(mask2former):
    colour = view_of(CAMERA, DESK).colour[:200]
    findings = make_detector(Backend(BackendName.MASK2FORMER, mask2former, 0.0), []).detect(colour)
    assert findings
    for found in findings:
        rows, columns = np.nonzero(found.mask)
        assert found.name in ("couch", "dining table") and found.mask.shape == (200, 300)
        assert found.box == (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    assert not make_detector(Backend(BackendName.MASK2FORMER, mask2former, 1.0), []).detect(colour)


def test_a_model_that_is_missing_or_of_another_kind_gets_one_line(mask2former, tmp_path):
    for model in (str(tmp_path / "absent"), str(tmp_path), mask2former):
        with pytest.raises(InputError, match=r"^cannot load the model .*folder that holds it$"):
            make_detector(Backend(BackendName.DETR, model), [])
