"""Answers questions about the robot itself: where it is, what it holds, does and did, and why."""

import ast

from embodied_dialog.core.bodies import CLOSE, HIGHLIGHT, BodyState
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Mention, Phase, Progress
from embodied_dialog.core.traits import PERSON
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.referring_expressions import mention_of_belief
from embodied_dialog.dialog.generation.wording import Line, line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Deed
from embodied_dialog.dialog.stop_words import words
from embodied_dialog.executive.interpreter import context_for
from embodied_dialog.executive.skill import skills_for

_DEEDS_KEPT = 20
_MOST_GOALS = 4
_SHORT_WORD = 3


class RobotQuestions(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._latest: Progress | None = None
        self._sought: Mention | None = None

    def watch(self, job: Job, progress: Progress) -> None:
        self._latest = progress
        if progress.phase is Phase.SEARCHING:
            self._sought = progress.subject
        elif progress.plan or progress.phase is Phase.GOAL_DONE or progress.verb == HIGHLIGHT:
            self._sought = None
        if step := self._step(progress):
            deeds = self.context.state.deeds
            deeds[:] = [*deeds, Deed(step, self._why(step, job, progress))][-_DEEDS_KEPT:]

    def hear(self, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        match reading.act:
            case DialogAct.REPEAT if state.last_said[0] and not context.lines:
                context.repeating = True
            case DialogAct.REPEAT:
                context.say("fallback.nothing_said")
            case DialogAct.ASK_HELP:
                self._help()
            case DialogAct.ASK_ROOM if room := context.world.moment.body.room:
                context.say("inform.room", room=context.describer.room(room))
            case DialogAct.ASK_ROOM:
                context.say("inform.room_unknown")
            case DialogAct.ASK_ROOMS:
                self._rooms()
            case DialogAct.ASK_HOLDING:
                self._holding()
            case DialogAct.ASK_TASK:
                self._status()
            case DialogAct.ASK_WHY:
                self._explain(reading)
            case DialogAct.ASK_HINT if state.running:
                context.say("inform.next_step", step=self._next(state.running))
            case _:
                return False
        return True

    def _help(self) -> None:
        context, describer = self.context, self.context.describer
        room = describer.room(next(iter(context.domain.rooms), ""))
        thing = describer.the(next(iter(context.domain.kinds_of(PORTABLE)), PERSON))
        context.say("inform.help", room=room, thing=thing)
        body = context_for(context.environment, BodyState(), {})
        if added := [
            name.replace("_", " ")
            for name, skill in skills_for(context.domain).items()
            if not skill.is_shipped and all(map(body.can, skill.verbs))
        ]:
            context.say("inform.added_skills", names=describer.both(added))

    def _rooms(self) -> None:
        context, describer = self.context, self.context.describer
        if context.domain.rooms:
            within = context.domain.room_of
            rooms = (key for key in context.domain.rooms if within.get(key, key) == key)
            context.say("inform.rooms", rooms=describer.both(map(describer.room, rooms)))
        else:
            context.say("inform.no_rooms")
        if seen := {
            belief.room: None for belief in context.world.beliefs if belief.sighting and belief.room
        }:
            context.say("inform.rooms_seen", rooms=describer.both(map(describer.room, seen)))

    def _holding(self) -> None:
        context, world = self.context, self.context.world
        if world.held:
            thing = context.describer.described(mention_of_belief(world.held, world), placed=False)
            context.say("inform.holding", thing=thing)
        elif label := world.moment.body.holding:
            category, _ = context.domain.recognise(label) or (label, ())
            context.say("inform.holding", thing=context.describer.the(category))
        else:
            context.say("inform.holding_nothing")

    def _status(self) -> None:
        context, state = self.context, self.context.state
        job = (None if context.stopping else state.running) or state.unfinished or state.running
        if job is None:
            context.say("reply.idle" if state.latest else "inform.no_mission")
            if state.latest and state.latest.is_done:
                context.say("inform.last_done", words=context.describer.quoted(state.latest.asked))
            return
        working = job is state.running and not context.stopping
        context.say(
            "inform.working" if working else "inform.paused",
            words=context.describer.quoted(job.asked),
        )
        said, left = self._steps(job)
        done = [text for at, text in enumerate(said) if at not in left]
        if done:
            context.say("inform.goals_done", goals=context.describer.first_few(done, _MOST_GOALS))
        if len(said) > 1 and left:
            goals = context.describer.first_few([said[at] for at in left], _MOST_GOALS)
            context.say("inform.goals_left", goals=goals)
        if waiting := [
            context.describer.quoted(each.asked) for each in (*state.queue, *job.followers)
        ]:
            context.say("inform.queue", orders=context.describer.first_few(waiting, _MOST_GOALS))
        if not (working or state.question):
            context.say("propose.carry_on")

    def _steps(self, job: Job) -> tuple[list[str], list[int]]:
        """In words, and the indices of those that are left. A loop is left until it has ended."""
        context, program = self.context, job.run.program
        if program.is_plain:
            return [
                context.paraphraser.goal(g, job.task.references) for g in job.task.goals
            ], job.left
        past = [each for each in program.statements if (each.end_lineno or 0) < job.line]
        done = [each for each in past if not isinstance(each, ast.If)]
        said = list(context.words.steps(program, [*done, *program.statements[len(past) :]]))
        return said, list(range(len(list(context.words.steps(program, done))), len(said)))

    def _explain(self, reading: Reading) -> None:
        """About the deed that the question's words fit best, or else about what came last."""
        context, state = self.context, self.context.state
        asked = {word[:4] for word in words(reading.text) if len(word) > _SHORT_WORD}

        def fit(deed: Deed) -> int:
            return len(asked & {word[:4] for word in words(deed.step)})

        deed = max(reversed(state.deeds), key=fit, default=None)
        if deed and fit(deed):
            context.lines.append(deed.why)
        elif state.setback:
            context.lines += state.setback
        elif state.question and not state.question.optional:
            context.say("inform.why_question")
        else:
            context.lines.append(deed.why if deed else line("inform.why_nothing"))

    def _next(self, job: Job) -> str:
        context, latest = self.context, self._latest
        if latest and latest.task == job.task.id and len(latest.plan) > 1:
            action, *arguments = latest.plan[1].strip("()").split()
            things = [context.world.by_id.get(name) for name in arguments[:2]]
            if things and things[0]:
                subject, *other = (Mention(thing.category) if thing else None for thing in things)
                return context.paraphraser.step(
                    action.partition("-")[0], subject, next(iter(other), None)
                )
        if self._sought and latest and latest.task == job.task.id:
            return context.phrases.find(thing=context.describer.thing(self._sought))
        said, left = self._steps(job)
        return said[next(iter(left), -1)] if said else context.describer.quoted(job.asked)

    def _step(self, progress: Progress) -> str:
        context = self.context
        if progress.phase is Phase.SEARCHING and progress.other:
            return context.phrases.search(thing=context.describer.thing(progress.other))
        if progress.phase in (Phase.SEARCHING, Phase.TRAVELLING) and progress.room:
            goes = progress.phase is Phase.TRAVELLING
            room = context.describer.room(progress.room)
            return context.phrases.go(room=room) if goes else context.phrases.search(thing=room)
        if progress.phase is Phase.ACTING:
            held = Mention(context.world.held.category) if context.world.held else None
            return context.paraphraser.step(progress.verb, progress.subject, progress.other or held)
        return ""

    def _why(self, step: str, job: Job, progress: Progress) -> Line:
        context, goal = self.context, job.goal(progress.goal)
        purpose = context.paraphraser.goal(goal, job.task.references) if goal else step
        asked = goal is not None and goal.verb == progress.verb
        if progress.verb == CLOSE and len(progress.plan) == 1 and not asked:
            return line("inform.why_tidy", step=step)
        if self._sought:
            thing = context.describer.described(self._sought, placed=False)
            return line("inform.why_search", step=step, thing=thing)
        if purpose == step or (asked and len(progress.plan) < 2):
            return line("inform.why_asked", step=step, words=context.describer.quoted(job.asked))
        return line("inform.why_step", step=step, goal=purpose)
