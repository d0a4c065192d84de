import csv
import io
import json
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import pytest
from console.history import failure, store, success, three_days
from fakes.hooks import webhook

from embodied_dialog.console.exchanges import exchanges
from embodied_dialog.console.ratings import RatingWatch
from embodied_dialog.console.webhook import Webhook
from embodied_dialog.core.events import Alarm, Timeout
from embodied_dialog.core.files import InputError
from embodied_dialog.core.stored_records import Turn, TurnKind
from embodied_dialog.core.task_reports import Mention, Phase, Status, Trouble, TroubleKind
from embodied_dialog.language.learned.examples import read_examples
from embodied_dialog.storage.archive import TimedTurn


def test_conversations_are_filtered_by_id_date_rating_failure_and_robot(each_database, serve):
    ids, console = three_days(), serve()
    store(lambda talk: None)  # in which only the robot spoke

    def found(query):
        listed = console.json(f"/api/conversations?{query}")["conversations"]
        return [ids.index(talk["id"]) for talk in listed]

    assert found("") == [3, 2, 1, 0]
    assert found(f"id={ids[1][:8].upper()}") == [1]
    assert found("id=%25") == []
    assert found("since=2030-05-02&until=2030-05-02") == [2]
    assert found("since=2030-05-02&until=2030-05-02&offset=120") == [2, 1]
    assert (found("rating=low"), found("rating=5"), found("rating=none")) == ([2, 1], [0], [3])
    assert (found("failed=true"), found("failed=false")) == ([2, 1], [3, 0])
    assert found("robot=other&rating=2") == [2]
    page = console.json("/api/conversations?limit=1&until=2030-05-01")
    (talk,) = page["conversations"]
    assert (page["total"], talk["opening"], talk["utterances"]) == (2, "Flibber the wug!", 4)


def test_a_turn_shows_what_was_heard_understood_and_done(serve):
    _, order, aside, _ = serve().json(f"/api/conversations/{store(success)}")["exchanges"]

    assert order["heard"] == "pick up the mug"
    assert order["understood"] == order["done"] == ["pick up the mug"]
    assert order["outcome"] == "done"
    assert (aside["act"], aside["done"]) == ("ask_room", [])
    assert "break room" in aside["replies"][0]


def test_a_queued_order_keeps_its_own_steps_and_outcome(serve):
    def script(talk):
        talk.say("pick up the mug")
        talk.say("open the fridge")
        talk.say("where are you?")
        talk.report(Phase.ACTING, verb="pickup", subject=Mention("mug", "mug_1"))
        talk.end(finished=[0])
        talk.report(Phase.ACTING, verb="open", subject=Mention("fridge", "fridge_1"))
        talk.end(Status.FAILED, trouble=Trouble(TroubleKind.MISSING, subject=Mention("fridge")))

    _, first, second, aside = serve().json(f"/api/conversations/{store(script)}")["exchanges"]

    assert (first["done"], first["outcome"], first["failures"]) == (["pick up the mug"], "done", [])
    assert (second["understood"], second["done"]) == (["open the fridge"], [])
    assert (second["outcome"], second["failures"]) == ("failed", ["could not find the fridge"])
    assert (aside["understood"], aside["done"], aside["outcome"]) == ([], [], "")


def test_an_order_is_not_done_because_one_of_its_tasks_is(serve):
    def begun(talk):
        talk.say("go to the reception and wait for five seconds")
        talk.end(finished=[0])

    def resumed(talk):
        begun(talk)
        talk.say("stop")
        outputs = talk.dialog.handle(talk.language.read("carry on"))
        talk.send(*(Timeout(each.id) for each in outputs if isinstance(each, Alarm)))

    console = serve()
    _, order = console.json(f"/api/conversations/{store(begun)}")["exchanges"]
    _, *turns = console.json(f"/api/conversations/{store(resumed)}")["exchanges"]

    assert (order["outcome"], len(order["understood"])) == ("running", 2)
    assert order["program"].endswith("wait(5)")
    assert [turn["outcome"] for turn in turns] == ["cancelled", "", "done"]


def test_a_conversation_in_the_first_format_shows_all_that_it_did(captions):
    stored = json.loads(Path(__file__).with_name("first_format.json").read_text())
    time = datetime(2030, 5, 1, tzinfo=UTC)
    turns = [TimedTurn(time, Turn(TurnKind(kind), *rest)) for kind, *rest in stored["turns"]]

    failures = sum(len(each["failures"]) for each in stored["shown"])

    shown = [asdict(exchange) for exchange in exchanges(turns, captions, failures)]

    for now, then in zip(shown, stored["shown"], strict=True):
        assert {name: now[name] for name in then} == then


