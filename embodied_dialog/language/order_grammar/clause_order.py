"""Puts an order's clauses in the order in which they are to run."""

from collections.abc import Sequence

from embodied_dialog.language.order_grammar.clauses import GOALS, SKILL, OrderClause
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.words_file import OrderWords

BRANCHES = ("if", "unless")
_MAY_TRAIL = (*BRANCHES, "when", "delay", "each")
_ACTIONS = (SKILL, GOALS, "report")


def in_running_order(
    clauses: Sequence[OrderClause], book: OrderWords
) -> list[tuple[OrderClause, list[OrderClause]]]:
    """Each clause that has not been taken back, with its guards."""
    return _conditions_first(_in_time_order(_without_retracted(clauses)), book)


def _without_retracted(clauses: Sequence[OrderClause]) -> list[OrderClause]:
    kept: list[OrderClause] = []
    if [clause.kind for clause in clauses] == ["never", SKILL, SKILL]:  # "Don't do that, do this".
        wanted = clauses[-1]
        single = not any(n.reference.quantifier.is_plural for n in wanted.readings[0].nouns)
        if single and not wanted.link and (wanted.pause or wanted.opens_sentence):
            return [wanted]
    for at, clause in enumerate(clauses):
        if clause.kind != "retract":
            kept.append(clause)
        elif at + 1 == len(clauses) or len(kept) != 1:  # It may take back one clause, or all.
            raise UnreadableError(clause)
        else:
            kept.clear()
    return kept


def _in_time_order(clauses: Sequence[OrderClause]) -> list[OrderClause]:
    """ "Before you do this, do that" and "do this after you do that" change places."""
    ordered = list(clauses)
    for marker in (clause for clause in clauses if clause.kind in ("after", "before", "but_first")):
        at = next(at for at, clause in enumerate(ordered) if clause is marker)
        del ordered[at]
        leads = marker.kind != "but_first" and bool(marker.opens_sentence or marker.link)
        first = at if leads else at - 1
        pair, others = (
            ordered[max(first, 0) : first + 2],
            [*ordered[: max(first, 0)], *ordered[first + 2 :]],
        )
        if len(pair) < 2 or any(clause.kind not in _ACTIONS for clause in pair):
            raise UnreadableError(marker)
        if marker.kind == "but_first" or leads == (marker.kind == "before"):
            if others:  # It is not plain how many clauses are to wait.
                raise UnreadableError(marker)
            ordered = pair[::-1]
    return ordered


def _conditions_first(
    clauses: Sequence[OrderClause], book: OrderWords
) -> list[tuple[OrderClause, list[OrderClause]]]:
    """Each clause with those that are said after it and come before it: "in five minutes"."""
    ordered: list[tuple[OrderClause, list[OrderClause]]] = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        words = clause.readings[0].slots.get("", [""])
        guard = clause.kind in _MAY_TRAIL and words[0] not in book.commands_too
        leads = (
            following
            and not following.opens_sentence
            and following.kind != "else"
            and (not following.link or (following.link == "then" and clause.pause))
            and following.kind in (*_ACTIONS, "next_person")
        )
        alone = not clause.link and not (clause.opens_sentence and following)
        if guard and alone and not leads and ordered and ordered[-1][0].kind in _ACTIONS:
            ordered[-1][1].insert(0, clause)
        elif guard and clause.kind == "when" and following is None:
            raise UnreadableError(clause)
        else:
            ordered.append((clause, []))
    return ordered
