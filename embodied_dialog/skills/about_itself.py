"""A few words on what the robot is."""

from embodied_dialog.skills import Finding, SkillContext, skill


@skill(
    questions=[
        "[something|a (bit|little)|a fact] about yourself",
        "(who|what) (you are|are you)",
        "([what is] your name|what your name is|what (you can|can you) do)",
    ],
    replies={
        "itself": "I am a service robot. I find things, carry them, take messages and show the way."
    },
    summary="describe myself",
)
def about_itself(robot: SkillContext) -> Finding:
    return Finding(sentence := robot.reply("itself"), sentence)
