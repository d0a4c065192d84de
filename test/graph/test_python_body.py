"""A user's own object as the body of the graph, from the command line to a replay of its bag."""

import json
import signal
from urllib.request import urlopen

import pytest
from cli.conftest import command  # noqa: F401
from graph.scenario import listen, until

from embodied_dialog import Robot
from embodied_dialog.ros import topics
from embodied_dialog.ros.clients.diagnostics_client import node_problems

BODY = """
import json, pathlib, time

from fakes.house import House


class Logged(House):
    def __init__(self, colour="blue"):
        super().__init__()
        self.add("mug1", "counter", colour=colour)
        self.add("book1", "shelf")
        self.person("p1", "Priya's office", name="Priya")

    def where(self):
        self._note("where")
        return self.at

    def _note(self, *call):
        with open("calls", "a") as log:
            print(json.dumps(call), file=log)
        while call == ("go_to", "south office") and not pathlib.Path("go on").exists():
            time.sleep(0.02)
        if call == ("go_to", "north office"):
            raise KeyError("a slip")
"""


@pytest.fixture
def up(ros_domain, command, tmp_path):  # noqa: F811
    (tmp_path / "mine.py").write_text(BODY)

    def start(*more):
        started = command(
            "up", "--body", "mine.py:Logged", "--body-arg", "colour=red", "--home", "office", *more
        )
        started.line_with("ready")
        return started

    return start


@pytest.mark.long
def test_a_python_body_serves_the_whole_graph(up, command, client, tmp_path, monkeypatch, request):  # noqa: F811
    def calls():
        return [json.loads(line) for line in (tmp_path / "calls").read_text().splitlines()]

    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "test"), prepend=":")
    (tmp_path / "office").mkdir()
    (tmp_path / "office" / "home.yaml").write_text("places: {shelf: {also: [rack]}}")
    running = up("--record", "bag")
    markers, addresses = listen(client, topics.MARKERS), listen(client, topics.CONSOLE_ADDRESS)
    with Robot() as robot:
        assert robot.ask("Put the mug on the rack").outcome == "done"
        assert [call for call in calls() if call[0] in ("pick", "put")] == [
            ["pick", "mug1"],
            ["put", "mug1"],
        ]
        (mug,) = robot.find("red mug", relation="on", landmark="shelf")
        assert (mug.room, mug.position) == ("living room", None)
        assert robot.find("stapler") == []
        until(
            client, lambda: markers and "red mug at shelf" in {m.text for m in markers[-1].markers}
        )
        until(client, lambda: addresses)
        with urlopen(addresses[-1].data) as page:
            assert page.status == 200

        answer = robot.ask("Go to the north office")
        assert answer.outcome == "failed" and "KeyError" in answer.text

        robot.say("Go to the south office and then to the kitchen")
        until(client, lambda: ["go_to", "south office"] in calls())
        before = calls()
        robot.say("stop")
        (tmp_path / "go on").touch()
        until(client, lambda: client.idle and client.orders[-1].status.value == "cancelled")
        assert calls() == before
        assert robot.ask("carry on").outcome == "done"
        assert ["go_to", "kitchen"] in calls()[len(before) :]
    assert set(node_problems("", 30).values()) == {""}
    running.process.send_signal(signal.SIGINT)
    assert running.finish().returncode == 0

    replayed = command("replay", "bag").finish()
    assert "The same as recorded" in replayed.stdout, replayed

    up("--console", "none")
    with Robot() as robot:
        assert [thing.id for thing in robot.find("mug", room="living room")] == [mug.id]
