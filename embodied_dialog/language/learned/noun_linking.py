"""Turns an outline's places, things and people into what the program's writer takes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from embodied_dialog.core.domain import PORTABLE, SURFACE
from embodied_dialog.core.names import ANY_THING, EITHER, HERE, plain_words
from embodied_dialog.core.tasks import Quantifier, Reference, Relation, RelationKind, carried_over
from embodied_dialog.core.traits import AT, KIND, NAME, PERSON, WEARING, Trait
from embodied_dialog.language.learned.name_linking import Names
from embodied_dialog.language.learned.outlines import Node
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, PlacePhrase
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

_PRONOUNS = {
    "it": Anaphor.THING,
    "one": Anaphor.ONE,
    "chosen": Anaphor.CHOSEN,
    "speaker": Anaphor.SPEAKER,
    "pronoun": Anaphor.PERSON,
}
_AMOUNTS = {"the": Quantifier.THE, "all": Quantifier.ALL}
_Item = TypeVar("_Item")
_BREAK = re.compile(r"[/.,;!?]")
_BEFORE, _AFTER = 3, 9
"""How many words round a name may describe it."""


class NounLinker:
    def __init__(
        self,
        text: str,
        steps: Sequence[Node],
        known: OrderVocabulary,
        names: Names,
        *,
        loose: bool = False,
    ) -> None:
        """In a conversation, which is `loose`, the words round a name may be about anything."""
        self._loose = loose
        self._text, self._known, self._domain, self._names = text, known, known.domain, names
        self._spans = [node.span for step in steps for node in step.walk() if any(node.span)]
        self._awaited = {
            self.said(n).lower() for s in steps if s.kind == "wait_for" for n in s.walk()
        }
        """Whoever turns up is taken for "the courier" that the robot waits for."""
        self._roles: set[str] = set()
        self.is_a_guess = False
        """Something stands for words that it may not mean."""
        self.strangers = 0
        """How many names the domain lacks."""

    def said(self, node: Node) -> str:
        return self._text[slice(*node.span)]

    def mentions(self, category: str) -> bool:
        return any(name in self._text.lower() for name in self._domain.categories[category].names)

    def follows_a_pronoun(self, node: Node) -> bool:
        """Whether there is one for a person between these words and those copied before."""
        start = max([0, *(span.end for span in self._spans if span.end <= node.span.start)])
        pronouns, end = (
            self._known.book.pronouns,
            node.span.end if node.kind == "question" else node.span.start,
        )
        return not {*pronouns["person"], *pronouns["either"]}.isdisjoint(
            plain_words(self._text[start:end])
        )

    def number(self, node: Node) -> float:
        nouns, last = self._names.reader(self.said(node))
        return _first(value for end, value in nouns.words.number(0) if end == last)

    def state(self, node: Node) -> Trait:
        nouns, last = self._names.reader(self.said(node))
        known = [trait for end, trait in nouns.words.state(0) if end == last]
        # A Python body's sightings may have any trait.
        words = plain_words(self.said(node)) if node.kind == "state_name" else []
        return _first([*known, *map(Trait, words if len(words) == 1 else [])])

    def spot(self, node: Node) -> PlacePhrase:
        place = self.place(node)
        if isinstance(place, Noun):
            raise UnreadableError
        return place

    def place(self, node: Node) -> PlacePhrase | Noun:
        """Where there is a planner, furniture is a thing and not a place."""
        match node.kind:
            case "there":
                return PlacePhrase(there=True)
            case "here":
                return PlacePhrase(HERE, start=True)
            case "chosen":
                return PlacePhrase(chosen=True)
            case "their":
                return PlacePhrase(owned=self.kind_of_place(node["room_kind"]))
            case "listed":
                places = tuple(self._named(each).name for each in _copied(node, "place_name"))
                return PlacePhrase(kind=EITHER.join(places), listed=places)
            case "every":
                return self._every(node)
        name = node.parts.get("place_name")
        if self._domain.plans and not (name and self._names.place(self.said(name))):
            return self._furniture(node)
        if name is None:
            raise UnreadableError
        if node.kind == "near":
            self.is_a_guess = True
        if "room_name" in node.parts:
            whole = f"{self.said(name)} in {self._named(node['room_name']).name}"
            if spot := self._names.place(whole):
                return spot
            self.is_a_guess = True
            return self._names.place(self.said(name)) or self._named(node["room_name"])
        return self._named(name)

    def kind_of_place(self, node: Node) -> str:
        return _first(filter(None, [self._names.kind_of_place(self.said(node))]))

    def target(self, node: Node) -> Noun:
        return self.thing(node["thing"]) if node.kind == "thing" else self.person(node["person"])

    def thing(self, node: Node) -> Noun:
        noun = Noun(anaphor=_PRONOUNS.get(node.kind, Anaphor.NONE))
        if node.kind == "named":
            noun = self._named_thing(node)
        said = noun.reference
        traits = [*said.traits, *([self.state(node["colour"])] if "colour" in node.parts else [])]
        traits += [self._exception(node["exception"])] if "exception" in node.parts else []
        noun = replace(
            noun,
            reference=replace(said, traits=tuple(dict.fromkeys(traits))),
            quality=node.kind_of("quality"),
            judgement=self.said(node["judgement"]) if "judgement" in node.parts else "",
        )
        if "landmark" in node.parts:
            landmark = Reference(self._category(node["landmark"]["item_name"]))
            noun = related(noun, RelationKind.NEAR, Noun(landmark))
        return self._located(noun, node, RelationKind.IN)

    def person(self, node: Node) -> Noun:
        if node.kind in _PRONOUNS:
            return self._located(Noun(anaphor=_PRONOUNS[node.kind]), node, RelationKind.NEAR)
        if "name" in node.parts:
            return self._located(self.called(node["name"]), node, RelationKind.NEAR)
        who, people = node["who"], self._known.book.people
        amount = _AMOUNTS.get(who.kind, Quantifier.ANY)
        again = who.kind == "the"
        if who.kind == "role":  # No sighting says who is a nurse.
            role = self.said(who["role"]).lower()
            amount = Quantifier.ALL if role in people["plurals"] else amount
            anybody = role in (*people["nouns"], *people["plurals"], *people["roles"])
            anybody |= role in self._awaited
            again = self._roles == {role}
            self._roles.add(role)
            self.is_a_guess |= not (anybody or {"bearing", "clothes"} & {*node.parts})
        traits = [Trait.read(node["bearing"].kind)] if "bearing" in node.parts else []
        if "clothes" in node.parts:
            traits.append(Trait(WEARING, " ".join(plain_words(self.said(node["clothes"])))))
        noun = Noun(Reference(PERSON, tuple(traits), quantifier=amount), definite=again)
        return self._located(noun, node, RelationKind.NEAR)

    def called(self, node: Node) -> Noun:
        words, book = self.said(node).split(), self._known.book
        titled = len(words) > 1 and words[0].lower().rstrip(".") in book.people["titles"]
        name, kind = " ".join(words[titled:]), self._names.kind_of_thing(self.said(node))
        listed = name.title() in self._domain.people
        common = name.lower() in book.function_words and not name.istitle()
        if not listed and (common or (kind and kind.is_listed and not kind.is_a_part)):
            raise UnreadableError
        return Noun(Reference(PERSON, (Trait(NAME, name[0].upper() + name[1:]),)), definite=True)

    def _named(self, node: Node) -> PlacePhrase:
        """The checker says that there is no such place."""
        spot = self._names.place(self.said(node))
        self.strangers += spot is None
        return spot or PlacePhrase(self.said(node))

    def _every(self, node: Node) -> PlacePhrase:
        besides = _copied(node["besides"], "place_name") if "besides" in node.parts else ()
        having, kind = node.parts.get("having"), self.kind_of_place(node["room_kind"])
        owned = ((each, self._names.place(f"{self.said(each)} {kind}")) for each in besides)
        spot = PlacePhrase(
            kind=kind,
            besides=tuple((own or self._named(each)).name for each, own in owned),
            having=(self.target(having["target"]), having.kind == "with") if having else None,
        )
        if not set(spot.besides) <= self._domain.rooms.keys():
            raise UnreadableError
        return spot

    def _furniture(self, node: Node) -> Noun:
        amount = Quantifier.ANY if "scattered" in node.parts else Quantifier.THE
        noun = self._described(node.parts.get("place_name"), node.kind_of("like"), amount)
        if "room_name" in node.parts:
            noun = replace(noun, spot=self._named(node["room_name"]))
        if node.kind == "near":
            return related(
                Noun(Reference(SURFACE, quantifier=Quantifier.ANY)), RelationKind.NEAR, noun
            )
        return noun

    def _named_thing(self, node: Node) -> Noun:
        head, amount = node["head"], node["amount"]
        quantifier, count = _AMOUNTS.get(amount.kind, Quantifier.ANY), 1.0
        if amount.parts:
            count = (
                self.number(amount["number"])
                if "number" in amount.parts
                else int(amount["count"].kind)
            )
            quantifier = Quantifier.COUNT if count > 1 else Quantifier.ANY
        if count < 1 or count != int(count):
            raise UnreadableError
        if head.kind == "item":
            noun = Noun(
                Reference(PORTABLE if self._domain.plans else ANY_THING, quantifier=quantifier)
            )
        else:
            noun = self._described(head.parts.get("item_name"), node.kind_of("like"), quantifier)
        return replace(noun, reference=replace(noun.reference, count=int(count)))

    def _described(self, name: Node | None, like: str, amount: Quantifier) -> Noun:
        """`like` is what such words most often mean. It may stand in for an unknown name."""
        domain = self._domain
        kind = self._names.kind_of_thing(self.said(name)) if name else None
        said_so = kind and kind.is_listed
        if like in domain.categories and (self._loose or not said_so):
            self.is_a_guess |= not (kind and said_so and domain.may_mean(kind.category, like))
            wide = kind.category if kind and said_so and domain.is_a(like, kind.category) else like
            return Noun(Reference(wide, quantifier=amount, likely=like if wide != like else ""))
        if name is None:
            raise UnreadableError
        if kind is None and (spot := self._names.place(self.said(name))):
            return Noun(Reference(spot.name))
        table = self._with_its_description(name) if domain.plans else ()
        said = table[0] if table else Reference(self._category(name))
        if kind and kind.plural and amount is Quantifier.THE:
            amount = Quantifier.ALL
        likely = like in domain.categories and domain.may_mean(said.category, like)
        said = replace(
            said, quantifier=amount, likely=like if likely and like != said.category else ""
        )
        return Noun(said, tuple(table[1:]), definite=amount is Quantifier.THE)

    def _with_its_description(self, name: Node) -> Sequence[Reference]:
        """The longest phrase round the name that the grammar reads, short of other copied words."""
        (start, end), text = name.span, self._text
        others = [span for span in self._spans if span != name.span]
        first = max([0, *(span.end for span in others if span.end <= start)])
        last = min([len(text), *(span.start for span in others if span.start >= end)])
        before = _BREAK.split(text[first:start])[-1].split()
        after = _BREAK.split(text[end:last])[0].split()
        kind = self._names.kind_of_thing(self.said(name))

        def longest(phrases: Iterable[list[str]]) -> tuple[list[str], Sequence[Reference]]:
            for words in phrases:
                table = self._known.describe(" ".join(words))
                own = table and (
                    kind is None or table[0].category == kind.category or len(words) == 1
                )
                if own and not any(each.pronoun for each in table):
                    return words, table
            return [self.said(name)], ()

        starts = range(max(0, len(before) - _BEFORE), len(before) + 1)
        heads = ([*before[at:], self.said(name)] for at in starts)
        head, plain = longest(h for h in heads if len(h) == 1 or h[0] not in self._known.verbs)
        ends = range(min(len(after), _AFTER), 0, -1)
        open_ended = (*self._known.book.located, *chain(*self._known.book.determiners.values()))
        tails = (after[:at] for at in ends if after[at - 1].lower() not in open_ended)
        return longest([*head, *tail] for tail in tails)[1] or plain

    def _category(self, name: Node) -> str:
        kind = _first(filter(None, [self._names.kind_of_thing(self.said(name))]))
        self.strangers += not kind.is_listed
        self.is_a_guess |= kind.is_a_part
        return kind.category

    def _exception(self, node: Node) -> Trait:
        if node.kind == "colour":
            return replace(self.state(node["colour"]), holds=False)
        if node.kind == "name":
            return Trait(KIND, self._category(node["item_name"]), holds=False)
        return Trait(
            AT, _first(filter(None, [self._names.place(self.said(node["place_name"]))])).name, False
        )

    def _located(self, noun: Noun, node: Node, relation: RelationKind) -> Noun:
        if "place" not in node.parts:
            return noun
        place = self.place(node["place"])
        return (
            replace(noun, spot=place)
            if isinstance(place, PlacePhrase)
            else related(noun, relation, place)
        )


def related(noun: Noun, kind: RelationKind, other: Noun) -> Noun:
    table = [noun.reference, *noun.landmarks]
    if any(table[r.other].category == other.reference.category for r in noun.reference.relations):
        return noun
    table.append(carried_over((other.reference, *other.landmarks), 0, table))
    said = replace(table[0], relations=(*table[0].relations, Relation(kind, len(table) - 1)))
    return replace(noun, reference=said, landmarks=tuple(table[1:]), spot=noun.spot or other.spot)


def _copied(node: Node, slot: str) -> list[Node]:
    return [each for each in node.walk() if each.kind == slot and any(each.span)]


def _first(found: Iterable[_Item]) -> _Item:
    for item in found:
        return item
    raise UnreadableError
