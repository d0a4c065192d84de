import socket
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from queue import Queue

import pytest
from sqlalchemy import create_engine, text
from storage.servers import PASSWORD, free_port

from embodied_dialog.core.files import InputError
from embodied_dialog.core.stored_records import Lesson, LessonKind, Record, Standing, Turn, TurnKind
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.recorder import Recorder
from embodied_dialog.storage.store import Store

PATIENCE = 120
AWKWARD = 'Zoë\'s "mug"; DROP TABLE dialog_turns; -- %s :x 🤖'
HEARD = Turn(TurnKind.HEARD, AWKWARD, "directive", detail="{}")
LESSON = Lesson("one", LessonKind.NAME, AWKWARD, "mug", belief="mug_1", episode=2**62)


@pytest.fixture
def store(each_database):
    with closing(Store(database_url())) as store:
        yield store


def write(store, robot, *arguments, **parts):
    store.write(robot, Record(*arguments, **parts), datetime.now(UTC))


def test_a_conversation_comes_back_as_it_was_written(store):
    write(store, "a", "talk", (HEARD,), Standing("{}", "Which?", 2), learnt=(LESSON,))
    write(store, "a", "talk", (Turn(TurnKind.SAID, "nul \0 half \ud83d"),))
    write(store, "a", "talk", standing=Standing("state", "", 2, 5, AWKWARD))
    (talk,), recall = store.conversations(), store.recall("a")
    assert (talk.id, talk.failures, talk.rating, talk.comment) == ("talk", 2, 5, AWKWARD)
    assert talk.started <= talk.updated <= datetime.now(UTC)
    assert store.turns("talk") == [HEARD, Turn(TurnKind.SAID, "nul \ufffd half \ufffd")]
    assert (recall.lessons, recall.state, recall.heard) == ((LESSON,), "state", 1)


def test_lessons_outlast_a_conversation_until_they_are_forgotten(store):
    write(store, "a", "first", standing=Standing("state", ended=True), learnt=(LESSON,))
    assert (store.recall("a").lessons, store.recall("a").state) == ((LESSON,), "")
    write(store, "a", "second", forgotten=(LESSON.id,))
    assert store.recall("a").lessons == ()


def test_two_robots_that_start_together_on_one_database_stay_apart(each_database):
    def work(robot):
        recorder = Recorder(Store(database_url()), robot, on_recall=id, on_problem=id, retry=0.01)
        recorder.start(0)
        lesson = Lesson(robot, LessonKind.ROUTINE, "shoo", command=robot)
        recorder.add(Record(robot, (HEARD,), Standing(robot), (lesson,)))
        while not stored(robot):
            recorder.add(Record(robot), PATIENCE)
        recorder.close(PATIENCE)

    def stored(robot):
        with closing(Store(database_url())) as store:
            try:
                return store.recall(robot).state
            except InputError:
                return ""

    threads = [threading.Thread(target=work, args=[robot], daemon=True) for robot in "ab"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(PATIENCE)
    with closing(Store(database_url())) as store:
        for robot in "ab":
            recall = store.recall(robot)
            assert (recall.state, [x.command for x in recall.lessons], recall.heard) == (
                robot,
                [robot],
                1,
            )
            assert [talk.id for talk in store.conversations(robot)] == [robot]


def test_a_newer_schema_is_refused_and_left_alone(store):
    write(store, "a", "talk")
    store.close()
    engine = create_engine(database_url())
    with engine.begin() as connection:
        connection.execute(text("UPDATE dialog_schema SET version = 99"))
    with pytest.raises(InputError, match="version 99"):
        write(store, "a", "another")
    with engine.begin() as connection:
        assert connection.scalars(text("SELECT id FROM dialog_conversations")).all() == ["talk"]
    engine.dispose()


def recording(address):
    recalls, problems = Queue(), Queue()
    store = Store(database_url(address))
    return (
        Recorder(store, "a", on_recall=recalls.put, on_problem=problems.put, retry=0.05),
        recalls,
        problems,
    )


def test_a_locked_file_holds_nothing_up_and_gets_the_records_later(database):
    recorder, recalls, _ = recording(str(database))
    recorder.start(PATIENCE)
    recalls.get_nowait()
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        recorder.add(Record("talk", (HEARD,)), 0.01)
        recorder.add(Record("talk", (HEARD,)), 3600)
    recorder.close(PATIENCE)
    with closing(Store(database_url(str(database)))) as store:
        assert store.turns("talk") == [HEARD, HEARD]


def test_a_record_that_is_refused_does_not_hold_up_the_next(each_database, store):
    recorder, _, problems = recording(each_database)
    recorder.start(PATIENCE)
    for record in [Record("talk", learnt=(LESSON,))] * 2 + [Record("talk", (HEARD,))]:
        recorder.add(record)
    recorder.close(PATIENCE)
    assert "one record was not stored" in problems.get_nowait()
    assert store.turns("talk") == [HEARD]


@pytest.mark.long
def test_a_server_that_is_down_is_reported_once_and_caught_up_with(postgres):
    address = postgres.new_database()
    recorder, recalls, problems = recording(address)
    postgres.stop()
    try:
        recorder.start(3600)
        recorder.add(Record("talk", (HEARD,)), 3600)
    finally:
        postgres.start()
    recalls.get(timeout=PATIENCE)
    recorder.close(PATIENCE)
    assert problems.qsize() == 1
    with closing(Store(database_url(address))) as store:
        assert store.turns("talk") == [HEARD]


def test_a_server_that_never_answers_holds_nothing_up():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        recorder, recalls, problems = recording(
            f"postgresql://a@127.0.0.1:{silent.getsockname()[1]}/x"
        )
        recorder.start(0.01)
        recorder.add(Record("talk"), 3600)
        recorder.close(0)
        assert recalls.empty()
        assert "1 records were not stored" in problems.get_nowait()


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://robot:{secret}@127.0.0.1:{port}/x",
        "postgres://robot@127.0.0.1:{port}/x?password={secret}",
        "postgresql://robot:a@{secret}@127.0.0.1:{port}/x",
        "postgresql://robot:{secret}/x",
        "postgresql:/robot:{secret}@127.0.0.1/x",
        "mysql://robot:{secret}@127.0.0.1/x",
        "host=127.0.0.1 password={secret}",
    ],
)
def test_no_error_gives_the_password_away(address):
    with pytest.raises(InputError) as caught:
        Store(database_url(address.format(secret=PASSWORD, port=free_port()))).recall("a")
    assert PASSWORD not in str(caught.value)


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes\n" * 100)
    with pytest.raises(InputError, match=r"notes\.txt: file is not a database"):
        Store(database_url(str(path))).recall("a")
    assert path.read_text() == "my notes\n" * 100


def test_the_default_is_a_file_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("EMBODIED_DIALOG_DATABASE")
    assert database_url().database == str(tmp_path / "embodied_dialog" / "conversations.db")
    assert database_url("none") is None


def test_a_file_in_a_home_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match="no such home folder"):
        database_url("~conversations.db")
