"""Go to a person, and give them a message or a result."""

from embodied_dialog.executive.values import THE_SPEAKER
from embodied_dialog.skills import Person, SkillContext, Steps, Text, skill


@skill(
    examples=[
        "(tell|inform|notify|remind|ask|give) $person [about|of] $text",
        "let $person know $text",
        "(tell|say|report|announce|state|relay|give) $text to $person",
        "(say|announce|report [back]) to $person $text",
        "(tell|say|announce|state) $text",
        ("report [back] $text", {"person": THE_SPEAKER}),
        "(take|give|deliver|bring|send) (a|this) message to $person [saying] $text",
    ],
    summary="tell {person} '{text}'",
)
def tell(robot: SkillContext, person: Person, text: Text) -> Steps[None]:
    yield from robot.say(text, (yield from robot.find(person)))
