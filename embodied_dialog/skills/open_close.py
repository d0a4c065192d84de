"""Open or close a place, such as a cupboard, on a body that has no planner to do it."""

from embodied_dialog.skills import Place, SkillContext, Steps, skill


@skill(examples=["open [up] $place"], verbs=["open_place"], summary="open {place}", planned=False)
def open_place(robot: SkillContext, place: Place) -> Steps[None]:
    yield from robot.go_to(place)
    yield from robot.do("open_place")


@skill(
    examples=["(close|shut) $place"], verbs=["close_place"], summary="close {place}", planned=False
)
def close_place(robot: SkillContext, place: Place) -> Steps[None]:
    yield from robot.go_to(place)
    yield from robot.do("close_place")
