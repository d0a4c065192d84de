import json
import os
import pty
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from console.history import three_days

pytestmark = pytest.mark.long

FETCH = build_opener(ProxyHandler({})).open


def test_chat_opens_the_console_and_offers_three_sentences(ros_domain, request, tmp_path):
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    keyboard, terminal = pty.openpty()
    with (
        os.fdopen(keyboard, "wb", buffering=0) as keys,
        os.fdopen(terminal) as stdin,
        subprocess.Popen(
            [sys.executable, "-m", "embodied_dialog", "chat", "--perception", "oracle"],
            stdin=stdin,
            stdout=subprocess.PIPE,
            text=True,
            cwd=request.config.rootpath,
            env=os.environ | {"BROWSER": str(browser)},
        ) as chat,
    ):
        try:
            lines = []
            while not (lines and lines[-1].startswith("opened")):
                lines.append(next(chat.stdout))
            address = lines[-1].split()[1]
            assert b"Conversation" in FETCH(address).read()
        finally:
            keys.write(b"quit\n")
        lines += chat.stdout

    assert f"The console is at {address}\n" in lines
    assert sum(line.startswith("- ") for line in lines) == 3


def test_the_monitor_runs_with_no_robot(command):
    assert "holds no conversations" in command("monitor").error_line()
    ids = three_days()

    address = command("monitor").line_with("4 conversations").split()[-1]

    listed = json.load(FETCH(address.replace("monitor", "api/conversations")))["conversations"]
    assert [talk["id"] for talk in listed] == ids[::-1]
