"""Turns a noun or a place into what a program calls it, and resolves pronouns on the way."""

from dataclasses import replace

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import EITHER, HERE, places_called
from embodied_dialog.core.program_text import literal
from embodied_dialog.core.tasks import SPEAKER, Quantifier, Reference
from embodied_dialog.core.traits import NAME, PERSON, Trait
from embodied_dialog.executive.people_directory import seat_of
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.draft import (
    DraftResult,
    ProgramDraft,
    UnreadableError,
    Variable,
)
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, PlacePhrase

ASK, LOOK_FOR = "ask", "look_for"


class Mentions:
    def __init__(self, draft: ProgramDraft, domain: Domain) -> None:
        self._draft, self._domain = draft, domain

    def place(self, spot: PlacePhrase, of: Noun | None = None) -> str:
        """For every place of a kind, it opens the loop that goes round them."""
        draft = self._draft
        if spot.kind:
            return self.go_round(spot)
        if spot.chosen:
            return Variable(self.answer_of(None).variable)
        if spot.start and draft.located and not draft.in_loop:
            draft.before_all(f"{(start := draft.variable('start'))} = current_room()")
            return Variable(start)
        if spot.owned:
            owner = of if of and name_of(of.reference) else draft.person
            said = owner.reference if isinstance(owner, Noun) else draft.reference(owner)
            name = EITHER.join(places_called(f"{name_of(said)} {spot.owned}", self._domain))
            name = name if name_of(said) else ""
        else:
            name = draft.there if spot.there else _own_among(spot.name, of, self._domain)
        if not name or (spot.name == HERE and draft.located and not spot.start):
            raise UnreadableError
        draft.there = name
        return name

    def go_round(self, spot: PlacePhrase) -> str:
        draft, first = self._draft, len(self._draft.references)
        if any(scope.kind == spot.kind for scope in draft.scopes):
            return HERE
        draft.close_loops()
        room = draft.variable("room")
        besides = f", [{', '.join(map(literal, spot.besides))}]" * bool(spot.besides)
        listed = f"[{', '.join(map(literal, spot.listed))}]"
        rooms = listed if spot.listed else f"every({literal(spot.kind)}{besides})"
        draft.open(f"for {room} in {rooms}", first, variable=room, kind=spot.kind)
        draft.add(f"go_to({room})", "go_to")
        draft.located = draft.there = HERE
        draft.person = ""
        if spot.having:
            noun, positive = spot.having
            result = self.look_for(noun)
            result.wanted = positive
            test = f"if {'not ' * (not positive)}{result.variable}"
            draft.open(test, first, tested=result, positive=positive, implied=True)
        return HERE

    def look_for(self, noun: Noun, at: str = "") -> DraftResult:
        draft = self._draft
        name = self.name(
            replace(noun, definite=noun.definite and not at), Kind.TARGET, at, local=True
        )
        # "If he is there" is about somebody who was named before the place was.
        place = at or draft.located
        where = f", at={literal(place)}" * bool(place and draft.reference(name).room != place)
        variable = draft.variable("found")
        statement = draft.add(f"{variable} = {LOOK_FOR}({name}{where})", LOOK_FOR, [name])
        draft.results.append(DraftResult(variable, LOOK_FOR, statement, tuple(draft.scopes), name))
        return draft.results[-1]

    def answer_of(self, person: Noun | None, options: tuple[str, ...] = ()) -> DraftResult:
        """The latest of that person's, or of anybody's. With `options`, to such a question."""
        draft, name = self._draft, name_of(person.reference) if person else ""
        for result in reversed(draft.results):
            asked = result.skill == ASK and options in ((), result.options)
            if asked and name in ("", name_of(draft.reference(result.about))):
                result.used = True
                return result
        raise UnreadableError

    def name(self, noun: Noun, kind: Kind, at: str = "", *, local: bool = False) -> str:
        """With `local`, a thing that is given no place is where the robot has been sent."""
        draft, anaphor = self._draft, noun.anaphor
        if noun.name:
            return noun.name
        if anaphor is Anaphor.EITHER:
            things = draft.reference(draft.thing).quantifier.is_plural
            people = kind is Kind.PERSON or (kind is Kind.TARGET and draft.person_last)
            if kind is Kind.PERSON and things and not draft.person:
                raise UnreadableError
            if not people and draft.person and not things:
                raise UnreadableError
            anaphor = Anaphor.PERSON if people else Anaphor.THING
        if anaphor is Anaphor.SPEAKER:
            return SPEAKER
        if anaphor is Anaphor.PERSON:
            return self.last_person()
        if anaphor is Anaphor.CHOSEN:
            draft.thing = self.answer_of(noun.chooser).variable
        elif anaphor is Anaphor.THING and not draft.thing:
            said = draft.topic or Noun(Reference(pronoun=True))
            return self._mention(said, at, local)
        elif anaphor is not Anaphor.THING:
            return self._mention(
                self._with_its_noun(noun) if anaphor is Anaphor.ONE else noun, at, local
            )
        draft.person_last = False
        return draft.thing

    def last_person(self) -> str:
        """With nobody named, whoever is there: in a round of rooms, everybody."""
        draft = self._draft
        if isinstance(draft.person, str) and draft.person:
            draft.person_last = True
            return draft.person
        amount = Quantifier.ALL if draft.in_loop else Quantifier.ANY
        return self._mention(draft.person or Noun(Reference(PERSON, quantifier=amount)), "", True)

    def note_owner(self, spot: PlacePhrase) -> None:
        """After "go to Tom's office", "him" is Tom."""
        if spot.owner:
            self._draft.person = Noun(Reference(PERSON, (Trait(NAME, spot.owner),)), definite=True)

    def _with_its_noun(self, noun: Noun) -> Noun:
        topic = self._draft.topic
        if topic is None:
            return replace(noun, reference=replace(noun.reference, pronoun=True))
        own, bare = noun.reference, noun.reference == Reference()
        amount = Quantifier.ANY if bare else own.quantifier
        said = Reference(
            topic.reference.category, own.traits or topic.reference.traits, quantifier=amount
        )
        return replace(noun, reference=said)

    def _mention(self, noun: Noun, at: str, local: bool) -> str:
        draft, said = self._draft, noun.reference
        place = self.place(noun.spot, noun) if noun.spot else at
        if isinstance(place, Variable):
            draft.add(f"go_to({place})", "go_to")
            place = draft.located = HERE
        name = next(
            (n for n in reversed(draft.names) if noun.definite and self._same(n, noun, place)), ""
        )
        if not name:
            placed = said.room or said.relations or said.category in self._domain.rooms
            near = (local or noun.is_person) and not (name_of(said) or said.pronoun or placed)
            room = place or said.room or (draft.located if near else "")
            name = draft.declare((replace(said, room=room), *noun.landmarks))
        if noun.judgement:
            draft.add(f"sort_out({name}, {literal(noun.judgement)})", "sort_out", [name])
        if noun.quality:
            draft.add(f"compare({name}, {literal(noun.quality)})", "compare", [name])
        if noun.is_person:
            draft.person = name
        else:
            draft.thing, draft.topic = name, noun
        draft.person_last = noun.is_person
        return name

    def _same(self, name: str, noun: Noun, place: str) -> bool:
        earlier, said = self._draft.reference(name), noun.reference
        return (
            earlier.category == said.category
            and set(said.traits) <= set(earlier.traits)
            and earlier.quantifier.is_plural == said.quantifier.is_plural
            and (place or said.room) in ("", earlier.room)
            and not (said.relations or said.order)
        )


def _own_among(places: str, person: Noun | None, domain: Domain) -> str:
    """ "Farah in the office" is in her own, if there are several."""
    seat = seat_of(name_of(person.reference), domain) if person and EITHER in places else ""
    return seat if seat and seat in places.split(EITHER) else places


def name_of(reference: Reference) -> str:
    return next((trait.value for trait in reference.traits if trait.predicate == NAME), "")
