"""Answers the user's questions about things, from the map and the domain."""

from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.reports import Mention
from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import COLOUR, HOLDING
from embodied_dialog.dialog.naming import Namer, mention_of_belief, mention_of_reference
from embodied_dialog.dialog.replies import Replies


class Enquiries:
    def __init__(self, domain: Domain, replies: Replies, namer: Namer) -> None:
        self._domain, self._talk, self._namer = domain, replies.talk, namer
        self._naming = replies.naming

    def where(self, reading: Reading, world: World) -> str:
        if not _is_named(reading):
            return self._talk.unclear_pronoun()
        namer = self._namer
        if not (belief := self._nearest(reading.references[0], world)):
            return self._not_seen(reading)
        mention = mention_of_belief(belief, world)
        if belief.has(HOLDING):
            return self._talk.holding(thing=namer.described(mention, placed=False))
        return self._talk.seen(thing=namer.described(replace(mention, traits=())))

    def state(self, reading: Reading, world: World) -> str:
        """The trait that is asked about is the reference's last."""
        if not _is_named(reading):
            return self._talk.unclear_pronoun()
        asked = reading.references[0]
        if not (belief := self._nearest(replace(asked, traits=asked.traits[:-1]), world)):
            return self._not_seen(reading)
        mention = mention_of_belief(belief, world)
        if not asked.traits:
            return self._talk.seen(thing=self._namer.described(mention))
        trait, thing = asked.traits[-1], self._namer.thing(mention)
        entry = self._domain.states.get(trait.predicate)
        visible = entry.visible if entry else trait.predicate == COLOUR and belief.has(COLOUR)
        if not (visible or belief.has(trait.predicate)):
            return self._talk.state_unknown(thing=thing)
        line = self._talk.state_holds if belief.shows(trait) else self._talk.state_fails
        return line(thing=thing, state=self._namer.adjective(trait) or trait.predicate)

    def about(self, reading: Reading, world: World) -> str:
        if not _is_named(reading):
            return self._talk.unclear_pronoun()
        category = reading.references[0].category
        entry, thing = self._domain.categories[category], self._namer.thing(Mention(category))
        if entry.purpose:
            return self._talk.purpose(thing=thing, purpose=entry.purpose)
        abilities = [
            words for tag, words in self._domain.affordances.items() if tag in entry.affordances
        ]
        if not abilities:
            return self._talk.nothing_known(thing=thing)
        return self._talk.abilities(thing=thing, abilities=self._namer.either(abilities[:4]))

    def how(self, reading: Reading, world: World) -> str:
        if not reading.runners_up:
            return self._talk.how_unknown()
        return self._talk.how(words=self._naming.quoted(words=reading.runners_up[0].understood_as))

    def _nearest(self, reference: Reference, world: World) -> Belief | None:
        fitting = (
            belief
            for belief in world.beliefs
            if self._domain.is_a(belief.category, reference.category)
            and reference.room in ("", belief.room)
            and all(map(belief.shows, reference.traits))
        )
        return min(fitting, key=world.distance, default=None)

    def _not_seen(self, reading: Reading) -> str:
        return self._talk.not_seen(
            thing=self._namer.thing(mention_of_reference(reading.references, 0))
        )


def _is_named(reading: Reading) -> bool:
    return bool(reading.references and reading.references[0].category)
