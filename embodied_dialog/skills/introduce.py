"""Go to a person, and say who the robot is."""

from embodied_dialog.skills import Person, SkillContext, Steps, skill
from embodied_dialog.skills.about_itself import about_itself


@skill(
    examples=["(introduce|present) yourself [to $person]"], summary="introduce myself to {person}"
)
def introduce(robot: SkillContext, person: Person) -> Steps[None]:
    yield from robot.say(about_itself.replies["itself"], (yield from robot.find(person)))
