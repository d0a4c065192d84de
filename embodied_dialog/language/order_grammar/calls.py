"""Writes the statements for a call of a skill, or for the goal grammar's goals."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from string import Template
from typing import Any

from embodied_dialog.core.bodies import GO_TO
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import HERE
from embodied_dialog.core.program_text import literal, number, write_goal
from embodied_dialog.core.tasks import SPEAKER, Goal, Quantifier, Reference, carried_over, used_by
from embodied_dialog.core.traits import PERSON
from embodied_dialog.executive.answer_parsing import yes_or_no
from embodied_dialog.executive.skill import DESCRIBED, Kind, Skill
from embodied_dialog.executive.values import THE_SPEAKER
from embodied_dialog.language.order_grammar.clauses import GOALS, QUERY
from embodied_dialog.language.order_grammar.coreference import ASK, LOOK_FOR, Mentions
from embodied_dialog.language.order_grammar.draft import (
    DraftResult,
    DraftStatement,
    ProgramDraft,
    UnreadableError,
    Variable,
)
from embodied_dialog.language.order_grammar.phrases import (
    Anaphor,
    Asked,
    Message,
    Noun,
    OrderPhrase,
)
from embodied_dialog.language.order_grammar.words_file import read_order_words

CARRYING = ("put", "give", GOALS)
_MOVING = ("go_to", "guide", "follow")
_AT = "at"


def _is_an_idiom(value: object) -> bool:
    said = value.reference if isinstance(value, Noun) else None
    return bool(
        said
        and said.quantifier is Quantifier.ANY
        and said.category in read_order_words().idiom_nouns
    )


class CallWriter:
    def __init__(
        self, draft: ProgramDraft, domain: Domain, report: Callable[[OrderPhrase], str]
    ) -> None:
        """`report` writes whatever a report needs, and gives the expression to be told."""
        self._draft, self._domain, self._report = draft, domain, report
        self._mentions = Mentions(draft, domain)

    def call(self, phrase: OrderPhrase) -> DraftResult | None:
        """ "A knife and an apple" make two calls. Returns the last result, if there is one."""
        assert phrase.skill
        slots = {key: value for key, value in phrase.slots.items() if key}
        group, self._draft.group = self._draft.group, []
        for key, kind in phrase.skill.kinds.items():
            if group and kind is Kind.ITEM and slots.get(key) == (Noun(anaphor=Anaphor.EITHER),):
                slots[key] = tuple(Noun(name=statement.uses[0]) for statement in group)
                fetched = [
                    each
                    for each in group
                    if each.skill != "put" and set(each.uses[1:]) <= {SPEAKER}
                ]
                self._draft.block[:] = [each for each in self._draft.block if each not in fetched]
        listed = {key: value for key, value in slots.items() if type(value) is tuple}
        combinations = list(product(*listed.values()))
        several = [key for key, value in listed.items() if len(value) > 1]
        # One thing cannot go to two places, and one report has one result.
        carries = Kind.ITEM in phrase.skill.kinds.values()
        if several and (
            phrase.kind == QUERY or (carries and phrase.skill.kinds[several[-1]] is not Kind.ITEM)
        ):
            raise UnreadableError
        results = [
            self._call(phrase, slots | dict(zip(listed, each, strict=True)))
            for each in combinations
        ]
        if several and carries:
            self._draft.thing, self._draft.topic = "", None
            self._draft.group = self._draft.block[-len(combinations) :]
        return results[-1]

    def goals(self, table: Sequence[Reference], goals: Sequence[Goal]) -> None:
        draft, subject = self._draft, next(iter(used_by(goals[0])), None)
        names = [""] * len(table)
        for index in dict.fromkeys(index for goal in goals for index in used_by(goal)):
            said = table[index]
            if any(table[r.other].pronoun for r in said.relations) or (
                said.pronoun and index != subject
            ):
                raise UnreadableError
            if said.pronoun and said != Reference(pronoun=True):
                raise UnreadableError
            own: list[Reference] = [said]
            own[0] = carried_over(table, index, own)
            definite = said.quantifier is not Quantifier.ANY
            anaphor = Anaphor.THING if said.pronoun else Anaphor.NONE
            noun, thing = Noun(own[0], tuple(own[1:]), anaphor, definite=definite), draft.thing
            local = index == subject and draft.in_loop
            names[index] = self._mentions.name(noun, Kind.ITEM, local=local)
            draft.thing = draft.thing if index == subject else thing
        for goal in goals:
            text = write_goal(goal, names)
            self._keep_hold_of([names[index] for index in used_by(goal)])
            draft.add(
                text, GOALS if goal.conditions or goal.instrument is not None else goal.verb, names
            )
            if goal.verb == GO_TO:
                draft.located = draft.there = goal.room

    def _call(self, phrase: OrderPhrase, slots: dict[str, Any]) -> DraftResult | None:
        draft, skill = self._draft, phrase.skill
        assert skill
        asked = next((value for value in slots.values() if isinstance(value, Asked)), None)
        if asked and asked.person:
            slots.setdefault("person", asked.person)
        given = dict(phrase.example.arguments if phrase.example else {})
        for key in [key for key, value in given.items() if value is THE_SPEAKER]:
            slots[key] = Noun(anaphor=Anaphor.SPEAKER)
            del given[key]
        if skill.name == "fetch" and any(map(_is_an_idiom, slots.values())):
            raise UnreadableError
        arguments = self._arguments(skill, slots)
        arguments |= {
            key: literal(v) if isinstance(v, str) else repr(v) for key, v in given.items()
        }
        if asked and asked.options:
            arguments["options"] = f"[{', '.join(map(literal, asked.options))}]"
        if asked and asked.number:
            arguments["number"] = "True"
        if skill.name == "go_to" and slots["place"].kind:
            return None  # The loop does the going.
        uses = [
            arguments[key]
            for key, kind in skill.kinds.items()
            if kind in DESCRIBED and key in arguments
        ]
        self._keep_hold_of(uses)
        for result in draft.results:
            result.used |= result.variable in uses
        text = f"{skill.name}({', '.join(_spelt(skill, arguments))})"
        if not (skill.questions or asked):
            depth, said = len(draft.scopes), draft.reference(uses[0] if uses else "")
            gathers = skill.name in CARRYING and said.quantifier is Quantifier.ALL
            if gathers and said.room == HERE and draft.in_loop:  # Some rooms may have none.
                draft.open(f"if {LOOK_FOR}({uses[0]})", len(draft.references))
            draft.add(text, skill.name, uses)
            del draft.scopes[depth:]
            self._note_move(skill, slots)
            return None
        variable = draft.variable(
            "answer" if asked else "found" if skill.name == LOOK_FOR else "result"
        )
        statement = draft.add(f"{variable} = {text}", skill.name, uses)
        about, options = next(iter(uses), ""), asked.options if asked else ()
        draft.results.append(
            DraftResult(variable, skill.name, statement, tuple(draft.scopes), about, options)
        )
        if asked and options != yes_or_no():  # "Ask what she wants, and bring it."
            draft.thing = variable
        elif asked and asked.topic:
            draft.thing, draft.topic = "", asked.topic
        return draft.results[-1]

    def _arguments(self, skill: Skill, slots: Mapping[str, Any]) -> dict[str, str]:
        draft, mentions, arguments = self._draft, self._mentions, dict[str, str]()
        kinds, parameters = skill.kinds, skill.signature.parameters
        if "person" in kinds and "person" not in slots and Kind.TEXT in kinds.values():
            slots = {**slots, "person": self._listener(slots)}
        if "person" in slots and not any(
            isinstance(value, OrderPhrase) for value in slots.values()
        ):
            slots = {**slots, "person": self._occupants(slots["person"])}
        # What is to be told is found out first, since it may close a loop.
        for key in [key for key in slots if kinds[key] is Kind.TEXT]:
            slots = self._find_the_listener_first(slots, slots[key])
            arguments[key] = self._text(slots[key], slots.get("person"))
        at = mentions.place(slots[_AT]) if _AT in slots else ""
        places = {
            k: mentions.place(v) for k, v in slots.items() if k != _AT and kinds[k] is Kind.PLACE
        }
        described = [key for key, kind in kinds.items() if kind in DESCRIBED]
        nouns = [slots[key] for key in described if key in slots]
        # "Go to Tom's office and bring him a pen" does not say that the pen is there.
        brings = len(described) > 1 or bool(places)
        to_others = any(n.is_person and n.anaphor is not Anaphor.SPEAKER for n in nouns[1:])
        local = not brings or (draft.in_loop and not to_others and HERE not in places.values())
        for key in described:
            if key in slots:
                place = at if key == described[0] else ""
                name = mentions.name(slots[key], kinds[key], place, local=local)
                at = "" if place and draft.reference(name).room == place else at
            elif nouns and nouns[0].anaphor is Anaphor.CHOSEN:
                name = mentions.answer_of(nouns[0].chooser).about
            elif parameters[key].default is not parameters[key].empty:
                continue
            else:
                name = mentions.last_person()
            arguments[key] = self._one_by_one(name, skill)
        for key, place in (places | {_AT: at}).items():
            arguments |= (
                {key: place if isinstance(place, Variable) else literal(place)} if place else {}
            )
        for key, value in slots.items():
            if isinstance(value, Asked):
                arguments[key] = self._with_the_answer(value.text)
            elif kinds[key] in (Kind.SECONDS, Kind.NUMBER, Kind.STATE):
                arguments[key] = literal(str(value)) if kinds[key] is Kind.STATE else number(value)
        return arguments

    def _listener(self, slots: Mapping[str, Any]) -> Noun:
        """Whoever the robot is with. What it has had to go and find out is for the speaker."""
        draft = self._draft
        looked = any(isinstance(v, OrderPhrase) and list(v.slots) != [""] for v in slots.values())
        company = draft.person or (draft.located and not looked)
        return Noun(anaphor=Anaphor.PERSON if company else Anaphor.SPEAKER)

    def _find_the_listener_first(self, slots: Mapping[str, Any], text: object) -> Mapping[str, Any]:
        """What takes no looking, such as the time, is found out once the robot is with them."""
        draft, listener = self._draft, slots.get("person")
        if not (isinstance(text, OrderPhrase) and text.kind == QUERY and list(text.slots) == [""]):
            return slots
        if (
            not listener
            or listener.anaphor is not Anaphor.NONE
            or listener.reference.quantifier.is_plural
        ):
            return slots
        name = self._mentions.name(listener, Kind.PERSON)
        draft.add(f"find({name})", "find", [name])
        return {**slots, "person": Noun(anaphor=Anaphor.PERSON)}

    def _text(self, value: Message | OrderPhrase, listener: Noun | None) -> str:
        draft = self._draft
        if isinstance(value, Message):
            # "Remind me to leave" says nothing of when.
            waited = any(statement.skill.startswith("wait") for statement, _ in draft.deeds)
            to_me = listener and listener.anaphor is Anaphor.SPEAKER
            if to_me and (value.is_bare or (value.is_request and not waited)):
                raise UnreadableError
            return self._with_the_answer(
                value.to_speaker if to_me and value.to_speaker else value.text
            )
        person, located, in_loop = draft.person, draft.located, draft.in_loop
        if value.kind != QUERY:
            report = self._report(value)
            if not in_loop:  # It may have added to an earlier round.
                draft.person, draft.located = person, located
            return report
        result = self.call(value)
        assert result
        result.used = True
        draft.person = person if listener and listener.anaphor is Anaphor.PERSON else draft.person
        return result.variable

    def _with_the_answer(self, words: str) -> str:
        """Whoever is asked "are you free at that time?" must be told which."""
        book, asked = read_order_words(), [r for r in self._draft.results if r.skill == ASK]
        open_ones = [result for result in asked if result.options != yes_or_no()]
        if not (open_ones and any(echo in words.lower() for echo in book.echoes)):
            return literal(words)
        open_ones[-1].used, plain = True, words.replace("{", "{{").replace("}", "}}")
        wording = Template(book.wording["after_an_answer"])
        return f"f{literal(wording.substitute(value=f'{{{open_ones[-1].variable}}}', words=plain))}"

    def _occupants(self, noun: Noun) -> Noun:
        """In a round of rooms, "the occupant" is whoever is there, if anybody is."""
        draft, said = self._draft, noun.reference
        anybody = said.category == PERSON and not (said.traits or noun.spot or draft.person)
        if anybody and any(scope.kind for scope in draft.scopes):
            return replace(noun, reference=replace(said, quantifier=Quantifier.ALL))
        return noun

    def _one_by_one(self, name: str, skill: Skill) -> str:
        """People are dealt with in turn, by a skill that takes one."""
        draft, said = self._draft, self._draft.reference(name)
        if skill.plural or said.category != PERSON or not said.quantifier.is_plural:
            return name
        if said.quantifier is Quantifier.COUNT:
            raise UnreadableError
        each = draft.person = draft.variable("each")
        implied = draft.in_loop
        draft.open(
            f"for {each} in find_all({name})",
            draft.names.index(name),
            variable=each,
            implied=implied,
            of_people=True,
        )
        return each

    def _keep_hold_of(self, names: Sequence[str]) -> None:
        """ "Fetch it and put it on the desk" gives it to nobody. Several go one by one."""
        draft = self._draft
        last = draft.block[-1] if draft.block else DraftStatement("")
        thing = last.uses[0] if last.uses else ""
        if (
            thing not in names
            or last.skill not in ("give", "fetch")
            or set(last.uses[1:]) - {SPEAKER}
        ):
            return
        if draft.reference(thing).quantifier.is_plural:
            draft.block.pop()
        else:
            last.text, last.skill = (
                last.text.replace("give", "fetch", 1).replace(f", {SPEAKER}", ""),
                "fetch",
            )

    def _note_move(self, skill: Skill, slots: Mapping[str, Any]) -> None:
        draft = self._draft
        if skill.name in _MOVING and "place" in slots:
            spot = slots["place"]
            draft.located = HERE if spot.chosen or spot.start else self._mentions.place(spot)
            if skill.name == "go_to":
                self._mentions.note_owner(slots["place"])
        elif skill.name == "come_back":
            draft.located, draft.person = "", SPEAKER


def _spelt(skill: Skill, arguments: Mapping[str, str]) -> Iterator[str]:
    """By position as far as can be, except for a place to start from."""
    by_position = True
    for key in skill.signature.parameters:
        by_position &= key in arguments and key != _AT
        if key in arguments:
            yield arguments[key] if by_position else f"{key}={arguments[key]}"
