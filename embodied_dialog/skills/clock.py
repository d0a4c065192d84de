"""The time of day."""

from embodied_dialog.skills import Finding, SkillContext, Steps, skill


@skill(
    questions=["(the [current] time|what time (it is|is it)|what (is the time|the time is))"],
    replies={"time": "It is {time}."},
    summary="read the clock",
)
def clock(robot: SkillContext) -> Steps[Finding]:
    time = f"{(yield from robot.now()):%H:%M}"
    return Finding(time, robot.reply("time", time=time))
