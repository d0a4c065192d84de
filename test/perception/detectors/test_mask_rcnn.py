from argparse import Namespace

import pytest
from perception.scenes import CAMERA, DESK, arena, view_of

from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Moment, Observation
from embodied_dialog.core.traits import COLOUR
from embodied_dialog.perception.backends import Backend, BackendName, make_segmenter
from embodied_dialog.perception.perceiver import Perceiver

pytest.importorskip("torchvision", reason="needs ./run test --all")
torch = pytest.importorskip("torch")
mask_rcnn = pytest.importorskip("embodied_dialog.perception.detectors.mask_rcnn")
MICROWAVE = 53


def load(path, device="auto"):
    return make_segmenter(Backend(BackendName.MASK_RCNN, str(path), 0.5, device), arena())


@pytest.fixture
def checkpoint(tmp_path):
    """Saved as Amazon's script saves one. Its weights see a microwave in every proposal."""
    weights = {name: 0 * value for name, value in mask_rcnn.architecture().state_dict().items()}
    assert weights["roi_heads.mask_predictor.mask_fcn_logits.weight"].shape == (86, 512, 1, 1)
    weights["roi_heads.box_predictor.cls_score.bias"][MICROWAVE] = 6
    weights["roi_heads.mask_predictor.mask_fcn_logits.bias"][MICROWAVE] = 6
    model = {f"module.{name}": value for name, value in weights.items()}
    path = tmp_path / "21.pth"
    torch.save({"metric": {"loss": 0.3}, "model": model, "args": Namespace(lr=0.1)}, path)
    yield path
    path.unlink()


@pytest.mark.long
def test_a_checkpoints_classes_and_masks_become_detections(checkpoint, monkeypatch):
    # A thousand proposals would take seconds.
    proposals = "torchvision.models.detection.rpn.RegionProposalNetwork.post_nms_top_n"
    monkeypatch.setattr(proposals, lambda _: 10)
    segmenter = load(checkpoint)
    observation = Observation(Moment(), (view_of(CAMERA, DESK),))
    items = Perceiver(arena(), segmenter).perceive(observation).items
    assert {item.category for item in items} == {"microwave"}
    assert all(set(item.judged) <= {COLOUR} and 0.8 < item.score < 0.85 for item in items)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_code_in_a_checkpoint_is_not_run(tmp_path):
    torch.save({"model": Trap(tmp_path / "sprung")}, tmp_path / "21.pth")
    with pytest.raises(InputError, match="only weights and data"):
        load(tmp_path / "21.pth")
    assert not (tmp_path / "sprung").exists()


def test_a_wrong_file_is_named_with_what_is_wrong(tmp_path):
    torch.save({"model": {"weight": torch.zeros(1)}}, tmp_path / "other.pth")
    torch.save([1, 2], tmp_path / "list.pth")
    (tmp_path / "short.pth").write_bytes((tmp_path / "other.pth").read_bytes()[:200])
    for name, complaint in {
        "absent.pth": "No such file",
        "other.pth": "not Amazon's Mask R-CNN",
        "list.pth": "no weights",
        "short.pth": "cut short",
    }.items():
        with pytest.raises(InputError, match=f"{name}: .*{complaint}"):
            load(tmp_path / name)
    with pytest.raises(InputError, match="--checkpoint"):
        load("")


@pytest.mark.parametrize(("gpus", "expected"), [(0, "cpu"), (2, "cuda")])
def test_a_gpu_is_taken_when_there_is_one(monkeypatch, gpus, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: gpus > 0)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: gpus)
    assert mask_rcnn.torch_device("auto").type == expected
    with pytest.raises(InputError, match="no device 'cuda:2'"):
        load("21.pth", "cuda:2")
