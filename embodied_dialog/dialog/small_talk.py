"""Replies to what is neither a command nor an answer."""

from collections.abc import Callable
from itertools import pairwise

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.readings import MAX_UTTERANCE, Act, Reading
from embodied_dialog.core.reports import Mention
from embodied_dialog.dialog.cues import words
from embodied_dialog.dialog.enquiries import Enquiries
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.naming import Namer, mention_of_belief, mention_of_reference
from embodied_dialog.dialog.replies import Replies, sentence

_LONGEST_QUOTE = 80
_MOST_QUOTES = 3
_FOLLOW = "follow"


class SmallTalk:
    def __init__(self, domain: Domain, replies: Replies, namer: Namer) -> None:
        self._domain = domain
        self._replies = replies
        self._namer = namer
        self._talk = talk = replies.talk
        enquiries = Enquiries(domain, replies, namer)
        self._by_act: dict[Act, Callable[[Reading, World], str]] = {
            Act.GREET: lambda *_: talk.greeting(),
            Act.THANK: lambda *_: talk.welcome(),
            Act.YES: lambda *_: talk.agreed(),
            Act.NO: lambda *_: talk.agreed(),
            Act.NO_PREFERENCE: lambda *_: talk.no_question(),
            Act.TOO_LONG: lambda *_: talk.too_long(limit=MAX_UTTERANCE),
            Act.BRIEFING: lambda *_: replies.tasks.mission_unclear(),
            Act.ASK_HELP: self._help,
            Act.ASK_ROOM: self._room,
            Act.ASK_HOLDING: self._holding,
            Act.ANSWER: self._description,
            Act.FAREWELL: lambda *_: talk.farewell(),
            Act.PRAISE: lambda *_: talk.praised(),
            Act.APOLOGY: lambda *_: talk.forgiven(),
            Act.REASSURANCE: lambda *_: talk.agreed(),
            Act.COMPLAINT: lambda *_: talk.apology(),
            Act.REFUSED: lambda *_: talk.refused(),
            Act.OUT_OF_DOMAIN: lambda *_: talk.out_of_domain(),
            Act.INCOMPLETE: lambda *_: talk.incomplete(),
            Act.TASK_DONE: lambda *_: talk.finished(),
            Act.TASK_NOT_DONE: lambda *_: talk.unfinished(),
            Act.STATEMENT: lambda r, _: talk.noted() if r.references else talk.agreed(),
            Act.IMPOSSIBLE: lambda r, _: self._objections(r) or replies.troubles.no_plan(),
            Act.ASK_HINT: self._help,
            Act.ASK_WHERE: enquiries.where,
            Act.ASK_STATE: enquiries.state,
            Act.ASK_ABOUT: enquiries.about,
            Act.ASK_HOW: enquiries.how,
        }

    def reply(self, reading: Reading, world: World) -> str:
        answer = self._by_act.get(reading.act)
        return answer(reading, world) if answer else self._puzzled(reading)

    def left_out(self, reading: Reading) -> str:
        """Empty when everything was understood."""
        quotes = [self._quoted(text) for text in reading.unread[:_MOST_QUOTES]]
        left = self._talk.left_out(words=self._namer.both(quotes)) if quotes else ""
        return f"{self._objections(reading)} {left}".strip()

    def status(self, running: Job | None, unfinished: Job | None) -> str:
        if running:
            left = len(running.task.goals) - max(len(running.task.finished), running.reached)
            return self._talk.working(words=self._quoted(running.asked), count=left)
        if unfinished:
            return self._talk.paused(words=self._quoted(unfinished.asked))
        return self._replies.tasks.nothing_to_stop()

    def _quoted(self, text: str) -> str:
        words = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
        return self._replies.naming.quoted(words=words)

    def _objections(self, reading: Reading) -> str:
        lines = (
            self._talk.unknown_word(words=self._quoted(objection.word))
            if objection.word
            else self._replies.troubles.lacks(
                thing=self._namer.thing(Mention(objection.category)),
                ability=self._domain.affordances.get(objection.affordance, objection.affordance),
            )
            for objection in reading.objections[:_MOST_QUOTES]
        )
        return " ".join(map(sentence, lines))

    def _puzzled(self, reading: Reading) -> str:
        """Helps with the commonest slip, which is "the lab" where there are two."""
        said = words(reading.text)
        for word in (word for before, word in pairwise(said) if before == "the"):
            rooms = [
                r for r, room in self._domain.rooms.items() if words(room.names[0])[-1:] == [word]
            ]
            named = any([word] in map(words, room.names) for room in self._domain.rooms.values())
            if len(rooms) > 1 and not named:
                return self._talk.which_room(
                    choices=self._namer.either(map(self._namer.room, rooms))
                )
        if any(request.action == _FOLLOW for request in reading.requests):
            return self._talk.cannot_follow()
        return f"{self._talk.not_understood()} {self._objections(reading)}".strip()

    def _help(self, reading: Reading, world: World) -> str:
        room = next(iter(self._domain.rooms), "")
        thing = Mention(next(iter(self._domain.kinds_of(PORTABLE)), ""))
        return self._talk.help(room=self._namer.room(room), thing=self._namer.thing(thing))

    def _room(self, reading: Reading, world: World) -> str:
        room = world.moment.body.room
        return self._talk.room(room=self._namer.room(room)) if room else self._talk.room_unknown()

    def _holding(self, reading: Reading, world: World) -> str:
        if world.held:
            mention = mention_of_belief(world.held, world)
            return self._talk.holding(thing=self._namer.described(mention, placed=False))
        if label := world.moment.body.holding:
            category, _ = self._domain.recognise(label) or (label, ())
            return self._talk.holding(thing=self._namer.thing(Mention(category)))
        return self._talk.holding_nothing()

    def _description(self, reading: Reading, world: World) -> str:
        if not reading.references or not reading.references[0].category:
            return self._talk.no_question()
        mention = mention_of_reference(reading.references, 0)
        return self._talk.what_for(thing=self._namer.described(mention))
