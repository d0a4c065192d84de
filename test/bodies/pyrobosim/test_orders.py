"""Orders in pyrobosim's example worlds, judged by its own state. They are model-written."""

import random

import numpy as np
import pytest

from embodied_dialog import Agent

pytest.importorskip("pyrobosim", reason="needs the extra pyrobosim: use ./run test --all")

from embodied_dialog.bodies.pyrobosim.body import PyrobosimBody

FLAT, SIMPLE = {"world": "test_world"}, {"world": "pddlstream_simple_world"}
WORKSHOP = {"world": "roscon_2024_workshop_world"}
CLUMSY = {"world": "test_world_multirobot", "robot": "robot2"}
"""Its every action may fail, and its battery runs down."""
KITCHEN_DOORS = ("hall_dining_kitchen", "hall_kitchen_trash", "hall_kitchen_office")
BEDROOM_DOORS = ("hall_bathroom_bedroom", "hall_bedroom_kitchen")


class Scene:
    def __init__(self, settings, closed=()):
        random.seed(0)
        np.random.seed(0)
        self.body = PyrobosimBody(**settings, speed=1000)
        self.world, self.robot = self.body.world, self.body.robot
        for options in self.robot.action_execution_options.values():
            options.rng, options.delay = np.random.default_rng(0), 0.0
        for name in closed:
            assert self.world.close_location(name, self.world.robots).is_success()
        self.robot.reset_path_planner()
        self.before = self.whereabouts()

    def whereabouts(self):
        holders = ((thing, thing.parent) for thing in self.world.objects)
        return {t: "hand" if at is self.robot else at.parent.name for t, at in holders}

    def moved(self):
        """The category of each object that is somewhere else, with where it was and is."""
        now = self.whereabouts().items()
        return sorted((t.category, self.before[t], at) for t, at in now if at != self.before[t])

    def is_in(self, room):
        return self.world.get_room_by_name(room).is_collision_free(self.robot.get_pose())


def moves(*wanted):
    """Nothing else may have moved. A start of None is any."""

    def check(scene, answer):
        moved = scene.moved()
        assert len(moved) == len(wanted), moved
        pairs = zip(wanted, moved, strict=True)
        assert [(kind, start or was, end) for (kind, start, end), (_, was, _) in pairs] == moved

    return check


def ends_in(room):
    def check(scene, answer):
        assert scene.is_in(room) and not scene.moved()

    return check


def says(*words):
    def check(scene, answer):
        assert any(word in answer.text.lower() for word in words) and not scene.moved()

    return check


def leaves_open(name, wanted):
    def check(scene, answer):
        assert scene.world.get_entity_by_name(name).is_open == wanted and not scene.moved()

    return check


ORDERS = [
    (FLAT, (), "Go to the bedroom.", ends_in("bedroom")),
    (FLAT, (), "Pick up a banana.", moves(("banana", None, "hand"))),
    (FLAT, (), "Take the coke to the table.", moves(("coke", "my_desk", "table0"))),
    (FLAT, (), "Bring me a water, please.", moves(("water", None, "table0"))),
    (
        FLAT,
        (),
        "Put the banana from the table on the desk.",
        moves(("banana", "table0", "my_desk")),
    ),
    (FLAT, (), "Throw the soda in the trash.", moves(("coke", "my_desk", "trash"))),
    (
        FLAT,
        (),
        "Get the apple out of the trash and put it on the counter.",
        moves(("apple", "trash", "counter0")),
    ),
    (
        FLAT,
        (),
        "Move all the bananas to the desk.",
        moves(("banana", "counter0", "my_desk"), ("banana", "table0", "my_desk")),
    ),
    (FLAT, (), "How many apples are there in the kitchen?", says("2 apples", "two apples")),
    (FLAT, BEDROOM_DOORS, "Could you head over to the bedroom?", ends_in("bedroom")),
    (
        FLAT,
        BEDROOM_DOORS,
        "Carry a banana from the table to the bedroom.",
        moves(("banana", "table0", "my_desk")),
    ),
    (FLAT, (), "Open the trash can.", leaves_open("trash", True)),
    (
        SIMPLE,
        (),
        "Take two apples from the table to the counter.",
        moves(*[("apple", "table0", "counter0")] * 2),
    ),
    (
        SIMPLE,
        (),
        "If there is a banana on the counter, move it to the desk.",
        moves(("banana", "counter0", "desk0")),
    ),
    (SIMPLE, (), "Go to the bathroom, then come back.", ends_in("kitchen")),
    (WORKSHOP, (), "Put the bread on the dining table.", moves(("bread", "pantry", "table"))),
    (
        WORKSHOP,
        ("fridge",),
        "Fetch the butter from the fridge and leave it on the table.",
        moves(("butter", "fridge", "table")),
    ),
    (
        WORKSHOP,
        (),
        "Take all the waste to the dumpster.",
        moves(("waste", "bin", "dumpster"), ("waste", "desk", "dumpster")),
    ),
    (
        WORKSHOP,
        (*KITCHEN_DOORS, "pantry"),
        "I'd like the snacks put on my desk in the office.",
        moves(("snacks", "pantry", "desk")),
    ),
    (
        WORKSHOP,
        ("pantry",),
        "Move the soda from the fridge into the pantry.",
        moves(("soda", "fridge", "pantry")),
    ),
    (WORKSHOP, (), "Close the fridge.", leaves_open("fridge", False)),
    (WORKSHOP, (), "Go and see what is in the pantry.", says("bread")),
    (CLUMSY, (), "Bring a banana to the desk.", moves(("banana", None, "my_desk"))),
    (
        CLUMSY,
        (),
        "Put the water from the desk in the trash.",
        moves(("water", "my_desk", "trash")),
    ),
    (
        CLUMSY,
        (),
        "Take the apple that's in the trash to the table, and then go to the bathroom.",
        moves(("apple", "trash", "table0")),
    ),
]


@pytest.mark.long
@pytest.mark.parametrize(
    ("settings", "closed", "order", "check"), ORDERS, ids=[each[2] for each in ORDERS]
)
def test_an_order_succeeds_by_the_worlds_own_state(settings, closed, order, check):
    scene = Scene(settings, closed)
    answer = Agent(scene.body).ask(order, timeout=300)
    assert answer.outcome == "done", answer.text
    check(scene, answer)
