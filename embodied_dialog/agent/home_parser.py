"""The language part, rebuilt whenever the home changes the domain's names."""

from collections.abc import Sequence
from copy import copy

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.readings import Definitions, Reading
from embodied_dialog.language.parser import UtteranceParser


class HomeParser:
    def __init__(self, domain: Domain) -> None:
        """`domain` is one that `move_in` changes."""
        self._domain, self._known = domain, copy(domain)
        self._parser = UtteranceParser(self._known)
        self._definitions = Definitions()

    def handle(self, event: object) -> Sequence[object]:
        if isinstance(event, Definitions):
            self._definitions = event
        if isinstance(event, Home | Heard) and _names(self._domain) != _names(self._known):
            self._known = copy(self._domain)
            self._parser = UtteranceParser(self._known)
            self._parser.handle(self._definitions)
        return self._parser.handle(event)

    def read(self, text: str) -> Reading:
        return self._parser.read(text)


def _names(domain: Domain) -> tuple[object, ...]:
    return domain.rooms, domain.room_of, domain.people, domain.categories
