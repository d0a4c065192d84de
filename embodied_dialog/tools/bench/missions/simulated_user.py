"""A simulated user, who knows the true scene and which objects the mission is about.

It gets nothing from the agent but its words and its highlight, and answers only what is asked.
"""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from embodied_dialog.bodies.arena.replies import ArenaReply, SceneObject
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.tasks import Reference, RelationKind
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.sim.mission import MissionError, parse_mission
from embodied_dialog.tools.bench.missions.descriptions import Describer

_NO_IDEA = "I don't know."
_ANY = "Any of them."
_NOT_NOUNS = re.compile(r"\b(i can('t)?|no sign of|piece of furniture|which thing)\b")
_SEARCH = re.compile(r"\bwhere\b")
_POINTING = re.compile(r"\b(pointing|standing) at\b")
_DESCRIBED = re.compile(r"\b(seen|see|nearest is|would take) (the [^.]*)\. is that the one")
_CHOICE = re.compile(r"\bwhich\b|\bwhat (colour|state|is the .* on or in)\b")
_PARAPHRASE = re.compile(
    r"\b(do you mean|did you want me to) \"|\breally\b|\b(go ahead|start on)\b"
)


class SimulatedUser:
    def __init__(self, domain: Domain, mission: Mapping[str, Any]) -> None:
        self._domain = domain
        self._goal_names = _goal_names(mission)
        self._located: set[str] = set()
        self._scene: dict[str, SceneObject] = {}
        self._held = ""

    def answer(self, question: str, reply: ArenaReply, highlighted: str) -> str:
        self._scene = {thing.id: thing for thing in reply.objects}
        self._held = reply.held.id if reply.held else ""
        text = question.lower()
        asked = text[: text.rfind("?") + 1]
        meant = self._meant(self._noun(_NOT_NOUNS.sub("", asked)))
        if described := _DESCRIBED.search(asked):
            return "Yes." if not meant or self._is_true_of(described[2], meant[0]) else "No."
        if _POINTING.search(asked):
            return "Yes." if not meant or highlighted in (thing.id for thing in meant) else "No."
        if _PARAPHRASE.search(asked):
            return "Yes."
        if _CHOICE.search(asked) and (rooms := self._rooms_offered(asked)):
            return self._room_meant(rooms)
        if _CHOICE.search(asked):
            return self._description(meant, reply.objects) if meant else _ANY
        if _SEARCH.search(asked) and meant and meant[0].id not in self._located:
            self._located.add(meant[0].id)
            return self._whereabouts(meant[0])
        return _NO_IDEA

    def is_a_wrong_one(self, name: str, reply: ArenaReply) -> bool:
        """Whether it only looks like an object that the mission is about."""
        kinds = {thing.id: thing.object_type for thing in reply.objects}
        wanted = {kind for other, kind in kinds.items() if self._is_in_a_goal(other)}
        return not self._is_in_a_goal(name) and kinds.get(name) in wanted

    def _is_true_of(self, words: str, thing: SceneObject) -> bool:
        """Whether the words give the object's true room and holder."""
        room, holder = thing.current_room or "", self._scene.get(thing.parent_receptacle or "")
        if room not in self._domain.rooms or not words.endswith(self._room(room).lower()):
            return False
        said = self._noun(" ".join(re.split(r" (?:on|in) ", words)[1:-1]))
        return not said or bool(holder and self._domain.is_a(self._category(holder), said))

    def _is_in_a_goal(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self._goal_names)

    def _category(self, thing: SceneObject) -> str:
        return (self._domain.recognise(thing.label.name) or ("",))[0]

    def _noun(self, text: str) -> str:
        """The category that is named first."""
        found = (
            (match.start(), -len(match[0]), category)
            for category in self._domain.categories
            if (match := re.search(rf"\b{re.escape(self._name(category))}\b", text))
        )
        return min(found, default=(0, 0, ""))[2]

    def _name(self, category: str) -> str:
        return self._domain.categories[category].names[0].lower()

    def _involved(self) -> list[SceneObject]:
        """The mission's objects. While an item lies where it was, its holder comes first."""
        named = [thing for thing in self._scene.values() if self._is_in_a_goal(thing.id)]
        items = [t for t in named if self._domain.is_a(self._category(t), PORTABLE)]
        holders = [
            self._scene[t.parent_receptacle] for t in items if t.parent_receptacle in self._scene
        ]
        return [*holders, *(thing for thing in named if thing.id != self._held), *named]

    def _meant(self, category: str) -> list[SceneObject]:
        """The mission's objects of that category, or else all in the scene, as for a tool."""

        def of_the_kind(things: Sequence[SceneObject]) -> list[SceneObject]:
            return [
                t for t in things if category and self._domain.is_a(self._category(t), category)
            ]

        if involved := of_the_kind(self._involved()):
            return list({thing.id: thing for thing in involved}.values())
        return of_the_kind(list(self._scene.values()))

    def _rooms_offered(self, text: str) -> list[str]:
        rooms = self._domain.rooms
        choices = re.split(r", | or ", text.rpartition(": ")[2].rstrip("?"))
        return [room for room in rooms if f"the {rooms[room].names[0].lower()}" in choices]

    def _room_meant(self, offered: Sequence[str]) -> str:
        rooms = (t.current_room for t in self._involved() if t.id != self._held)
        room = next((room for room in rooms if room in offered), None)
        return f"The {self._domain.rooms[room].names[0]}." if room else _NO_IDEA

    def _description(self, meant: Sequence[SceneObject], objects: Sequence[SceneObject]) -> str:
        """No more than tells it from the others of its kind."""
        if not self._is_in_a_goal(meant[0].id) and meant[0] not in self._involved():
            return _ANY
        describer = Describer(self._domain, objects)
        index = describer.describe(meant[0].id)
        if index in describer.ambiguous and self._domain.is_a(self._category(meant[0]), PORTABLE):
            return "Show me."
        return f"{self._words(describer.references, index).capitalize()}."

    def _words(self, references: Sequence[Reference], index: int) -> str:
        said = references[index]
        before = [self._adjective(trait) for trait in said.traits if self._adjective(trait)]
        text = " ".join(["the", *before, self._name(said.category)])
        for trait in said.traits:
            if not self._adjective(trait):
                positive = self._adjective(Trait(trait.predicate, trait.value))
                text += (
                    f" that is not {positive}" if positive else f" of {trait.value}" * trait.holds
                )
        for relation in said.relations:
            word = "on" if relation.kind is RelationKind.IN else "next to"
            text += f" {word} {self._words(references, relation.other)}"
        if said.room and f"in the {self._room(said.room)}" not in text:
            text += f" in the {self._room(said.room)}"
        return text

    def _adjective(self, trait: Trait) -> str:
        if trait.predicate == COLOUR:
            return trait.value if trait.holds else ""
        if trait.predicate == FILLED:
            return "" if trait.holds else "empty"
        state = self._domain.states[trait.predicate]
        return next(iter(state.names if trait.holds else state.opposites), "")

    def _whereabouts(self, thing: SceneObject) -> str:
        holder, room = self._scene.get(thing.parent_receptacle or ""), thing.current_room or ""
        if room not in self._domain.rooms:
            return _NO_IDEA
        on = f" in the {self._name(kind)}" if holder and (kind := self._category(holder)) else ""
        return f"It's{on} in the {self._room(room)}."

    def _room(self, room: str) -> str:
        return self._domain.rooms[room].names[0]


def _goal_names(mission: Mapping[str, Any]) -> list[str]:
    try:
        return parse_mission(mission).goal_names()
    except MissionError:  # The real Arena plays missions that the stand-in refuses.
        states = (s for goal in mission["task_goals"] for s in goal.get("object_states") or ())
        return [name for state in states for name in state]
