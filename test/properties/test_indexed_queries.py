"""The index of landmarks gives what comparing every pair would."""

from fakes.onlooker import ARENA
from hypothesis import given
from hypothesis import strategies as st

from embodied_dialog.core.beliefs import Belief, Fact, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.spatial_relations import NEAR, gap_between, near_any, stands
from embodied_dialog.core.tasks import Side
from embodied_dialog.mapping.queries import Query, answer


def inside(one, other, world):
    return stands(other, Side.AROUND, one, world)


RELATIONS = {
    "": lambda *_: True,
    "on": inside,
    "holding": lambda one, other, world: inside(other, one, world),
    "next to": lambda one, other, world: (
        gap_between(one, other) <= NEAR
        and not (inside(one, other, world) or inside(other, one, world))
    ),
    **{
        words: lambda one, other, world, side=side: stands(one, side, other, world)
        for words, side in (("left of", Side.LEFT), ("behind", Side.BEHIND), ("above", Side.ABOVE))
    },
}
METRES = st.integers(-40, 40).map(lambda steps: steps / 4)
BOXES = st.builds(
    lambda x, y, z, side: Box((x, y, z), (x + side, y + side, z + 0.5)),
    METRES,
    METRES,
    st.sampled_from([0.0, 1.0]),
    st.sampled_from([0.1, 2.0, 50.0]),
)
THINGS = st.tuples(
    st.sampled_from(["mug", "desk"]), st.sampled_from("ab"), st.none() | BOXES, st.integers(0, 30)
)


@given(st.lists(THINGS, max_size=25), st.booleans())
def test_a_query_finds_what_every_pair_would(things, located):
    beliefs = [
        Belief(f"it_{number}", kind, room, box, (Fact("in", f"it_{holder}"),))
        for number, (kind, room, box, holder) in enumerate(things)
    ]
    body = BodyState("a", pose=Pose((0.1, 0.1, 0.0)) if located else None)
    world = World(1, Moment(1, 1, body), tuple(beliefs))
    desks = [belief for belief in beliefs if belief.category == "desk"]
    for relation, holds in RELATIONS.items():
        gaps = {
            one.id: min(related)
            for one in beliefs
            if (
                related := [
                    one.box.gap(desk.box) if one.box and desk.box else gap_between(one, desk)
                    for desk in desks
                    if desk is not one and holds(one, desk, world)
                ]
            )
        }
        found = [b for b in sorted(beliefs, key=world.distance) if b.id in gaps]
        found.sort(key=lambda belief: gaps[belief.id])
        query = Query("", "", relation, "desk", "" if relation else "farthest")
        assert answer(query, ARENA, world) == (found if relation else found[-1:])
    near = [b for b in beliefs if any(d is not b and gap_between(b, d) <= NEAR for d in desks)]
    assert near_any(beliefs, desks) == near
