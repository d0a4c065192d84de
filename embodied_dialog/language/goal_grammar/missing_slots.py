"""Finds what an unfinished command lacks, by trying endings until one makes it whole."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from embodied_dialog.core.domain import PORTABLE, SURFACE, Domain
from embodied_dialog.core.readings import DialogAct, Gap
from embodied_dialog.core.tasks import HOLE, Reference
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.noun_spotting import mentions
from embodied_dialog.language.goal_grammar.parses import Alternative, Parse
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, plain_text, words_in

_MOST_WORDS = 14


class MissingSlots:
    def __init__(self, domain: Domain, lexicon: Lexicon, composer: Composer) -> None:
        self._domain, self._lexicon, self._composer = domain, lexicon, composer
        self._choices = {
            Gap.DIRECTION: [name for entry in lexicon.grammar.directions for name in entry.names],
            Gap.COLOUR: [name for names in domain.colours.values() for name in names],
        }
        self._to = lexicon.grammar.prepositions[Preposition.TO][0]

    def read(self, text: str, said: Sequence[Said]) -> Parse | None:
        lexicon, words = self._lexicon, words_in(said)
        while words and Cursor(words, len(words) - 1).span(lexicon.determiners):
            words.pop()
        if not 0 < len(words) <= _MOST_WORDS or not all(lexicon.knows(w.text) for w in words):
            return None
        stem, last = plain_text(words), Cursor(words, len(words) - 1)
        first = Cursor(words).take(lexicon.verbs)
        verb = last.fork().take(lexicon.verbs)
        verb_before = lexicon.verbs.meanings.get(tuple(word.text for word in words[-2:]))
        leads_on = last.take(lexicon.prepositions) in (Preposition.IN, Preposition.TO)
        ends_a_verb = verb_before is not None and verb_before.frame is VerbFrame.STATE
        tries = [
            (Gap.PLACE if leads_on and not ends_a_verb else Gap.OBJECT, stem),
            (Gap.COLOUR, stem),
            (Gap.PLACE, f"{stem} {self._to}"),
        ]
        if verb and verb.frame in (VerbFrame.TURN, VerbFrame.LOOK):
            tries = [(Gap.DIRECTION, stem)]
        elif first and first.frame is VerbFrame.GO and not leads_on:
            tries = tries[-1:]
        elif verb and verb.frame is VerbFrame.MOVE:
            tries.reverse()
        named = {mention.category for mention in mentions(words, lexicon)}
        for gap, start in tries:
            if gap in self._choices:
                ways = [self._completed(start, ending) for ending in self._choices[gap]]
            else:
                ways = [self._with_a_hole(start, SURFACE if gap is Gap.PLACE else PORTABLE, named)]
            if options := tuple(filter(None, ways)):
                return Parse(
                    text,
                    DialogAct.INCOMPLETE,
                    understood_as=start,
                    runners_up=options,
                    name=gap.value,
                )
        return None

    def _completed(self, start: str, ending: str) -> Alternative | None:
        whole = self._composer.read("", self._lexicon.sentences(f"{start} {ending}"))
        if whole.act is DialogAct.IMPOSSIBLE and len(whole.unread) == 1:
            return replace(whole.runners_up[0], understood_as=ending)
        complete = whole.goals and not whole.unread
        return Alternative(whole.references, whole.goals, 0.0, ending) if complete else None

    def _with_a_hole(self, start: str, tag: str, named: Iterable[str]) -> Alternative | None:
        """Some thing that the words do not name stands in for the one that they lack."""
        domain = self._domain
        kinds = (
            k for k in domain.kinds_of(tag) if not any(domain.is_a(k, other) for other in named)
        )
        kind = next(kinds, "")
        way = self._completed(start, f"the {domain.categories[kind].names[0]}") if kind else None
        if way is None or all(said.category != kind for said in way.references):
            return None
        table = (Reference(HOLE) if said.category == kind else said for said in way.references)
        return replace(way, references=tuple(table), understood_as="")
