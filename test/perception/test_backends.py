import sys
from unittest import mock

import pytest
import yaml
from perception.scenes import arena

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, BackendName, make_segmenter
from embodied_dialog.ros.parameters.check import default_parameters


def test_an_unknown_backend_lists_the_known_ones():
    with pytest.raises(InputError, match=r"choose from oracle, pixels, .*owlvit"):
        Backend.named("sonar")


@pytest.mark.parametrize(
    "wrong", [{"threshold": 50}, {"threshold": float("nan")}, {"device": "tpu"}]
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(InputError, match=f"detr: {next(iter(wrong))} is"):
        Backend(BackendName.DETR, **wrong)


def test_the_parameter_file_and_the_benchmarks_agree():
    block = yaml.safe_load(default_parameters().read_text())["/**/perception"]["ros__parameters"]
    assert block["backend"] == Backend.named().name
    for name in BackendName:
        own = {key: value for key, value in block.get(name, {}).items() if hasattr(Backend, key)}
        assert Backend(name, **own) == Backend.named(name)


def test_without_torch_the_error_names_the_extra():
    lacking = pytest.raises(InputError, match=r"needs .*torch.*\[detectors\]")
    with mock.patch.dict(sys.modules, torch=None), lacking:
        make_segmenter(Backend.named("mask_rcnn", "21.pth"), arena())
