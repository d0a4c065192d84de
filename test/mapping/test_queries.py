import pytest
from fakes.onlooker import ARENA, seen

from embodied_dialog.core.beliefs import NAMED
from embodied_dialog.core.files import InputError
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.queries import Query, answer


@pytest.fixture
def ask(robot):
    things = {
        "desk": seen("red_desk", 2.0, size=1.0),
        "left": seen("mug", 2.0, 0.4, "colour red", on=0),
        "apple": seen("apple", 2.0, on=0),
        "right": seen("mug", 1.8, -0.4, "colour blue", "broken", on=0),
        "far": seen("manager_mug", 10.0, 0.0, "colour red"),
    }
    names = {belief.box: belief for belief in robot.look(*things.values())}
    keys = {names[thing.box].id: key for key, thing in things.items()}
    robot.hear((names[things["far"].box].id, Trait(NAMED, "Old Faithful")))
    return lambda **fields: [keys[b.id] for b in answer(Query(**fields), ARENA, robot.world)]


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({}, "desk right apple left far"),
        ({"what": "Coffee Cup"}, "right left far"),
        ({"what": "the red mug"}, "left far"),
        ({"what": "broken blue"}, "right"),
        ({"what": "intact mug", "room": "kitchen"}, "left"),
        ({"what": "red desk"}, "desk"),
        ({"what": "old faithful"}, "far"),
        ({"what": "red_desk_1"}, "desk"),
        ({"what": "hammer"}, ""),
        ({"what": "mug", "order": "nearest"}, "right"),
        ({"what": "mug", "order": "leftmost"}, "left"),
        ({"what": "mug", "order": "nearest", "landmark": "old faithful"}, "left"),
        ({"what": "mug", "relation": "left of", "landmark": "apple"}, "left"),
        ({"what": "mug", "relation": "right_of", "landmark": "apple"}, "right"),
        ({"relation": "on", "landmark": "desk"}, "right apple left"),
        ({"relation": "next to", "landmark": "blue mug"}, "apple left"),
        ({"relation": "holding", "landmark": "apple"}, "desk"),
    ],
)
def test_finds_by_description_and_relation(ask, fields, found):
    assert ask(**fields) == found.split()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"what": "red unicorn"}, "'unicorn' is not"),
        ({"room": "attic"}, "no room 'attic'"),
        ({"relation": "atop", "landmark": "desk"}, "'atop' is not one of"),
        ({"relation": "on"}, "Give a landmark"),
        ({"landmark": "desk"}, "needs a relation"),
    ],
)
def test_says_what_it_does_not_understand(ask, fields, cause):
    with pytest.raises(InputError, match=cause):
        ask(**fields)
