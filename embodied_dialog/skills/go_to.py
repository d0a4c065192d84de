"""Go to a room or a place."""

from embodied_dialog.skills import Place, SkillContext, Steps, skill


@skill(
    examples=[
        "(go|navigate|head|move|walk|drive|travel|proceed|come|run|get|return|make your way)"
        " [back|over|down|up] (to|into|towards|inside) $place",
        "(visit|enter|reach|approach|go) $place",
    ],
    summary="go to {place}",
)
def go_to(robot: SkillContext, place: Place) -> Steps[None]:
    yield from robot.go_to(place)
