"""Renders labelled views of randomised, cluttered offices, to train and test perception on."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from embodied_dialog.sim import slots
from embodied_dialog.sim.appearance import Appearance
from embodied_dialog.sim.building import ROOMS
from embodied_dialog.sim.camera import FIELD_OF_VIEW, SURVEY_FIELD_OF_VIEW, as_prop, hidden
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.geometry import UnityBox, UnityPose, bearing
from embodied_dialog.sim.graphics import Frame, PinholeCamera, Renderer
from embodied_dialog.sim.graphics.figures import GESTURES
from embodied_dialog.sim.mission import Mission, MissionError, Required
from embodied_dialog.sim.navigation import FloorMap
from embodied_dialog.sim.staging import stage
from embodied_dialog.sim.things import CONTENTS, PAINTS, SimObject, State
from embodied_dialog.sim.world import EYE_HEIGHT, SimWorld

_EXTRA_FIXTURES = 36
_STATES = (
    ("OPENABLE", State.OPENED, 0.4),
    ("TOGGLEABLE", State.TOGGLED, 0.35),
    ("BREAKABLE", State.BROKEN, 0.22),
    ("POWERABLE", State.BROKEN, 0.07),
    ("POWERABLE", State.SPARKING, 0.07),
    ("DIRTYABLE", State.DIRTY, 0.35),
    ("EATABLE", State.EATEN, 0.2),
    ("HEATABLE", State.HOT, 0.17),
    ("CHILLABLE", State.COLD, 0.17),
    ("INFECTABLE", State.INFECTED, 0.15),
    ("INFECTABLE", State.OVERLOADED, 0.12),
    ("PICKUPABLE", State.BROKEN, 0.015),
    ("PICKUPABLE", State.DIRTY, 0.015),
)
"""The chance that something with a property is in a state."""
_MIXTURES = (*((content,) for content in CONTENTS), ("Cereal", "Milk"), ("Water", "Beans"))
_CLOSE_UPS = 0.65
_DARK = 0.08
_PEOPLE_WITHIN, _ELBOW_ROOM = (2.0, 7.0), 0.8
"""Metres."""


@dataclass(frozen=True)
class Photograph:
    camera: PinholeCamera
    frame: Frame
    things: Mapping[int, SimObject]
    """By their number in `frame.instances`."""
    people: Mapping[int, Appearance]

    def unhidden(self, person: int) -> float:
        """The share of them that shows, of what would with nothing else in the scene."""
        alone = Renderer()
        alone.set_scene((), [self.people[person].prop(person)])
        whole = (alone.render(self.camera).instances == person).sum()
        return float((self.frame.instances == person).sum() / max(whole, 1))


def photograph(
    layouts: Sequence[str], seed: int, count: int, peopled: float = 0.0
) -> Iterator[Photograph]:
    """`count` views of one scene, from where the robot could stand. A share has people in it."""
    random, casting = Random(f"studio {seed}"), Random(f"people {seed}")
    world = _furnish(layouts[seed % len(layouts)], random)
    _crowd(world, random)
    for thing in world.things.values():
        _vary(thing, random)
    world.settle()
    things = {thing.instance: thing for thing in world.things.values() if not hidden(thing)}
    renderer, floor = Renderer(), FloorMap(world)
    props = [as_prop(thing) for thing in things.values()]
    subjects = list(things.values())
    rivals = Counter(thing.kind.readable for thing in subjects)
    weights = [_interest(thing) / rivals[thing.kind.readable] for thing in subjects]
    while count:
        if camera := _aim(world, floor, random.choices(subjects, weights)[0], random):
            cast = _people(world, floor, camera, casting) if casting.random() < peopled else []
            people = dict(enumerate(cast, max(things) + 1))
            renderer.set_scene(
                [*world.building.blocks, *(block for person in cast for block in person.seat)],
                [*props, *(person.prop(instance) for instance, person in people.items())],
            )
            frame = renderer.render(camera, random.random() < _DARK)
            yield Photograph(camera, frame, things, people)
            count -= 1


def _people(
    world: SimWorld, floor: FloorMap, camera: PinholeCamera, random: Random
) -> list[Appearance]:
    """Up to three, in view and in the camera's room. Whoever gestures is turned to the camera."""
    x, _, z = camera.position
    far = random.uniform(*_PEOPLE_WITHIN)
    places = floor.standing_places(UnityBox(x - far, z - far, x + far, z + far), 2)[0].tolist()
    colours = sorted(set(data_file("people.yaml")["colours"]) - {"gray"})
    wanted, people = random.randint(1, 3), list[Appearance]()
    for px, pz in random.sample(places, min(len(places), 80)):
        way = bearing(px - x, pz - z)
        taken = [(x, z), *((person.pose.x, person.pose.z) for person in people)]
        if (
            len(people) < wanted
            and abs(math.remainder(way - camera.yaw, 360)) < camera.fov / 2
            and all(math.dist((px, pz), spot) > _ELBOW_ROOM for spot in taken)
            and world.building.room_at(px, pz) == world.building.room_at(x, z)
        ):
            posture = random.choices(("standing", "sitting", "lying"), (5, 3, 2))[0]
            gesture = random.choice(("", *GESTURES))
            yaw = way + 180 + random.gauss(0, 20) if gesture else random.uniform(0, 360)
            pose = UnityPose(
                px, 0.0, pz, 90 * random.randrange(4) if posture == "lying" else yaw % 360
            )
            build = random.randrange(10**6)
            people.append(Appearance(pose, random.choice(colours), posture, gesture, build))
    return people


