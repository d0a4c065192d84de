"""Keep looking until a person or a thing turns up."""

from collections.abc import Sequence

from embodied_dialog.core.names import HERE
from embodied_dialog.skills import (
    Entity,
    Place,
    Seconds,
    SkillContext,
    SkillError,
    Steps,
    Target,
    skill,
)

_BETWEEN_LOOKS = 5
_SAME_PERSON_FOR = 300
"""Seconds. A body may give whoever stands there the same id, so after this they count as new."""
_COMES = "(show|shows|turn|turns) up|arrive|arrives|(come|comes) [in|by]|appear|appears|is there"


@skill(
    examples=[
        f"wait [there|here|(at|in|by) $at] (for|until|till) $target [to] [{_COMES}] [there]",
        "wait [there|here] (until|till) there is $target",
    ],
    replies={"nobody": "I waited {minutes} minutes for {target}, in vain."},
)
def wait_for(
    robot: SkillContext,
    target: Target,
    at: Place = "",
    seconds: Seconds = 1800,
    besides: Sequence[Entity] = (),
) -> Steps[Entity]:
    """Those in `besides` count only once they have been away."""
    place, passed = at or target.reference.room or HERE, {entity.id for entity in besides}
    for waited in range(0, int(seconds) + 1, _BETWEEN_LOOKS):
        seen = yield from robot.look(target, place, first=not passed)
        passed &= {entity.id for entity in seen if waited < _SAME_PERSON_FOR}
        if new := [entity for entity in seen if entity.id not in passed]:
            robot.bind(target, new[:1])
            return new[0]
        yield from robot.wait(_BETWEEN_LOOKS)
    raise SkillError(robot.reply("nobody", minutes=round(seconds / 60), target=target))
