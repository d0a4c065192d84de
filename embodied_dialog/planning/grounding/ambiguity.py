"""Decides whether a reference is ambiguous, and so whether to look further or to ask."""

from collections import Counter
from collections.abc import Sequence

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.planning.mentions import mention
from embodied_dialog.planning.search.search_ranking import SearchOption, next_lookout
from embodied_dialog.planning.task_context import TaskContext

_AT_HAND = 1.5
"""Metres."""
_MOST_CANDIDATES = 12
_MOST_LOOKS = 3
"""For look-alikes of one reference."""
_WORTH_A_LOOK = 0.12
"""The share of a room that a look for look-alikes must be expected to show."""
_PATIENCE = {False: 36, True: 60}
"""The steps that a search takes before the robot asks. By whether it was told where to look."""


class AmbiguityError(Exception):
    """A reference cannot be bound yet. With no `search_option`, the user must be asked."""

    def __init__(
        self,
        reference: int,
        *,
        search_option: SearchOption | None = None,
        candidates: Sequence[Belief] = (),
        point: bool = False,
    ) -> None:
        super().__init__(reference)
        self.reference, self.search_option, self.point = reference, search_option, point
        self.candidates = candidates[:_MOST_CANDIDATES]


class AmbiguityCheck:
    def __init__(self, context: TaskContext, references: Sequence[Reference]) -> None:
        self._context, self._references = context, references
        self._looks = Counter[int]()

    def settle(self, index: int, goal: Goal, fitting: Sequence[Belief]) -> Belief:
        """The one to take of those that fit equally well, which come the nearest first."""
        if not self._is_particular(index) or (goal.anytime and not self._context.task.attended):
            return fitting[0]
        portable = self._context.domain.is_a(fitting[0].category, PORTABLE)
        if not goal.anytime:
            fitting = self._in_context(fitting, portable)
        elif not portable:
            fitting = self._of_different_kinds(index, fitting)
        if not (goal.anytime or portable) and self._may_be_here(index, fitting[0]):
            raise AmbiguityError(index, search_option=SearchOption(1.0))
        grave = self._is_at_stake(index)
        careful = portable and (goal.anytime or grave)
        if careful and (search_option := self._unseen_part(index, fitting[0])):
            self._looks[index] += 1
            raise AmbiguityError(index, search_option=search_option)
        words = {self._words(belief) for belief in fitting}
        places = {belief.holder for belief in fitting if portable and belief.holder}
        twins = len(fitting) > 1 and (grave or len(places) > 1 or self._context.task.point)
        if len(words) > 1 or twins or self.needs_a_yes(index):
            point = len(words) == 1 or self._context.task.point
            raise AmbiguityError(index, candidates=fitting, point=point)
        return fitting[0]

    def needs_a_yes(self, index: int) -> bool:
        """A mission that says only "the mug" may mean one that the robot has not seen."""
        task = self._context.task
        return (
            task.attended
            and any(goal.anytime for goal in task.goals)
            and self._is_particular(index)
            and self._context.domain.is_a(self._references[index].category, PORTABLE)
            and self._is_bare(index)
            and self._is_at_stake(index)
        )

    def should_ask_before(self, index: int, search_option: SearchOption) -> bool:
        """Whether the search has been long, or would leave behind what is probably meant."""
        task, reference = self._context.task, self._references[index]
        if not task.attended or index >= len(task.references) or index in task.search_on:
            return False
        patience = _PATIENCE[bool(reference.room or reference.relations)]
        return self._context.spent[index] >= patience or self._leaves_a_match(
            reference, search_option
        )

    def _leaves_a_match(self, reference: Reference, search_option: SearchOption) -> bool:
        """Of "the desk by the poster", where its room has one desk and no poster."""
        context = self._context
        room, _ = context.settings[context.goal]
        kinds = {relation.kind for relation in reference.relations}
        if (
            kinds != {RelationKind.NEAR}
            or context.task.goals[context.goal].anytime
            or reference.room
        ):
            return False
        matches = [
            belief
            for belief in context.world.beliefs
            if belief.room == room
            and context.domain.is_a(belief.category, reference.category)
            and all(map(belief.shows, reference.traits))
        ]
        return (
            len(matches) == 1
            and search_option.place is not None
            and search_option.place.room != room
        )

    def note_context(self) -> None:
        """Where a command put the robot says what the next one means. A search does not."""
        context, world = self._context, self._context.world
        if context.goal not in context.settings:
            seen = filter(world.in_view, world.beliefs)
            at_hand = frozenset(b.id for b in seen if world.distance(b) <= _AT_HAND)
            context.settings[context.goal] = world.moment.body.room, at_hand

    def _in_context(self, fitting: Sequence[Belief], portable: bool) -> Sequence[Belief]:
        room, at_hand = self._context.settings[self._context.goal]
        room = room if portable else self._context.world.moment.body.room
        here = [belief for belief in fitting if belief.room == room] or fitting
        return [belief for belief in here if belief.id in at_hand] or here

    def _may_be_here(self, index: int, known: Belief) -> bool:
        """Sent to a room and then to "the desk", it looks round before it leaves for one."""
        context, said = self._context, self._references[index]
        here = context.world.moment.body.room
        places = (place.id for place in context.io.info.places if place.room == here)
        if known.room == here or said.room or here in context.glanced or known.box is None:
            return False
        kinds = context.domain.kinds_of(said.category)
        usual = any(here in context.domain.categories[kind].rooms for kind in kinds)
        return usual and not any(place in context.world.surveyed for place in places)

    def _of_different_kinds(self, index: int, fitting: Sequence[Belief]) -> Sequence[Belief]:
        """For a mission "the sink" is any sink, but "the desk" is not both a red and a blue one."""
        said = self._references[index].category
        if any(belief.category == said for belief in fitting):
            return fitting[:1]
        return list({belief.category: belief for belief in reversed(fitting)}.values())[::-1]

    def _unseen_part(self, index: int, found: Belief) -> SearchOption | None:
        """Where a look-alike could still be standing in plain sight."""
        context = self._context
        mission = any(goal.anytime for goal in context.task.goals)
        plain = found.has(HOLDING) or (
            found.id in context.settings[context.goal][1] and not mission
        )
        if plain or not (context.task.attended and self._is_bare(index)):
            return None
        place = next_lookout(context, found.room, _WORTH_A_LOOK) if found.box else None
        return SearchOption(1.0, place) if place and self._looks[index] < _MOST_LOOKS else None

    def _is_particular(self, index: int) -> bool:
        task = self._context.task
        definite = self._references[index].quantifier is Quantifier.THE
        return definite and index < len(task.references) and index not in task.delegated

    def _is_bare(self, index: int) -> bool:
        reference = self._references[index]
        placed = any(relation.kind is not RelationKind.OTHER for relation in reference.relations)
        # "The manager's mug" already says which mug.
        categories = self._context.domain.categories
        own = categories.get(reference.category)
        special = own and own.kind and categories[own.kind].labels
        return not (reference.traits or placed or reference.order or reference.made or special)

    def _is_at_stake(self, index: int) -> bool:
        """Whether a goal that is still to come does to it what cannot be undone."""
        context = self._context
        return any(
            number not in context.finished
            and context.domain.is_irreversible(goal)
            and index != goal.instrument
            and index in (goal.target, *(condition.subject for condition in goal.conditions))
            for number, goal in enumerate(context.task.goals)
        )

    def _words(self, belief: Belief) -> object:
        one = mention(self._context.domain, self._context.world, belief)
        return one.category, frozenset(one.traits), one.room, one.holder
