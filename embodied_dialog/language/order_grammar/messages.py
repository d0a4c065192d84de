"""Reads what the robot is to say or to ask, and rewrites it as direct speech."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from string import Template

from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import PERSON
from embodied_dialog.executive.answer_parsing import yes_or_no
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.nouns import NounReader
from embodied_dialog.language.order_grammar.phrases import Anaphor, Asked, Filled, Message, Noun
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.words_file import OrderWords

_EVERYBODY = Noun(Reference(PERSON, quantifier=Quantifier.ALL))
_LONGEST_OPTION = 5


class SpeechReader:
    def __init__(
        self, tokens: Tokens, book: OrderWords, nouns: NounReader, verbs: Collection[str]
    ) -> None:
        """`verbs` are the words that a command can begin with."""
        self._tokens, self._book, self._nouns, self._verbs = tokens, book, nouns, verbs

    def free_ends(self, at: int, *, request: bool = False) -> Iterator[int]:
        """Where copied words may end. They never run on over what is plainly the next command."""
        tokens, book = self._tokens, self._book
        for end in range(at + 1, tokens.sentence_end(at) + 1 if at < len(tokens) else 0):
            yield end
            after = end + (tokens.word(end) == "and")
            joined = after > end or tokens.is_break(end)
            command = tokens.word(after) in self._verbs and not request
            # "Next" and "first" are ordinary words too.
            sequel = tokens.word(end) == "then" or (
                joined and any(tokens.ends(after, book.links["then"]))
            )
            if sequel or (joined and (command or any(tokens.ends(after, book.robot_s_own)))):
                return

    def message(self, at: int) -> Iterator[tuple[int, Filled]]:
        tokens, book, first = self._tokens, self._book, self._tokens.word(at)
        before = tokens.word(at - 1)
        if end := self._quotation(at):
            yield end, Filled(Message(self._sentence(tokens.quoted(at, end))))
            return
        if first == "to" or tokens.words[at : at + 2] == ["not", "to"]:
            start = at + (1 if first == "to" else 2)
            for end in self.free_ends(start, request=True):
                text = self.request(start, end, negated=first == "not")
                yield end, Filled(Message(text, is_request=True), end - start, end, is_request=True)
            return
        start, aloud = at + (first == "that"), before in book.saying_verbs[:2]
        led = before in self._verbs and before not in book.saying_verbs
        if start == at and (led or before in self._book.before_a_topic):
            return
        for end in self.free_ends(start) if first not in book.question_words else ():
            clause = start > at or any(w in book.finite_verbs for w in tokens.words[start:end])
            clause &= start > at or set(book.question_words).isdisjoint(tokens.words[start:end])
            if clause or (
                aloud and (self._nouns.words.is_content(at) or first in book.first_person)
            ):
                told = self.statement(start, end, aloud=aloud)
                told = replace(told, is_bare=start == at and not aloud)
                yield end, Filled(told, end - start + (start == at), end)

    def question(self, at: int) -> Iterator[tuple[int, Filled]]:
        tokens, book, first = self._tokens, self._book, self._tokens.word(at)
        if end := self._quotation(at):
            text = tokens.quoted(at, end).rstrip("?")
            yield end, Filled(self._asked(text, at, end, polar=first in book.auxiliaries))
            return
        for end in self.free_ends(at + 1):
            if asked := self._indirect(at, end):
                yield end, Filled(asked, end - at, end)
            if any(tokens.ends(end, book.after_a_question)):  # A recogniser writes no full stop.
                return

    def statement(self, start: int, end: int, *, aloud: bool) -> Message:
        words, swaps = self._tokens.quoted(start, end), self._book.reporting
        if aloud:
            return Message(self._sentence(words))
        # Only the subject is turned round: "you" is "I" there, and "me" after a verb.
        turned = re.sub(rf"(?i)^(?:{'|'.join(swaps)})\b", lambda m: swaps[m[0].lower()], words)
        return Message(self._worded("message", words), to_speaker=self._sentence(turned))

    def any_question(self, at: int, end: int) -> Asked:
        """Of words that are known to be one, however they are put."""
        tokens, book, first = self._tokens, self._book, self._tokens.word(at)
        direct = tokens.word(at + 1) in book.auxiliaries or "you" in tokens.words[at:end]
        second = tokens.word(at + 1)
        is_a_verb = (
            self._nouns.words.is_content(at) and not direct and not tokens.is_capitalised(at)
        )
        subjectless = is_a_verb or (
            first in book.auxiliaries and (second.endswith("ing") or second in book.before_options)
        )
        if subjectless and end > at + 1 and (text := self._inverted(at, end, self._swaps("they"))):
            return self._asked(text, at, end, polar=True)  # Of "if anybody wants tea".
        if first in book.auxiliaries or (
            direct and first not in (*book.before_a_polar_question, "to")
        ):
            return self._asked(tokens.quoted(at, end), at, end, polar=first in book.auxiliaries)
        if first == "to":
            return self._asked(self.request(at + 1, end, negated=False)[:-1], at, end, polar=False)
        if asked := self._indirect(at, end):
            return asked
        return self._asked(
            self._worded("indirect", tokens.quoted(at, end, self._swaps("they"))),
            at,
            end,
            polar=False,
        )

    def with_options(self, asked: Asked, options: tuple[str, ...]) -> Asked:
        said = all(option.lower() in asked.text.lower() for option in options)
        listed = "" if said else " " + self._worded("options", ", ".join(options))
        return replace(asked, text=asked.text + listed, options=options, number=False)

    def _indirect(self, at: int, end: int) -> Asked | None:
        tokens, book, first = self._tokens, self._book, self._tokens.word(at)
        owned = tokens.optional(at, self._book.before_a_possession)[0]
        if first in self._book.before_a_polar_question:
            return self._polar(tokens.optional(at + 1, ["or not"])[0], end)
        if first == "who":
            text = self._inverted(at + 1, end, {})
            return (
                replace(self._asked(text, at, end, polar=True), person=_EVERYBODY) if text else None
            )
        if first in book.question_words:
            return self._asked(self._open(at, end), at, end, polar=False)
        if tokens.word(owned) in book.owners and end > owned + 1:
            return Asked(self._worded("own", tokens.quoted(owned + 1, end)))
        return None

    def _quotation(self, at: int) -> int:
        """Where the one that opens at `at` ends, or zero."""
        tokens = self._tokens.all
        if at >= len(tokens) or not tokens[at].quote or tokens[at - 1].quote == tokens[at].quote:
            return 0
        return at + sum(token.quote == tokens[at].quote for token in tokens)

    def request(self, start: int, end: int, *, negated: bool) -> str:
        tokens, book = self._tokens, self._book
        lead = "do not " * negated
        if any(word in book.first_person for word in tokens.words[start:end]):
            return self._worded("relayed_request", lead[3:] + tokens.quoted(start, end))
        owners = dict.fromkeys(book.owners[::2], "your")
        return self._worded(
            "request", lead + tokens.quoted(start, end, owners | book.addressing["robot"])
        )

    def _polar(self, at: int, end: int) -> Asked | None:
        tokens = self._tokens
        if at >= end:
            return None
        addressed = tokens.word(at - 2) not in self._verbs
        for verb, noun, _ in self._nouns.one(at, Kind.PERSON):
            pronoun = noun.anaphor in (Anaphor.PERSON, Anaphor.EITHER)
            if verb < end and (pronoun or not addressed) and noun.anaphor is not Anaphor.SPEAKER:
                swaps = self._swaps(tokens.word(at) if pronoun else "they")
                if text := self._inverted(verb, end, swaps):
                    asked = self._asked(text, verb, end, polar=True)
                    return asked if pronoun else replace(asked, person=noun)
        words = tokens.quoted(at - 1, end, self._swaps(""))
        return self._asked(self._worded("indirect", words), at, end, polar=True)

    def _open(self, at: int, end: int) -> str:
        tokens, book = self._tokens, self._book
        for subject in range(at + 1, end - 1):
            word = tokens.word(subject)
            if word in book.addressing and (
                rest := self._inverted(subject + 1, end, self._swaps(word))
            ):
                return f"{tokens.said(at, subject)} {rest[0].lower()}{rest[1:]}"
        owners = dict.fromkeys(book.owners, "your")
        return self._worded("indirect", tokens.quoted(at, end, self._swaps("") | owners))

    def _inverted(self, verb: int, end: int, swaps: dict[str, str]) -> str:
        """ "Wants tea" becomes "Do you want tea". Empty if the words begin with no verb."""
        tokens, book, word = self._tokens, self._book, self._tokens.word(verb)
        rest = tokens.quoted(verb + 1, end, swaps) if verb + 1 < end else ""
        following = tokens.word(verb + 1)
        if following in book.pronouns["either"]:  # In "they like them", those are others.
            rest = tokens.quoted(verb + 1, end)
        if word in self._book.perfect_verbs and (
            following in book.participles or following.endswith("ed")
        ):
            return f"{book.perfect_question} {rest}"
        if word in book.auxiliaries:
            return f"{book.auxiliaries[word]} {rest}".strip()
        if not self._nouns.words.is_content(verb) or word.endswith("ed") != word.endswith("eed"):
            return ""
        plain = (
            word[:-2] if word.endswith(("ches", "shes", "sses", "oes")) else word.removesuffix("s")
        )
        return f"{book.plain_question} {plain} {rest}".strip()

    def _swaps(self, subject: str) -> dict[str, str]:
        book = self._book
        sender = {"i": book.sender, "me": book.sender, "my": f"{book.sender}'s"}
        return sender | book.addressing["robot"] | book.addressing.get(subject, {})

    def _asked(self, text: str, start: int, end: int, *, polar: bool) -> Asked:
        options = self._options(start, end) or (yes_or_no() if polar else ())
        things = (
            noun
            for at in range(start + 1, end)
            if self._tokens.word(at - 1) in self._book.before_options
            for last, noun, _ in self._nouns.one(at, Kind.ITEM)
            if last == end and noun.anaphor is Anaphor.NONE
        )
        number = not options and self._tokens.words[start : start + 2] == ["how", "many"]
        text = f"{text[:1].upper()}{text[1:].rstrip('?')}?"
        return Asked(text, options, number, topic=next(things, None))

    def _options(self, start: int, end: int) -> tuple[str, ...]:
        """Of "... tea, coffee or a glass of water"."""
        tokens, book = self._tokens, self._book
        ors = [at for at in range(start + 1, end - 1) if tokens.word(at) == "or"]
        if not ors or tokens.word(ors[-1] + 1) == "not":
            return ()
        cuts = sorted({*ors, *(at for at in range(start + 1, ors[-1]) if tokens.all[at].pause)})
        leads = (at + 1 for at in range(start, cuts[0]) if tokens.word(at) in book.before_options)
        first = max(leads, default=max(start, cuts[0] - (end - ors[-1] - 1)))
        options = []
        for begin, last in zip([first, *cuts], [*cuts, end], strict=True):
            begin += tokens.word(begin) == "or"
            articles = (*book.determiners["any"], "the", *book.before_options)
            while begin < last - 1 and tokens.word(begin) in articles:
                begin += 1
            options += [tokens.said(begin, last)] if begin < last else []
        short = all(len(option.split()) <= _LONGEST_OPTION for option in options)
        return tuple(options) if short and len(options) > 1 else ()

    def _worded(self, key: str, words: str) -> str:
        return Template(self._book.wording[key]).substitute(words=words)

    @staticmethod
    def _sentence(words: str) -> str:
        return words[:1].upper() + words[1:] + "." * (words[-1:] not in "!?")
