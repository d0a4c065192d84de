"""Recognises a briefing, and reads its title and subgoals with the goal grammar."""

import re
from itertools import chain

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.briefing.coreference import BriefingDiscourse
from embodied_dialog.language.briefing.goal_builder import BriefingGoalBuilder
from embodied_dialog.language.briefing.goal_merging import merged
from embodied_dialog.language.briefing.unread_words import BriefingUnreadWords
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.coreference import compact
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.parses import Parse

_HEADING = re.compile(r"\s*your mission\s*:(.*)", re.IGNORECASE | re.DOTALL)


class BriefingReader:
    def __init__(self, lexicon: Lexicon, kinds: Kinds, composer: Composer) -> None:
        self._lexicon, self._kinds, self._composer = lexicon, kinds, composer
        self._unread_words = BriefingUnreadWords(lexicon, kinds, composer.phrases)

    def read(self, text: str) -> Parse | None:
        """None when `text` is not a briefing."""
        if not (match := _HEADING.fullmatch(text)):
            return None
        title, *lines = match[1].split("\n")
        overall = self._lexicon.sentences(title)
        subgoals = [self._lexicon.sentences(line.strip().removeprefix("-")) for line in lines]
        discourse = BriefingDiscourse(self._kinds)
        parts, whole = BriefingGoalBuilder(discourse), BriefingGoalBuilder(discourse)
        for line, builder in (*((line, parts) for line in subgoals), (overall, whole)):
            discourse.room = ""
            self._composer.interpret(line, builder)
        references, goals = compact(discourse.references, merged(parts, whole.goals, discourse))
        unread = tuple(part.text for part in (*whole.unread, *parts.unread))
        confidence = len(goals) / max(1, len(goals) + len(unread))
        parse = Parse(text, DialogAct.BRIEFING, references, goals, unread, confidence)
        return self._unread_words.noted(parse, [*overall, *chain(*subgoals)])
