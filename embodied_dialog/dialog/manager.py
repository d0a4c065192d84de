"""The dialog part: it owns the tasks and the open question, and decides what is said."""

from collections import deque
from dataclasses import replace
from itertools import count

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import CancelTask, Heard, Say
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, Phase, Progress, Status, Trouble, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.answers import Answers, bound, left_open
from embodied_dialog.dialog.cues import StopSpotter
from embodied_dialog.dialog.explanations import Explainer
from embodied_dialog.dialog.focus import Focus
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.naming import Namer
from embodied_dialog.dialog.narration import Narrator
from embodied_dialog.dialog.questions import Asker, Question
from embodied_dialog.dialog.replies import Replies, read_replies, sentence
from embodied_dialog.dialog.small_talk import SmallTalk

Output = Say | Task | CancelTask


class DialogManager:
    def __init__(self, domain: Domain, replies: Replies | None = None) -> None:
        self._replies = replies = replies or read_replies()
        self._namer = namer = Namer(domain, replies.naming)
        self._explainer = Explainer(domain, replies.troubles, namer)
        self._narrator = Narrator(replies.progress, namer, self._explainer)
        self._asker = Asker(replies.questions, namer)
        self._answers = Answers(domain, replies.cues, self._asker)
        self._small_talk = SmallTalk(domain, replies, namer)
        self._stop_spotter = StopSpotter(replies.cues)
        self._focus = Focus(domain)
        self._ids = (f"task-{number}" for number in count(1))
        self._world = World()
        self._running: Job | None = None
        self._stopping = False
        self._resume_once_stopped = False
        self._unfinished: Job | None = None
        """What "carry on" means, and what an open question is about."""
        self._question: Question | None = None
        self._stops: deque[tuple[str, bool]] = deque(maxlen=16)
        """Each stop heard but not yet read, and whether it stopped anything."""
        self._read_early: str | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def asking(self) -> bool:
        return self._question is not None

    def handle(self, event: object) -> list[Output]:
        match event:
            case Heard():
                return self._hear(event.text)
            case Reading():
                return self._read(event)
            case World():
                self._see(event)
            case Progress() if self._running and event.task == self._running.task.id:
                return self._narrate(self._running, event)
            case Outcome():
                return self._conclude(event)
        return []

    def _hear(self, text: str) -> list[Output]:
        if not self._stop_spotter.spots(text):
            return []
        # Between processes a reading can overtake its text, and may have started a new task.
        if text == self._read_early:
            self._read_early = None
            return []
        self._stops.append((text, self.busy))
        return self._cancel()

    def _read(self, reading: Reading) -> list[Output]:
        heard = next((stop for stop in self._stops if stop[0] == reading.text), None)
        if heard:
            self._stops.remove(heard)
        self._read_early = reading.text if not heard and reading.goals else None
        if reading.act is Act.STOP or (
            heard and not reading.goals and reading.act is not Act.RESUME
        ):
            return self._stop(stopped=bool(heard and heard[1]))
        if reading.act is Act.NO and (self.busy or self.asking):
            return self._stop(stopped=False)
        if (
            self._question
            and self._unfinished
            and (outputs := self._answer(self._question, self._unfinished, reading))
        ):
            return outputs
        if reading.goals:
            return self._start(reading)
        if reading.act is Act.RESUME:
            return self._resume()
        if reading.act is Act.ANSWER and reading.references and reading.references[0].category:
            self._focus.mention(reading.references)
        return _say(self._small_talk.reply(reading, self._world))

    def _see(self, world: World) -> None:
        before, self._world = self._world, world
        if before.moment.stamp and world.moment.episode != before.moment.episode:
            self._focus.forget()
            self._unfinished = self._question = None
            if self._running:
                self._running.task = replace(self._running.task, bindings={})

    def _start(self, reading: Reading) -> list[Output]:
        task = self._focus.resolve(reading, self._world)
        if task is None:
            return _say(self._replies.talk.unclear_pronoun())
        opening = self._replies.tasks.mission() if reading.act is Act.BRIEFING else ""
        self._unfinished = self._running or self._unfinished
        self._narrator.start_afresh()
        job = Job(task, understood=not reading.unread)
        return [*_say(opening, self._small_talk.left_out(reading)), self._submit(job, task)]

    def _submit(self, job: Job, task: Task) -> Task:
        job.task = replace(task, id=next(self._ids))
        self._running, self._question = job, None
        self._stopping = self._resume_once_stopped = False
        if job is self._unfinished:
            self._unfinished = None
        self._focus.follow(job.task)
        return job.task

    def _cancel(self) -> list[Output]:
        self._resume_once_stopped = False
        if self._running is None or self._stopping:
            return []
        self._stopping = True
        return [CancelTask(self._running.task.id)]

    def _stop(self, *, stopped: bool) -> list[Output]:
        words = self._replies.tasks
        idle = words.dropped if self.asking else words.nothing_to_stop
        self._question = None
        return [*self._cancel(), *_say(words.stopped() if stopped or self.busy else idle())]

    def _resume(self) -> list[Output]:
        words, job = self._replies.tasks, self._unfinished
        if self._running:
            # Only the outcome tells how far the task got.
            self._resume_once_stopped = self._stopping
            return _say(words.resuming() if self._stopping else words.still_working())
        if job is None:
            return _say(words.nothing_to_resume())
        job.reopen()
        self._narrator.start_afresh()
        return [*_say(words.resuming()), self._submit(job, job.task)]

    def _answer(self, question: Question, job: Job, reading: Reading) -> list[Output]:
        """Empty when the reading is about something else."""
        which = question.kind is TroubleKind.WHICH
        agrees = reading.act is Act.YES and which and question.offered == question.candidates[:1]
        if agrees or reading.act in (Act.NO_PREFERENCE, Act.RESUME):
            job.declined.add((question.kind, question.reference))
            # The planner has already tried all that it can on a subgoal that it skipped.
            if job.skipped and not which and reading.act is not Act.RESUME:
                self._question = None
                return _say(self._replies.tasks.partly_done())
            task = left_open(job.task, question.reference) if which else job.task
            return [self._submit(job, task)]
        result = self._answers.apply(question, reading, job.task, self._world)
        if isinstance(result, Task):
            return [self._submit(job, result)]
        if result:
            self._question = result
            return _say(result.text)
        puzzling = reading.act in (Act.ANSWER, Act.UNKNOWN, Act.YES)
        return _say(self._replies.questions.again(question=question.text)) if puzzling else []

    def _narrate(self, job: Job, progress: Progress) -> list[Output]:
        if progress.phase is Phase.GOAL_SKIPPED:
            job.skipped.add(progress.goal)
        if self._stopping:
            return []
        return _say(self._narrator.tell(progress, job.goal(progress.goal), self._world))

    def _conclude(self, outcome: Outcome) -> list[Output]:
        self._focus.bind(outcome.task, outcome.bindings)
        job, words = self._running, self._replies.tasks
        if job is None or job.task.id != outcome.task:
            if self._unfinished and self._unfinished.task.id == outcome.task:
                self._unfinished.absorb(outcome)
                self._unfinished = None if outcome.status is Status.DONE else self._unfinished
            return []
        job.absorb(outcome)
        self._running = None
        if outcome.status is Status.DONE:
            self._unfinished = self._unfinished if job.is_complete else job
            return _say(job.report(words, self._namer))
        self._unfinished = job
        if self._stopping:
            return [self._submit(job, job.task)] if self._resume_once_stopped else []
        if outcome.status is Status.CANCELLED:
            return _say(words.interrupted())
        if outcome.status is Status.NEEDS_INPUT and outcome.trouble:
            return self._ask(job, outcome.trouble)
        explained = job.is_mission and self._narrator.has_explained(outcome.trouble)
        reason = "" if explained else self._explainer.explain(outcome.trouble)
        return _say(reason, words.partly_done() if job.is_mission else "")

    def _ask(self, job: Job, trouble: Trouble) -> list[Output]:
        index, task = trouble.reference, job.task
        which = trouble.kind is TroubleKind.WHICH
        if index is None or not 0 <= index < len(task.references):
            return _say(self._explainer.explain(trouble))
        if (trouble.kind, index) not in job.declined:
            self._question = (
                self._asker.which(task, index, trouble.candidates)
                if which
                else self._asker.where(task, index, trouble.subject)
            )
            return _say(self._question.text)
        if which and trouble.candidates and index not in task.bindings:
            return [self._submit(job, bound(task, index, trouble.candidates[0]))]
        reason = self._explainer.explain(trouble)
        if job.give_up_on(index):
            skipping = self._replies.progress.skipping(trouble=reason)
            return [*_say(skipping), self._submit(job, job.task)]
        return _say(reason)


def _say(*sentences: str) -> list[Output]:
    text = " ".join(sentence(part) for part in sentences if part)
    return [Say(text)] if text else []
