"""Explains why a goal has no plan, by naming the condition at the root of it."""

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.task_reports import Mention, Trouble, TroubleKind
from embodied_dialog.core.traits import HOLDING, IN, ON, Trait
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal
from embodied_dialog.planning.mentions import mention
from embodied_dialog.planning.pddl.actions import ABSENT, FITS, HAND_EMPTY, JUST_RUN, Literal
from embodied_dialog.planning.pddl.object_pruning import ObjectPruning
from embodied_dialog.planning.pddl.pddl_state import PddlState


def _reachable(pruning: ObjectPruning, pddl_state: PddlState) -> set[Literal]:
    """The needed literals that could come true if no step undid another's work."""
    reached = {
        Literal((ABSENT, name), holds=False)
        for name, placeholder in pddl_state.placeholders.items()
        if placeholder.cost is not None
    }
    while fresh := [
        literal
        for literal, ways in pruning.ways.items()
        if literal not in reached
        and any(all(n in reached or n not in pruning.ways for n in way.needs) for way in ways)
    ]:
        reached.update(fresh)
    return reached


def is_within_reach(grounded: GroundedGoal, pruning: ObjectPruning, pddl_state: PddlState) -> bool:
    """Whether each condition of some option could be met, taken by itself."""
    beyond = pruning.ways.keys() - _reachable(pruning, pddl_state)
    return any(beyond.isdisjoint(option.literals) for option in grounded.options)


def explain(grounded: GroundedGoal, pruning: ObjectPruning, pddl_state: PddlState) -> Trouble:
    reached = _reachable(pruning, pddl_state)

    def unmet(needs: tuple[Literal, ...]) -> list[Literal]:
        return [need for need in needs if need in pruning.ways and need not in reached]

    blocked = _shortest([unmet(option.literals) for option in grounded.options])
    if not blocked:
        # Each condition could be met, but not all at once, or not with this instrument.
        wanted = [lit for lit in grounded.options[0].literals if lit.atom[0] != ABSENT]
        last = next((lit for lit in reversed(wanted) if lit in pruning.ways), None)
        return _trouble(last or grounded.options[0].literals[-1], pddl_state, grounded.instrument)
    path = [blocked[0]]
    while path[-1].atom[0] != ABSENT:
        options = [unmet(way.needs) for way in pruning.ways[path[-1]]]
        options = [needs for needs in options if not any(need in path for need in needs)]
        if not options:
            break
        path.append(min(_shortest(options), key=lambda need: need.atom[0] != ABSENT))
    root = path[-1]
    if root.atom[0] == ABSENT:
        return Trouble(TroubleKind.MISSING, subject=_mention(root.atom[1], pddl_state))
    obstacle = _obstacle(root, pruning, pddl_state)
    named = (lit for lit in reversed(path) if lit.atom[0] != HAND_EMPTY)
    return _trouble(obstacle or next(named, root), pddl_state, "")


def _shortest(lists: list[list[Literal]]) -> list[Literal]:
    return min(lists, key=len)


def _obstacle(literal: Literal, pruning: ObjectPruning, pddl_state: PddlState) -> Literal | None:
    """The affordance, or the fit, that the literal's own subject lacks."""
    state = pddl_state.domain.states.get(literal.atom[0])
    if (
        state
        and state.needs
        and not pddl_state.holds(needed := Literal((state.needs, literal.atom[1])))
    ):
        return needed
    telling = (
        obstacle
        for obstacle in pruning.obstacles.get(literal, ())
        if obstacle.holds
        # That it cannot be carried to a machine is not what is wrong with a broken microwave.
        and (obstacle.atom[0] != PORTABLE or literal.atom[0] in (IN, HOLDING))
        and set(obstacle.atom[1:]) <= set(literal.atom[1:])
        and (obstacle.atom[0] == FITS or obstacle.atom[0] in pddl_state.domain.affordances)
    )
    return next(telling, None)


def _mention(name: str, pddl_state: PddlState) -> Mention | None:
    if belief := pddl_state.world.by_id.get(name):
        return mention(pddl_state.domain, pddl_state.world, belief)
    placeholder = pddl_state.placeholders.get(name)
    return Mention(placeholder.category, traits=placeholder.traits) if placeholder else None


def _trouble(literal: Literal, pddl_state: PddlState, instrument: str) -> Trouble:
    predicate, *terms = literal.atom
    subject, second = [*terms, "", ""][:2]
    other = _mention(second, pddl_state)
    trait = Trait(predicate, "" if other else second, literal.holds)
    if predicate == JUST_RUN:
        trait = Trait(ON)
    elif rules := pddl_state.domain.derived.get(predicate):
        # A derived predicate means nothing to a person, but the state behind it does.
        fitting = (r for r in rules if pddl_state.holds(Literal((r[0].predicate, subject))))
        state = next(fitting, rules[0])[-1]
        trait = Trait(state.predicate, state.value, state.holds == literal.holds)
    return Trouble(
        TroubleKind.IMPOSSIBLE,
        subject=_mention(subject, pddl_state),
        other=other or _mention(instrument, pddl_state),
        trait=trait,
    )
