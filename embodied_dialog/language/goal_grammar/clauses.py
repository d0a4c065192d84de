"""Reads one command: a verb, its objects and what follows them."""

from dataclasses import dataclass, field, replace

from embodied_dialog.core.tasks import Side
from embodied_dialog.core.traits import Trait
from embodied_dialog.language.goal_grammar.grammar_file import (
    Connective,
    Direction,
    Preposition,
    VerbFrame,
)
from embodied_dialog.language.goal_grammar.lexicon import Lexicon, Verb
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase, NounPhraseReader
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import infinitives, uninflected

_WITH_DIRECTION = {VerbFrame.GO, VerbFrame.RETREAT, VerbFrame.MOVE, VerbFrame.TURN, VerbFrame.LOOK}
_WITH_RESULT = {VerbFrame.MAKE, VerbFrame.PAINT, VerbFrame.TURN, VerbFrame.TAKE}


@dataclass(frozen=True)
class Adjunct:
    preposition: Preposition
    phrase: NounPhrase


@dataclass
class Clause:
    verb: Verb
    said: tuple[str, ...]
    """The verb's words."""
    objects: list[NounPhrase] = field(default_factory=list)
    either: bool = False
    """Any one of the objects will do."""
    adjuncts: list[Adjunct] = field(default_factory=list)
    """Which phrase each belongs to depends on the verb, so that is decided later."""
    recipient: str = ""
    """The "manager" of "get the manager a mug"."""
    to_me: bool = False
    """As in "get me a mug" and "carry it here"."""
    favour: bool = False
    """It had a "for me"."""
    results: list[Trait] = field(default_factory=list)
    """The "blue" of "make it blue"."""
    direction: Direction | None = None
    amount: float | None = None
    """Metres or degrees."""
    angular: bool | None = None
    """None when no unit was said."""
    slight: bool = False
    link: Connective = Connective.THEN
    negated: bool = False
    text: str = ""
    rest: str = ""
    """The end of the text, if it was not understood but can be done without."""

    @property
    def is_bare(self) -> bool:
        return not (self.objects or self.adjuncts or self.direction or self.amount)


@dataclass(frozen=True)
class Unread:
    text: str
    negated: bool = False
    trailing: bool = False
    """Only the end of a command that is still obeyed."""


