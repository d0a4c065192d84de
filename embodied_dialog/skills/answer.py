"""Go to a person, take their question, and answer it with a skill that needs no argument."""

from embodied_dialog.core.names import plain_words
from embodied_dialog.skills import Person, SkillContext, SkillError, Steps, skill

_QUESTION = "(question|quiz|query|riddle)"


@skill(
    examples=[
        f"(answer|respond to|reply to) (a|the|their|his|her) {_QUESTION}"
        " [(of|from|by|asked by) $person]",
        f"(answer|respond to|reply to) $person 's {_QUESTION}",
    ],
    replies={
        "invitation": "What is your question?",
        "unknown": "I'm sorry, I don't know the answer to that.",
        "failed": 'I could not answer "{question}".',
    },
    summary="answer a question from {person}",
)
def answer(robot: SkillContext, person: Person) -> Steps[None]:
    found = yield from robot.find(person)
    question = yield from robot.ask(found, robot.reply("invitation"))
    sorry, failed = robot.reply("unknown"), robot.reply("failed", question=question)
    words = plain_words(question.replace("'s ", " is "))
    matches = [
        (end - start, known, example)
        for known in robot.skills.values()
        for example in known.questions
        for start in range(len(words))
        for end, _ in example.pattern.matches(words, start, lambda slot, at: ())
        if set(words[end:]) <= {"please", "now", "here", "right"}
    ]
    if not matches:
        yield from robot.say(sorry, found)
        raise SkillError(failed)
    _, known, example = max(matches, key=lambda match: match[0])
    result = yield from robot.call(known, **example.arguments)
    yield from robot.say(result.sentence, found)
