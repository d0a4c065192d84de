"""Asks before acting on a reading that is only a guess, and offers the runners-up in turn."""

from dataclasses import replace

from embodied_dialog.core.bodies import CLOSE, OPEN_UP, TOGGLE
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.dialog.replies import Replies

_SURE_ENOUGH = 0.5
_WORTH_A_TRY = (OPEN_UP, CLOSE, TOGGLE)
"""When the domain says that it cannot be done: a try costs little, and the domain may be wrong."""


class Guesses:
    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._offered: list[Reading] = []
        """The one that was just asked about, then those to try next."""

    def settle(self, reading: Reading) -> Reading | str:
        """The reading to act on, or else what to say."""
        offered, self._offered = self._offered, []
        if offered and reading.act is Act.YES:
            return offered[0]
        if offered and reading.act is Act.REPEAT:
            return self._offer(offered)
        if offered and reading.act is Act.NO:
            return self._offer(offered[1:]) if offered[1:] else self._replies.talk.rephrase()
        if reading.act is Act.IMPOSSIBLE and reading.runners_up and len(reading.unread) == 1:
            asked = reading.runners_up[0]
            if all(goal.verb in _WORTH_A_TRY for goal in asked.goals):
                return Reading(reading.text, Act.DIRECTIVE, asked.references, asked.goals)
        if not (reading.goals and reading.understood_as) or reading.confidence >= _SURE_ENOUGH:
            return reading
        others = (
            replace(reading, references=o.references, goals=o.goals, understood_as=o.understood_as)
            for o in reading.runners_up
            if o.understood_as
        )
        return self._offer([reading, *others])

    def _offer(self, readings: list[Reading]) -> str:
        self._offered = readings
        words = self._replies.naming.quoted(words=readings[0].understood_as)
        return self._replies.questions.confirm(words=words)
