"""Reads noun phrases: "two of the red mugs", "the break room table", "it"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from embodied_dialog.core.tasks import Quantifier, RelationKind, Side, SortOrder
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.grammar_file import Tail
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Word, base_forms, uninflected

_NUMBER = re.compile(r"-?[0-9]{0,6}\.?[0-9]{1,6}")
_MOST_UNKNOWN_WORDS = 3
_FLANKS = {SortOrder.LEFTMOST: Side.LEFT, SortOrder.RIGHTMOST: Side.RIGHT}
THEIR = "*"
"""The owner of "their desk": whoever was named last."""


@dataclass(frozen=True)
class NounPhrase:
    """A thing, a substance or a room, as it was described."""

    category: str = ""
    substance: str = ""
    """May come with a category: "the milk" is also its carton."""
    room: str = ""
    traits: tuple[Trait, ...] = ()
    relations: tuple[tuple[RelationKind, "NounPhrase"], ...] = ()
    quantifier: Quantifier = Quantifier.THE
    count: int = 1
    owner: str = ""
    plural: bool = False
    other: bool = False
    fresh: bool = False
    """It is new, and so not the broken one."""
    like: "NounPhrase | None" = None
    """What it has the colour of."""
    vague: bool = False
    """It had a describing word that is not known."""
    pronoun: bool = False
    """A pronoun, or "one" standing for a noun."""
    side: Side = Side.ANY
    """For a landmark, where the thing that it picks out is."""
    order: SortOrder = SortOrder.NONE
    rank: int = 0
    """Zero when no ordinal was said."""
    flank: Side = Side.ANY
    """The side of the robot on which they are counted."""
    skipped: tuple[Word, ...] = field(default=(), compare=False)
    """The describing words that none of the other fields holds."""

    @property
    def is_room(self) -> bool:
        return bool(self.room) and not (self.category or self.substance or self.pronoun)

    def again(self) -> "NounPhrase":
        """As a second mention, which means the same object."""
        several = self.quantifier.is_plural
        return replace(self, quantifier=Quantifier.ALL if several else Quantifier.THE, other=False)


IT = NounPhrase(pronoun=True)


class NounPhraseReader:
    def __init__(self, lexicon: Lexicon, kinds: Kinds) -> None:
        self._lexicon = lexicon
        self._kinds = kinds

    def read(self, cursor: Cursor) -> NounPhrase | None:
        """Moves the cursor only when there is a phrase."""
        ahead = cursor.fork()
        phrase = self._description(ahead, self._determiner(ahead), ahead.at > cursor.at)
        if phrase:
            cursor.at = ahead.at
            return phrase
        if (ahead := cursor.fork()).take(self._lexicon.anything) and (
            tool := self._tool(ahead, "")
        ):
            cursor.at = ahead.at + (ahead.word.text == "with" and not self.read(ahead.beyond(1)))
            return NounPhrase(tool, quantifier=Quantifier.ANY)
        if cursor.take(self._lexicon.plural_pronouns):
            return replace(IT, plural=True)
        return self._tail(cursor, IT) if cursor.take(self._lexicon.pronouns) else None

    def effect(
        self, cursor: Cursor, *, ordered: bool
    ) -> Iterator[tuple[str, NounPhrase | None, int]]:
        """Each machine that does what the words say, to what, and where the words end."""
        for machine, verbs, results, runs in self._lexicon.effects:
            ahead = cursor.fork()
            if runs >= ordered and ahead.take(verbs, uninflected if ordered else base_forms):
                general = ahead.take(self._lexicon.anything) or ahead.span(results)
                thing = None if general else self.read(ahead)
                if ordered and (not thing or self._kinds.is_wide(thing.category)):
                    continue
                if ahead.take(results) or not results.meanings:
                    yield machine, thing, ahead.at

    def _tool(self, cursor: Cursor, kind: str) -> str:
        """The end of "the machine that heats things", or of "something to break it"."""
        ahead = cursor.fork()
        if ahead.take(self._lexicon.tails[Tail.EFFECT]):
            # In "use the machine to heat the mug", the mug is to be heated.
            is_the_purpose = (
                kind and ahead.taken == ("to",) and not ahead.beyond(1).span(self._lexicon.anything)
            )
            for machine, _, end in self.effect(ahead, ordered=False):
                if not is_the_purpose and self._kinds.domain.is_a(machine, kind or machine):
                    cursor.at = end
                    return machine
        return ""

    def _tail(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase:
        """Picks it out by what it does, what it shows or works, its owner or what it matches."""
        kinds, tails, kind = self._kinds, self._lexicon.tails, phrase.category
        if phrase.is_room:
            return phrase
        if kind and (tool := self._tool(cursor, kind)):
            return replace(phrase, category=tool)
        if (ahead := cursor.fork()).take(tails[Tail.MATCH]) and (like := self.read(ahead)):
            phrase, cursor.at = replace(phrase, like=like), ahead.at
        elif (ahead := cursor.fork()).take(tails[Tail.OWNER]):
            ahead.take(self._lexicon.determiners)
            if kinds.owned(owner := ahead.word.text, kind) != kind or kinds.home_of(owner, kind):
                phrase, cursor.at = replace(phrase, owner=owner), ahead.at + 1
        elif bool(kind) and (ahead := cursor.fork()).take(tails[Tail.SUBJECT]):
            ahead.take(self._lexicon.determiners)
            subject = ahead.take(self._lexicon.nouns) or ""
            if about := [k for k in kinds.domain.kinds_of(kind) if kinds.linked(k, subject)]:
                ahead.at += 2 * (ahead.word.text == "on" and self.read(ahead.beyond(1)) == IT)
                phrase, cursor.at = replace(phrase, category=about[0]), ahead.at
        if phrase.owner and (home := kinds.home_of(phrase.owner, kind)):
            on = RelationKind.IN, NounPhrase(home[1], owner=phrase.owner)
            return replace(phrase, category=home[0], owner="", relations=(on,))
        return phrase

    def number(self, cursor: Cursor) -> float | None:
        if _NUMBER.fullmatch(text := cursor.word.text):
            cursor.at += 1
            return float(text)
        return cursor.take(self._lexicon.numbers)

    def _determiner(self, cursor: Cursor) -> NounPhrase:
        lexicon, phrase = self._lexicon, NounPhrase()
        if cursor.take(lexicon.possessives):
            return replace(phrase, owner=THEIR)
        if cursor.span(lexicon.determiners) >= cursor.span(lexicon.numbers):
            phrase = replace(phrase, quantifier=cursor.take(lexicon.determiners) or Quantifier.THE)
            if cursor.taken and cursor.span(lexicon.stand_ins):
                return phrase
        ahead = cursor.fork()
        count = None if cursor.span(lexicon.nouns) else self.number(ahead)
        if count is None or count < 1 or not float(count).is_integer():
            return phrase
        if ahead.word.text == "of":
            ahead.at += 1
            ahead.take(lexicon.determiners)
        cursor.at = ahead.at
        if phrase.quantifier is Quantifier.ALL:
            return phrase
        quantifier = Quantifier.ANY if count == 1 else Quantifier.COUNT
        return replace(phrase, quantifier=quantifier, count=int(count))

    def _description(
        self, cursor: Cursor, phrase: NounPhrase, determined: bool
    ) -> NounPhrase | None:
        """Takes words while they can belong, then goes back to the last that could end a phrase."""
        complete, end, unknown = None, cursor.at, 0
        name: Sequence[Word] = ()
        while not cursor.done:
            word = cursor.word
            start = cursor.at
            if named := self._name(cursor, phrase):
                if self._is_displaced(phrase, named):
                    named = replace(named, skipped=(*named.skipped, *name))
                phrase, name = named, cursor.words[start : cursor.at]
                if not cursor.words[cursor.at - 1].owner:
                    complete, end = phrase, cursor.at
            elif complete and not complete.is_room:
                break
            elif described := self._modifier(cursor, phrase) or (
                determined and self._position(cursor, phrase)
            ):
                phrase = described
            elif word.owner:
                phrase = replace(phrase, owner=word.text)
                cursor.at += 1
            elif determined and unknown < _MOST_UNKNOWN_WORDS and self._may_describe(cursor):
                phrase = replace(phrase, vague=True, skipped=(*phrase.skipped, word))
                unknown += 1
                cursor.at += 1
            else:
                break
            determined = determined or not complete
        cursor.at = end
        return complete and self._finished(cursor, complete)

    def _is_displaced(self, before: NounPhrase, after: NounPhrase) -> bool:
        """Whether a noun has made nothing of the one before it, as in "the banana bowl"."""
        if not before.category:
            holds = self._kinds.comes_in(before.substance, after.category)
            return before.substance not in ("", after.substance) and not holds
        return not self._kinds.are_akin(before.category, after.category)

    def _name(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase | None:
        lexicon = self._lexicon
        noun, room, substance = (
            cursor.span(table) for table in (lexicon.nouns, lexicon.rooms, lexicon.substances)
        )
        longest = max(noun, room, substance)
        if phrase.pronoun:
            return None
        if not longest:
            if phrase.category or phrase.substance or not cursor.take(lexicon.stand_ins):
                return None
            return replace(phrase, pronoun=True, plural=cursor.inflected)
        # A word that is a verb too starts the next clause: "take the mug stand by the sink".
        if phrase.category and (room == longest or cursor.span(lexicon.verbs) >= longest):
            return None
        if room == longest and noun < longest:
            if cursor.at and cursor.words[cursor.at - 1].owner:
                return None  # "Priya's office" is not the room that is called "office".
            return replace(phrase, room=cursor.take(lexicon.rooms) or "", plural=cursor.inflected)
        stuff = cursor.fork().take(lexicon.substances) if substance == longest else None
        if noun < longest:
            cursor.at += longest
            return replace(phrase, substance=stuff or "")
        category = cursor.take(lexicon.nouns) or ""
        if phrase.category:
            category = self._kinds.compound(phrase.category, category)
        owner = cursor.taken[0] if cursor.words[cursor.at - longest].owner else phrase.owner
        return replace(
            phrase, category=category, substance=stuff or "", plural=cursor.inflected, owner=owner
        )

    def _modifier(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase | None:
        lexicon, start = self._lexicon, cursor.at
        if cursor.take(lexicon.fresh):
            return replace(
                phrase, fresh=True, skipped=(*phrase.skipped, *cursor.words[start : cursor.at])
            )
        if cursor.take(lexicon.others):
            bare = cursor.at < 2 or not Cursor(cursor.words, cursor.at - 2).span(
                lexicon.determiners
            )
            quantifier = Quantifier.ANY if bare and phrase.count == 1 else phrase.quantifier
            return replace(phrase, other=True, quantifier=quantifier)
        if cursor.span(lexicon.adjectives) > cursor.span(lexicon.prepositions):
            trait = cursor.take(lexicon.adjectives)
            return replace(phrase, traits=(*phrase.traits, trait)) if trait else None
        if (full := lexicon.grammar.markers.fullness.get(cursor.word.text)) is not None:
            cursor.at += 1
            return replace(phrase, traits=(*phrase.traits, Trait(FILLED, holds=full)))
        if phrase.traits and cursor.word.text in ("and", ","):
            ahead = cursor.beyond(1)
            following = ahead.fork().take(lexicon.adjectives)
            # "Red and blue mugs" are two kinds of mug, not one kind with two colours.
            if following and all(following.predicate != t.predicate for t in phrase.traits):
                cursor.at += 1
                return phrase
        return None

    def _position(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase | None:
        """The "second" and the "left" of "the second left drawer"."""
        if rank := cursor.take(self._lexicon.ordinals):
            return replace(phrase, rank=rank, order=phrase.order or SortOrder.NEAREST)
        if cursor.span(self._lexicon.sides) or not (order := cursor.take(self._lexicon.orders)):
            return None
        return replace(phrase, order=order)

    def _counted_off(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase:
        """The end of "the second mug from the left"."""
        ahead = cursor.fork()
        order = ahead.take(self._lexicon.order_tails)
        if not order or ahead.word.text == "of" or cursor.span(self._lexicon.sides):
            return phrase
        cursor.at = ahead.at
        if phrase.rank and order in _FLANKS and ahead.taken[0] != "from":
            return replace(phrase, flank=_FLANKS[order])
        return replace(phrase, order=order)

    def _pieces(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase:
        """The end of "an apple slice", which in "take the apple slice it" is a verb."""
        ahead = cursor.fork()
        trait = ahead.take(self._lexicon.pieces)
        if not trait or self.read(ahead.fork()):
            return phrase
        cursor.at = ahead.at
        return replace(phrase, traits=(*phrase.traits, trait), plural=ahead.inflected)

    def _may_describe(self, cursor: Cursor) -> bool:
        """An unknown word before a noun ("the wooden table") is passed over."""
        lexicon = self._lexicon
        return not (
            cursor.span(lexicon.prepositions)
            or (
                cursor.span(lexicon.links)
                and cursor.word.text not in self._lexicon.grammar.markers.links_in_a_name
            )
            or cursor.span(lexicon.determiners)
            or cursor.span(lexicon.negations)
            or cursor.span(lexicon.copulas)
            or cursor.span(lexicon.pronouns)
            or cursor.word.text in self._lexicon.grammar.markers.never_adjectives
        )

    def _relative(self, cursor: Cursor) -> tuple[Trait, ...]:
        """The end of "the mug that is not broken"."""
        lexicon, ahead = self._lexicon, cursor.fork()
        if not ahead.take(lexicon.relatives):
            return ()
        negated = bool(ahead.take(lexicon.negations))
        trait = ahead.take(lexicon.adjectives)
        if trait is None or self.read(ahead.fork()):
            return ()
        cursor.at = ahead.at
        return (replace(trait, holds=trait.holds != negated),)

    def _finished(self, cursor: Cursor, phrase: NounPhrase) -> NounPhrase:
        phrase = self._counted_off(cursor, self._tail(cursor, self._pieces(cursor, phrase)))
        lexicon, ahead = self._lexicon, cursor.fork()
        # A plain "with" is left to the verb: "fill the mug with water".
        if not phrase.is_room and ahead.take(lexicon.contents) and ahead.taken != ("with",):
            inner = self.read(ahead)
            if inner and inner.substance:
                cursor.at = ahead.at
                traits = (*phrase.traits, *inner.traits, Trait(FILLED, inner.substance))
                phrase = replace(phrase, traits=traits)
            elif inner and inner.is_room:
                cursor.at = ahead.at
                phrase = replace(phrase, room=inner.room)
            elif inner and self._kinds.is_part(phrase.category, inner.category):
                cursor.at = ahead.at  # "The door of the fridge" is the fridge's.
                traits = (*inner.traits, *(t for t in phrase.traits if t.predicate != COLOUR))
                phrase = replace(inner, traits=traits, skipped=phrase.skipped)
            else:
                inner = None
            phrase = replace(phrase, skipped=(*phrase.skipped, *(inner.skipped if inner else ())))
        phrase = replace(phrase, traits=(*phrase.traits, *self._relative(cursor)))
        for trait in phrase.traits:
            if (
                trait.predicate == COLOUR
                and trait.holds
                and (kind := self._kinds.coloured(phrase.category, trait.value))
            ):
                traits = tuple(t for t in phrase.traits if t != trait)
                phrase = replace(phrase, category=kind, traits=traits)
        if phrase.plural and phrase.quantifier is Quantifier.THE:
            return replace(phrase, quantifier=Quantifier.ALL)
        return phrase
