"""Say what things there are where the robot is."""

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.names import ANY_THING, HERE
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.executive.values import Description
from embodied_dialog.skills import Finding, Place, SkillContext, Steps, skill
from embodied_dialog.skills.list_things import list_things


@skill(
    examples=[
        "(look|have a look|take a look) (around|round|about) [here|you|the room]",
        "(look|have a look|take a look) (around|round) [in] $at",
        "(have|take) a [quick] (look|peek) [(in|inside|at) $at]",
    ],
    questions=["what ((do|can) you|you [can]) see [(in|at|on) $at]", "what is (in|at|on) $at"],
    summary="look around",
)
def look_around(robot: SkillContext, at: Place = HERE) -> Steps[Finding]:
    anything = Reference(PORTABLE if robot.domain.plans else ANY_THING, quantifier=Quantifier.ALL)
    found: Finding = yield from robot.call(list_things, things=Description((anything,)), at=at)
    return found
