"""A domain: the rooms, objects and named tasks that the agent knows about, read from a folder."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

from embodied_dialog.core.domain_files import Category, MacrosFile, ObjectsFile
from embodied_dialog.core.files import InputError, read_yaml, share_folder, user_path
from embodied_dialog.core.tasks import Goal
from embodied_dialog.core.traits import COLOUR, FILLED, Trait

if TYPE_CHECKING:
    from embodied_dialog.core.home.home import Home

# The affordances that Python relies on. All others mean only what the domain's actions say.
PORTABLE = "portable"
RECEPTACLE = "receptacle"
SURFACE = "surface"
"""A receptacle where anything may be put down."""
OPENABLE = "openable"
MOMENTARY = "momentary"
"""Runs for an instant when toggled, so that "on" means "has just been run"."""
OPAQUE = "opaque"
"""What it is filled with cannot be seen."""
GLAZED = "glazed"
"""Its contents show while it is closed."""
MOBILE = "mobile"
"""Moves about by itself, as a person does."""
WORKS = "works"
"""Links a control to its machine."""
YIELDS = "yields"
"""Links a machine to what may appear in it."""

SHOWN = "-shown"
"""Ends the key of a category that exists only for as long as its photos do."""

_NOT_INHERITED = {"names", "kind", "labels", "variants", "affordances"}


class Domain:
    def __init__(self, folder: Path, objects: ObjectsFile | None = None) -> None:
        """With `objects`, nothing is read from the folder, and the domain has no actions."""
        self.folder = folder
        self.shipped = folder.parent == share_folder() / "config" / "domains"
        self.plans = objects is None
        """Whether it has PDDL actions, so that a planner can bring conditions about."""
        self.people = tuple[str, ...]()
        """The names of those who are known to be about."""
        self.room_of: Mapping[str, str] = {}
        """`rooms` also has the places within rooms, and this has the room of each."""
        self.home: Home | None = None
        """The one that `homes.move_in` has added."""
        self.shown: Mapping[str, str] = {}
        """The category of each thing that the home has photos of, by its name there."""
        self._path = folder / "objects.yaml"
        self.written = objects = objects or read_yaml(self._path, ObjectsFile)
        """As its file has them, without any home."""
        self.colours = objects.colours
        self.substances = objects.substances
        self.states = objects.states
        self.visible_states = tuple(name for name, state in self.states.items() if state.visible)
        self.affordances = objects.affordances
        self.derived = objects.derived
        self.touchless = objects.touchless
        self.failure_traits = objects.lessons
        tasks = MacrosFile(version="1")
        if self.plans:
            tasks = read_yaml(folder / "macros.yaml", MacrosFile)
        self.macros = tasks.macros
        self.irreversible, self.uses = tasks.irreversible, tasks.uses
        self.readable = tasks.readable
        self.define(objects)

    def define(self, objects: ObjectsFile) -> None:
        """Takes the rooms and the categories of `objects` in place of those that it has."""
        self.rooms = objects.rooms
        self._lineage = {name: self._trace(name, objects) for name in objects.categories}
        self.categories = {name: self._inherit(name, objects) for name in objects.categories}
        self._tags = {
            name: category.affordances.union(self._lineage[name])
            for name, category in self.categories.items()
        }
        self.has_look_alikes = any(category.resembles for category in self.categories.values())
        self._kinds: dict[str, list[str]] = {}
        for name, category in self.categories.items():
            for tag in ("", *self._tags[name]) if category.labels or category.variants else ():
                self._kinds.setdefault(tag, []).append(name)
        self._labels = {
            label: (name, traits)
            for name, category in self.categories.items()
            for label, traits in (dict.fromkeys(category.labels, ()) | category.variants).items()
        }
        for problem in self._problems():
            raise InputError(f"{self._path}: {problem}")
        for problem in self._use_problems():
            raise InputError(f"{self.folder / 'macros.yaml'}: {problem}")

    @classmethod
    def load(cls, name: str) -> "Domain":
        """`name` is that of a shipped domain, or the path of a folder."""
        shipped = {path.name: path for path in (share_folder() / "config" / "domains").iterdir()}
        folder = shipped.get(name, user_path(name))
        if not folder.is_dir():
            raise InputError(f"no domain '{name}': give a folder or {', '.join(sorted(shipped))}")
        return cls(folder)

    def tags(self, category: str) -> frozenset[str]:
        """The category itself, its wider categories and its affordances."""
        return self._tags.get(category, frozenset())

    def is_tag(self, name: str) -> bool:
        return name in self.categories or name in self.affordances

    def is_a(self, category: str, tag: str) -> bool:
        """`tag` is a category or an affordance. Everything is the empty tag."""
        return not tag or tag in self.tags(category)

    def may_mean(self, said: str, meant: str) -> bool:
        """Whether people call `meant` by a name of `said`: its kind's, or a look-alike's."""
        alike = (meant, *self.categories[meant].resembles)
        return self.is_a(meant, said) or any(self.is_a(said, other) for other in alike)

    def kinds_of(self, tag: str) -> list[str]:
        """The categories under `tag` that objects can be recognised as."""
        return list(self._kinds.get(tag, ()))

    def relatives(self, category: str) -> list[str]:
        """The other kinds of its next wider category, which a detector may take it for."""
        wider = self.categories[category].kind if category in self.categories else ""
        kinds = self._kinds.get(wider, ()) if wider else ()
        return [name for name in kinds if name != category and self.categories[name].kind == wider]

    def recognise(self, label: str) -> tuple[str, tuple[Trait, ...]] | None:
        """The category that a detector's label stands for, and what else the label says."""
        if label in self._labels:
            return self._labels[label]
        for pattern, meaning in self._labels.items():
            if "*" in pattern and fnmatchcase(label, pattern):
                return meaning
        return (label, ()) if label in self.categories else None

    def needs_photos(self, category: str) -> bool:
        """Whether it is the home's own, and so is recognised by its photos alone."""
        return category not in self.written.categories and category in self.shown.values()

    def is_forgotten(self, category: str) -> bool:
        """Whether it was that of a thing whose photos the home no longer has."""
        return category.endswith(SHOWN) and category not in self._kinds

    def fits(self, item: str, receptacle: str) -> bool:
        if not (self.is_a(item, PORTABLE) and self.is_a(receptacle, RECEPTACLE)):
            return False
        holder, tags = self.categories[receptacle], self.tags(item)
        taken = not holder.accepts or not tags.isdisjoint(holder.accepts)
        return taken and item != receptacle and tags.isdisjoint(holder.refuses)

    def may_hold(self, receptacle: str, item: str) -> bool:
        """Looser than `fits`: a machine also holds what it makes, which cannot be put in it."""
        if self.is_a(receptacle, PORTABLE) and self.is_a(item, RECEPTACLE):
            return False
        if self.fits(item, receptacle):
            return True
        return not self.tags(item).isdisjoint(self.categories[receptacle].links.get(YIELDS, ()))

    def colour_of(self, category: str, traits: Sequence[Trait]) -> str:
        """The one among `traits`, or else the one that the category always has."""
        entry = self.categories.get(category)
        said = (trait.value for trait in traits if trait.predicate == COLOUR and trait.holds)
        return next(said, (entry and entry.colour) or "")

    def has_part(self, whole: str, part: str, colour: str = "") -> bool:
        """A part that is listed without a colour may have any."""
        entry = self.categories.get(whole)
        listed = (text.rpartition(" ") for text in (entry.fittings if entry else ()))
        return any(
            self.is_a(part, kind) and (not own or colour in ("", own)) for own, _, kind in listed
        )

    def every_name(self) -> Iterator[str]:
        """Of the categories, the rooms and the people."""
        yield from self.people
        yield from (name for category in self.categories.values() for name in category.names)
        yield from (name for room in self.rooms.values() for name in room.names)

    def is_irreversible(self, goal: Goal) -> bool:
        wanted = (condition.trait for condition in goal.conditions)
        listed = self.irreversible
        return goal.verb in listed.verbs or any(trait in listed.wants for trait in wanted)

    def _trace(self, name: str, objects: ObjectsFile) -> list[str]:
        lineage = [name]
        while (kind := objects.categories[lineage[-1]].kind) is not None:
            if kind in lineage or kind not in objects.categories:
                cause = "leads back to itself" if kind in lineage else "is not a category"
                raise InputError(f"{self._path}: categories.{lineage[-1]}.kind: '{kind}' {cause}")
            lineage.append(kind)
        return lineage

    def _inherit(self, name: str, objects: ObjectsFile) -> Category:
        entries = [objects.categories[kind] for kind in reversed(self._lineage[name])]
        fields = {
            field: getattr(entry, field)
            for entry in entries
            for field in entry.model_fields_set - _NOT_INHERITED
        }
        fields["affordances"] = frozenset[str]().union(*(entry.affordances for entry in entries))
        return entries[-1].model_copy(update=fields)

    def _written_traits(self) -> Iterator[tuple[str, Trait]]:
        yield from (("lessons", trait) for trait in self.failure_traits.values())
        for name, options in self.derived.items():
            yield from ((f"derived.{name}", trait) for option in options for trait in option)
        for name, category in self.categories.items():
            implied = (trait for traits in category.variants.values() for trait in traits)
            for trait in filter(None, (*category.starts, category.left, *implied)):
                yield f"categories.{name}", trait

    def _problems(self) -> Iterator[str]:
        tags = self.categories.keys() | self.affordances.keys()
        for name, state in self.states.items():
            if state.needs and state.needs not in tags:
                yield f"states.{name}.needs: '{state.needs}' is not defined in this file"
        for name, substance in self.substances.items():
            for other in sorted(set(substance.mixes) - self.substances.keys()):
                yield f"substances.{name}.mixes: '{other}' is not defined in this file"
        values = {COLOUR: self.colours.keys(), FILLED: self.substances.keys()}
        for place, trait in self._written_traits():
            known = trait.predicate in (*self.states, *values, *tags)
            if not known or (trait.value and trait.value not in values.get(trait.predicate, ())):
                text = f"{trait.predicate} {trait.value}".strip()
                yield f"{place}: '{text}' is not defined in this file"
        for name, category in self.categories.items():
            linked = [tag for targets in category.links.values() for tag in targets]
            parts = [text.split() for text in category.fittings]
            for field, names, defined in (
                ("fittings", [words[-1] for words in parts], tags),
                ("fittings", [word for words in parts for word in words[:-1]], self.colours.keys()),
                ("resembles", category.resembles, tags),
                ("is", sorted(category.affordances), tags),
                ("links", linked, tags),
                ("accepts", category.accepts, tags),
                ("refuses", category.refuses, tags),
                ("parts", category.parts, self.categories.keys()),
                ("holders", category.holders, tags),
                ("rooms", category.rooms, self.rooms.keys()),
                ("unblocks", category.unblocks, self.rooms.keys()),
                ("colour", [category.colour] if category.colour else [], self.colours.keys()),
            ):
                for value in names:
                    if value not in defined:
                        yield f"categories.{name}.{field}: '{value}' is not defined in this file"

    def _use_problems(self) -> Iterator[str]:
        traits = [("irreversible.wants", trait) for trait in self.irreversible.wants]
        for number, use in enumerate(self.uses):
            traits += [(f"uses.{number}", trait) for trait in (use.wants, *use.when)]
            for tag in (use.tool, use.thing):
                if not self.is_tag(tag):
                    yield f"uses.{number}: '{tag}' is not in objects.yaml"
        for place, trait in traits:
            if trait.predicate not in (*self.states, COLOUR, FILLED):
                yield f"{place}: '{trait.predicate}' is not in objects.yaml"
