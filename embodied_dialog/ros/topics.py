"""The graph's topics: each one's name, type and QoS, stated once for both of its ends."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import OccupancyGrid
from rclpy.event_handler import PublisherEventCallbacks, SubscriptionEventCallbacks
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.subscription import Subscription
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Bool, Empty, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray, Detection3DArray
from visualization_msgs.msg import MarkerArray

import embodied_dialog.msg as msg

# rclpy's own warnings of a mismatch slow every wait down, and `Health` gives them too.
_NO_PUBLISHER_EVENTS = PublisherEventCallbacks(use_default_callbacks=False)


@dataclass(frozen=True)
class Topic:
    """A topic's name, type and QoS. Every topic is reliable."""

    name: str
    type: Any
    depth: int = 1
    latched: bool = False
    """Kept for whoever subscribes later, so that the order of starting does not matter."""
    backlog: int = 0
    """How many messages a subscriber queues, if that is more than `depth`."""

    @property
    def qos(self) -> QoSProfile:
        kept = DurabilityPolicy.TRANSIENT_LOCAL if self.latched else DurabilityPolicy.VOLATILE
        return QoSProfile(depth=self.depth, durability=kept)

    def publisher(self, node: Node) -> Publisher:
        return node.create_publisher(
            self.type, self.name, self.qos, event_callbacks=_NO_PUBLISHER_EVENTS
        )

    def subscription(
        self,
        node: Node,
        receive: Callable[..., Any],
        *,
        raw: bool = False,
        lost: Callable[[Any], object] | None = None,
    ) -> Subscription:
        """`lost` is called when a publisher has dropped messages before they could be sent."""
        events = SubscriptionEventCallbacks(message_lost=lost, use_default_callbacks=False)
        qos = self.qos
        qos.depth = max(self.depth, self.backlog)
        return node.create_subscription(
            self.type,
            self.name,
            receive,
            qos,
            event_callbacks=events,
            raw=raw,
        )


def type_name(kind: Any) -> str:
    """Like `sensor_msgs/msg/Image`."""
    return f"{kind.__module__.partition('.')[0]}/msg/{kind.__name__}"


# Commands are not latched: a restarted node must not obey an old one.
USER_TEXT = Topic("user_text", String, 5000)
STOP = Topic("stop", Empty, 10)
LISTENERS = frozenset({"nlu", "dialog_manager"})
"""The nodes that must both get an utterance."""
USER_CHOICE = Topic("user_choice", String, 10)
USER_INPUT = Topic("user_input", String, 50)
DEFINITIONS = Topic("definitions", msg.Definitions, latched=True)
READINGS = Topic("readings", msg.Reading, USER_TEXT.depth)
ROBOT_TEXT = Topic("robot_text", String, 100, latched=True)
ROBOT_SSML = Topic("robot_ssml", String, 100, latched=True)
DIALOG_STATE = Topic("dialog_state", msg.DialogState, latched=True)
OVERVIEW = Topic("dialog_overview", String, latched=True)
TRANSCRIPT = Topic("transcript", String, 200, latched=True)
TASK_STATE = Topic("task_state", msg.TaskState, 100, latched=True)
HEARTBEAT = Topic("planner_heartbeat", Empty)
NODE_HEARTBEAT = Topic("node_heartbeat", String, 50)
GOAL_LEASE = Topic("goal_lease", String, latched=True)

USER_AUDIO = Topic("user_audio", msg.Audio, 500)
ROBOT_AUDIO = Topic("robot_audio", msg.Audio, 20)
SPEECH_STATE = Topic("speech_state", msg.SpeechState, latched=True)
CONSOLE_ADDRESS = Topic("console_address", String, latched=True)

HOME = Topic("home", String, latched=True)
HOME_EDITS = Topic("home_edits", String, 50)
PLACE_POSE = Topic("place_pose", PoseStamped, 10)
MAP_FINGERPRINT = Topic("map_fingerprint", String, latched=True)

BODY_INFO = Topic("body_info", msg.BodyInfo, latched=True)
OBSERVATION = Topic("observation", msg.Observation, 4, latched=True)
OPEN_VOCABULARY = Topic("open_vocabulary", Bool, latched=True)
WANTED = Topic("wanted", msg.Wanted, latched=True)
DETECTIONS = Topic("detections", msg.Detections, 4, latched=True)
CLOSE_UP_REQUESTS = Topic("close_up_requests", String, 10)
CLOSE_UP_RESULTS = Topic("close_up_results", String, 10)
WORLD = Topic("world", msg.World, latched=True)
# With more than the last one kept, a node that restarts would take an old state for the present.
WORLD_CHANGES = Topic("world_changes", msg.WorldChanges, latched=True, backlog=50)
WORLD_REQUEST = Topic("world_request", Empty)
MISSION_STATUS = Topic("mission_status", msg.MissionStatus, latched=True)
GAME_TEXT = Topic("game_text", String, 100, latched=True)
# A bag holds no actions and no services, so these repeat `act` and `tell`.
STEP_LOG = Topic("step_log", msg.StepLog, 100)
TELL_LOG = Topic("tell_log", msg.TellLog, 100)

# A simulator gives one frame a step, so without latching a new viewer would see nothing.
COLOUR = Topic("camera/color/image_raw", Image, latched=True)
DEPTH = Topic("camera/depth/image_raw", Image, latched=True)
COLOUR_INFO = Topic("camera/color/camera_info", CameraInfo, latched=True)
DEPTH_INFO = Topic("camera/depth/camera_info", CameraInfo, latched=True)
ANNOTATED = Topic("annotated_image", Image, latched=True)
DETECTOR_COLOUR, DETECTOR_DEPTH = Topic("detector/image", Image), Topic("detector/depth", Image)
DETECTOR_INFO = Topic("detector/camera_info", CameraInfo)
DETECTIONS_2D = Topic("detections_2d", Detection2DArray, latched=True)
DETECTIONS_3D = Topic("detections_3d", Detection3DArray, latched=True)
# Not `map`, which a robot's own map server publishes.
GRID = Topic("map_grid", OccupancyGrid, latched=True)
MARKERS = Topic("map_markers", MarkerArray, latched=True)
TF = Topic("tf", TFMessage, 100)
DIAGNOSTICS = Topic("/diagnostics", DiagnosticArray, 50)


def is_attended(node: Node, voice: Publisher | None = None) -> bool:
    """Whether an utterance would be heard. `voice` must have found every reader of `user_text`."""
    readers = node.get_subscriptions_info_by_topic(node.resolve_topic_name(USER_TEXT.name))
    names = {reader.node_name for reader in readers}
    # By what they publish, since a user's own node of any name may stand in for either.
    heard = all(names & publishing(node, topic) for topic in (READINGS, DIALOG_STATE))
    return heard and (not voice or voice.get_subscription_count() >= len(names))


def publishing(node: Node, topic: Topic) -> set[str]:
    """The names of the nodes that publish it."""
    found = node.get_publishers_info_by_topic(node.resolve_topic_name(topic.name))
    return {publisher.node_name for publisher in found}
