"""What the `error_code` of a Nav2 result means. Jazzy's navigator fills in no `error_msg`."""

from embodied_dialog.bodies.robot.controls import Ended, Ending
from embodied_dialog.core.bodies import Failure

# From FollowPath (1xx), ComputePathToPose (2xx), Spin (70x), BackUp (71x), DriveOnHeading (72x),
# and DockRobot and UndockRobot (9xx).
_OF_THE_ROBOT = {
    (101,): "its controller is not configured",
    (102, 202, 702, 712, 722): "TF does not tell it where the robot is",
    (107,): "its controller has timed out",
    (201,): "its planner is not configured",
    (203,): "the robot is outside the map, so check its localisation",
    (205,): "the robot is inside an obstacle on the map, so check its localisation",
    (713, 724): "it found the motion invalid",
}
"""No other destination would fare better."""
_OF_THE_WAY = {
    (103,): "the path is invalid",
    (104, 106): "its controller found no way forward",
    (105,): "the robot made no progress",
    (204,): "the goal is outside the map",
    (206,): "the goal is inside an obstacle",
    (207,): "its planner ran out of time",
    (208,): "there is no valid path",
    (701, 711, 721): "the motion took too long",
    (901,): "its database has no dock of that dock_id",
    (902,): "it does not know that dock_type",
    (903,): "it could not get in front of the dock",
    (904,): "it did not detect the dock",
    (905,): "it could not steer at the dock",
    (906,): "the robot did not start to charge",
}
_COLLISIONS = {(703, 714, 723): "something is in the way"}
_MEANINGS = {
    code: (ending, failure, words)
    for table, ending, failure in (
        (_OF_THE_ROBOT, Ending.ABORTED, Failure.UNAVAILABLE),
        (_OF_THE_WAY, Ending.ABORTED, Failure.NO_ROUTE),
        (_COLLISIONS, Ending.OBSTRUCTED, Failure.NO_ROUTE),
    )
    for codes, words in table.items()
    for code in codes
}


def aborted(goal_id: str, code: int, message: str) -> Ended:
    ending, failure, words = _MEANINGS.get(code, (Ending.ABORTED, Failure.NO_ROUTE, ""))
    cause = ", ".join(filter(None, (message or words, f"error code {code}" if code else "")))
    return Ended(goal_id, ending, f"Nav2 gave up ({cause or 'no reason given'})", failure)
