"""Words the planner's questions: which one, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from embodied_dialog.core.reports import Mention, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import COLOUR
from embodied_dialog.dialog.naming import Namer, mention_of_reference
from embodied_dialog.dialog.replies import Questions

_MOST_CHOICES = 4
_FEATURES = ("colour", "room", "holder", "states")
"""In the order in which they are tried for telling candidates apart."""


@dataclass(frozen=True)
class Question:
    kind: TroubleKind
    reference: int
    text: str
    candidates: tuple[Mention, ...] = ()
    offered: tuple[Mention, ...] = ()
    """Those that the text lists, in its order."""


class Asker:
    def __init__(self, words: Questions, namer: Namer) -> None:
        self._words = words
        self._namer = namer

    def where(self, task: Task, reference: int, subject: Mention | None) -> Question:
        mention = subject or mention_of_reference(task.references, reference)
        text = self._words.where(thing=self._namer.described(mention))
        return Question(TroubleKind.WHERE, reference, text)

    def which(self, task: Task, reference: int, candidates: Sequence[Mention]) -> Question:
        choices = self.choices(candidates)
        offered = list(choices)[:_MOST_CHOICES]
        line = self._words.which if len(offered) == len(choices) else self._words.which_of_many
        listed = self._namer.either(offered) if line is self._words.which else ", ".join(offered)
        if len(choices) < 2:
            line = self._words.which_alike
        kind = self._namer.kind(task.references[reference].category)
        text = line(kind=kind, choices=listed, count=len(candidates))
        shown = (choices[choice] for choice in offered)
        return Question(TroubleKind.WHICH, reference, text, tuple(candidates), tuple(shown))

    def choices(self, candidates: Sequence[Mention]) -> dict[str, Mention]:
        """The fewest words that tell apart as many as can be. Look-alikes count once."""
        selections = (
            features
            for size in range(len(_FEATURES) + 1)
            for features in combinations(_FEATURES, size)
        )
        return max((self._described(candidates, features) for features in selections), key=len)

    def _described(
        self, candidates: Sequence[Mention], features: Sequence[str]
    ) -> dict[str, Mention]:
        shared = set.intersection(*(set(c.traits) for c in candidates)) if candidates else set()
        choices: dict[str, Mention] = {}
        for candidate in candidates:
            traits = tuple(
                trait
                for trait in candidate.traits
                if trait not in shared
                and ("colour" if trait.predicate == COLOUR else "states") in features
            )
            shown = replace(
                candidate,
                traits=traits,
                room=candidate.room if "room" in features else "",
                holder=candidate.holder if "holder" in features else "",
            )
            choices.setdefault(self._namer.described(shown), candidate)
        return choices
