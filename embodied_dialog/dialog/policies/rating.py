"""Asks for a rating and a comment when the work is over."""

import re

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import words

_SCALE = range(1, 6)
_WORDS_OF_A_BARE_RATING = 6
_DECLINING = (DialogAct.NO, DialogAct.NO_PREFERENCE, DialogAct.TASK_DONE, DialogAct.FAREWELL)
_NOT_COMMENTS = (
    DialogAct.START_OVER,
    DialogAct.RESUME,
    DialogAct.REPEAT,
    DialogAct.FORGET,
    DialogAct.FORGET_ALL,
    DialogAct.TOO_LONG,
)


class Rating(Policy):
    asks = (Ask.RATING, Ask.COMMENT)

    def follow_up(self, done: Job | None) -> bool:
        over = self.context.state.mission_seen_done or (done is not None and done.is_mission)
        return over and self._request()

    def hear(self, reading: Reading) -> bool:
        context = self.context
        if reading.act in (DialogAct.FAREWELL, DialogAct.TASK_DONE):
            context.state.question = context.state.guided = None
            context.say(
                "social.farewell" if reading.act is DialogAct.FAREWELL else "social.finished"
            )
            if context.state.tasks and not context.state.running:
                self._request()
            return True
        unasked = not set(words(reading.text)).isdisjoint(context.cues.stars)
        return unasked and self._rate(reading)

    def answer(self, question: Question, reading: Reading) -> bool:
        context = self.context
        if question.kind is Ask.RATING and self._rate(reading):
            return True
        # "Don't be so slow" is a no too, but one with words left over.
        if reading.act in _DECLINING and not reading.unread and len(words(reading.text)) <= 4:
            context.say("social.farewell" if reading.act is DialogAct.FAREWELL else "reply.agreed")
        elif question.kind is Ask.RATING and reading.act in (
            DialogAct.PRAISE,
            DialogAct.COMPLAINT,
            DialogAct.YES,
        ):
            context.state.comment = "" if reading.act is DialogAct.YES else context.utterance
            context.say("fallback.bad_rating")
            return True
        elif (
            question.kind is Ask.COMMENT
            and reading.act is DialogAct.YES
            and len(words(reading.text)) < 3
        ):
            context.say("social.listening")
            return True
        elif question.kind is Ask.COMMENT and self._is_a_comment(reading):
            context.state.comment = context.utterance
            context.say("social.commented")
        else:
            return False
        context.state.question = None
        return True

    def _request(self) -> bool:
        context = self.context
        if context.state.rating is not None or not context.first_time("ask.rating"):
            return False
        context.ask(Question(Ask.RATING, (line("ask.rating"),)))
        return True

    def _rate(self, reading: Reading) -> bool:
        context, said = (
            self.context,
            re.findall(r"-?\d{1,6}(?:\.\d+)?|[a-z]+", reading.text.lower()),
        )
        spelt = context.cues.ratings
        numbers = [
            spelt[w] if w in spelt else float(w) for w in said if w in spelt or w[-1].isdigit()
        ]
        named = any(reference.category or reference.traits for reference in reading.mentioned)
        if (
            not numbers
            or (reading.program and not reading.unread and not reading.understood_as)
            or named
        ):
            return False
        if numbers[0] not in _SCALE or any(number > max(_SCALE) for number in numbers[1:2]):
            context.say("fallback.bad_rating")
            return True
        context.state.rating = int(numbers[0])
        context.say("social.rated", rating=context.state.rating)
        if len(said) > _WORDS_OF_A_BARE_RATING:
            context.state.comment, context.state.question = context.utterance, None
        else:
            context.ask(Question(Ask.COMMENT, (line("ask.comment"),)))
        return True

    def _is_a_comment(self, reading: Reading) -> bool:
        """A command that the grammar read in full is one, even now."""
        command = reading.program and not (reading.unread or reading.understood_as)
        business = reading.act.startswith(("ask_", "teach_")) and reading.confidence == 1
        return not (command or business or reading.act in (*_NOT_COMMENTS, DialogAct.BRIEFING))
