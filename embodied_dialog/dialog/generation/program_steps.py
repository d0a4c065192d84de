"""A program as nested steps in plain words, each with how far its order has got."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from embodied_dialog.core.overview import ProgramStep, StepState
from embodied_dialog.core.program_text import goal_call
from embodied_dialog.core.task_reports import OrderStatus
from embodied_dialog.dialog.generation.program_words import ProgramWords
from embodied_dialog.dialog.generation.replies import ReplyPhrase
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.executive.instructions import PlanInstruction, Round, flatten

_AT_THE_STEP = {
    OrderStatus.QUEUED: StepState.NEXT,
    OrderStatus.RUNNING: StepState.CURRENT,
    OrderStatus.NEEDS_INPUT: StepState.WAITING,
    OrderStatus.CANCELLED: StepState.STOPPED,
    OrderStatus.FAILED: StepState.FAILED,
    OrderStatus.DONE: StepState.DONE,
}


def program_steps(
    job: Job, words: ProgramWords, phrases: Mapping[str, ReplyPhrase]
) -> tuple[ProgramStep, ...]:
    return _Steps(job, words, phrases).block(job.run.program.statements)


class _Steps:
    def __init__(self, job: Job, words: ProgramWords, phrases: Mapping[str, ReplyPhrase]) -> None:
        self._job, self._run, self._program = job, job.run, job.run.program
        self._words, self._phrases = words, phrases
        self._code = flatten(self._program)
        self._first: dict[ast.stmt, int] = {}
        """Each statement's first instruction. Of goals that stand together, only the first's."""
        for at, instruction in enumerate(self._code):
            self._first.setdefault(instruction.statement, at)

    def block(self, statements: Sequence[ast.stmt]) -> tuple[ProgramStep, ...]:
        steps, at, goal = list[ProgramStep](), 0, 0
        for node in statements:
            at, goal = (self._first[node], 0) if node in self._first else (at, goal + 1)
            steps += self._statement(node, at, goal)
        return tuple(steps)

    def _statement(self, node: ast.stmt, at: int, goal: int) -> Iterator[ProgramStep]:
        match node:
            case ast.If():
                yield from self._calls(node.test, self._state(at))
                yield from self._branches(node, at)
            case ast.For():
                yield from self._calls(node.iter, self._state(at))
                items = self._words.items(self._program, node.iter)
                yield self._loop(self._phrases["step_for"](subject=items), node, at)
            case ast.While(ast.Constant()):
                yield self._loop(self._phrases["step_forever"](), node, at)
            case ast.While():
                test = self._words.condition(self._program, node.test)
                loop = self._loop(self._phrases["step_while"](subject=test), node, at)
                yield replace(
                    loop, steps=(*self._calls(node.test, self._state(at + 2)), *loop.steps)
                )
            case ast.Break():
                yield ProgramStep(self._phrases["step_break"](), self._state(at))
            case _ if goal_call(node):
                yield from self._calls(node, self._goal_state(at, goal))
            case _ if calls := self._calls(node, self._state(at)):
                yield from calls
            case ast.AugAssign() | ast.Expr():
                yield ProgramStep(self._phrases["step_note"](), self._state(at))

    def _calls(self, node: ast.AST, state: StepState) -> list[ProgramStep]:
        """One step, or none if it asks nothing of the robot."""
        said = list(self._words.steps(self._program, [node]))
        if not said:
            return []
        # A call's arguments are worked out before it.
        said = said if isinstance(node, ast.stmt) and goal_call(node) else said[::-1]
        then = self._phrases["then"]
        return [ProgramStep(reduce(lambda a, b: then(subject=a, steps=b), said), state)]

    def _branches(self, node: ast.If, at: int) -> Iterator[ProgramStep]:
        held, test = self._run.passed.get(at), self._words.condition(self._program, node.test)
        for text, arm, taken in (
            (self._phrases["step_if"](subject=test), node.body, held),
            (self._phrases["step_else"](), node.orelse, not held),
        ):
            step = ProgramStep(text, steps=self.block(arm))
            if held is not None and not taken:
                step = _passed_over(step)
            elif held is not None:
                is_open = any(self._is_at(each) for each in arm)
                step = replace(step, state=StepState.OPEN if is_open else StepState.DONE)
            yield from [step] * (bool(step.steps) or arm is node.body)

    def _loop(self, text: str, node: ast.For | ast.While, at: int) -> ProgramStep:
        start, progress, note = self._code[at + 1], self._run.rounds.get(at + 1), ""
        assert isinstance(start, Round)
        if progress and progress.total:
            note = self._phrases["round_of"](subject=progress.round, steps=progress.total)
        elif progress:
            note = self._phrases["round"](subject=progress.round)
        steps = self.block(node.body)
        if at not in self._run.passed:
            return ProgramStep(text, steps=steps)
        if not at < self._run.at < start.target:
            return ProgramStep(text, StepState.DONE, note, tuple(map(_passed_over, steps)))
        if progress and progress.item:
            note = self._phrases["round_about"](subject=note, steps=progress.item)
        return ProgramStep(text, StepState.OPEN, note, steps)

    def _is_at(self, statement: ast.stmt) -> bool:
        under_way = self._code[self._run.at : self._run.at + 1]
        return any(each.statement in ast.walk(statement) for each in under_way)

    def _state(self, at: int) -> StepState:
        if at == self._run.at:
            return _AT_THE_STEP[self._job.status]
        return StepState.DONE if at in self._run.passed else StepState.NEXT

    def _goal_state(self, at: int, goal: int) -> StepState:
        job, plan = self._job, self._code[at]
        if job.is_done and self._program.is_plain:
            return StepState.DONE
        if at != self._run.at:
            return self._state(at)
        assert isinstance(plan, PlanInstruction)
        left = job.left if job.has_a_task else list(range(len(plan.goals)))
        hopeful = [each for each in left if each not in job.skipped | job.given_up]
        if goal not in hopeful:
            return StepState.FAILED if goal in left else StepState.DONE
        current = job.reached if job.reached in hopeful else hopeful[0]
        return self._state(at) if goal == current else StepState.NEXT


def _passed_over(step: ProgramStep) -> ProgramStep:
    """What has not been done of it never will be."""
    state = StepState.SKIPPED if step.state is StepState.NEXT else step.state
    return replace(step, state=state, steps=tuple(map(_passed_over, step.steps)))
