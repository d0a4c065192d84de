"""The room that the robot is in."""

from embodied_dialog.skills import Finding, SkillContext, Steps, skill


@skill(
    questions=[
        "(what|which) room ((are (we|you)|am i|(we|you) are) in|is this|this is)",
        "where (are (we|you)|am i|(we|you) are)",
    ],
    replies={"room": "We are in {room}.", "unknown": "I don't know what this room is called."},
    summary="see which room I am in",
)
def current_room(robot: SkillContext) -> Steps[Finding]:
    room = yield from robot.room()
    return Finding(room, robot.reply("room" if room else "unknown", room=room))
