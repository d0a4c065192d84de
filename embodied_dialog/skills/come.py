"""Go up to the speaker. A robot knows no faces, and takes the nearest person where it was asked."""

from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.executive.values import SOMEBODY, THE_SPEAKER
from embodied_dialog.skills import SkillContext, Steps, skill


@skill(examples=["come [over] (here|to (me|us))"], verbs=["say"], summary="come to you")
def come(robot: SkillContext) -> Steps[None]:
    speaker = yield from robot.find(THE_SPEAKER)
    if speaker.id == SPEAKER:
        yield from robot.go_back()
        if robot.domain.plans:
            yield from robot.find(SOMEBODY)
