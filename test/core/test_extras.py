import pytest

from embodied_dialog.core import extras
from embodied_dialog.core.files import InputError


@pytest.fixture
def absent(tmp_path, monkeypatch):
    monkeypatch.setitem(extras._MODULES, "toys", "json spinning_top")
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "spinning_top.py"


def test_a_missing_extra_is_named_with_the_command_that_installs_it(absent):
    with pytest.raises(InputError, match=r"^play needs spinning_top: .*`./run install toys`"):
        extras.require("toys", "play")


def test_under_run_a_missing_extra_is_installed_once(absent, tmp_path, monkeypatch):
    (script := tmp_path / "run").write_text(f'#!/bin/sh\necho "# $*" >> "{absent}"')
    script.chmod(0o755)
    monkeypatch.setenv(extras.INSTALLER_VARIABLE, str(script))
    extras.require("toys")
    extras.require("toys")
    assert absent.read_text() == "# install toys\n"
