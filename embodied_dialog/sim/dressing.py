"""Adds machine parts, decor, stock and clutter to a furnished scene."""

from collections.abc import Collection
from random import Random

from embodied_dialog.sim import power, slots
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.fitting import Fitter, leave_on, open_surfaces
from embodied_dialog.sim.furniture import furnishings
from embodied_dialog.sim.mission import Mission
from embodied_dialog.sim.things import SimObject
from embodied_dialog.sim.world import SimWorld

_CLUTTER_SHARE = 0.6
# Each fuse box has its own, so a mission's spare lever says nothing about the others.
_IN_EVERY_MACHINE = power.LEVER


def dress(world: SimWorld, fitter: Fitter, mission: Mission, random: Random) -> None:
    declared = {required.type for required in mission.objects}
    reserved = {r.type for r in mission.objects if r.unique or r.blacklisted}
    # A person calls both kinds of mug "the mug".
    reserved_names = {catalog()[name].readable for name in reserved}
    emptied = {required.name for required in mission.objects if required.emptied}

    def allowed(type_name: str) -> bool:
        return type_name not in declared and catalog()[type_name].readable not in reserved_names

    for machine, part in fitter.parts_wanted:
        slot = slots.best_slot(machine, part)
        wanted = part == _IN_EVERY_MACHINE or allowed(part)
        if wanted and slot is not None and machine.id in world.things.keys() - emptied:
            slots.put(fitter.loose(part), machine, slot)
    for room, furnishing in furnishings().items():
        for piece in furnishing.decor:
            if allowed(piece.type):
                fitter.install(piece, world.building.area(room))
        surfaces = [s for s in open_surfaces(world, [room]) if s.id not in emptied]
        for type_name in filter(allowed, furnishing.stock):
            item = fitter.loose(type_name)
            roomy = [surface for surface in surfaces if _uncrowded(surface)]
            if not any(leave_on(item, some, random, slots.GOOD_FIT) for some in (roomy, surfaces)):
                world.remove(item)
        for type_name in filter(allowed, furnishing.clutter):
            if random.random() < _CLUTTER_SHARE:
                _scatter(fitter, type_name, surfaces, random)


def _uncrowded(surface: SimObject) -> bool:
    return len(surface.items) < len(surface.kind.slots) / 2


def _scatter(
    fitter: Fitter, type_name: str, surfaces: Collection[SimObject], random: Random
) -> None:
    """Clutter takes the later slots, at the back, where it hides nothing that matters."""
    roomy = [surface for surface in surfaces if _uncrowded(surface)]
    random.shuffle(roomy)
    for surface in roomy:
        count = len(surface.kind.slots)
        back = random.sample(range(count // 2, count), count - count // 2)
        slot = slots.best_slot(surface, type_name, back, slots.GOOD_FIT)
        if slot is not None:
            slots.put(fitter.loose(type_name), surface, slot)
            return
