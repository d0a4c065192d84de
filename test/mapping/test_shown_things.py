"""The map's beliefs in things that only their photos tell apart."""

from embodied_dialog.core.bodies import BodyState, SightingRef
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.home.domain_merge import move_in, with_home
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.mapping.saving.map_file import read_map, write_map
from embodied_dialog.mapping.semantic_map import SemanticMap

HOUSEHOLD = Domain.load("household")


class Watcher:
    def __init__(self):
        self.domain = with_home(HOUSEHOLD, Home(photos={"my mug": ("a.jpg",)}))
        self.map, self.mine, self._stamp = SemanticMap(self.domain), self.domain.shown["my mug"], 0

    def see(self, category, metres=1.0, unchecked=()):
        self._stamp += 2
        moment = Moment(self._stamp, 1, BodyState(pose=Pose((-metres, 0.0, 0.0))))
        item = Detection(category, SightingRef(self._stamp), box=Box((0, 0, 0.8), (0.1, 0.1, 0.9)))
        self.map.handle(Detections(moment, (item,), unchecked=unchecked))
        return [belief.category for belief in self.map.world.beliefs]


def test_one_match_outweighs_a_detector_until_it_fails_from_as_near():
    robot = Watcher()
    for _ in range(30):
        robot.see("cup")
    assert robot.see(robot.mine) == [robot.mine]
    for _ in range(30):
        assert (
            robot.see("mug", metres=3) == robot.see("cup", unchecked=(robot.mine,)) == [robot.mine]
        )
    assert robot.see("mug") == ["mug"]


def test_a_forgotten_thing_leaves_the_map_and_a_saved_map_still_opens(tmp_path):
    robot = Watcher()
    robot.see(robot.mine)
    write_map(tmp_path / "map.json", robot.map.snapshot())
    move_in(robot.domain, Home())
    assert not robot.map.follow_domain()[0].beliefs and not robot.see(robot.mine)
    assert not SemanticMap(HOUSEHOLD).restore(read_map(tmp_path / "map.json", HOUSEHOLD)).beliefs
