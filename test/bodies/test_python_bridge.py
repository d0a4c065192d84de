"""A Python body's steps and the map that its detections make, with no ROS."""

import json
from itertools import count

import pytest
from fakes.house import House

from embodied_dialog.bodies.python import PythonBody
from embodied_dialog.bodies.python_bridge import PythonBridge
from embodied_dialog.core.bodies import Failure, Step
from embodied_dialog.core.home.domain_merge import home_domain
from embodied_dialog.mapping.semantic_map import SemanticMap


class Rig:
    def __init__(self, house):
        self.house, domain = house, home_domain(house.places(), None)
        self.body, self.map = PythonBody(house, domain), SemanticMap(domain)
        self.bridge = PythonBridge(self.body, domain, count(1).__next__)
        for event in self.bridge.start():
            self.map.handle(event)

    def do(self, verb, *arguments):
        *events, result = self.bridge.do(Step("s", verb, label=json.dumps(arguments)))
        for event in events:
            self.map.handle(event)
        return result

    def look_at(self, place, wanted=""):
        self.do("go_to", place)
        self.do("look", wanted)
        return {b.sighting.handle: (b.id, b.room, b.seen_from) for b in self.map.world.beliefs}


@pytest.fixture
def rig():
    house = House()
    for name in ("mug1", "mug2", "book1"):
        house.add(name, "counter")
    return Rig(house)


def test_the_map_knows_which_of_two_is_carried(rig):
    before = rig.look_at("counter")
    rig.do("pick", "mug2")
    assert rig.map.world.held.id == before["mug2"][0]
    rig.do("go_to", "shelf")
    rig.do("put", "mug2")
    assert rig.map.world.held is None
    assert rig.look_at("hall") == before | {"mug2": (before["mug2"][0], "living room", "shelf")}


def test_a_thing_that_somebody_moved_keeps_its_id(rig):
    name, *_ = rig.look_at("counter")["book1"]
    rig.house.add("book1", "shelf")
    assert rig.look_at("shelf")["book1"] == (name, "living room", "shelf")


def test_only_what_was_looked_for_is_missed(rig):
    rig.look_at("counter")
    del rig.house.contents["mug1"], rig.house.contents["book1"]
    assert set(rig.look_at("counter", "mug")) == {"mug2", "book1"}
    assert set(rig.look_at("counter")) == {"mug2"}


def test_a_body_may_say_what_it_holds_at_the_start():
    class Laden(House):
        def holding(self):
            return "tray"

    assert Rig(Laden()).map.world.held.sighting.handle == "tray"


def test_a_halted_body_is_not_called(rig):
    rig.body.halted = True
    assert rig.do("go_to", "shelf").failure is Failure.CANCELLED
    assert not rig.house.calls


def test_a_method_that_it_lacks_fails_the_step(rig):
    assert "no method juggle" in rig.do("juggle").message
    assert rig.do("_note", "x").failure is Failure.INVALID
    assert not rig.house.calls
