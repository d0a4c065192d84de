"""Drives the Chromium that is installed, for pictures of the console and for its tests."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError

_CHROMIUM_VARIABLE = "EMBODIED_DIALOG_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = ("--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")


def find_chromium() -> str | None:
    chosen = os.environ.get(_CHROMIUM_VARIABLE)
    return next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)


@contextmanager
def chromium(*arguments: str) -> Iterator[Any]:
    """Playwright's `Browser`, which can reach only this machine."""
    require("browser")
    from playwright.sync_api import sync_playwright

    if (program := find_chromium()) is None:
        raise InputError(f"Chromium is needed: apt install chromium, or set {_CHROMIUM_VARIABLE}")
    with sync_playwright() as playwright:
        options = {"executable_path": program, "args": [*_OFFLINE, *arguments]}
        with playwright.chromium.launch(**options) as browser:
            yield browser
