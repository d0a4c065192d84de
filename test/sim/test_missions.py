"""Whole missions: the examples, Arena's own, its recorded trajectories, and generated ones."""

import json

import pytest
from sim.playing import ARENA_DATA, EXAMPLES, LOOK_AROUND, OK, Player, go_to, needs_arena_data, read
from sim.solving import Solver

from embodied_dialog.sim.game import Game, check_mission
from embodied_dialog.sim.generator import KINDS, generate
from embodied_dialog.sim.mission import MissionError, parse_mission

REFUSED = {
    "15": "dinosaur",
    "16": "dinosaur",
    "27": "emotion tester",
    "28": "emotion tester",
    "30": "emotion tester",
    "37": "radio's news",
    "39": "emotion tester",
}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_starts_unfinished_and_can_be_finished(path):
    solver = Solver(read(path))
    assert not any(solver.goals())
    assert solver.solve(read(path))
    assert all(solver.goals())


@needs_arena_data
@pytest.mark.parametrize("path", sorted(ARENA_DATA.glob("missions/*.json")), ids=lambda p: p.stem)
@pytest.mark.long
def test_a_real_mission_can_be_finished_or_is_refused_by_name(path):
    document = read(path)
    if mechanic := REFUSED.get(path.name[:2]):
        with pytest.raises(MissionError, match=mechanic):
            check_mission(document)
    else:
        solver = Solver(document)
        assert not solver.game.finished
        assert solver.solve(document)


@needs_arena_data
@pytest.mark.parametrize("index", range(4))
def test_a_recorded_trajectory_finishes_its_mission(index):
    trajectory = list(read(ARENA_DATA / "trajectories.json").values())[index]
    player = Player(trajectory["CDF"])
    for action in trajectory["actions"]:
        assert not player.game.finished
        verb = action["type"].lower()
        target = action[verb].get("object", {})
        if verb == "look":
            assert player.send(LOOK_AROUND) == OK
        elif "officeRoom" in target:
            assert player.send(go_to(officeRoom=target["officeRoom"])) == OK
        else:
            assert player.here(verb, target["id"]) == OK, (verb, target["id"])
    assert player.game.finished


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.long
def test_a_generated_mission_starts_unfinished_and_can_be_finished(kind, seed):
    document = json.loads(json.dumps(generate(kind, seed)))
    solver = Solver(document, seed=seed)
    assert document["goal_text"] and all(goal["description"] for goal in document["task_goals"])
    assert not any(solver.game.progress)
    assert solver.solve(document)


@pytest.mark.parametrize("kind", KINDS)
def test_type_colour_state_and_room_single_out_a_generated_goals_objects(kind):
    document = generate(kind, 7)
    things = Game(document).world.things

    def looks(thing):
        return thing.type, thing.colour, thing.states, thing.room

    for name in parse_mission(document).goal_names():
        assert [t.id for t in things.values() if looks(t) == looks(things[name])] == [name]


def test_a_seed_always_generates_the_same_mission_and_seeds_vary():
    assert generate("heat", 3) == generate("heat", 3)
    documents = [generate("heat", seed) for seed in range(40)]
    assert len({document["scene"]["layoutOverride"] for document in documents}) > 6
    assert len({document["scene"]["roomLocation"][0] for document in documents}) > 5
    text = json.dumps(documents)
    assert all(word in text for word in ("FuseBox", "isBroken", "isSparking", "Cabinet", '"Red"'))


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"juggle.*fetch, heat"):
        generate("juggle", 0)


def with_a_mug(entry=(), key="required_objects", **scene):
    mug = {"name": "CoffeeMug_Yellow_1", **dict(entry)}
    goal = {"object_states": [{mug["name"]: "isHot=true"}]}
    return {"scene": {key: [mug], **scene}, "task_goals": [goal]}


def test_a_room_and_a_state_in_plain_words_are_read_rightly():
    plain = with_a_mug({"roomLocation": ["Break Room"], "state": [{"broken": True}]})
    exact = with_a_mug({"roomLocation": ["BreakRoom"], "state": [{"isBroken": "true"}]})
    assert parse_mission(plain).objects == parse_mission(exact).objects
    assert parse_mission(plain).objects[0].rooms == ("BreakRoom",)


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (with_a_mug(key="requiredObjects"), "'requiredObjects': write 'required_objects'"),
        (with_a_mug({"room_location": ["Lab1"]}), "write 'roomLocation'"),
        (with_a_mug({"states": []}), "write 'state'"),
        (with_a_mug({"colour": ["Red"]}), "write 'color'"),
        (with_a_mug(layoutOveride="OfficeLayout1"), "write 'layoutOverride'"),
        (with_a_mug({"roomLocation": ["Lab1", "Kitchen"]}), "unknown room 'Kitchen'"),
        (with_a_mug(roomLocation=["Lab1", "Attic"]), "unknown room 'Attic'"),
        (with_a_mug({"state": [{"isBorken": True}]}), "unknown state 'isBorken'"),
    ],
)
def test_a_slip_is_refused_by_name(document, complaint):
    with pytest.raises(MissionError, match=complaint):
        parse_mission(document)
