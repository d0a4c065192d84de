"""Go to a person, and ask them something: yes or no, a choice, a number, or anything."""

from collections.abc import Sequence

from embodied_dialog.executive.answer_parsing import yes_or_no
from embodied_dialog.skills import Finding, Person, Question, SkillContext, Steps, skill

_USUAL_NUMBERS = [str(number) for number in range(11)]


@skill(
    examples=[
        "(ask|question) $person $question",
        "(check|find out|confirm) (with|from) $person [to see] $question",
        "(ask|inquire|enquire) $question",
    ],
    replies={
        "yes_or_no": 'I asked {person} "{question}", and the answer was {answer}.',
        "other": '{person} said "{answer}".',
    },
    summary="ask {person} '{question}'",
)
def ask(
    robot: SkillContext,
    person: Person,
    question: Question,
    options: Sequence[str] = (),
    number: bool = False,
) -> Steps[Finding]:
    found = yield from robot.find(person)
    answer = yield from robot.ask(found, question, _USUAL_NUMBERS if number else options)
    kind = "yes_or_no" if tuple(options) == yes_or_no() else "other"
    sentence = robot.reply(kind, person=found, question=question, answer=Finding(answer, ""))
    return Finding(int(answer) if number else answer, sentence)
