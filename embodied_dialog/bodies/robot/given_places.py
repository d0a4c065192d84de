"""Adds a simulator's poses to a home that has none. They are never saved in the home."""

from dataclasses import dataclass

from embodied_dialog.bodies.robot.settings import Rooms, Viewpoint
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home, HomePlace


@dataclass(frozen=True)
class GivenPlaces:
    places: tuple[tuple[str, str, FloorPose], ...] = ()
    """Each with its name and its room. A room's viewpoint has no name, and the dock has neither."""

    @property
    def rooms(self) -> Rooms:
        rooms: Rooms = {}
        for name, room, spot in self.places:
            if room and not name:
                own = rooms.setdefault(room, {})
                own[f"v{len(own) + 1}"] = Viewpoint(x=spot.x, y=spot.y, yaw=spot.yaw)
        return rooms

    def added_to(self, home: Home) -> Home:
        if not self.places:
            return home
        posed = {
            name: HomePlace(room=room, at=spot, also=home.places[name].also)
            for name, room, spot in self.places
            if name in home.places and not home.places[name].at
        }
        dock = next((spot for name, room, spot in self.places if not (name or room)), None)
        changes = {"places": home.places | posed, "dock": home.dock or dock}
        return home.model_copy(update=changes | {"map": home.map * home.has_poses})
