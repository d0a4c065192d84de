"""Do nothing for a time."""

from embodied_dialog.skills import Seconds, SkillContext, Steps, skill


@skill(
    examples=["(wait|pause|stay|stand by) [there|here] [for] $seconds"],
    summary="wait {seconds} seconds",
)
def wait(robot: SkillContext, seconds: Seconds) -> Steps[None]:
    yield from robot.wait(seconds)
