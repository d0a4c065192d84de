"""Return to where the order was given."""

from embodied_dialog.skills import SkillContext, Steps, skill


@skill(
    examples=[
        "(come|go|head|get) back (here|to (me|us)|to the start|to where you (started|were))",
        "(come back|return) [here|to (me|us)|to the start|to where you (started|were)]",
    ]
)
def come_back(robot: SkillContext) -> Steps[None]:
    yield from robot.go_back()
