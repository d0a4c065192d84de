"""Go to a person, and say hello."""

from embodied_dialog.skills import Person, SkillContext, Steps, skill


@skill(
    examples=[
        "(greet|salute|welcome|meet [with|up with]|say (hello|hi) to) $person",
        "(greet|say (hello|hi))",
    ],
    replies={"anybody": "Hello!", "named": "Hello, {name}!"},
)
def greet(robot: SkillContext, person: Person) -> Steps[None]:
    found = yield from robot.find(person)
    yield from robot.say(robot.reply("named" if found.name else "anybody", name=found.name), found)
