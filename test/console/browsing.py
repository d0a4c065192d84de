"""A page in real Chromium. A test that asks for one skips without it."""

from contextlib import contextmanager

import pytest

from embodied_dialog.cli.browser import chromium, find_chromium

PATIENCE = 180_000
DESKTOP, PHONE = {"width": 1280, "height": 760}, {"width": 390, "height": 800}


@contextmanager
def open_page(*arguments, size=DESKTOP, **options):
    """Fails on an error in a script, and on a request to anywhere but this machine."""
    pytest.importorskip(
        "playwright.sync_api", reason="needs the extra browser: use ./run test --all"
    )
    if not find_chromium():
        pytest.skip("needs Chromium: apt install chromium")
    errors, requests = [], []
    with chromium(*arguments) as browser:
        page = browser.new_page(viewport=size, reduced_motion="reduce", **options)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("request", lambda request: requests.append(request.url))
        yield page
    assert errors == []
    assert [url for url in requests if not url.startswith(("http://127.0.0.1:", "data:"))] == []


def shows(page, selector, text=None):
    """Waits for it."""
    found = page.locator(selector, has_text=text).first
    found.wait_for()
    return found


def type_in(page, text):
    page.locator("#send:enabled").wait_for()
    page.fill("#text", text)
    page.press("#text", "Enter")


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
