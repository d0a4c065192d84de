"""Go up to the speaker. A robot with a camera knows no faces, and takes the nearest person."""

from embodied_dialog.executive.values import SOMEBODY
from embodied_dialog.skills import SkillContext, Steps, skill


@skill(examples=["come [over] (here|to (me|us))"], verbs=["say"], summary="come to you")
def come(robot: SkillContext) -> Steps[None]:
    yield from robot.find(SOMEBODY) if robot.domain.plans else robot.go_back()
