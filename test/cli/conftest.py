import subprocess
import sys

import psutil
import pytest

PATIENCE = 600


class Command:
    """A run of embodied-dialog, as from a terminal."""

    def __init__(self, arguments, folder):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "embodied_dialog", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=folder,
            start_new_session=True,
        )

    def line_with(self, text):
        for line in self.process.stdout:
            if text in line:
                return line
        pytest.fail(f"ended without printing '{text}': {self.process.stderr.read()}")

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def finish(self, typed=""):
        """Returns once everything that shares the command's output has ended."""
        out, err = self.process.communicate(typed, PATIENCE)
        return subprocess.CompletedProcess(self.process.args, self.process.returncode, out, err)

    def error_line(self):
        ended = self.finish()
        assert ended.returncode == 1
        (line,) = ended.stderr.splitlines()
        assert line.startswith("error: ")
        return line


@pytest.fixture
def command(tmp_path, request, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=":")
    started = []

    def start(*arguments):
        started.append(Command(arguments, tmp_path))
        return started[-1]

    yield start
    for each in started:
        with each.process:
            each.process.terminate()
