"""Resolves pronouns and repeated mentions within one utterance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import Goal, Quantifier, Reference, Relation, RelationKind
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.noun_phrases import IT, THEIR, NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError


class Discourse:
    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds
        self.references: list[Reference] = []
        self.room = ""
        """Where the command before this one ended, if it named a room."""
        self.told: list[int] = []
        """What statements were about."""
        self._recent: list[int] = []
        self._topics: list[int] = []
        self._fresh: set[int] = set()
        self._lost = False
        self.owner = ""
        """Whom "their" means."""
        self._wanted: dict[int, list[Trait]] = {}

    def add(self, reference: Reference) -> int:
        self.references.append(reference)
        return len(self.references) - 1

    def topics(self, phrases: Iterable[NounPhrase], needs: str = "") -> list[int]:
        """The objects of a verb, which a later pronoun prefers."""
        found = []
        for phrase in phrases:
            together = phrase.pronoun and phrase.plural and len(self._topics) > 1
            found += self._topics if together and not self._lost else [self.refer(phrase, needs)]
        self._topics = found
        return found

    def refer(self, phrase: NounPhrase, needs: str = "", besides: Sequence[int] = ()) -> int:
        """A pronoun goes to something that has the affordance `needs` and is not in `besides`."""
        if phrase.is_room:
            raise NotUnderstoodError
        index = self._resolve(self._whole(self._named(phrase)), needs, besides)
        self._bring_up(index)
        return index

    def focus_on(self, index: int) -> None:
        """For what a command produces, which is then what "it" means."""
        self._topics = [index]
        self._bring_up(index)

    def latest(self, category: str) -> int | None:
        return next((index for index in self._recent if self._is_a(index, category)), None)

    def note(self, goals: Iterable[Goal]) -> None:
        """Lets "the clean plate" find the plate that an earlier goal washes."""
        for goal in goals:
            for condition in goal.conditions:
                self._wanted.setdefault(condition.subject, []).append(condition.trait)

    def apply(self, verb: str, phrase: NounPhrase, needs: str) -> list[Goal]:
        """The goals that do a verb once to each thing that `phrase` names."""
        return [Goal(verb=verb, target=index) for index in self.topics([phrase], needs)]

    def may_not_exist(self, phrase: NounPhrase) -> bool:
        """Whether its states may have to be brought about, as those of "a cup of hot coffee"."""
        return phrase.quantifier in (Quantifier.ANY, Quantifier.COUNT)

    def sources(self, things: Iterable[int], destination: str) -> list[int]:
        """In "from the desk to the table", the desk is a table too, but not that one."""
        others = (r.other for index in things for r in self.references[index].relations)
        return [i for i in others if destination and self.references[i].category != destination]

    def unnamed(self, category: str) -> int | None:
        """What a task uses without naming it, so that "it" can mean the result."""
        return self.topics([NounPhrase(category, quantifier=Quantifier.ANY)])[0]

    def lose_track(self) -> None:
        """After words that were not understood, "it" may mean something among them."""
        self._lost, self.room = True, ""

    def _bring_up(self, index: int) -> None:
        self._recent = [index, *(other for other in self._recent if other != index)]
        self._lost = False

    def _named(self, phrase: NounPhrase) -> NounPhrase:
        if not phrase.category and phrase.substance:
            traits = (*phrase.traits, Trait(FILLED, phrase.substance))
            phrase = replace(
                phrase, category=self.kinds.vessel_for(phrase.substance), traits=traits
            )
        owner = self.owner if phrase.owner == THEIR else phrase.owner
        self.owner = owner or self.owner
        if phrase.like:
            phrase = replace(phrase, traits=(*phrase.traits, self.colour_of(phrase.like)))
        return replace(phrase, category=self.kinds.owned(owner, phrase.category))

    def colour_of(self, phrase: NounPhrase) -> Trait:
        named = self._named(phrase)
        if not (colour := self.kinds.domain.colour_of(named.category, named.traits)):
            raise NotUnderstoodError
        return Trait(COLOUR, colour)

    def _whole(self, phrase: NounPhrase) -> NounPhrase:
        """What "the door" is part of: the last thing named, or the only one with that colour."""
        if phrase.relations or phrase.order:
            return phrase
        latest = [self.references[index].category for index in self._recent[:2]]
        whole = self.kinds.whole_of(phrase.category, phrase.traits, latest)
        return replace(phrase, category=whole, traits=()) if whole else phrase

    def _resolve(self, phrase: NounPhrase, needs: str, besides: Sequence[int]) -> int:
        if phrase.pronoun:
            earlier = self._antecedent(needs, besides)
            described = phrase.traits or phrase.room or phrase.relations or phrase.other
            if earlier is None:
                return self._introduce(phrase)
            bare = not (described or phrase.order)
            if bare and (phrase.plural or phrase.quantifier is Quantifier.THE):
                return earlier
            antecedent = self.references[earlier]
            phrase = replace(phrase, category=antecedent.category, pronoun=antecedent.pronoun)
        for index in self._recent:
            if index not in besides and self._same(index, phrase):
                self._note_mention(index, phrase)
                return index
        return self._introduce(phrase)

    def _note_mention(self, index: int, phrase: NounPhrase) -> None:
        """In an order, a second mention says nothing new of its thing."""

    def _antecedent(self, needs: str, besides: Sequence[int]) -> int | None:
        if self._lost:
            raise NotUnderstoodError
        known = [index for index in (*self._topics, *self._recent) if index not in besides]
        for index in known:
            category = self.references[index].category
            if not category or self.kinds.may_be(category, needs):
                return index
        return None

    def _is_a(self, index: int, category: str) -> bool:
        return self.kinds.domain.is_a(self.references[index].category, category)

    def _same(self, index: int, phrase: NounPhrase) -> bool:
        earlier = self.references[index]
        if phrase.other or not phrase.category or not self._is_a(index, phrase.category):
            return False
        if phrase.order and (phrase.order, phrase.rank or 1) != (earlier.order, earlier.rank):
            return False
        if earlier.quantifier.is_plural != phrase.quantifier.is_plural:
            return False
        if self._is_new(phrase, earlier):
            return False
        flawed = not self.kinds.flaws.isdisjoint((*earlier.traits, *phrase.traits))
        homes = {other.category for _, other in phrase.relations if other.owner}
        if (
            flawed and phrase.fresh != (index in self._fresh) and (phrase.fresh or phrase.traits)
        ) or (homes - {self.references[r.other].category for r in earlier.relations}):
            return False
        portable = self.kinds.portable(earlier.category)
        # "A desk" and "the sales desk" need not be the manager's desk of the line before.
        loose = phrase.vague or phrase.owner or phrase.quantifier is Quantifier.ANY
        if loose and not portable and phrase.category != earlier.category:
            return False
        room = phrase.room or ("" if portable else self.room)
        known = (*earlier.traits, *self._wanted.get(index, ()))
        return self._agrees(phrase, room, earlier, set(known))

    def _is_new(self, phrase: NounPhrase, earlier: Reference) -> bool:
        return phrase.quantifier in (Quantifier.ANY, Quantifier.COUNT)

    def _agrees(self, phrase: NounPhrase, room: str, earlier: Reference, known: set[Trait]) -> bool:
        related = {(r.kind, self.references[r.other].category) for r in earlier.relations}
        return (
            room in ("", earlier.room)
            and set(phrase.traits) <= known
            and {(kind, other.category) for kind, other in phrase.relations} <= related
        )

    def _introduce(self, phrase: NounPhrase) -> int:
        fixture = bool(phrase.category) and not self.kinds.portable(phrase.category)
        if self.room and not self._recent and (RelationKind.IN, IT) in phrase.relations:
            phrase = replace(phrase, room=self.room, relations=())  # "From there".
        index = self.add(Reference())
        relations = self._relations(phrase)
        if phrase.fresh:
            self._fresh.add(index)
            sound = (replace(flaw, holds=False) for flaw in self.kinds.flaws)
            phrase = replace(phrase, traits=(*phrase.traits, *sound))
        if phrase.other:
            earlier = self.latest(phrase.category)
            unsaid = Reference(phrase.category, pronoun=True)
            relations.append(
                Relation(RelationKind.OTHER, self.add(unsaid) if earlier is None else earlier)
            )
        self.references[index] = Reference(
            category=phrase.category,
            traits=phrase.traits,
            room=phrase.room or (self._likely_room(phrase.category) if fixture else ""),
            relations=tuple(relations),
            quantifier=phrase.quantifier,
            count=phrase.count,
            pronoun=phrase.pronoun,
            side=phrase.flank,
            order=phrase.order,
            rank=phrase.rank or 1,
        )
        return index

    def _relations(self, phrase: NounPhrase) -> list[Relation]:
        return [Relation(kind, self.refer(other), other.side) for kind, other in phrase.relations]

    def _likely_room(self, category: str) -> str:
        entry = self.kinds.domain.categories.get(category)
        return self.room if entry and (not entry.rooms or self.room in entry.rooms) else ""


def compact(
    references: Sequence[Reference], goals: Sequence[Goal]
) -> tuple[tuple[Reference, ...], tuple[Goal, ...]]:
    """Leaves out the references that no goal needs."""
    needed = [
        index
        for goal in goals
        for index in (
            *(end for condition in goal.conditions for end in (condition.subject, condition.other)),
            goal.target,
            goal.instrument,
        )
        if index is not None
    ]
    for index in needed:
        needed += [r.other for r in references[index].relations if r.other not in needed]
    new = {old: at for at, old in enumerate(dict.fromkeys(needed))}

    def moved(index: int | None) -> int | None:
        return None if index is None else new[index]

    return tuple(
        replace(kept, relations=tuple(replace(r, other=new[r.other]) for r in kept.relations))
        for kept in (references[old] for old in new)
    ), tuple(
        replace(
            goal,
            conditions=tuple(
                replace(c, subject=new[c.subject], other=moved(c.other)) for c in goal.conditions
            ),
            target=moved(goal.target),
            instrument=moved(goal.instrument),
        )
        for goal in goals
    )
