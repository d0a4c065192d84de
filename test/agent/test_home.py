"""An `Agent` in a home: a tour, and the directory."""

import pytest

from embodied_dialog import Agent, Sighting

PLACES = {name: name for name in ("hall", "north room", "south room", "east room")}


class Office:
    def __init__(self, **people):
        self.at, self.people, self.visited, self.told = "hall", people, [], []

    def places(self):
        return PLACES

    def where(self):
        return self.at

    def go_to(self, place):
        self.at = place
        self.visited.append(place)

    def look(self, wanted):
        return [Sighting(name, "person") for name, room in self.people.items() if room == self.at]

    def ask(self, person, question, options):
        return f"I'm {person}"

    def say(self, text, person):
        self.told.append(person)


@pytest.fixture
def home(tmp_path):
    text = "version: 1\npeople:\n  Tom: {sits: east room, also: Thomas}\n"
    (tmp_path / "home.yaml").write_text(text)
    return tmp_path


def test_a_message_goes_straight_to_their_seat_and_reaches_them_by_any_name(home):
    body = Office(Ana="hall", Thomas="east room")
    assert Agent(body, home=home).ask("tell Tom that lunch is ready").outcome == "done"
    assert (body.visited, body.told) == (["east room"], ["Thomas"])


def test_with_somebody_else_in_their_seat_it_looks_elsewhere(home):
    body = Office(Ana="east room", Tom="south room")
    Agent(body, home=home).ask("tell Tom that lunch is ready")
    assert (body.visited[0], body.told) == ("east room", ["Tom"])


def test_somebody_who_only_speaks_of_them_gets_nothing(home):
    body = Office(Ana="east room")
    body.ask = lambda person, question, options: "No" if options else "Tom is out today"
    Agent(body, home=home).ask("tell Tom that lunch is ready")
    assert not body.told


def test_it_says_that_they_are_nowhere(home):
    body = Office(Ana="east room")
    answer = Agent(body, home=home).ask("tell Tom that lunch is ready")
    assert "find Tom" in answer.replies[-1] and answer.outcome != "done" and not body.told


def test_a_tour_gives_the_bodys_places_more_names_and_stores_nothing(home):
    body, before = Office(Jane="north room"), (home / "home.yaml").read_text()
    agent = Agent(body, home=home)
    for place, name in (("south room", "Jan's office"), ("north room", "Jane's office")):
        body.at = place
        assert name in agent.ask(f"this is {name}").replies[-1]
    agent.ask("go to Jan's office")
    agent.ask("tell Jane that lunch is ready")
    assert (body.visited, body.told) == (["south room", "north room"], ["Jane"])
    assert (home / "home.yaml").read_text() == before
