"""Converts the graph's messages into the console's events."""

import numpy as np
from nav_msgs.msg import OccupancyGrid

import embodied_dialog.msg as msg
from embodied_dialog.console.live import MissionState, Speech, Talk
from embodied_dialog.console.scene import CameraImages, FloorGrid
from embodied_dialog.core.task_reports import Outcome, Progress
from embodied_dialog.ros.convert import fields, images, reports


def talk_from_ros(state: msg.DialogState) -> Talk:
    candidates = tuple(map(reports.mention_from_ros, state.candidates))
    return Talk(state.conversation, state.busy, state.asking, state.question, candidates)


def report_from_ros(state: msg.TaskState) -> Progress | Outcome:
    running = state.status == state.RUNNING
    return reports.progress_from_ros(state) if running else reports.outcome_from_ros(state)


def mission_from_ros(status: msg.MissionStatus) -> MissionState:
    met = tuple(map(bool, status.goals))
    return MissionState(status.title, tuple(status.subgoals), met, status.steps)


def speech_from_ros(state: msg.SpeechState) -> Speech:
    return Speech(
        True, **{name: getattr(state, name) for name in state.get_fields_and_field_types()}
    )


def frames_from_ros(observation: msg.Observation) -> CameraImages:
    views = (images.image_from_ros(view.colour, images.COLOUR) for view in observation.views)
    return CameraImages(fields.stamp_from_ros(observation.moment.stamp), tuple(views))


def grid_from_ros(grid: OccupancyGrid) -> FloorGrid:
    info = grid.info
    if not len(grid.data):
        raise ValueError("the grid has no cells")
    cells = np.frombuffer(grid.data, np.int8).reshape(info.height, info.width)
    return FloorGrid(cells, fields.point_from_ros(info.origin.position), float(info.resolution))
