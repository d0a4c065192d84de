"""Replays a camera's bag to the agent, which builds a map and can then be asked about it."""

import math

from embodied_dialog.bodies.robot.observer import EPISODE
from embodied_dialog.core.bodies import APPROACH, LOOK, BodyInfo, BodyState
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Moment, Observation, View
from embodied_dialog.ros import topics
from embodied_dialog.ros.bags.body import BagBody
from embodied_dialog.ros.bags.camera_frames import CameraFrames
from embodied_dialog.ros.bags.node_replay import stamp_of
from embodied_dialog.ros.bags.replay_io import ReplayIO, Script, Wait
from embodied_dialog.ros.convert.bodies import body_info_to_ros
from embodied_dialog.ros.convert.observations import observation_to_ros


def tour(replay_io: ReplayIO, camera_frames: CameraFrames) -> Script:
    BagBody(replay_io.host).retire()
    mapped = [0]
    replay_io.offer(topics.BODY_INFO, topics.OBSERVATION)
    replay_io.inbox(topics.WORLD, lambda world: mapped.append(stamp_of(world)))
    # A body that lacks `approach` is taken to be at everything that it sees.
    info = BodyInfo(EPISODE, (LOOK, APPROACH), ())
    yield from replay_io.send(topics.BODY_INFO, body_info_to_ros(info))
    stamp = 0
    for time, taken, view in camera_frames.views():
        stamp = max(taken, stamp + 2)
        moment = Moment(stamp, EPISODE, BodyState(pose=_beneath(view)))
        observation = observation_to_ros(Observation(moment, (view,)))
        yield from replay_io.send(topics.OBSERVATION, observation, time)
        yield Wait(lambda: mapped[-1] >= stamp, "a frame did not reach the map")  # noqa: B023
        replay_io.tally["frames"] += 1


def _beneath(view: View) -> Pose:
    """Where somebody who held the camera would stand."""
    (x, y, _), ahead = view.pose.position, view.pose.rotation[:, 2]
    return Pose.facing((x, y, 0.0), math.atan2(ahead[1], ahead[0]))
