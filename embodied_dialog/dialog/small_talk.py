"""Replies to what is neither a command nor an answer."""

from collections.abc import Callable
from itertools import pairwise

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.readings import MAX_UTTERANCE, Act, Reading
from embodied_dialog.core.reports import Mention
from embodied_dialog.dialog.cues import words
from embodied_dialog.dialog.naming import Namer, mention_of_belief, mention_of_reference
from embodied_dialog.dialog.replies import Replies

_LONGEST_QUOTE = 80
_MOST_QUOTES = 3


class SmallTalk:
    def __init__(self, domain: Domain, replies: Replies, namer: Namer) -> None:
        self._domain = domain
        self._replies = replies
        self._namer = namer
        self._talk = talk = replies.talk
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
        }

    def reply(self, reading: Reading, world: World) -> str:
        answer = self._by_act.get(reading.act)
        return answer(reading, world) if answer else self._puzzled(reading)

    def left_out(self, reading: Reading) -> str:
        """Empty when everything was understood."""
        quotes = [
            self._replies.naming.quoted(
                words=text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
            )
            for text in reading.unread[:_MOST_QUOTES]
        ]
        return self._talk.left_out(words=self._namer.both(quotes)) if quotes else ""

    def _puzzled(self, reading: Reading) -> str:
        """Helps with the commonest slip, which is "the lab" where there are two."""
        said = words(reading.text)
        for word in (word for before, word in pairwise(said) if before == "the"):
            rooms = [
                r for r, room in self._domain.rooms.items() if words(room.names[0])[-1:] == [word]
            ]
            named = any(word in room.names for room in self._domain.rooms.values())
            if len(rooms) > 1 and not named:
                return self._talk.which_room(
                    choices=self._namer.either(map(self._namer.room, rooms))
                )
        return self._talk.not_understood()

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
