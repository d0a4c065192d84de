"""Follow a person until they stop, or until the robot is told to."""

from embodied_dialog.executive.values import THE_SPEAKER
from embodied_dialog.skills import Person, Place, SkillContext, Steps, skill


@skill(
    examples=[
        "(follow|go after|keep up with|(come|walk|go) [along] (with|behind)) $person [around|along]"
        " [from $at] [(to|into) $place]",
        "accompany $person",
        "come along",
    ],
    verbs=["follow"],
    summary="follow {person}",
)
def follow(
    robot: SkillContext, person: Person = THE_SPEAKER, place: Place = "", at: Place = ""
) -> Steps[None]:
    yield from robot.follow((yield from robot.find(person, at)), place)
