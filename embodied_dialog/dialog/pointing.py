"""Resolves "this" and the user's clicks to the references of an order."""

from collections.abc import Mapping
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.tasks import Quantifier, Reference, Task
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.core.user_input import Click
from embodied_dialog.dialog.context import Context
from embodied_dialog.executive.belief_matching import shows

_CLEARLY_NEARER = 0.75
"""Metres."""


def pointed_out(context: Context, reading: Reading) -> Belief | None:
    """ "This" is what was clicked, is held, was just spoken of, or is plainly the nearest."""
    world = context.world
    found = sorted(context.fitting(reading.references), key=world.distance)
    named = bool(reading.references[0].category)
    seen = [belief for belief in found if world.in_view(belief)]
    clear = len(seen) == 1 or (
        len(seen) > 1 and world.distance(seen[1]) - world.distance(seen[0]) > _CLEARLY_NEARER
    )
    clicked = [click.belief for click in context.state.clicks[-1:]]
    preferred = (
        *(belief for belief in found if belief.id in clicked),
        *(belief for belief in found if belief.has(HOLDING)),
        *(belief for belief in found if (belief.id,) == context.focus.beliefs()),
        *seen[: bool(named and clear)],
        *found[: named and len(found) == 1],
    )
    return next(iter(preferred), None)


def clicked_references(context: Context, program: Program) -> dict[int, Belief] | None:
    """By index. None if a click cannot be honoured, which it has then said."""
    bound: dict[int, Belief] = {}
    for click in context.state.clicks:
        if (belief := context.world.by_id.get(click.belief)) is None:
            context.say("fallback.click_gone")
            return None
        fitting = _references_for(context, program, click, belief)
        free = [index for index in fitting if bound.get(index, belief) is belief]
        # The order of the references is not that of the words.
        if len(free) > 1 or len(free) < len(fitting):
            context.say("fallback.unclear_click", kind=context.describer.kind(belief.category))
            return None
        bound |= dict.fromkeys(free, belief)
    return bound


def with_clicked(task: Task, clicked: Mapping[int, Belief]) -> Task:
    """A click says all there is to say of which one is meant."""
    table = [
        replace(said, category=clicked[at].category, pronoun=False, likely="")
        if at in clicked
        else said
        for at, said in enumerate(task.references)
    ]
    bindings = {**task.bindings, **{at: (belief.id,) for at, belief in clicked.items()}}
    return replace(task, references=tuple(table), bindings=bindings)


def _references_for(context: Context, program: Program, click: Click, belief: Belief) -> list[int]:
    """Those that fit it best. The words that the page puts in for a click are a bare noun."""

    def rank(said: Reference) -> tuple[bool, ...]:
        described = said.traits or said.room or said.relations or said.order
        return said.pronoun != bool(click.words), said.category == belief.category, not described

    def means(said: str) -> bool:
        listed = belief.category in domain.categories
        return domain.may_mean(said, belief.category) if listed else said in ("", belief.category)

    domain = context.domain
    ranks = {
        index: rank(said)
        for index, said in enumerate(program.references[: len(program.declared)])
        if said.quantifier is Quantifier.THE
        and (said.category if click.words else said.pronoun or said.category)
        and means(said.category)
        and all(shows(belief, trait, domain) for trait in said.traits)
    }
    return [index for index, own in ranks.items() if own == max(ranks.values())]
