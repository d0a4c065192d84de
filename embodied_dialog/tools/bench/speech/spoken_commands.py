"""Commands to be read aloud, made from a domain's own names."""

from collections.abc import Iterator
from random import Random
from string import Formatter

from embodied_dialog.core.domain import OPENABLE, PORTABLE, SURFACE, Domain
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.language.parser import UtteranceParser

_SHAPES = (
    "Go to the {room}.",
    "Find the {thing}.",
    "Pick up the {thing}.",
    "Pick up the {colour} {thing}.",
    "Please grab the {thing} from the {surface}.",
    "Put the {thing} on the {surface}.",
    "Put the {thing} in the {container}.",
    "Take the {thing} to the {room}.",
    "Can you look for the {thing} in the {room}?",
    "Open the {container}.",
    "Close the {container} and go to the {room}.",
    "{verb} the {fitting}.",
    "{verb} the {fitting} in the {room}.",
    "Pour the {substance} into the {thing}.",
    "Turn {side} {angle} degrees.",
    "Move forward {count} meters.",
)
_MOST_TRIES = 200


def commands(domain: Domain, understander: UtteranceParser, seed: int) -> Iterator[Reading]:
    """The readings of different commands, each of which is understood in full as text."""
    random, seen, tries = Random(seed), set(), 0

    def names(tag: str) -> list[str]:
        return [domain.categories[kind].names[0] for kind in domain.kinds_of(tag)]

    changes = [
        (verb.capitalize(), state.needs or "")
        for state in domain.states.values()
        for verb in (*state.verbs[:1], *state.undo_verbs[:1])
    ]
    words = {
        "room": [room.names[0] for room in domain.rooms.values()],
        "thing": names(PORTABLE),
        "surface": names(SURFACE),
        "container": names(OPENABLE),
        "colour": list(domain.colours),
        "substance": [substance.names[0] for substance in domain.substances.values()],
        "side": ["left", "right"],
        "angle": ["30", "45", "60", "90"],
        "count": ["two", "three", "four", "five"],
    }
    while (tries := tries + 1) < _MOST_TRIES:
        shape, (verb, needs) = random.choice(_SHAPES), random.choice(changes or [("Find", "")])
        choices = words | {"verb": [verb], "fitting": names(needs)}
        slots = [slot for _, slot, _, _ in Formatter().parse(shape) if slot]
        if not all(choices[slot] for slot in slots):
            continue
        reading = understander.read(shape.format(**{s: random.choice(choices[s]) for s in slots}))
        if reading.act is DialogAct.DIRECTIVE and not reading.unread and reading.text not in seen:
            seen.add(reading.text)
            tries = 0
            yield reading
