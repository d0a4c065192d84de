"""Go and count things or people."""

from embodied_dialog.skills import Finding, Place, SkillContext, SkillError, Steps, Target, skill

_WHERE = "(in|at|on|inside) $at"


@skill(
    examples=[f"count [how many|the number of] $target [there are|are] [{_WHERE}]"],
    questions=[
        f"how many $target [there (are|is)|(are|is) [there|present]|you [can] see] [{_WHERE}]",
        f"the [total] (number|count) of $target [there are|present] [{_WHERE}]",
    ],
    replies={
        "unlisted": 'I saw nothing called "{kind}", but that name is not on my lists.',
        "none": "I counted 0.",
        "some": "I counted {things}.",
    },
    plural=True,
)
def count(robot: SkillContext, target: Target, at: Place = "") -> Steps[Finding]:
    number, kind = len((yield from robot.look(target, at))), target.reference.category
    if not number and robot.is_unlisted(kind):  # It may be another word for what is listed.
        raise SkillError(robot.reply("unlisted", kind=kind))
    things = robot.words.some(kind, number) if number > 1 else f"{number} {robot.words.kind(kind)}"
    return Finding(number, robot.reply("some" if number else "none", things=things))
