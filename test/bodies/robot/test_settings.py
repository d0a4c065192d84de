import pytest
import yaml
from bodies.robot.rig import arena

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.bodies.robot.bridge import RobotBridge
from embodied_dialog.bodies.robot.places import read_places
from embodied_dialog.bodies.robot.settings import Viewpoint, read_settings
from embodied_dialog.core.bodies import Failure, Step
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.ros import graph
from embodied_dialog.sim.robot.robot import rooms_of, staged


def shipped(name):
    blocks = yaml.safe_load((share_folder() / name).read_text())
    own = blocks["/**/robot_bridge"]["ros__parameters"]
    del own["heartbeat_timeout"]
    return own, Domain.load(blocks["/**"]["ros__parameters"]["domain"])


def test_the_turtlebots_file_is_sound_and_its_domain_knows_people():
    values, domain = shipped(graph.ROBOT_PARAMETERS)
    assert not read_settings(values, domain, "").arm
    assert domain.recognise("person")[0] == "person"


def test_the_stand_ins_file_has_the_rooms_of_its_scene():
    values, domain = shipped(graph.STAND_IN_ROBOT_PARAMETERS)
    assert read_settings(values, domain, "").arm
    assert values["rooms"] == rooms_of(staged(read_mission(graph.DEFAULT_MISSION), 0))


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"verbs": ["go_to"]}, "verbs: must include look"),
        ({"topics.color": "rgb"}, "topics.color: not a known key"),
        ({"topics.depth": "my depth"}, "topics.depth"),
        ({"rooms.garage.door.x": 1, "rooms.garage.door.y": 2}, "rooms.garage: the domain has only"),
        ({"rooms.kitchen.sink.x": 1}, "rooms.kitchen.sink.y: is missing"),
        ({"standoff": 2.0}, "standoff: must be less than reach"),
        ({"timeouts.tf": 0}, "timeouts.tf"),
    ],
)
def test_a_mistake_is_named(values, complaint):
    with pytest.raises(InputError, match=f"^robot_bridge: {complaint}"):
        read_settings({"verbs": ["look"]} | values, arena(), "robot_bridge")


def test_the_bridge_itself_refuses_a_verb_that_is_not_listed():
    bridge = RobotBridge(read_settings({"verbs": ["look"]}, arena(), ""))
    (result,) = bridge.handle(Step("1", "move", amount=1.0))
    assert result.failure is Failure.UNSUPPORTED


def test_a_places_file_is_read(tmp_path):
    rooms, path = {"BreakRoom": {"sink": Viewpoint(x=1.5, y=-2)}}, tmp_path / "new" / "places.yaml"
    assert read_places(path, arena()) == {}
    path.parent.mkdir()
    path.write_text("version: 1\nrooms:\n  BreakRoom:\n    sink: {x: 1.5, y: -2.0}\n")
    assert read_places(path, arena()) == rooms
