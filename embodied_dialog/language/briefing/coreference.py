"""Resolves a briefing's mentions, which describe the same few objects again and again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import (
    Condition,
    Goal,
    Quantifier,
    Reference,
    Relation,
    RelationKind,
)
from embodied_dialog.core.traits import COLOUR, OPEN, Trait
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError


class BriefingDiscourse(Discourse):
    seeking = False
    """Whether the present command says where its thing is to be found."""

    def add(self, reference: Reference) -> int:
        """Two lines that make the same thing mean one."""
        if reference.made and reference in self.references:
            return self.references.index(reference)
        return super().add(reference)

    def apply(self, verb: str, phrase: NounPhrase, needs: str) -> list[Goal]:
        """A mission that asks for "an open microwave" does not promise that one is."""
        if Trait(OPEN) not in phrase.traits:
            return super().apply(verb, phrase, needs)
        if phrase.quantifier is Quantifier.ANY:
            phrase = replace(phrase, traits=tuple(t for t in phrase.traits if t != Trait(OPEN)))
        goals = []
        for index in self.topics([phrase], needs):
            goals.append(Goal((Condition(index, Trait(OPEN)),), verb=OPEN, target=index))
            goals.append(Goal(verb=verb, target=index))
        return goals

    def may_not_exist(self, phrase: NounPhrase) -> bool:
        """Even "the hot coffee" may be what another line makes."""
        return True

    def sources(self, things: Iterable[int], destination: str) -> list[int]:
        """An earlier line may have said of the thing where it is to end up."""
        return []

    def unnamed(self, category: str) -> int | None:
        """A later line names it, if it matters."""
        return None

    def _whole(self, phrase: NounPhrase) -> NounPhrase:
        return phrase

    def _antecedent(self, needs: str, besides: Sequence[int]) -> int:
        """There is no earlier utterance that "it" could refer to."""
        if (earlier := super()._antecedent(needs, besides)) is None:
            raise NotUnderstoodError
        return earlier

    def _note_mention(self, index: int, phrase: NounPhrase) -> None:
        """Often only a later line says where a thing is to be found."""
        known = self.references[index]
        unplaced = not (known.made or known.room or known.relations or phrase.traits)
        if self.seeking and unplaced and self.kinds.portable(known.category):
            where = tuple(super()._relations(phrase))
            self.references[index] = replace(known, room=phrase.room, relations=where)

    def _is_new(self, phrase: NounPhrase, earlier: Reference) -> bool:
        return super()._is_new(phrase, earlier) and phrase.count != earlier.count

    def _agrees(self, phrase: NounPhrase, room: str, earlier: Reference, known: set[Trait]) -> bool:
        fixture = not self.kinds.portable(earlier.category)
        elsewhere = fixture and room and earlier.room and room != earlier.room
        # With no colour to select it, it may have had any before a goal painted it.
        coloured = any(trait.predicate == COLOUR for trait in earlier.traits)
        said = {trait for trait in phrase.traits if trait.predicate == COLOUR}
        return not elsewhere and (not coloured or said <= known)

    def _relations(self, phrase: NounPhrase) -> list[Relation]:
        """A fixture is found by its room. What it stands on is seldom seen, and would mislead."""
        if phrase.category and not self.kinds.portable(phrase.category):
            kept = ((k, p) for k, p in phrase.relations if k is not RelationKind.IN or p.owner)
            phrase = replace(phrase, relations=tuple(kept))
        return super()._relations(phrase)
