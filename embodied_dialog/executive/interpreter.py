"""Runs a program one request at a time. All its state is a `Run`, which is plain data."""

import ast
from dataclasses import dataclass, field, replace
from typing import Any

from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.names import HERE
from embodied_dialog.core.overview import OrderResult
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Quantifier, Reference, Task, used_by, with_landmarks
from embodied_dialog.executive.expressions import Evaluator, descriptions_in
from embodied_dialog.executive.instructions import (
    Branch,
    Enter,
    Execute,
    PlanInstruction,
    Round,
    flatten,
)
from embodied_dialog.executive.planner_context import PlannedContext
from embodied_dialog.executive.python_body_context import DirectContext
from embodied_dialog.executive.requests import (
    Achieve,
    Request,
    SkillError,
    Steps,
    is_failure,
    is_lasting,
)
from embodied_dialog.executive.skill_context import Environment, SkillContext
from embodied_dialog.executive.values import Entity, from_json, to_json

MOST_ROUNDS = 1000
"""Of one loop."""
_MOST_IDLE_STEPS = 100_000
"""Instructions in a row that ask nothing of the robot, and so could not be stopped."""


_MOST_RESULTS = 100


@dataclass(frozen=True)
class LoopProgress:
    round: int
    total: int
    """Zero for a `while`."""
    item: str = ""
    """What the round is about, in words."""


@dataclass
class Run:
    program: Program
    origin: BodyState = field(default_factory=BodyState)
    """Where the order was given."""
    at: int = 0
    """The instruction that is under way."""
    variables: dict[str, Any] = field(default_factory=dict)
    """As they were when that began."""
    loops: dict[int, Any] = field(default_factory=dict)
    """For each loop, the items that are left, or the rounds so far."""
    answers: list[tuple[bool, Any]] = field(default_factory=list)
    """To the instruction's requests so far, each with whether the request had a lasting effect.

    A skill is a generator, which cannot be stored. Given these again, it comes to the same point.
    """
    passed: dict[int, bool] = field(default_factory=dict)
    """The instructions that have ended in this round, each with whether it went on to the next."""
    rounds: dict[int, LoopProgress] = field(default_factory=dict)
    results: list[OrderResult] = field(default_factory=list)
    """These three are only for showing."""

    def rewind(self) -> None:
        """Forgets the looks, trips and failures since the last deed, to try them anew."""
        while self.answers and (not self.answers[-1][0] or is_failure(self.answers[-1][1])):
            self.answers.pop()


def context_for(
    environment: Environment, origin: BodyState, variables: dict[str, Any]
) -> SkillContext:
    kind = PlannedContext if environment.domain.plans else DirectContext
    return kind(environment, origin, variables)


