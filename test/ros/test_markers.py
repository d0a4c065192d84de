import yaml
from visualization_msgs.msg import Marker

from embodied_dialog.core.beliefs import Belief, Fact, Room, Source, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import share_folder
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.task_reports import Mention, Phase, Progress
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.markers import MapMarkers

FLAT = Box((0.0, 0.0, 1.0), (0.2, 0.2, 1.0))
BOWL = Belief("bowl_1", "bowl", box=FLAT, facts=(Fact("broken"), Fact("colour", "red")))
APPLE = Belief("apple_1", "apple", box=FLAT)


def labels(array):
    return {marker.text: marker.id for marker in array.markers if marker.text}


def test_a_belief_is_drawn_with_what_is_known_of_it():
    drawn = MapMarkers(Domain.load("arena")).to_ros(World(beliefs=(BOWL, Belief("unseen", "mug"))))
    assert list(labels(drawn)) == ["broken red bowl"]
    assert all(m.scale.z > 0 and m.header.frame_id == "map" for m in drawn.markers)


def test_ids_are_stable_and_what_has_gone_is_deleted():
    markers = MapMarkers(Domain.load("arena"))
    before = markers.to_ros(World(beliefs=(BOWL, APPLE)))

    after = markers.to_ros(World(beliefs=(APPLE,)))

    assert labels(after) == {"apple": labels(before)["apple"]}
    deleted = {(m.ns, m.id) for m in after.markers if m.action == Marker.DELETE}
    kept = {(m.ns, m.id) for m in after.markers if m.action == Marker.ADD}
    assert deleted == {(m.ns, m.id) for m in before.markers} - kept
    assert sorted(group for group, _ in deleted) == ["labels", "objects"]
    again = markers.to_ros(World(beliefs=(APPLE,)))
    assert {(m.ns, m.id) for m in again.markers if m.action == Marker.DELETE} == deleted


def test_rooms_relations_the_target_and_the_path_are_drawn():
    desk = Belief("desk_2", "desk", box=Box((2.0, 0.0, 0.0), (4.0, 1.0, 0.8)))
    keys = Belief("keys_3", "keys", facts=(Fact("in", desk.id),), source=Source.TOLD)
    world = World(
        moment=Moment(body=BodyState(pose=Pose((-1.0, 0.0, 0.0)))),
        beliefs=(BOWL, desk, keys),
        rooms=(Room("Lab1", desk.box, 0.5),),
    )
    plan = "(pickup bowl_1)", "(place desk_2 bowl_1)"
    progress = Progress("t", 0, Phase.ACTING, subject=Mention("bowl", BOWL.id), plan=plan)
    markers = MapMarkers(Domain.load("arena"))

    busy, idle = markers.to_ros(world, progress), markers.to_ros(world)

    assert {"keys (told)", "robotics lab (50% seen)"} < labels(busy).keys()
    lines = {m.ns: [(p.x, p.y) for p in m.points] for m in busy.markers if m.points}
    assert lines["path"] == [(-1.0, 0.0), (0.1, 0.1), (3.0, 0.5)]
    assert (lines["target"][-1], lines["relations"][-1]) == ((0.1, 0.1), (3.0, 0.5))
    assert {m.ns for m in idle.markers if m.action == Marker.DELETE} == {"path", "target"}


def test_rviz_shows_topics_that_exist_with_their_qos():
    viewer = yaml.safe_load((share_folder() / "config" / "agent.rviz").read_text())
    displays = viewer["Visualization Manager"]["Displays"]
    shown = [display["Topic"] for display in displays if "Topic" in display]
    latched = [topics.GRID, topics.MARKERS, topics.ANNOTATED, topics.COLOUR, topics.DEPTH]
    assert [topic["Value"] for topic in shown] == [topic.name for topic in latched if topic.latched]
    assert {topic["Durability Policy"] for topic in shown} == {"Transient Local"}
    assert all(display["Class"].startswith("rviz_default_plugins/") for display in displays)
