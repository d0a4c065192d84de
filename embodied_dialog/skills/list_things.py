"""Go and see what is at a place."""

from embodied_dialog.skills import Finding, Item, Place, SkillContext, Steps, skill


@skill(
    examples=["(list|name) $things [(in|at|on) $at]"],
    questions=["(what|which) $things (are|there are|are there|you [can] see) [(in|at|on) $at]"],
    replies={"some": "I saw {things}.", "none": "I saw none."},
    summary="list {things}",
    plural=True,
)
def list_things(robot: SkillContext, things: Item, at: Place = "") -> Steps[Finding]:
    seen = yield from robot.look(things, at)
    kinds = [thing.category for thing in seen]
    named = robot.words.both(robot.words.some(k, kinds.count(k)) for k in dict.fromkeys(kinds))
    return Finding(seen, robot.reply("some" if seen else "none", things=named))
