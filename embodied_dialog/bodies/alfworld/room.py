"""Remembers what the game has said about its one room, and reports that as detections."""

from collections import Counter, defaultdict

from embodied_dialog.bodies.alfworld.feedback import Feedback, label_of
from embodied_dialog.core.bodies import BodyState, Place, SightingRef
from embodied_dialog.core.domain import OPENABLE, PORTABLE, RECEPTACLE, Domain
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.core.traits import ON, OPEN, Trait

HOT, COLD, DIRTY, SLICED = "hot", "cold", "dirty", "sliced"
_WASHABLE = "washable"
"""The game holds all such things dirty until they have been rinsed, and never says so."""
_STATES = (ON, HOT, COLD, DIRTY, SLICED)


def categories_by_label(domain: Domain) -> dict[str, str]:
    """The game spells labels in lower case."""
    entries = domain.categories.items()
    return {label.lower(): name for name, entry in entries for label in entry.labels}


def is_fixture(domain: Domain, category: str) -> bool:
    """The game lists a sink's rim and its tap among the things on a counter. They do nothing."""
    return domain.is_a(category, RECEPTACLE) and not domain.is_a(category, PORTABLE)


class GameRoom:
    def __init__(self, domain: Domain, receptacles: tuple[str, ...] = ()) -> None:
        self._domain, self._categories = domain, categories_by_label(domain)
        self.receptacles = receptacles
        self.at = self.held = ""
        self.contents: list[str] | None = None
        """Of the receptacle that the body is at. None while that is closed."""
        self.states: dict[str, dict[str, bool]] = defaultdict(dict)
        """What commands have brought about."""
        self._holders: dict[str, str] = {}
        """The game may list a thing in two receptacles. It stays in the first until moved."""
        kinds = filter(None, map(self._category, receptacles))
        usual = (domain.categories[kind].rooms for kind in dict.fromkeys(kinds))
        votes = Counter(rooms[0] for rooms in usual if len(rooms) == 1)
        self._name = max(votes or domain.rooms, key=lambda room: votes[room], default="")

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(Place(name, self._name) for name in self.receptacles)

    def shows(self, name: str) -> bool:
        return bool(name) and name in (self.at, *(self.contents or ()))

    def note(self, feedback: Feedback) -> None:
        if feedback.receptacle:
            self.at, listed = feedback.receptacle, feedback.contents
            self.contents = None if listed is None else list(filter(self._lies_here, listed))

    def take(self, name: str) -> None:
        self.contents = [other for other in self.contents or () if other != name]
        self.held, self._holders[name] = name, ""

    def put_down(self) -> None:
        self.contents = [*(self.contents or ()), self.held]
        self._holders[self.held], self.held = self.at, ""

    def _lies_here(self, name: str) -> bool:
        fixture = is_fixture(self._domain, self._category(name))
        return not fixture and self._holders.setdefault(name, self.at) == self.at

    def detections(self, stamp: int, episode: int) -> Detections:
        items: list[Detection] = []
        if not self.at:
            # From the middle of the room they are known by name, and none is at hand.
            known = ((self._category(name), name) for name in self.receptacles)
            items = [Detection(kind, SightingRef(stamp - 1, handle=n)) for kind, n in known if kind]
        elif kind := self._category(self.at):
            door = (OPEN,) if self._domain.is_a(kind, OPENABLE) else ()
            traits = tuple(Trait(name) for name in door if self.contents is not None)
            items = [Detection(kind, SightingRef(stamp, handle=self.at), traits, door)]
        support = 0 if items else None
        judged = tuple(state for state in _STATES if state in self._domain.states)
        for name in self.contents or ():
            if kind := self._category(name):
                states = {DIRTY: self._domain.is_a(kind, _WASHABLE)} | self.states[name]
                traits = tuple(Trait(state) for state in judged if states.get(state))
                sighting = SightingRef(stamp, handle=name)
                items.append(Detection(kind, sighting, traits, judged, support=support))
        body = BodyState(self._name, self.at, holding=self._category(self.held))
        return Detections(Moment(stamp, episode, body, survey=True), tuple(items))

    def _category(self, name: str) -> str:
        return self._categories.get(label_of(name), "")
