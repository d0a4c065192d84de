"""Lead a person to a place."""

from embodied_dialog.skills import Person, Place, SkillContext, Steps, skill


@skill(
    examples=[
        "(guide|escort|lead|take|accompany|bring|walk|show|conduct) $person [from $at]"
        " [back|over|the way] (to|into) $place"
    ],
    verbs=["say"],
    summary="guide {person} to {place}",
)
def guide(robot: SkillContext, person: Person, place: Place, at: Place = "") -> Steps[None]:
    yield from robot.guide((yield from robot.find(person, at)), place)
