"""Go to the dock, and charge."""

from embodied_dialog.core.bodies import DOCK
from embodied_dialog.skills import SkillContext, SkillError, Steps, skill

_GO = "(go|return|head|get|drive|navigate|make your way)"
_DOCK = (
    "[the|your] (base|[home] base|dock|charger|(charging|docking|base) (dock|station|base|point))"
)
_CHARGE = "(charge|recharge) [up|yourself|your (battery|batteries)]"


@skill(
    examples=[
        f"{_GO} [back] home",
        f"[{_GO}] [back] (to|onto|on to) {_DOCK} [(and|to) ({_CHARGE}|dock)]",
        f"{_GO} [back] (to your home|home (and|to) ({_CHARGE}|dock))",
        f"[go [back] [and|to]] ({_CHARGE}|dock [yourself]|plug yourself in|park [yourself])",
        f"(get|dock|park [yourself]) (on|at|in) {_DOCK}",
    ],
    replies={"no_dock": "I have no dock to go to."},
    summary="go to my dock",
)
def go_home(robot: SkillContext) -> Steps[None]:
    if not robot.can(DOCK):
        raise SkillError(robot.reply("no_dock"))
    yield from robot.do(DOCK)
