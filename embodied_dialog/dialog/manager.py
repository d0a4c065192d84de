"""The dialog part: it owns the tasks and the open question, and decides what is said."""

from dataclasses import replace
from itertools import count

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import CancelTask, Heard, Say
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, Phase, Progress, Status, Trouble, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.answers import Answers, bound, left_open, with_look_alike
from embodied_dialog.dialog.corrections import corrected
from embodied_dialog.dialog.cues import HeardStops
from embodied_dialog.dialog.explanations import Explainer
from embodied_dialog.dialog.focus import Focus
from embodied_dialog.dialog.guesses import Guesses
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.naming import Namer
from embodied_dialog.dialog.narration import Narrator
from embodied_dialog.dialog.questions import Asker, Question
from embodied_dialog.dialog.replies import Replies, read_replies, sentence
from embodied_dialog.dialog.small_talk import SmallTalk

Output = Say | Task | CancelTask
_PUZZLING_ANSWERS = (Act.ANSWER, Act.UNKNOWN, Act.YES, Act.INCOMPLETE, Act.OUT_OF_DOMAIN)


class DialogManager:
    def __init__(self, domain: Domain, replies: Replies | None = None) -> None:
        self._domain = domain
        self._replies = replies = replies or read_replies()
        self._namer = namer = Namer(domain, replies.naming)
        self._explainer = Explainer(domain, replies.troubles, namer)
        self._narrator = Narrator(replies.progress, namer, self._explainer)
        self._asker = Asker(replies.questions, namer)
        self._answers = Answers(domain, replies.cues, self._asker)
        self._small_talk = SmallTalk(domain, replies, namer)
        self._stops = HeardStops(replies.cues)
        self._focus = Focus(domain)
        self._ids = (f"task-{number}" for number in count(1))
        self._world = World()
        self._running: Job | None = None
        self._stopping = False
        self._resume_once_stopped = False
        self._unfinished: Job | None = None
        """What "carry on" means, and what an open question is about."""
        self._question: Question | None = None
        self._guesses = Guesses(replies)
        self._latest: Job | None = None
        """What a correction is about."""
        self._last_said: Say | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def asking(self) -> bool:
        return self._question is not None

    def handle(self, event: object) -> list[Output]:
        outputs = self._handle(event)
        self._last_said = next((o for o in outputs[::-1] if isinstance(o, Say)), self._last_said)
        return outputs

    def _handle(self, event: object) -> list[Output]:
        match event:
            case Heard():
                return self._cancel() if self._stops.hear(event.text, busy=self.busy) else []
            case Reading():
                return self._read(event)
            case World():
                self._see(event)
            case Progress() if self._running and event.task == self._running.task.id:
                return self._narrate(self._running, event)
            case Outcome():
                return self._conclude(event)
        return []

    def _read(self, reading: Reading) -> list[Output]:
        stopped = self._stops.match(reading)
        settled = self._guesses.settle(reading)
        if isinstance(settled, str):
            return _say(settled)
        reading = settled
        if reading.act is Act.STOP or (
            stopped is not None and not reading.goals and reading.act is not Act.RESUME
        ):
            return self._stop(stopped=bool(stopped))
        if reading.act is Act.NO and (self.busy or self.asking):
            return self._stop(stopped=False)
        if (
            self._question
            and self._unfinished
            and reading.act is not Act.REFUSED
            and (outputs := self._answer(self._question, self._unfinished, reading))
        ):
            return outputs
        if reading.goals:
            return self._start(reading)
        if reading.act is Act.RESUME:
            return self._resume()
        return self._converse(reading)

    def _converse(self, reading: Reading) -> list[Output]:
        job = self._latest
        if (
            reading.corrects
            and job
            and (task := corrected(job.task, reading.references, self._domain))
        ):
            self._narrator.start_afresh()
            return [self._submit(job, task)]
        if reading.act is Act.REPEAT:
            return [self._last_said] if self._last_said else _say(self._replies.talk.nothing_said())
        if reading.act is Act.ASK_TASK:
            return _say(self._small_talk.status(self._running, self._unfinished))
        reading = self._focus.named(reading, self._world)
        if reading.references and reading.references[0].category:
            self._focus.mention(reading)
        return _say(self._small_talk.reply(reading, self._world))

    def _see(self, world: World) -> None:
        before, self._world = self._world, world
        if before.moment.stamp and world.moment.episode != before.moment.episode:
            self._focus.forget()
            self._unfinished = self._question = self._latest = None
            if self._running:
                self._running.task = replace(self._running.task, bindings={})

    def _start(self, reading: Reading) -> list[Output]:
        task = self._focus.resolve(reading, self._world)
        if task is None:
            return _say(self._replies.talk.unclear_pronoun())
        opening = self._replies.tasks.mission() if reading.act is Act.BRIEFING else ""
        self._unfinished = self._running or self._unfinished
        self._narrator.start_afresh()
        job = Job(task, not reading.unread, reading.text.strip().partition("\n")[0])
        return [*_say(opening, self._small_talk.left_out(reading)), self._submit(job, task)]

    def _submit(self, job: Job, task: Task) -> Task:
        job.task = replace(task, id=next(self._ids))
        self._running, self._latest, self._question = job, job, None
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
        again = self._replies.questions.again(question=question.text)
        return _say(again) if reading.act in _PUZZLING_ANSWERS else []

    def _narrate(self, job: Job, progress: Progress) -> list[Output]:
        job.reached = progress.goal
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
        if not which and (other := with_look_alike(task, index, self._domain)):
            return [self._submit(job, other)]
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
