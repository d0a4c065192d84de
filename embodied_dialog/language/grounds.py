"""What some words give grounds for. The model's guesses are held to this."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.domain_files import Errand
from embodied_dialog.core.tasks import Side
from embodied_dialog.core.traits import Trait
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.evidence import Witness
from embodied_dialog.language.grammar import Link, Preposition
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.mentions import Mention, mentions
from embodied_dialog.language.tags import Tag
from embodied_dialog.language.words import Word, base_forms

_SURE = 0.9
_OF_REACH = 3
_BEFORE_A_NOUN = 7
"""How many words back its preposition may start."""


class Grounds:
    def __init__(
        self, words: Sequence[Word], lexicon: Lexicon, kinds: Kinds, witness: Witness
    ) -> None:
        self.words, self._lexicon, self._kinds = words, lexicon, kinds
        self.mentions = mentions(words, lexicon)
        self._nouns: dict[str, list[Mention]] = {}
        """For each category that may be meant, the nouns that may mean it."""
        for mention in self.mentions:
            for category, _ in witness.links(mention.category):
                self._nouns.setdefault(category, []).append(mention)
        self._leads = {mention: self._preposition_of(mention) for mention in self.mentions}
        self._landmarks = [m for m in self.mentions if self._follows(m, Preposition.NEAR)]
        self._traits: set[Trait | None] = set()
        self._implied: set[str] = set()
        # The name of a tool may be a verb too, and `wants` tells which it is here.
        tools = {mention.start for mention in self.mentions if kinds.purposes(mention.category)}
        for at in set(range(len(words))) - tools:
            self._note(Cursor(words, at))

    def nouns_for(self, category: str) -> list[Mention]:
        return self._nouns.get(category, [])

    def names(self, category: str, role: str, chosen: Mapping[str, str]) -> bool:
        """A destination may also be named by a verb ("throw away") or by what stands on it."""
        # One noun cannot fill two roles, however many categories it may mean.
        earlier = (self.nouns_for(chosen.get(name, "")) for name in ("object", "container"))
        taken = [nouns[0] for nouns in earlier if len(nouns) == 1]
        # "Next to the toaster" is not in it, but "under the coffee maker" may be.
        taken += [m for m in self._landmarks if role != "destination" or not self._is_above(m)]
        if any(noun not in taken for noun in self.nouns_for(category)):
            return True
        if role != "destination":
            return False
        domain = self._kinds.domain
        return category in self._implied or any(
            category in domain.categories[landmark].holders or domain.is_a(category, SURFACE)
            for landmark in (mention.category for mention in self._landmarks)
            if landmark != chosen.get("object")
        )

    def wants(self, trait: Trait, destination: str = "") -> bool:
        """By its adjective, its verb, or a tool that is for it.

        A tool that is named only as the destination, a source or a landmark is just a place.
        """
        if trait in self._traits:
            return True
        tools = [
            mention
            for mention in self.mentions
            if any(verb.trait == trait for verb in self._kinds.purposes(mention.category))
            and not (mention in self._landmarks or self._follows(mention, Preposition.FROM))
        ]
        return len(tools) > any(tool in self.nouns_for(destination) for tool in tools)

    def supports(self, errand: Errand) -> bool:
        if errand.count > 1 and not self.is_plural():
            return False
        if not errand.macro:
            return all(map(self.wants, errand.wants))
        macro = self._kinds.domain.macros[errand.macro]
        variant = macro.variants[0]
        if errand.roles:
            return any(category in self._nouns for category in variant.objects.values())
        last_words = {self._lexicon.phrase(name)[-1] for name in macro.names}
        return any(word.text in last_words for word in self.words) or any(
            category in self._nouns for category in (variant.target, *variant.objects.values())
        )

    def tagged(self, role: str) -> Iterator[tuple[str, float]]:
        """The categories whose nouns the model tagged with `role`, with how sure it was."""
        for mention in self.mentions:
            for word in self.words[mention.start : mention.end]:
                if word.tag == role:
                    yield mention.category, word.sureness

    def is_only_a_source(self, category: str) -> bool:
        """Something is taken from it, and nobody said that it goes back."""
        nouns = self.nouns_for(category)
        return bool(nouns) and all(self._follows(noun, Preposition.FROM) for noun in nouns)

    def sources(self) -> set[str]:
        """The nouns that only say where something is taken from."""
        places = {m.category for m in self.mentions if not self._follows(m, Preposition.FROM)}
        return {mention.category for mention in self.mentions} - places

    def lists_things(self) -> bool:
        """Whether only an "and" parts two nouns: "a knife and a cup"."""
        lexicon = self._lexicon
        for first, second in pairwise(self.mentions):
            cursor = Cursor(self.words[: second.start], first.end)
            if cursor.take(lexicon.links) is Link.AND and not cursor.span(lexicon.verbs):
                return True
        return False

    def is_contents(self, at: int) -> bool:
        """As the polish is, in "a bottle of nail polish"."""
        ends = (mention.end for mention in self.mentions if 0 < at - mention.end <= _OF_REACH)
        return any(self.words[end].text == "of" for end in ends)

    def unknown_roles(self) -> list[int]:
        """Where unknown words have one: "the apple juice", but not a part, "the couch arm"."""
        ends = {mention.end for mention in self.mentions}
        # Any later one only says where the first is: "on the holder on the wall".
        first = next((at for at, w in enumerate(self.words) if w.tag is Tag.DESTINATION), None)
        return [
            at
            for at, word in enumerate(self.words)
            if word.sureness >= _SURE
            and (word.tag is Tag.OBJECT or (at == first and at not in ends))
            and not self._lexicon.knows(word.text)
            and not any(0 <= mention.start - at - 1 <= self._is_of(at) for mention in self.mentions)
        ]

    def _is_of(self, at: int) -> int:
        """How many words may part "the edge" from the noun of "the edge of the big table"."""
        return _OF_REACH * (Cursor(self.words, at + 1).word.text == "of")

    def is_plural(self) -> bool:
        categories = [mention.category for mention in self.mentions]
        return len(set(categories)) < len(categories) or any(
            (word.text.endswith("s") and len(word.text) > 2)
            or word.owner
            or word.text.isdigit()
            or Cursor(self.words, at).span(self._lexicon.numbers)
            or Cursor(self.words, at).span(self._lexicon.others)
            or word.text in ("both", "pair", "all", "second")
            for at, word in enumerate(self.words)
        )

    def _note(self, cursor: Cursor) -> None:
        lexicon, domain = self._lexicon, self._kinds.domain
        self._traits.add(cursor.fork().take(lexicon.adjectives))
        self._traits.add(cursor.fork().take(lexicon.pieces))
        if verb := cursor.fork().take(lexicon.verbs, base_forms):
            self._traits.add(verb.trait)
        if cursor.word.text in lexicon.grammar.particles:
            # The verb's own first word may stand well before: "throw the apple away".
            for word in self.words[: cursor.at]:
                verb = lexicon.verbs.meanings.get((word.text, cursor.word.text))
                for variant in domain.macros[verb.macro].variants if verb and verb.macro else ():
                    self._implied.update(variant.objects.values())
        elif verb and verb.macro:
            self._implied.update(domain.macros[verb.macro].variants[0].objects.values())

    def _follows(self, mention: Mention, preposition: Preposition) -> bool:
        return self._lexicon.prepositions.meanings.get(self._leads[mention]) is preposition

    def _is_above(self, landmark: Mention) -> bool:
        return self._lexicon.sides.meanings.get(self._leads[landmark]) is Side.BELOW

    def _preposition_of(self, mention: Mention) -> tuple[str, ...]:
        """The nearest before it."""
        lexicon = self._lexicon
        first = max([0, *(other.end for other in self.mentions if other.end <= mention.start)])
        cursor = Cursor(self.words[: mention.start], max(first, mention.start - _BEFORE_A_NOUN))
        last: tuple[str, ...] = ()
        while not cursor.done:
            if cursor.take(lexicon.prepositions):
                last = cursor.taken
            else:
                cursor.at += 1
        return last
