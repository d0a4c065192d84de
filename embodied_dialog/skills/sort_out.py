"""Go and look, and have the speaker say which things are sweet, fragile or whatever they asked."""

from embodied_dialog.core.names import stems
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.executive.answer_parsing import is_negated
from embodied_dialog.skills import Entity, Item, Place, SkillContext, SkillError, Steps, skill


@skill(
    replies={
        "which": 'I see {things}. Which of them do you mean by "{quality}"?',
        "nothing": "I saw nothing to choose from.",
        "none": "You named none of the things that I saw.",
    },
    summary="ask you which things are {quality}",
    plural=True,
)
def sort_out(
    robot: SkillContext, things: Item, quality: str, at: Place = ""
) -> Steps[list[Entity]]:
    if not (seen := (yield from robot.look(things, at))):
        raise SkillError(robot.reply("nothing"))
    names = {thing.category: robot.words.kind(thing.category) for thing in seen}
    listed = robot.words.both(map(robot.words.some, names))
    reply = yield from robot.consult(robot.reply("which", things=listed, quality=quality))
    chosen = [thing for thing in seen if set(stems(names[thing.category])) <= set(stems(reply))]
    if not chosen or is_negated(reply):
        raise SkillError(robot.reply("none"))
    said = things.reference
    robot.bind(
        things, chosen := chosen[: None if said.quantifier is Quantifier.ALL else said.count]
    )
    return chosen
