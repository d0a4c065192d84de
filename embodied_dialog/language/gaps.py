"""Finds what an unfinished command lacks, by trying endings until one makes it whole."""

from collections.abc import Sequence

from embodied_dialog.core.bodies import TURN
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.readings import Act, Gap
from embodied_dialog.language.composer import Composer
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.grammar import Frame, Preposition
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.parses import Parse
from embodied_dialog.language.words import Said, plain_text, words_in

_MOST_WORDS = 14


class Gaps:
    def __init__(self, domain: Domain, lexicon: Lexicon, composer: Composer) -> None:
        self._lexicon, self._composer = lexicon, composer
        things = (domain.categories[kind].names[0] for kind in domain.kinds_of(PORTABLE))
        directions = (entry.names[0] for entry in lexicon.grammar.directions if entry.verb == TURN)
        self._thing, self._direction = f"the {next(things, '')}", next(directions, "")
        self._colour = next(iter(domain.colours), "")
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
        ends_a_verb = verb_before is not None and verb_before.frame is Frame.STATE
        tries = [
            (Gap.PLACE if leads_on and not ends_a_verb else Gap.OBJECT, stem, self._thing),
            (Gap.COLOUR, stem, self._colour),
            (Gap.PLACE, f"{stem} {self._to}", self._thing),
        ]
        if verb and verb.frame in (Frame.TURN, Frame.LOOK):
            tries = [(Gap.DIRECTION, stem, self._direction)]
        elif first and first.frame is Frame.GO and not leads_on:
            tries = tries[-1:]
        elif verb and verb.frame is Frame.MOVE:
            tries.reverse()
        for gap, start, ending in tries:
            whole = self._composer.read(text, lexicon.sentences(f"{start} {ending}"))
            if (whole.goals and not whole.unread) or whole.act is Act.IMPOSSIBLE:
                return Parse(text, Act.INCOMPLETE, understood_as=start, name=gap.value)
        return None
