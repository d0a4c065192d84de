"""The page's captions for objects, steps and failures, in the dialog's own wording."""

from collections.abc import Sequence

from embodied_dialog.core.beliefs import NAMED, Belief, World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.task_reports import Mention, Phase, Progress, Trouble
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.dialog.generation.failures import failure_words
from embodied_dialog.dialog.generation.paraphrase import Paraphraser
from embodied_dialog.dialog.generation.program_words import ProgramWords
from embodied_dialog.dialog.generation.referring_expressions import (
    ReferringExpressions,
    mention_of_belief,
)
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.generation.wording import Wording
from embodied_dialog.executive.skill import installed_skills


class Captions:
    def __init__(self, domain: Domain) -> None:
        replies = read_replies()
        self.domain, self._phrases = domain, replies.phrases
        self.expressions = ReferringExpressions(domain, self._phrases.naming)
        self._paraphraser = Paraphraser(domain, self._phrases, self.expressions)
        wording = Wording(replies.acts)
        self._words = ProgramWords(
            self.expressions, wording, self._paraphraser, installed_skills(), replies.plan
        )

    def room(self, name: str) -> str:
        entry = self.domain.rooms.get(name)
        return entry.names[0] if entry else name

    def label(self, belief: Belief) -> str:
        return belief.value(NAMED) or self.expressions.kind(belief.category)

    def description(self, belief: Belief, world: World) -> str:
        return self.expressions.described(mention_of_belief(belief, world))

    def is_portable(self, belief: Belief) -> bool:
        return self.domain.is_a(belief.category, PORTABLE)

    def goals(self, goals: Sequence[Goal], references: Sequence[Reference]) -> list[str]:
        return [self._paraphraser.goal(goal, references) for goal in goals]

    def program(self, program: Program) -> list[str]:
        """Each of its goals and skills, whatever branch or loop it is in."""
        return list(self._words.steps(program, program.statements))

    def step(self, progress: Progress) -> str:
        """Empty for a report that is not of something done."""
        expressions = self.expressions
        match progress.phase:
            case Phase.SEARCHING:
                room = f" in {expressions.room(progress.room)}" if progress.room else ""
                other = progress.other
                where = f" {expressions.onto(other)} {expressions.thing(other)}" if other else room
                return f"look for {expressions.thing(progress.subject)}{where}"
            case Phase.TRAVELLING:
                return self._phrases.go(room=expressions.room(progress.room))
            case Phase.ACTING:
                return self._paraphraser.step(progress.verb, progress.subject, progress.other)
        return ""

    def planned(self, action: str, world: World) -> tuple[str, str]:
        """The words for a PDDL action, and the id of its target if that has been found."""
        name, *arguments = action.strip("()").split() or [""]
        things = [self._argument(argument, world) for argument in arguments[:2]]
        target, other = (*things, None, None)[:2]
        verb = name.partition("-")[0]
        if verb == "find":
            return self._phrases.find(thing=self.expressions.thing(target)), ""
        return self._paraphraser.step(verb, target, other), target.belief if target else ""

    def failure(self, trouble: Trouble | None) -> str:
        return failure_words(trouble, self.expressions, self._paraphraser, self._phrases)

    def _argument(self, name: str, world: World) -> Mention | None:
        if belief := world.by_id.get(name):
            return Mention(belief.category, belief.id)
        # What is yet to be found has a made-up name, with its category in it if it has one.
        return next((Mention(p) for p in name.split("-") if p in self.domain.categories), None)