class ClauseReader:
    def __init__(self, lexicon: Lexicon, phrases: NounPhraseReader) -> None:
        self._lexicon = lexicon
        self._phrases = phrases

    def read(self, cursor: Cursor, *, gerund: bool = False) -> Clause | None:
        """Stops at the first word that cannot belong."""
        for machine, thing, end in self._phrases.effect(cursor, ordered=True):
            if thing:
                cursor.at, tool = end, Adjunct(Preposition.USING, NounPhrase(machine))
                clause = self.complete(cursor, Clause(Verb(VerbFrame.TREAT), (), [thing]))
                return replace(clause, adjuncts=[*clause.adjuncts, tool])
        verb = cursor.take(self._lexicon.verbs, infinitives if gerund else uninflected)
        return self.complete(cursor, Clause(verb, cursor.taken)) if verb else None

    def complete(self, cursor: Cursor, clause: Clause) -> Clause:
        parts = (self._particle, self._aside, self._motion, self._objects, self._adjunct)
        while not cursor.done and any(
            part(cursor, clause) for part in (*parts, self._result, self._after_pause)
        ):
            pass
        return clause

    def _after_pause(self, cursor: Cursor, clause: Clause) -> bool:
        """A recogniser writes a comma for any pause: "turn left, 90 degrees"."""
        ahead, longer = cursor.beyond(1), replace(clause, adjuncts=list(clause.adjuncts))
        if cursor.word.text != "," or self.starts_command(ahead):
            return False
        if ahead.take(self._lexicon.favours):
            longer.favour = True
        elif not (self._motion(ahead, longer) or self._adjunct(ahead, longer)):
            return False
        # It may open the next command: "turn left, two metres forward", "on the desk, find it".
        following = ahead.beyond(ahead.word.text == ",")
        if (clause.direction and ahead.span(self._lexicon.directions)) or (
            longer.adjuncts != clause.adjuncts and self.starts_command(following)
        ):
            return False
        vars(clause).update(vars(longer))
        cursor.at = ahead.at
        return True

    def statement(self, cursor: Cursor) -> Clause | None:
        """ "The mug is in the sink", "there is a mug in the sink", "the mug is dirty"."""
        lexicon, ahead = self._lexicon, cursor.fork()
        existential = ahead.word.text == "there"
        ahead.at += existential
        if existential and not ahead.take(lexicon.copulas):
            return None
        phrase = self._phrases.read(ahead)
        if not phrase or not phrase.category or not (existential or ahead.take(lexicon.copulas)):
            return None
        clause, end = Clause(Verb(VerbFrame.TELL), (), [phrase]), ahead.at
        while self._adjunct(ahead, clause):
            end = ahead.at
        negated = bool(ahead.take(lexicon.negations))
        if not clause.adjuncts and (trait := ahead.take(lexicon.adjectives)):
            traits = (*phrase.traits, replace(trait, holds=trait.holds != negated))
            clause.objects, end = [replace(phrase, traits=traits)], ahead.at
        elif not clause.adjuncts:
            return None
        cursor.at = end
        return clause

    def starts_command(self, cursor: Cursor) -> bool:
        lexicon = self._lexicon
        length = max(cursor.span(lexicon.verbs, uninflected), cursor.span(lexicon.openers))
        return length > 0 and length >= cursor.span(lexicon.nouns)

    def adjunct(self, cursor: Cursor) -> list[Adjunct]:
        """More than one for "with cereal and milk"."""
        ahead = cursor.fork()
        preposition = ahead.take(self._lexicon.prepositions)
        if preposition is None or (ahead.taken == ("to",) and self._is_purpose(ahead)):
            return []
        side = self._lexicon.sides.meanings.get(ahead.taken, Side.ANY)
        # The later of two stands: "to near the desk", "from on the shelf".
        if inner := self.adjunct(ahead):
            cursor.at = ahead.at
            return [replace(inner[0], preposition=preposition), *inner[1:]]
        if not (phrase := self._phrases.read(ahead)):
            return []
        if preposition is Preposition.AT and self._is_number(cursor.beyond(1), ahead):
            return []  # "At one" is a time.
        phrases = [replace(phrase, side=side)]
        cursor.at = ahead.at
        while phrase.substance and (more := self._conjunct(ahead)) and more[1].substance:
            phrases.append(more[1])
            cursor.at = ahead.at
        return [Adjunct(preposition, phrase) for phrase in phrases]

    def _is_number(self, start: Cursor, end: Cursor) -> bool:
        return self._phrases.number(start) is not None and start.at == end.at

    def _is_purpose(self, cursor: Cursor) -> bool:
        """After "to": "to clean the plate" is, and "to colour changer" is not."""
        length = cursor.span(self._lexicon.verbs, uninflected)
        return length > 0 and length >= max(
            cursor.span(self._lexicon.nouns), cursor.span(self._lexicon.rooms)
        )

    def _particle(self, cursor: Cursor, clause: Clause) -> bool:
        if cursor.word.text not in self._lexicon.grammar.particles or clause.amount is not None:
            return False  # "Take a step back" takes nothing back.
        said = (*clause.said, cursor.word.text)
        verb = self._lexicon.verbs.meanings.get(said)
        leads_on = (
            cursor.word.text not in self._lexicon.grammar.markers.loose_particles
            and self._leads_to_phrase(cursor)
        )
        if verb and not leads_on:
            clause.verb, clause.said = verb, said
        elif (
            clause.verb.frame in _WITH_DIRECTION
            or cursor.word.text not in self._lexicon.grammar.markers.loose_particles
        ):
            return False
        cursor.at += 1
        return True

    def _leads_to_phrase(self, cursor: Cursor) -> bool:
        ahead = cursor.fork()
        return bool(ahead.take(self._lexicon.prepositions) and self._phrases.read(ahead))

    def _aside(self, cursor: Cursor, clause: Clause) -> bool:
        lexicon = self._lexicon
        if clause.verb.frame is VerbFrame.PLACE and cursor.word.text == "over":
            cursor.at += 1  # Which leaves the "there" of "over there" to be the destination.
            return True
        if cursor.take(lexicon.favours):
            clause.favour = True
            return True
        rivals = (cursor.span(lexicon.nouns), cursor.span(lexicon.rooms))
        if cursor.span(lexicon.asides) > max(*rivals, cursor.span(lexicon.prepositions)):
            cursor.take(lexicon.asides)
            last = cursor.taken[-1]
            clause.to_me |= last in self._lexicon.grammar.markers.speaker or (
                last == "here" and " ".join(clause.said) in self._lexicon.grammar.markers.carrying
            )
            return True
        if (
            clause.objects
            and cursor.word.text.isdigit()
            and clause.verb.frame is not VerbFrame.MOVE
        ):
            cursor.at += 1  # A number on a sign: "shelf 2".
            return True
        return False

    def _motion(self, cursor: Cursor, clause: Clause) -> bool:
        lexicon = self._lexicon
        idiom = clause.verb.frame in (VerbFrame.TAKE, VerbFrame.MAKE) and not clause.objects
        if clause.verb.frame not in _WITH_DIRECTION and not idiom:
            return False
        if idiom and cursor.word.text == "a" and cursor.beyond(1).span(lexicon.directions):
            cursor.at += 1  # "Take a left".
        if cursor.take(lexicon.slightly):
            clause.slight = True
            return True
        if not clause.direction and (direction := cursor.take(lexicon.directions)):
            clause.direction = direction
            return True
        ahead = cursor.fork()
        if ahead.word.text in self._lexicon.grammar.markers.before_an_amount:
            ahead.at += 1
        amount = self._phrases.number(ahead)
        implied = amount is None and ahead.word.text in self._lexicon.grammar.markers.one_unit
        if implied:
            amount, ahead.at = 1.0, ahead.at + 1
        if amount is None or clause.amount is not None:
            return False
        length, angle = ahead.take(lexicon.lengths), ahead.take(lexicon.angles)
        if not (length or angle) and (implied or self._phrases.read(cursor.fork())):
            return False
        clause.amount = amount * (length or angle or 1.0)
        clause.angular = bool(angle) if length or angle else None
        cursor.at = ahead.at
        return True

    def _objects(self, cursor: Cursor, clause: Clause) -> bool:
        if clause.adjuncts or clause.results:
            return False
        ahead = cursor.fork()
        if not clause.objects:
            phrase = self._phrases.read(ahead)
            giving = (
                clause.verb.frame in (VerbFrame.TAKE, VerbFrame.MAKE) and ahead.word.text == "the"
            )
            if not phrase and giving and cursor.beyond(2).span(self._lexicon.determiners):
                clause.recipient, ahead = cursor.beyond(1).word.text, cursor.beyond(2)
                phrase = self._phrases.read(ahead)
        elif more := self._conjunct(ahead):
            clause.either, phrase = more[0] is Connective.OR, more[1]
        else:
            return False
        if not phrase:
            return False
        clause.objects.append(phrase)
        cursor.at = ahead.at
        return True

    def _conjunct(self, cursor: Cursor) -> tuple[Connective, NounPhrase] | None:
        link = None
        while (found := cursor.fork().take(self._lexicon.links)) in (Connective.AND, Connective.OR):
            cursor.take(self._lexicon.links)
            link = found
        if link is None or self.starts_command(cursor):
            return None
        phrase = self._phrases.read(cursor)
        return (link, phrase) if phrase and not cursor.span(self._lexicon.copulas) else None

    def _adjunct(self, cursor: Cursor, clause: Clause) -> bool:
        ahead = cursor.fork()
        if ahead.word.text == "," and clause.adjuncts:
            ahead.at += 1
            if ahead.fork().take(self._lexicon.prepositions) is not Preposition.NEAR:
                return False
        adjuncts = self.adjunct(ahead)
        if not adjuncts and clause.objects and ahead.take(self._lexicon.places):
            adjuncts = [Adjunct(Preposition.IN, IT)]
        if adjuncts:
            clause.adjuncts += adjuncts
            cursor.at = ahead.at
        return bool(adjuncts)

    def _result(self, cursor: Cursor, clause: Clause) -> bool:
        if clause.verb.frame not in _WITH_RESULT or not clause.objects:
            return False
        ahead = cursor.fork()
        while ahead.word.text in self._lexicon.grammar.markers.before_a_result or (
            clause.results and ahead.word.text == "and"
        ):
            ahead.at += 1
        trait = ahead.take(self._lexicon.adjectives)
        # In "and open the door", the adjective is a verb.
        named = ahead.span(self._lexicon.determiners) or ahead.word.text == "of"
        if not trait or named or self._phrases.read(ahead.fork()):
            return False
        clause.results.append(trait)
        cursor.at = ahead.at + (ahead.word.text in self._lexicon.grammar.markers.after_a_result)
        return True
