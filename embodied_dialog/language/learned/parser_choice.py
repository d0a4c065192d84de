"""Chooses between a grammar's reading and the learned parser's."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO, PICKUP
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import EITHER, HERE, plain_words
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import SURE_ENOUGH, DialogAct, Reading, RunnerUp
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference, used_by
from embodied_dialog.core.traits import HOLDING, NAME, Trait
from embodied_dialog.executive.skill import Skill
from embodied_dialog.language.goal_grammar.parser import GoalParser
from embodied_dialog.language.learned.outlines import step_kinds
from embodied_dialog.language.learned.parser import GUESSED, Candidate

_MOST_RUNNERS_UP = 3
_SURE = 0.8
"""That an apparent answer is an order."""
_LIKELY, _PLAINLY = 0.5, 0.9
_CALLED_FOR_OUTLINES = ("go_to", "find_all", "sort_out")
_DEEDS = ("give", "put", "guide", "follow", "tell", "ask", "answer", "count", "compare")


def reading_of(text: str, found: Sequence[Candidate]) -> Reading:
    best, *others = found
    whole = [RunnerUp(o.program, o.confidence) for o in others if o.program and not o.unread]
    reading = Reading(text, DialogAct.DIRECTIVE, best.program, unread=best.unread)
    return replace(reading, confidence=best.confidence, runners_up=tuple(whole[:_MOST_RUNNERS_UP]))


class ParserChoice:
    """Each method takes the grammars' reading and the learned parser's candidates."""

    def __init__(self, domain: Domain, goals: GoalParser, skills: Mapping[str, Skill]) -> None:
        self._domain, self._goals = domain, goals
        self._own = skills.keys() - {*step_kinds(), *_CALLED_FOR_OUTLINES}

    def for_a_part(self, partial: Reading, found: Sequence[Candidate]) -> Reading:
        """The grammars have not read all of it as an order."""
        if not found or partial.corrects:
            return partial
        if not found[0].program:  # A chore that is about as likely is worth asking about.
            least = _SURE * found[0].chance
            found = [each for each in found if each.is_a_chore and each.chance >= least] or found
        learned, lexicon = reading_of(partial.text, found), self._goals.lexicon
        if not learned.program:
            if partial.program or partial.objections or partial.act is not DialogAct.UNKNOWN:
                return partial
            is_about_things = self._goals.names_a_thing(partial.text)
            return replace(
                learned, act=DialogAct.UNKNOWN if is_about_things else DialogAct.OUT_OF_DOMAIN
            )
        said = [
            w for w in lexicon.words(partial.text) if (w.text,) not in lexicon.determiners.meanings
        ]
        is_a_name = [word.said for word in said] == plain_words(" ".join(found[0].copied))
        is_an_answer = (
            partial.act in (DialogAct.ANSWER, DialogAct.STATEMENT)
            and partial.references
            and not partial.unread
        )
        if (is_a_name and len(found[0].copied) == 1) or (
            is_an_answer and (learned.confidence < _SURE or len(found[0].copied) < 2)
        ):
            return partial
        return self._for_the_planner(partial, learned, found[0]) if self._domain.plans else learned

    def as_heard(self, text: str, found: Sequence[Candidate]) -> Reading | None:
        """No word is put right in "move two boxes", which makes sense as it stands."""
        if not (found and found[0].is_a_chore and found[0].confidence >= _PLAINLY):
            return None
        learned = self.for_a_part(Reading(text, DialogAct.UNKNOWN), found)
        return learned if learned.program else None

    def for_an_order(self, literal: Reading, found: Sequence[Candidate]) -> Reading:
        """The order grammar takes any unknown words for a name or a message, and is often wrong.

        The model has never met a skill that no outline has, such as one of the user's own.
        """
        if not self._own.isdisjoint(_calls(literal.program)):
            return literal
        learned = self.for_a_part(literal, found)
        sure = learned.confidence >= SURE_ENOUGH and learned.program and not learned.unread
        # The grammar can only guess how far a branch or a loop reaches.
        nested = learned.confidence >= _PLAINLY and any(
            isinstance(each, ast.If | ast.For | ast.While) for each in literal.program.statements
        )
        if sure and (nested or _deeds(learned.program) != _deeds(literal.program)):
            return learned
        return self.for_goals(literal, found)

    def for_goals(self, literal: Reading, found: Sequence[Candidate]) -> Reading:
        """The model knows household tasks better than the grammar, if it accounts for each word.

        Where the grammar's reading stands, the model adds which kind of table "the table" is.
        """
        domain, program = self._domain, literal.program
        if not (chores := [each for each in found if each.is_a_chore and domain.has_look_alikes]):
            return literal
        chore = reading_of(literal.text, chores)
        differs = chore.confidence > GUESSED and _demands(chore.program) != _demands(program)
        # In "from the fridge to the sink" the grammar saw no word for a state, and there is none.
        bare = not any(r.traits for r in program.references) and len(_demands(program)) < 2
        invents = bare and self._goals.is_far_fetched(literal.text, chore.program)
        if differs and not invents and self._is_akin(chore.program, program):
            unread = self._goals.left_out(literal.text, chore.program)
            # The grammar would only go up to the thing.
            if not unread or not any(
                goal.conditions for goal in (*program.goals, *chore.program.goals)
            ):
                return self._trusted(replace(chore, unread=unread))
        meant = {said.category: said.likely for said in reversed(chore.program.references)}

        def preferring(said: Reference) -> Reference:
            return replace(said, likely=meant.get(said.category) or said.likely)

        program = program.with_references(list(map(preferring, program.references)))
        program = _with_wishes(program, chore.program) if differs and program.is_plain else program
        return replace(literal, program=program, runners_up=literal.runners_up or chore.runners_up)

    def _for_the_planner(self, partial: Reading, learned: Reading, best: Candidate) -> Reading:
        """A program with an unknown name is passed on only for the checker to name it."""
        domain, program = self._domain, learned.program
        if any(
            (said.category and not domain.is_tag(said.category))
            or said.room.partition(EITHER)[0] not in ("", HERE, *domain.rooms)
            for said in program.references
        ):
            return learned if learned.confidence >= _LIKELY and not partial.program else partial
        if program.is_plain and not learned.unread:
            learned = replace(learned, unread=self._goals.left_out(learned.text, program))
        learned = self._trusted(learned)
        doubted = learned.unread or learned.confidence < SURE_ENOUGH
        words = self._goals.lexicon.words(learned.text)
        plainly = best.is_a_chore and best.confidence >= _PLAINLY
        if (
            (
                doubted
                and not plainly
                and self._goals.lexicon.is_qualified(words)
                and program.is_plain
            )
            or ((learned.unread or not best.is_a_chore) and best.chance < _LIKELY)
            or (doubted and partial.mentioned and not best.is_a_chore)
            or (
                best.is_a_chore
                and not plainly
                and partial.program
                and not self._is_akin(program, partial.program)
            )
            or (partial.act in (DialogAct.IMPOSSIBLE, DialogAct.INCOMPLETE) and partial.runners_up)
        ):
            return partial
        return learned

    def _trusted(self, learned: Reading) -> Reading:
        far = self._goals.is_far_fetched(learned.text, learned.program)
        return replace(learned, confidence=min(learned.confidence, GUESSED)) if far else learned

    def _is_akin(self, chore: Program, literal: Program) -> bool:
        """ "Grab the phone on the table" puts it nowhere, and two things put down stay apart."""
        verbs, moved = {goal.verb for goal in literal.goals}, _moved(literal)
        if _moved(chore):
            return len(moved) == 1 or (not moved and not verbs.isdisjoint(self._domain.macros))
        return literal.is_plain and not moved and verbs != {PICKUP}


def _calls(program: Program) -> list[str]:
    calls = sorted(program.calls, key=lambda call: (call.lineno, call.col_offset))
    return [ast.unparse(call.func) for call in calls]


def _deeds(program: Program) -> object:
    """Two readings that agree in this are alike."""
    table = program.references
    things = {(said.category, *(t for t in said.traits if t.predicate == NAME)) for said in table}
    return things, [name for name in _calls(program) if name in _DEEDS]


def _with_wishes(literal: Program, chore: Program) -> Program:
    """In "put a clean plate away", the plate is to be made clean."""
    table, goals, last = list(literal.references), literal.goals, literal.goals[-1]
    subject = next(iter(used_by(last)), None)
    if subject is None or table[subject].quantifier is Quantifier.THE or last.verb == PICKUP:
        return literal
    wanted = {condition.trait for goal in chore.goals for condition in goal.conditions}
    traits = table[subject].traits
    table[subject] = replace(table[subject], traits=tuple(t for t in traits if t not in wanted))
    wishes = tuple(Condition(subject, trait) for trait in traits if trait in wanted)
    return Program.of(table, [*goals[:-1], Goal(wishes), last]) if wishes else literal


def _moved(program: Program) -> set[int]:
    return {c.subject for goal in program.goals for c in goal.conditions if c.other is not None}


def _demands(program: Program) -> set[object]:
    """What is to hold in the end, whichever objects it is of."""
    kinds = dict[int | None, str](enumerate(said.category for said in program.references))
    macros = {goal.verb for goal in program.goals if not goal.conditions} - {APPROACH, GO_TO}
    conditions = (c for goal in program.goals for c in goal.conditions if c.trait != Trait(HOLDING))
    return macros | {(kinds[c.subject], c.trait, kinds.get(c.other)) for c in conditions}
