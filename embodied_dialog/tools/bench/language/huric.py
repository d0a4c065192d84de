"""Translates a reading's program into a HuRIC frame. Nothing is decided here."""

import ast
import re
from collections.abc import Iterator

from embodied_dialog.core import bodies
from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.names import EITHER, stems
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import goal_call, read_goal
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.tasks import SPEAKER, Goal, Reference, RelationKind
from embodied_dialog.core.traits import HOLDING, NAME, ON, OPEN, PERSON
from embodied_dialog.executive.skill import installed_skills
from embodied_dialog.language.goal_grammar.grammar_file import VerbFrame, read_grammar
from embodied_dialog.language.order_grammar.words_file import read_order_words
from embodied_dialog.tools.bench.language.language_cases import Fields
from embodied_dialog.tools.bench.language.vocabularies import household

_ACTIONS = {
    **dict.fromkeys((bodies.GO_TO, bodies.MOVE, "go_to", "come", "come_back"), "go"),
    **dict.fromkeys((bodies.APPROACH, "find", "look_for", "whereabouts"), "find"),
    **dict.fromkeys((bodies.PICKUP, "fetch", HOLDING), "take"),
    **dict.fromkeys((bodies.HAND_OVER, "give", "guide"), "bring"),
    **dict.fromkeys((bodies.TOGGLE, ON), "switch"),
    **dict.fromkeys((bodies.OPEN_UP, bodies.CLOSE, OPEN), "open-close"),
    bodies.PLACE: "put",
    bodies.TURN: "turn",
    bodies.FOLLOW: "follow",
}
_Role = Reference | str | None
"""A thing or a person, or the name of a place, or `SPEAKER`."""


def frame(reading: Reading) -> Fields:
    """HuRIC labels the head word that was said, so each role goes back to its word in the text.

    It also tells "bring" from "put", and "go to" from "find", which are one step in a program. The
    verb that was said names the frame then.
    """
    table, text = reading.mentioned, reading.text
    if reading.act is DialogAct.STATEMENT and table:
        return _fields(text, "tell", table[0], _whereabouts(table[0], table))
    steps = [step for step in _steps(reading.program) if step[0] in _ACTIONS.values()]
    if not steps:
        return _fields(text, "", None, None)
    action, thing, place = steps[-1]
    thing = thing or next((earlier for _, earlier, _ in steps if earlier), None)
    if action == "find" and _says(text, VerbFrame.GO, VerbFrame.MOVE):
        return _fields(text, "go", None, thing)
    if action == "put" and _says(text, VerbFrame.TAKE, VerbFrame.MOVE):
        action = "bring"
    if action == "bring" and place == SPEAKER and not _word_for(SPEAKER, text):
        action, place = "take", None
    if action in ("take", "find") and isinstance(thing, Reference):
        near = action == "take" and all(r.kind is RelationKind.NEAR for r in thing.relations)
        place = (thing.room if near else _whereabouts(thing, table)) or next(
            (p for a, _, p in steps if a == "go"), None
        )
    if isinstance(place, Reference) and place.category == SURFACE:
        place = next((table[relation.other] for relation in place.relations), place.room)
    return _fields(text, action, None if action == "go" else thing, place)


def _steps(program: Program) -> Iterator[tuple[str, _Role, _Role]]:
    for statement in program.statements:
        call = getattr(statement, "value", None)
        if goal := goal_call(statement):
            yield _of_goal(read_goal(goal, program.names), program.references)
        elif isinstance(call, ast.Call) and (
            skill := installed_skills().get(ast.unparse(call.func))
        ):
            given = skill.signature.bind_partial(*call.args).arguments
            first, second = ([_of_node(node, program) for node in given.values()] + [None] * 2)[:2]
            action = _ACTIONS.get(skill.name, skill.name)
            yield (action, None, first) if action == "go" else (action, first, second)


def _of_goal(goal: Goal, table: tuple[Reference, ...]) -> tuple[str, _Role, _Role]:
    def role(index: int | None) -> _Role:
        return None if index is None else table[index]

    if goal.verb == bodies.HAND_OVER:
        return "bring", role(goal.instrument), role(goal.target) or SPEAKER
    if not goal.conditions:
        followed = SPEAKER if goal.verb == bodies.FOLLOW else None
        return _ACTIONS.get(goal.verb, ""), role(goal.target) or followed, goal.room
    last = goal.conditions[-1]
    put = last.other is not None or (last.trait.predicate == HOLDING and not last.trait.holds)
    return (
        "put" if put else _ACTIONS.get(last.trait.predicate, ""),
        role(last.subject),
        role(last.other),
    )


def _of_node(node: ast.expr, program: Program) -> _Role:
    if isinstance(node, ast.Name) and node.id in program.names:
        return program.references[program.names.index(node.id)]
    return str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)


def _whereabouts(said: Reference, table: tuple[Reference, ...]) -> _Role:
    related = sorted(said.relations, key=lambda relation: relation.kind is not RelationKind.IN)
    return table[related[0].other] if related else said.room


def _says(text: str, *frames: VerbFrame) -> bool:
    verbs = (verb for each in frames for verb in read_grammar().verbs[each])
    return any(re.search(rf"\b{re.escape(verb)}\b", text, re.IGNORECASE) for verb in verbs)


def _fields(text: str, action: str, thing: _Role, place: _Role) -> Fields:
    return {"action": action, "object": _word_for(thing, text), "place": _word_for(place, text)}


def _word_for(role: _Role, text: str) -> str:
    words: list[str] = re.findall(r"[\w-]+", text.lower())
    own = [stems(word)[-1:] for word in words]
    for name in sorted(_names(role), key=len, reverse=True):
        wanted = [stems(word)[-1:] for word in name.split()]
        for at in range(len(words)):
            if wanted and own[at : at + len(wanted)] == wanted:
                head = name.split().index("of") if " of " in name else len(wanted)
                return words[at + head - 1]
    return ""


def _names(role: _Role) -> tuple[str, ...]:
    domain, book = household(), read_order_words()
    if role == SPEAKER:
        return book.pronouns["speaker"]
    if not isinstance(role, Reference):
        keys = (role or "").split(EITHER)
        return tuple(
            n for key in keys for n in (domain.rooms[key].names if key in domain.rooms else [key])
        )
    if role.pronoun and not role.category:
        return (*book.pronouns["thing"], *book.pronouns["either"])
    entry = domain.categories.get(role.category)
    called = tuple(trait.value for trait in role.traits if trait.predicate == NAME)
    pronouns = (
        (*book.pronouns["person"], *book.pronouns["either"]) if role.category == PERSON else ()
    )
    return called or (*(entry.names if entry else [role.category]), *pronouns)
