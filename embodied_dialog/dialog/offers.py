"""Finds tasks that are possible here and now, and offers one so that "yes" starts it."""

from collections.abc import Iterator
from dataclasses import dataclass

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.bodies import EXAMINE, GO_TO, PICKUP, SURVEY
from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, SURFACE
from embodied_dialog.core.domain_files import Use
from embodied_dialog.core.tasks import Condition, Goal, Reference, Task
from embodied_dialog.core.traits import COLOUR, HOLDING, IN, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.state import Ask, Question

_NEARBY = 3.0
"""Metres."""
_MOST_COMMANDS = 4


@dataclass(frozen=True)
class Idea:
    task: Task
    tool: str = ""
    """The category of the nearby machine that it would use."""
    distance: float = 0.0


def words_for(context: Context, task: Task) -> str:
    return context.paraphraser.goal(task.goals[0], task.references)


def is_free(context: Context) -> bool:
    """Not while it works or waits for an answer, when "yes" would mean something else."""
    state = context.state
    return not (state.running or (state.question and not state.question.optional))


def offer(context: Context, task: Task, tool: str = "") -> None:
    if not is_free(context):
        return
    goal = words_for(context, task)
    asked = line("propose.action", goal=goal)
    if tool:
        asked = line("propose.use", goal=goal, tool=context.describer.the(tool))
    context.ask(Question(Ask.OFFER, (asked,), offer=task))


def prompts(context: Context) -> Iterator[Idea]:
    """Worth bringing up unasked: a nearby machine for what is held, or a note to read."""
    if held := context.world.held:
        yield from sorted(_with_machines(context, held), key=lambda idea: idea.distance)
    for belief in _in_view(context):
        if any(context.domain.is_a(belief.category, tag) for tag in context.domain.readable):
            yield Idea(_about(belief, Goal(verb=EXAMINE, target=0)))


def ideas(context: Context) -> Iterator[Idea]:
    """The best first."""
    domain, world = context.domain, context.world
    yield from prompts(context)
    visible = _in_view(context)
    things = [belief for belief in visible if domain.is_a(belief.category, PORTABLE)]
    for thing in things:
        yield from _with_machines(context, thing)
    if held := world.held:
        for top in (b for b in visible if domain.is_a(b.category, SURFACE)):
            references = Reference(held.category), Reference(top.category)
            goal = Goal((Condition(0, Trait(IN), 1),))
            yield Idea(Task("", references, (goal,), {0: (held.id,), 1: (top.id,)}))
    else:
        yield from (Idea(_about(thing, _wanting(Trait(HOLDING), PICKUP))) for thing in things)
    if domain.plans and not world.moment.survey:
        yield Idea(Task("", (), (Goal(verb=SURVEY),)))
    known = {belief.room for belief in world.beliefs}
    for room in sorted(domain.rooms, key=known.__contains__):
        if room != world.moment.body.room:
            yield Idea(Task("", (), (Goal(verb=GO_TO, room=room),)))


def tell_uses(context: Context, category: str) -> bool:
    """What a thing is for and what can be asked of it. False if nothing can."""
    domain, describer = context.domain, context.describer
    entry, thing = domain.categories.get(category), describer.the(category)
    goals = [
        context.paraphraser.goal(goal, [Reference(category)]) for goal in _goals(context, category)
    ]
    kinds = domain.kinds_of(category)
    if entry and entry.purpose:
        context.say("inform.purpose", thing=thing, purpose=entry.purpose)
    elif entry and RECEPTACLE in entry.affordances:
        context.say("inform.abilities", thing=thing, abilities=domain.affordances[RECEPTACLE])
    elif not goals and any(domain.categories[kind].affordances for kind in kinds):
        choices = [describer.the(kind) for kind in kinds if kind != category]
        context.say("inform.wide_kind", things=describer.first_few(choices, _MOST_COMMANDS))
    elif not goals:
        context.say("inform.decoration", thing=thing)
    if goals:
        commands = describer.either(
            map(describer.quoted, list(dict.fromkeys(goals))[:_MOST_COMMANDS])
        )
        context.say("propose.commands", commands=commands)
    return bool(goals)


def _goals(context: Context, category: str) -> Iterator[Goal]:
    domain = context.domain
    if any(domain.is_a(category, tag) for tag in domain.readable):
        yield Goal(verb=EXAMINE, target=0)
    if domain.is_a(category, PORTABLE):
        yield _wanting(Trait(HOLDING))
    for name, state in domain.states.items():
        by_hand = domain.is_a(category, state.needs or "") and not any(
            use.wants == Trait(name) for use in domain.uses
        )
        if (
            state.needs
            and state.verbs
            and by_hand
            and not domain.is_irreversible(_wanting(Trait(name)))
        ):
            yield _wanting(Trait(name))
    for use in domain.uses:
        if domain.is_a(category, use.thing) and all(not trait.holds for trait in use.when):
            yield _wanting(use.wants)


def _with_machines(context: Context, thing: Belief) -> Iterator[Idea]:
    world = context.world
    for use in context.domain.uses:
        machines = (b for b in world.by_category.get(use.tool, ()) if b.sighting)
        near = (
            b for b in machines if b.room == world.moment.body.room and world.distance(b) <= _NEARBY
        )
        if (machine := next(near, None)) and _is_feasible(context, use, machine, thing):
            yield Idea(_about(thing, _wanting(use.wants)), use.tool, world.distance(machine))


def _is_feasible(context: Context, use: Use, machine: Belief, thing: Belief) -> bool:
    domain = context.domain
    faults = {trait.predicate for trait in domain.failure_traits.values()}
    mended = {other.wants.predicate for other in domain.uses if not other.wants.holds}
    holds = domain.is_a(use.tool, RECEPTACLE) and not domain.categories[use.tool].parts
    return (
        domain.is_a(thing.category, use.thing)
        and all(map(thing.shows, use.when))
        and not thing.shows(use.wants)
        and not domain.is_irreversible(_wanting(use.wants))
        and not any(map(machine.has, faults | mended))
        and (not holds or domain.fits(thing.category, use.tool))
    )


def _in_view(context: Context) -> list[Belief]:
    world = context.world
    return sorted(filter(world.in_view, world.beliefs), key=world.distance)


def _wanting(trait: Trait, verb: str = "") -> Goal:
    return Goal((Condition(0, trait),), verb=verb, target=0 if verb else None)


def _about(belief: Belief, goal: Goal) -> Task:
    colour = belief.value(COLOUR) if goal.conditions else ""
    reference = Reference(belief.category, (Trait(COLOUR, colour),) if colour else ())
    return Task("", (reference,), (goal,), {0: (belief.id,)})
