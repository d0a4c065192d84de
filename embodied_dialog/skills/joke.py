"""A joke."""

from embodied_dialog.skills import Finding, SkillContext, Steps, skill


@skill(
    questions=["(a [good|funny] joke|something funny)"],
    replies={
        "map": "I tried to write a book about maps, but I kept losing my place.",
        "stairs": "I don't trust stairs. My planner says that they are always up to something.",
        "dock": "I went to see my charging dock. It was a very positive meeting, at one end.",
    },
    summary="think of a joke",
)
def joke(robot: SkillContext) -> Steps[Finding]:
    jokes = list(robot.replies.values())
    told = jokes[(yield from robot.now()).second % len(jokes)]
    return Finding(told, told)
