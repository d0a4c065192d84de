"""Go to a person or a thing, and find out one thing about them."""

from embodied_dialog.core.traits import COLOUR, GESTURE, NAME, POSTURE, WEARING
from embodied_dialog.skills import Finding, SkillContext, SkillError, Steps, Target, skill

_NOUNS = {
    NAME: "name",
    POSTURE: "(pose|posture|stance)",
    GESTURE: "gesture",
    WEARING: "(clothes|clothing|outfit)",
    COLOUR: "(colour|color)",
}


@skill(
    examples=[
        (f"(get|learn|describe|identify|ask [for]) the {noun} of $target", {"trait": trait})
        for trait, noun in _NOUNS.items()
    ],
    questions=[
        *(
            (f"[what [is]] (the {noun} of $target|$target 's {noun}) [is]", {"trait": trait})
            for trait, noun in _NOUNS.items()
        ),
        ("(who $target is|who is $target|what $target is called)", {"trait": NAME}),
        ("what ($target is|is $target) wearing", {"trait": WEARING}),
        ("what (pose|posture) ($target is|is $target) in", {"trait": POSTURE}),
        ("what gesture ($target is|is $target) (making|doing)", {"trait": GESTURE}),
        ("what (colour|color) ($target is|is $target)", {"trait": COLOUR}),
    ],
    replies={
        NAME: "Their name is {value}.",
        POSTURE: "{target} is {value}.",
        GESTURE: "{target} is {value}.",
        WEARING: "{target} is wearing this: {value}.",
        COLOUR: "{target} is {value}.",
        "unknown": "I can't tell the {trait} of {target}.",
    },
    summary="find out the {trait} of {target}",
)
def describe(robot: SkillContext, target: Target, trait: str) -> Steps[Finding]:
    found = yield from robot.examine(target)
    asks = trait == NAME and target.is_person
    value = (yield from robot.name_of(found)) if asks else found.traits.get(trait)
    if not value:
        raise SkillError(robot.reply("unknown", trait=trait, target=found))
    return Finding(value, robot.reply(trait, target=found, value=Finding(value, "")))
