"""Says whether a parse holds the meaning of a word or phrase, for the check on unread words."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO, MOVE, TILT, TOGGLE, TURN
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import COLOUR, FILLED, ON, Trait
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.grammar_file import (
    Direction,
    VerbFrame,
)
from embodied_dialog.language.goal_grammar.lexicon import Verb
from embodied_dialog.language.goal_grammar.noun_phrases import THEIR, NounPhrase


class ParseContent:
    def __init__(
        self, references: Sequence[Reference], goals: Sequence[Goal], kinds: Kinds, act: DialogAct
    ) -> None:
        self.act, self.learned = act, False
        self.references, self._goals, self._kinds = references, goals, kinds
        self._verbs = {goal.verb for goal in goals}
        self.wanted = {condition.trait for goal in goals for condition in goal.conditions}
        self._traits = self.wanted.union(*(reference.traits for reference in references))
        self._rooms = {goal.room for goal in goals} | {reference.room for reference in references}
        macros = [macro for name, macro in kinds.domain.macros.items() if name in self._verbs]
        variants = [variant for macro in macros for variant in macro.variants]
        self._parts = {kind or "" for v in variants for kind in (v.target, *v.objects.values())}
        self._recipe = {w for v in variants for goal in v.goals for c in goal for w in c.split()}
        self.has_macro = bool(macros)
        self.has_order = any(reference.order or reference.side for reference in references)
        self.moves = not self._verbs.isdisjoint((MOVE, TURN, TILT))
        self.travels = not self._verbs.isdisjoint((APPROACH, GO_TO))

    def renews(self) -> bool:
        """Whether a "new" thing can only mean one that has no flaw."""
        return not self._kinds.flaws.isdisjoint(self._traits)

    def has(self, trait: Trait) -> bool:
        planned = (trait.value or trait.predicate) in self._recipe
        return trait in self._traits or (planned and (trait.holds or "not" in self._recipe))

    def does(self, verb: Verb) -> bool:
        if verb.trait is None or self.has(verb.trait):
            return True
        # "Turn it off" starts with "turn", and a machine may be started by its button.
        return verb.trait.predicate == ON and TOGGLE in self._verbs

    def heads(self, direction: Direction) -> bool:
        turned = (g for g in self._goals if g.verb == direction.verb)
        return any(goal.amount * direction.usual > 0 for goal in turned) or (
            direction.verb == MOVE and (self.travels or self.moves)
        )

    def describes(self, trait: Trait, phrase: NounPhrase) -> bool:
        part = trait.predicate == COLOUR and self._is_part(phrase)
        # "Wash a dirty fork" says what there is to change.
        any_one = phrase.quantifier is Quantifier.ANY and trait.predicate != COLOUR
        changed = any_one and self._changes(trait)
        ruled_out = self.act is DialogAct.ANSWER and self.has(replace(trait, holds=not trait.holds))
        return self.has(trait) or part or changed or ruled_out

    def _changes(self, trait: Trait) -> bool:
        return any(wanted.predicate == trait.predicate for wanted in self.wanted)

    def has_another(self, phrase: NounPhrase) -> bool:
        """Whether it is told from an earlier one, or counted along with it."""
        if any(r.kind is RelationKind.OTHER for each in self.references for r in each.relations):
            return True
        matching = self._matching(phrase)
        return not phrase.plural and (len(matching) > 1 or any(r.count > 1 for r in matching))

    def has_owner(self, word: str) -> bool:
        names = (self._kinds.domain.categories.get(r.category) for r in self.references)
        return any(
            name.startswith(f"{word}'s ") for entry in names if entry for name in entry.names
        )

    def is_owned(self, phrase: NounPhrase) -> bool:
        """Whether a kind is named after the owner, as the manager's mug is."""
        entries = self._kinds.domain.categories
        kinds = (r.category for r in self._matching(phrase) if r.category in entries)
        if phrase.owner == THEIR:
            return self._is_part(phrase) or any("'s " in n for k in kinds for n in entries[k].names)
        wider = (self._kinds.owned(phrase.owner, phrase.category),)
        return any(
            kind in wider
            and (kind != phrase.category or any(phrase.owner in n for n in entries[kind].names))
            for kind in kinds
        )

    def names(self, phrase: NounPhrase) -> bool:
        """Whether the thing itself is there, with its room, number and position."""
        if phrase.room and phrase.room not in self._rooms:
            return False
        # "Every office" and "the other office" are not the room that is called "office".
        if phrase.is_room and (phrase.quantifier.is_plural or phrase.plural or phrase.other):
            return False
        if phrase.order and not self.has_order:
            return False
        counts = (reference.count for reference in self.references)
        if phrase.quantifier is Quantifier.COUNT and phrase.count not in counts:
            return False
        if not phrase.category:
            return not phrase.substance or self._has_substance(phrase.substance)
        if matching := self._matching(phrase):
            if phrase.quantifier is Quantifier.COUNT:
                return any(reference.count == phrase.count for reference in matching)
            several = len(matching) > 1 or any(r.quantifier.is_plural for r in matching)
            return several or phrase.quantifier is not Quantifier.ALL
        return self._implies(phrase)

    def _implies(self, phrase: NounPhrase) -> bool:
        """Whether a thing that has no reference of its own follows from the others."""
        return (
            self._has_substance(phrase.substance)
            or self._is_part(phrase)
            or self._is_the_tool(phrase.category)
            or any(self._kinds.are_akin(phrase.category, part) for part in self._parts)
        )

    def _matching(self, phrase: NounPhrase) -> list[Reference]:
        return [r for r in self.references if self._kinds.are_akin(phrase.category, r.category)]

    def _has_substance(self, substance: str) -> bool:
        # "Fill the sink with water" is done by running it.
        runs = Trait(ON) in self.wanted and any(
            verb.frame is VerbFrame.FILL
            for r in self.references
            for verb in self._kinds.purposes(r.category)
        )
        return bool(substance) and (self.has(Trait(FILLED, substance)) or runs)

    def _is_part(self, phrase: NounPhrase) -> bool:
        domain = self._kinds.domain
        colour = domain.colour_of(phrase.category, phrase.traits)
        return any(domain.has_part(r.category, phrase.category, colour) for r in self.references)

    def _is_the_tool(self, category: str) -> bool:
        """Nothing else could do what is wanted, so the planner will use it unasked."""
        kinds = self._kinds
        return any(
            verb.trait in self.wanted
            and all(
                kinds.are_akin(other, category)
                for other in kinds.domain.categories
                if verb in kinds.purposes(other)
            )
            for verb in kinds.purposes(category)
        )
