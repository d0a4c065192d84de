"""Says what the robot is doing, each thing once, and how many of the goals are done."""

from dataclasses import replace

from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.task_reports import Mention, Phase, Progress, TroubleKind
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import Line, line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy

_WORTH_COUNTING = 3
"""Goals."""
_SEARCHES_BEFORE_A_TIP = 2


class ProgressReports(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._job: Job | None = None
        self._said: list[tuple[int, tuple[Line, ...]]] = []
        self._heading = ""

    def watch(self, job: Job, progress: Progress) -> None:
        context = self.context
        if job is not self._job:
            self._job, self._said, self._heading = job, [], ""
        lines = self._lines(job, progress)
        if progress.phase in (Phase.SEARCHING, Phase.TRAVELLING):
            self._heading = progress.room or (progress.other.room if progress.other else "")
        again = (progress.goal, lines) in self._said or [lines] == [x for _, x in self._said[-1:]]
        if context.stopping or not lines or again:
            return
        self._said.append((progress.goal, lines))
        context.lines += lines
        if progress.phase is Phase.GOAL_SKIPPED:
            context.state.setback = lines[:-1]
        elif progress.phase is Phase.SEARCHING:
            searches = sum("searching" in said[0].act for _, said in self._said)
            context.tip(
                "inform.tip_where" if searches > _SEARCHES_BEFORE_A_TIP else "inform.tip_stop"
            )

    def _lines(self, job: Job, progress: Progress) -> tuple[Line, ...]:
        context, describer, trouble = self.context, self.context.describer, progress.trouble
        count, here = len(job.task.goals), context.world.moment.body.room
        match progress.phase:
            case Phase.SEARCHING:
                return (self._searching(progress),)
            case Phase.TRAVELLING if progress.room not in ("", here, self._heading):
                return (line("inform.travelling", room=describer.room(progress.room)),)
            case Phase.ACTING if step := self._step(job, progress):
                return (line("inform.doing", step=step),)
            # What is missing follows from a setback that has already been told.
            case Phase.RECOVERING if trouble and trouble.kind is not TroubleKind.MISSING:
                return *context.explainer.explain(trouble), line("inform.recovering")
            case Phase.GOAL_SKIPPED:
                return *context.explainer.explain(trouble), line("inform.skipping")
            case Phase.GOAL_DONE if (
                count >= _WORTH_COUNTING and job.left and job.run.program.is_plain
            ):
                return (line("inform.goal_done", done=count - len(job.left), count=count),)
        return ()

    def _step(self, job: Job, progress: Progress) -> str:
        context, goal, held = self.context, job.goal(progress.goal), self.context.world.held
        if progress.other is None and held:
            progress = replace(progress, other=Mention(held.category))
        asked = goal is not None and goal.verb == progress.verb
        phrases = context.phrases.doing | (context.phrases.doing_if_asked if asked else {})
        keys = [
            f"{progress.verb} {tag}" for tag in sorted(context.describer.tags(progress.subject))
        ]
        phrase = next((phrases[key] for key in (*keys, progress.verb) if key in phrases), None)
        step = (progress.verb, progress.subject, progress.other, progress.room)
        return context.describer.step(phrase, *step) if phrase else ""

    def _searching(self, progress: Progress) -> Line:
        describer = self.context.describer
        thing = describer.described(progress.subject, placed=False)
        if progress.subject and progress.subject.category == SURFACE:
            thing = describer.some(SURFACE)
        if progress.other:
            return line(
                "inform.searching_inside", thing=thing, other=describer.thing(progress.other)
            )
        if not progress.room:
            return line("inform.searching", thing=thing)
        return line("inform.searching_room", thing=thing, room=describer.room(progress.room))
