"""Go to a thing, and see whether it is in some state."""

from embodied_dialog.core.close_ups import as_it_shows
from embodied_dialog.core.traits import Trait
from embodied_dialog.executive.sighting_matching import agrees
from embodied_dialog.skills import Finding, SkillContext, SkillError, State, Steps, Target, skill


@skill(
    questions=["(if|whether) [or not] $target (is|are) $state [or not]"],
    replies={
        "holds": "Yes, {target} is {state}.",
        "fails": "No, {target} is not {state}.",
        "unknown": "I can't tell by looking whether {target} is {state}.",
    },
    summary="check {target}",
)
def check(robot: SkillContext, target: Target, state: State) -> Steps[Finding]:
    trait, found = Trait.read(state), (yield from robot.examine(target))
    slots = {"target": found, "state": robot.words.being(trait)}
    trait = as_it_shows(trait, found.category, robot.domain) if robot.domain.plans else trait
    found = yield from robot.judge(found, trait)
    if (actual := found.traits.get(trait.predicate)) is None:
        raise SkillError(robot.reply("unknown", **slots))
    holds = agrees(trait, actual, robot.domain) == trait.holds
    return Finding(holds, robot.reply("holds" if holds else "fails", **slots))
