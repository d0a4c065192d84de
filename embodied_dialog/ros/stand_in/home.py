"""Turns a home into what the stand-in robot is built from. The stand-in knows nothing of homes."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.domain import PORTABLE, SURFACE, Domain
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.names import category_of, same_name
from embodied_dialog.sim.robot.layout import Layout, Outline, Site, Stand, lay_out
from embodied_dialog.sim.robot.premises import Premises
from embodied_dialog.sim.robot.scene import Profile, Scene, SceneItem

OUTLINE_FILE = "stand_in_building.yaml"


def premises_of(home: Home, domain: Domain, folder: Path | None = None) -> Premises | None:
    """None for a home that is empty, or whose poses belong to a map that the stand-in did not make.

    The building is kept in `folder`, so that naming a place in it does not change it.
    """
    path, outline = folder and folder / OUTLINE_FILE, _outline(home)
    kept = read_yaml(path, Outline) if path and path.exists() else None
    if kept and _has_all(lay_out(kept), home):
        outline = kept
    elif not (home.rooms or home.places) or (home.map and home.has_poses and not kept):
        return None
    elif path:
        try:
            replace_file(
                path,
                yaml.safe_dump(outline.model_dump(mode="json", exclude_none=True), sort_keys=False),
            )
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
    surfaces = [kind for kind in domain.kinds_of(SURFACE) if not domain.is_a(kind, PORTABLE)]
    own = {name: category_of(name, domain) for name in outline.places}
    labels = {name: kind for name, kind in own.items() if kind in surfaces}
    return Premises(lay_out(outline), labels | {"": next(iter(surfaces), SURFACE)})


def completed(scene: Scene, home: Home, domain: Domain, layout: Layout) -> Scene:
    """With the home's people and things where it lists none, and with labels for names."""
    known = (*layout.places, *layout.viewpoints)

    def first(*names: str) -> str:
        return next((key for name in names for key in known if same_name(key, name)), "")

    def things() -> Iterator[SceneItem]:
        for name, thing in home.things.items():
            kind = home.kinds.get(thing.kind)
            yield SceneItem(name=name, at=first(*thing.kept, *(kind.kept if kind else ())))

    seats = {name: first(person.sits) for name, person in home.people.items()}
    people = tuple(Profile(name=name, at=seat) for name, seat in seats.items() if seat)
    labelled = (
        item.model_copy(update={"name": category_of(item.name, domain) or item.name})
        for item in (things() if scene.things is None else scene.things)
    )
    return Scene(people=people if scene.people is None else scene.people, things=tuple(labelled))


def profiles(people: str) -> tuple[Profile, ...]:
    """Reads the parameter `people`: `Priya@SmallOffice BreakRoom`."""
    entries = (word.rpartition("@") for word in people.replace(",", " ").split())
    return tuple(Profile(name=name, at=room) for name, _, room in entries)


def stand_of(spot: FloorPose) -> Stand:
    return spot.x, spot.y, spot.yaw or 0.0


def _outline(home: Home) -> Outline:
    def room_of(said: str) -> str:
        names = {key: (key, *room.also) for key, room in home.rooms.items()}
        return next((key for key in names if any(same_name(n, said) for n in names[key])), said)

    return Outline(
        rooms={name: tuple(map(stand_of, room.at)) for name, room in home.rooms.items()},
        places={
            name: Site(room=room_of(place.room), at=stand_of(place.at) if place.at else None)
            for name, place in home.places.items()
        },
        dock=stand_of(home.dock) if home.dock else None,
    )


def _has_all(layout: Layout, home: Home) -> bool:
    """What has a pose of its own needs nothing of the layout."""
    rooms = all(room.at or name in layout.viewpoints for name, room in home.rooms.items())
    return rooms and all(place.at or name in layout.places for name, place in home.places.items())
