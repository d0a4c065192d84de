"""Go and see whether a thing or a person is there. Not finding one is an answer, not a failure."""

from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.skills import Finding, Place, SkillContext, Steps, Target, skill

_THERE = "[(in|at|on) $at|there]"


@skill(
    examples=["(check|inspect|scan) $at for $target", f"check for $target {_THERE}"],
    questions=[
        f"(if|whether) [or not] (there (is|are)|you [can] (see|find)) $target {_THERE} [or not]",
        "(if|whether) [or not] $target (is|are) ((in|at|on) $at|there|present) [or not]",
        "(if|whether) $at has $target",
        f"(is|are) there $target {_THERE}",
        "(is|are) $target (in|at|on) $at",
    ],
    replies={
        "found": "Yes, I found {target}.",
        "missing": "No, I did not find {target}.",
    },
    summary="look for {target}",
    plural=True,
)
def look_for(robot: SkillContext, target: Target, at: Place = "") -> Steps[Finding]:
    said = target.reference
    found = yield from robot.look(target, at, first=not said.quantifier.is_plural)
    if len(found) < said.count:
        return Finding(None, robot.reply("missing", target=target))
    robot.bind(target, found if said.quantifier is Quantifier.ALL else found[: said.count])
    return Finding(found[0], robot.reply("found", target=target))
