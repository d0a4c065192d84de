"""The dialog manager as a process with a database."""

import json
from contextlib import closing

import psutil
import pytest
from graph.scenario import converse, listen, until
from graph.test_parity import mission_with_two_mugs

from embodied_dialog.core.stored_records import TurnKind
from embodied_dialog.ros import graph, topics
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.store import Store

DIALOG = graph.NodeSpec("dialog_manager", {"ssml": True})


def kill_the_dialog_manager():
    (process,) = (p for p in psutil.Process().children() if DIALOG.name in " ".join(p.cmdline()))
    process.kill()


@pytest.mark.long
def test_killed_in_mid_question_it_takes_the_answer_and_finishes(
    each_database, start, bridge, client, tmp_path
):
    (path := tmp_path / "two-mugs.json").write_text(json.dumps(mission_with_two_mugs()))
    others = start(bridge(str(path)), *(node for node in graph.AGENT if node.name != DIALOG.name))
    client.wait_until_ready([*others.names, *start(DIALOG).names])
    states, worlds, ssml = (
        listen(client, t) for t in (topics.DIALOG_STATE, topics.WORLD, topics.ROBOT_SSML)
    )
    converse(client, "when I say report, look around")
    converse(client, "pick up the mug")
    until(client, lambda: states and len(states[-1].candidates) == 2 and ssml)
    before = states[-1]

    kill_the_dialog_manager()
    start(DIALOG)
    until(client, lambda: states[-1].run != before.run and "restart" in client.replies[-1])
    client.health.clear()
    client.wait_until_ready([f"/{DIALOG.name}"])
    converse(client, "the broken one")

    (held,) = (b for b in worlds[-1].beliefs if "holding" in [fact.predicate for fact in b.facts])
    assert "broken" in [fact.predicate for fact in held.facts]
    assert client.start_over(60)
    converse(client, "report")
    assert any("ooking around" in reply for reply in client.replies[-3:])
    assert ssml[0].data.startswith("<speak>")
    with closing(Store(database_url())) as store:
        first, second = store.conversations("/")
        heard = [turn.text for turn in store.turns(first.id) if turn.kind is TurnKind.HEARD]
    assert (first.id, first.ended, second.ended) == (before.conversation, True, False)
    assert heard[1:] == ["pick up the mug", "the broken one"]