def test_the_summary_has_each_days_rating_failures_and_misunderstandings(serve):
    three_days()

    summary = serve().json("/api/summary")

    assert [(day["day"], day["conversations"], day["rating"]) for day in summary["days"]] == [
        ("2030-05-01", 2, 3.5),
        ("2030-05-02", 1, 2),
        ("2030-05-04", 1, None),
    ]
    assert summary["failures"] == [
        ["did not understand what was said", 2],
        ["could not open the fridge: the way is blocked", 2],
    ]
    assert summary["misunderstood"] == [["flibber the wug", 2]]  # and not the comments
    assert summary["days"][0]["misunderstood"] == [["flibber the wug", 1]]


def test_exports_follow_the_filters_and_keep_what_was_said_as_text(serve):
    said = ["=1+1", " @SUM(A1)", "-2", 'a;=1,"b"\nc', "héllo \N{HOT BEVERAGE}"]
    three_days()
    name, console = store(lambda talk: [talk.say(text) for text in said]), serve()

    lines = console.request("/api/export.jsonl").text.splitlines()
    table = console.request(f"/api/export.csv?id={name}").text

    (own,) = (talk for talk in map(json.loads, lines) if talk["id"] == name)
    assert (len(lines), own["version"]) == (5, 1)
    assert [exchange["heard"] for exchange in own["exchanges"][1:]] == said
    _, *rows = csv.DictReader(io.StringIO(table.removeprefix("\ufeff"), newline=""))
    assert [row["heard"] for row in rows] == ["'=1+1", "' @SUM(A1)", "'-2", *said[3:]]


@pytest.mark.parametrize(
    "query",
    [
        "since=yesterday",
        "until=9999-12-31",
        "rating=6",
        "offset=9999",
        "id=%00",
        "colour=1",
        "zone=../x",
    ],
)
def test_a_wrong_filter_is_named(serve, query):
    response = serve().request(f"/api/conversations?{query}")

    assert response.status == 400
    assert query.partition("=")[0] in response.text


def test_a_broken_database_is_reported_and_the_page_stays_up(serve, database):
    database.parent.mkdir(exist_ok=True)
    database.write_text("not a database, although it is long enough to be taken for one")
    console = serve()

    response = console.request("/api/summary")

    assert (response.status, console.request("/").status) == (503, 200)
    assert "cannot be read" in response.text


def test_a_low_rating_reaches_the_webhook_once_even_after_an_outage(serve):
    archive, before_the_start = serve().monitor.archive, store(failure)
    with webhook() as hook:
        watch = RatingWatch(Webhook(hook.url), low=3)
        good, bad = store(success), store(failure)
        hook.status = 500
        with pytest.raises(InputError, match="status 500") as outage:
            watch.check(archive, bad)
        hook.status = 200
        for name in (before_the_start, good, bad, bad):
            watch.check(archive, name)

    (alert,) = hook.alerts
    assert (alert["event"], alert["conversation"], alert["rating"]) == ("low_rating", bad, 2)
    assert "too slow" in alert["comment"]
    assert "too slow" not in alert["text"]
    assert "secret" not in str(outage.value)


@pytest.mark.parametrize("url", ["hooks", "ftp://127.0.0.1/", "http://", "http://[oops"])
def test_a_webhook_must_be_a_web_address(url):
    with pytest.raises(InputError, match="http"):
        Webhook(url)


def test_a_conversation_with_only_a_count_of_failures_lists_that_many(captions):
    time = datetime(2030, 5, 1, tzinfo=UTC)
    said = Turn(TurnKind.HEARD, "blorp"), Turn(TurnKind.SAID, "Sorry?", "fallback.not_understood")

    (shown,) = exchanges([TimedTurn(time, turn) for turn in said], captions, 2)

    assert shown.failures == ["did not understand what was said", "no reason was stored"]


def test_whatever_was_said_the_training_file_has_it_as_one_example(serve, tmp_path):
    said = ["# blorp", "zim => zam", "gleep\nglop\u2028glup", 'h\xe9llo "wug', "Blorp"]

    def script(talk):
        for text in (*said, "where are you?", "yoink the mug", "yes"):
            talk.say(text)

    store(script)
    (path := tmp_path / "own.txt").write_text(serve().request("/api/export.txt").text)

    texts = [example.text for example in read_examples(path)]
    assert texts == ["blorp", "zim zam", "gleep glop glup", 'h\xe9llo "wug']
