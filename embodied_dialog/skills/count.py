"""Go and count things or people."""

from embodied_dialog.skills import Finding, Place, SkillContext, Steps, Target, skill

_WHERE = "(in|at|on|inside) $at"


@skill(
    examples=[f"count [how many|the number of] $target [there are|are] [{_WHERE}]"],
    questions=[
        f"how many $target [there (are|is)|(are|is) [there|present]|you [can] see] [{_WHERE}]",
        f"the [total] (number|count) of $target [there are|present] [{_WHERE}]",
    ],
    replies={"none": "I counted 0.", "some": "I counted {things}."},
    plural=True,
)
def count(robot: SkillContext, target: Target, at: Place = "") -> Steps[Finding]:
    number = len((yield from robot.look(target, at)))
    kind = target.reference.category
    things = robot.words.some(kind, number) if number > 1 else f"{number} {robot.words.kind(kind)}"
    return Finding(number, robot.reply("some" if number else "none", things=things))