class Interpreter:
    def __init__(self, run: Run, environment: Environment) -> None:
        self.run = run
        self._environment = environment
        self._code = flatten(run.program)
        self._descriptions = descriptions_in(run.program)
        self._waiting: tuple[Steps[int], Request] | None = None

    @property
    def line(self) -> int:
        """Of the statement that is under way. Zero once the program has ended."""
        return self._code[self.run.at].statement.lineno if self.run.at < len(self._code) else 0

    def request(self) -> Request | None:
        """What the program is waiting for, or None if it has ended. Raises `SkillError`."""
        for _ in range(_MOST_IDLE_STEPS):
            if self._waiting or self.run.at >= len(self._code):
                return self._waiting[1] if self._waiting else None
            steps = self._perform()
            for answer in (None, *(answer for _, answer in self.run.answers)):
                if not self._send(steps, answer):
                    break
        raise SkillError(self._environment.words.act("fallback.endless"))

    def answer(self, answer: Any) -> None:
        """To the request that is waiting. Raises `SkillError`."""
        assert self._waiting
        steps, request = self._waiting
        self.run.answers.append((is_lasting(request), answer))
        self._send(steps, answer)

    def redo_from(self, reference: int) -> None:
        """Goes back to the first statement about a reference that has been corrected."""
        program, run = self.run.program, self.run
        about = (
            statement
            for statement in program.statements
            if reference in with_landmarks(program.uses(statement), program.references)
        )
        line = next((statement.lineno for statement in about), self.line)
        starts = (at for at, each in enumerate(self._code) if _last_line(each) >= line)
        if (start := next(starts, run.at)) <= run.at:
            run.at, run.answers, self._waiting = start, [], None
            self._untrace(start, len(self._code))
        run.variables.pop(program.names[reference], None)

    def _send(self, steps: Steps[int], answer: Any) -> bool:
        """Whether the instruction has more to ask."""
        self._waiting = None
        try:
            self._waiting = steps, steps.send(answer)
        except StopIteration as end:
            self.run.at, self.run.answers = end.value, []
        except SkillError:
            raise
        except Exception as error:  # A skill may be anybody's code, and a program anybody's text.
            cause = f"line {self.line}: {type(error).__name__}: {error}"
            raise SkillError(
                self._environment.words.act("fallback.program", cause=cause)
            ) from error
        return self._waiting is not None

    def _perform(self) -> Steps[int]:
        """Returns the next instruction. Nothing of the run changes until this one has ended."""
        run, following = self.run, self.run.at + 1
        variables = {k: from_json(v, self._descriptions) for k, v in run.variables.items()}
        context = context_for(self._environment, run.origin, variables)
        evaluator = Evaluator(context, self._descriptions, variables, self._environment.places)
        match self._code[run.at]:
            case Execute(statement):
                yield from evaluator.execute(statement)
            case PlanInstruction() as plan:
                yield from self._achieve(plan, evaluator, variables)
            case Branch(_, test, target) if not (test and (yield from evaluator.holds(test))):
                following = target
            case Enter(ast.For(iter=items)):
                run.loops[following] = to_json((yield from evaluator.items(items)))
            case Enter():
                run.loops[following] = 0
            case Round() as start if not self._begin_round(start, variables, context):
                following = start.target
        run.variables = {name: to_json(value) for name, value in variables.items()}
        run.passed[run.at] = following == run.at + 1
        around = (p.item for at, p in sorted(run.rounds.items()) if self._is_within(at))
        about = next(filter(None, around), "")
        run.results += [OrderResult(sentence, about) for sentence in evaluator.findings]
        del run.results[:-_MOST_RESULTS]
        return following

    def _is_within(self, loop: int) -> bool:
        start = self._code[loop]
        return isinstance(start, Round) and loop < self.run.at < start.target

    def _untrace(self, start: int, end: int) -> None:
        for at in range(start, end):
            self.run.passed.pop(at, None)
            self.run.rounds.pop(at, None)

    def _begin_round(self, start: Round, variables: dict[str, Any], context: SkillContext) -> bool:
        run, left = self.run, self.run.loops[self.run.at]
        if isinstance(start.statement, ast.While):
            if left >= MOST_ROUNDS:
                run.loops[run.at] = 0  # So that "carry on" does.
                raise SkillError(self._environment.words.act("fallback.endless"))
            run.loops[run.at] += 1
        elif not left:
            return False
        for name in start.fresh:
            variables.pop(name, None)
        number = run.rounds[run.at].round + 1 if run.at in run.rounds else 1
        self._untrace(run.at, start.target)
        run.rounds[run.at] = LoopProgress(number, 0)
        if isinstance(start.statement, ast.For):
            assert isinstance(start.statement.target, ast.Name)
            item = variables[start.statement.target.id] = from_json(left.pop(0), self._descriptions)
            words = "" if isinstance(item, int) else context.text(item)
            run.rounds[run.at] = LoopProgress(number, number + len(left), words)
        return True

    def _achieve(
        self, plan: PlanInstruction, evaluator: Evaluator, variables: dict[str, Any]
    ) -> Steps[None]:
        """The task keeps the program's indices, and has only the references that it needs."""
        program, here = self.run.program, str(variables.get(HERE) or self.run.origin.room)
        used = [index for goal in plan.goals for index in used_by(goal)]
        needed = with_landmarks(used, program.references)
        table, bindings = [Reference()] * len(program.names), dict[int, tuple[str, ...]]()
        for index in range(len(table)) if program.is_plain else needed:
            wanted = evaluator.described(program.names[index])
            said = program.references[index] if wanted.name else wanted.reference
            if wanted.known and said.quantifier.is_plural and not wanted.name:
                said = replace(said, quantifier=Quantifier.COUNT, count=len(wanted.known))
            table[index] = replace(said, room=here) if said.room == HERE else said
            bindings |= {index: tuple(each.id for each in wanted.known)} if wanted.known else {}
        bound = yield Achieve(Task("", tuple(table), plan.goals, bindings))
        for index in needed:
            if bound[index] and program.names[index] in program.declared:
                variables[program.names[index]] = [Entity(**each) for each in bound[index]]
        if rooms := [goal.room for goal in plan.goals if goal.room]:
            variables[HERE] = rooms[-1]


def _last_line(instruction: Execute | PlanInstruction | Branch | Enter | Round) -> int:
    goals = len(instruction.goals) if isinstance(instruction, PlanInstruction) else 1
    return instruction.statement.lineno + goals - 1