def _interest(thing: SimObject) -> float:
    return 0.15 if thing.can("DECOR") else 1.0 + len(thing.kind.properties)


def _furnish(layout: str, random: Random) -> SimWorld:
    fixtures = [name for name, kind in catalog().items() if "PICKUPABLE" not in kind.properties]
    fixtures.remove("Door_01")
    weights = [0.3 if "DECOR" in catalog()[name].properties else 1.0 for name in fixtures]
    extras = [
        Required(f"{name}_{700 + number}", name, rooms=(random.choice(ROOMS),))
        for number, name in enumerate(random.choices(fixtures, weights, k=_EXTRA_FIXTURES))
    ]
    while True:
        try:
            return stage(Mission(ROOMS, (layout,), tuple(extras), (), 0), random.randrange(10**9))
        except MissionError:
            if not extras:
                raise
            extras = extras[: len(extras) // 2]


def _crowd(world: SimWorld, random: Random) -> None:
    portable = [kind for kind in catalog().values() if "PICKUPABLE" in kind.properties]
    # What has more properties has more states to learn.
    weights = [len(kind.properties) ** 1.5 for kind in portable]
    share = random.uniform(0.1, 0.6)
    for holder in list(world.things.values()):
        single = len(holder.kind.slots) == 1
        for number, slot in enumerate(holder.kind.slots):
            if random.random() < (0.5 if single else share):
                name = random.choices(portable, weights)[0].name
                name = random.choice(sorted(slot.only)) if slot.only else name
                if slot.takes(name) and slots.best_slot(holder, name, [number], 0.4) is not None:
                    item = world.add(SimObject.new(world.unused_id(name, 800), name))
                    slots.put(item, holder, number)


def _vary(thing: SimObject, random: Random) -> None:
    thing.states -= {State.OPENED, State.TOGGLED}
    for ability, state, chance in _STATES:
        if thing.can(ability) and random.random() < chance:
            thing.states.add(state)
    if thing.has(State.HOT):
        thing.states.discard(State.COLD)
    if thing.can("FILLABLE") and not thing.has(State.BROKEN) and random.random() < 0.45:
        thing.contents = random.choice(_MIXTURES)
    if thing.can("PICKUPABLE") and random.random() < 0.2:
        thing.colour = random.choice(PAINTS)


def _aim(
    world: SimWorld, floor: FloorMap, subject: SimObject, random: Random
) -> PinholeCamera | None:
    """Either as the robot stands to use the subject, or as a look around catches it."""
    close = random.random() < _CLOSE_UPS
    nearest, farthest = (0.6, 1.9) if close else (1.5, 7.0)
    places, _ = floor.standing_places(subject.box.grown(farthest), 2)
    distances = subject.box.distances(*places.T)
    places = places[(distances > nearest) & (distances < farthest)]
    if not len(places):
        return None
    stands = [places[random.randrange(len(places))].tolist() for _ in range(4)]
    stands = [(x, z) for x, z in stands if world.building.room_at(x, z) == subject.room]
    if not stands:
        return None
    pose = subject.pose

    def facing(stand: tuple[float, float]) -> float:
        return bearing(pose.x - stand[0], pose.z - stand[1])

    x, z = min(
        stands[: 3 if close else 1], key=lambda s: math.cos(math.radians(facing(s) - pose.yaw))
    )
    yaw = facing((x, z)) + (random.gauss(0, 12) if close else random.uniform(-45, 45))
    pitch = random.uniform(-15, 50) if close and random.random() < 0.15 else 0.0
    wide = random.random() < (0.2 if close else 0.8)
    return PinholeCamera(
        (x, EYE_HEIGHT, z), yaw % 360, pitch, SURVEY_FIELD_OF_VIEW if wide else FIELD_OF_VIEW
    )
