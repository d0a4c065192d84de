"""A house as a Python body, which keeps a record of what was done in it."""

from embodied_dialog import RobotError, Sighting

PLACES = {
    "hall": "hall",
    "kitchen": "kitchen",
    "counter": "kitchen",
    "living room": "living room",
    "shelf": "living room",
    "north office": "north office",
    "south office": "south office",
    "Priya's office": "Priya's office",
}


class ArmlessHouse:
    """Has only the methods that every body must have, and speech."""

    def __init__(self):
        self.at, self.calls, self.waited = "hall", [], 0.0
        self.contents = {}
        """By id: the place, the category and the traits."""
        self.replies = {}
        """By id: what a person answers, in turn."""
        self.before_each = lambda call: None

    def add(self, name, place, category=None, **traits):
        self.contents[name] = [place, category or name.rstrip("0123456789"), traits]

    def person(self, key, place, *replies, **traits):
        self.contents[key] = [place, "person", traits]
        self.replies[key] = list(replies)

    def place_of(self, name):
        return self.contents[name][0]

    def did(self, method):
        return [call[1:] for call in self.calls if call[0] == method]

    @property
    def deeds(self):
        return [call for call in self.calls if call[0] != "look"]

    def told(self, person):
        return " ".join(text for text, hearer in self.did("say") if hearer == person)

    def places(self):
        return PLACES

    def where(self):
        return self.at

    def go_to(self, place):
        self._note("go_to", place)
        assert place in PLACES
        self.at = place

    def look(self, wanted):
        self._note("look", wanted)
        return [
            Sighting(name, category, traits)
            for name, (place, category, traits) in self.contents.items()
            if place == self.at or (category == "person" and self._is_in_the_room(name))
        ]

    def say(self, text, person):
        self._note("say", text, person)
        assert self._is_in_the_room(person)

    def ask(self, person, question, options):
        self._note("ask", person, question, list(options))
        assert self._is_in_the_room(person)
        if not self.replies.get(person):
            raise RobotError("nobody answers")
        return self.replies[person].pop(0)

    def _is_in_the_room(self, person):
        place = "hall" if person == "speaker" else self.place_of(person)
        return PLACES.get(place) == PLACES[self.at]

    def _note(self, *call):
        self.before_each(call)
        self.calls.append(call)


class PlainHouse(ArmlessHouse):
    """With an arm, and none of the optional methods."""

    def pick(self, thing):
        self._note("pick", thing)
        assert self.place_of(thing) == self.at
        assert all(place != "hand" for place, _, _ in self.contents.values())
        self.contents[thing][0] = "hand"

    def put(self, thing):
        self._note("put", thing)
        assert self.place_of(thing) == "hand"
        self.contents[thing][0] = self.at


class House(PlainHouse):
    def give(self, thing, person):
        self._note("give", thing, person)
        assert self.place_of(thing) == "hand"
        assert self._is_in_the_room(person)
        self.contents[thing][0] = f"with {person}"

    def guide(self, person, place):
        self._note("guide", person, place)
        assert self._is_in_the_room(person)
        self.at = self.contents[person][0] = place

    def follow(self, person):
        self._note("follow", person)
        assert self._is_in_the_room(person)
        self.at = self.contents[person][0] = "shelf"

    def wait(self, seconds):
        self._note("wait", seconds)
        self.waited += seconds
