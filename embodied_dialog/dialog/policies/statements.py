"""Passes what the user says of a thing on to the map, and keeps it in mind for the next command."""

from dataclasses import replace

from embodied_dialog.core.beliefs import ROOM, Belief, Statement
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.tasks import Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.stop_words import words


class Statements(Policy):
    def hear(self, reading: Reading) -> bool:
        if reading.act is not DialogAct.STATEMENT:
            return False
        context = self.context
        if not (reading.references and reading.references[0].category):
            # "All right" would pass for a promise to remember where something is.
            rooms = {w for room in context.domain.rooms.values() for w in words(room.names[0])[-1:]}
            if rooms.isdisjoint(words(reading.text)):
                context.say("reply.agreed")
            else:
                context.say("fallback.not_noted", words=context.describer.quoted(reading.text))
            return True
        if reading.unread:  # Half of a statement may be false.
            context.say("fallback.not_noted", words=context.describer.quoted(reading.unread[0]))
            return True
        said = reading.references[0]
        placed = bool(said.room or said.relations)
        # Of "the red mug is broken", only the last word is news.
        selecting = said.traits if placed else said.traits[:-1]
        news = self._place(reading.references) if placed else list(said.traits[-1:])
        subject = self._subject(Reference(said.category, selecting), said.quantifier, placed)
        if subject and news:
            context.tell(*(Statement(subject.id, trait) for trait in news))
        elif placed and news and said.category in context.domain.kinds_of(said.category):
            told = (Statement(said.category, trait) for trait in (*selecting, *news))
            context.tell(*told, unseen=(said.category,))
        context.focus.mention(reading, (subject.id,) if subject and not placed else ())
        context.say("reply.noted")
        return True

    def _place(self, references: tuple[Reference, ...]) -> list[Trait]:
        """A holder counts only if the robot can tell which it is."""
        said = references[0]
        for relation in said.relations:
            holders = self.context.fitting(references, relation.other)
            if relation.kind is RelationKind.IN and len(holders) == 1:
                return [Trait(IN, holders[0].id)]
        return [Trait(ROOM, said.room)] if said.room else []

    def _subject(self, thing: Reference, quantifier: Quantifier, placed: bool) -> Belief | None:
        """A mug that is said to be elsewhere may be another, unless it was just spoken of."""
        context = self.context
        if quantifier is not Quantifier.THE:
            return None
        known = context.matching((replace(thing, pronoun=True),))
        if len(known) != 1 or (placed and known[0].has(HOLDING)):
            return None
        meant = known[0].id in context.focus.beliefs() or context.world.in_view(known[0])
        return known[0] if meant or not placed or known[0].sighting is None else None
