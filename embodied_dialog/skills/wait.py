"""Do nothing for a time. The speaker is asked how long "a while" is."""

from embodied_dialog.executive.answer_parsing import seconds_in
from embodied_dialog.executive.expressions import LONGEST_WAIT
from embodied_dialog.skills import Seconds, SkillContext, SkillError, Steps, skill


@skill(
    examples=["(wait|pause|stay|stand by) [there|here] [for] $seconds"],
    replies={
        "how_long": "How many minutes shall I wait?",
        "unclear": "I don't know how long to wait.",
    },
    summary="wait {seconds} seconds",
)
def wait(robot: SkillContext, seconds: Seconds = -1) -> Steps[None]:
    if seconds < 0:
        seconds = seconds_in((yield from robot.consult(robot.reply("how_long"))))
    if not 0 <= seconds <= LONGEST_WAIT:
        raise SkillError(robot.reply("unclear"))
    yield from robot.wait(seconds)
