"""Stops the robot on "stop", and resumes its order on "carry on"."""

from embodied_dialog.core.bodies import MAY_STILL_MOVE, Failure
from embodied_dialog.core.events import Missed
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import OrderStatus, Outcome, Status, TroubleKind
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.stop_words import StopSpotter
from embodied_dialog.dialog.utterance_queue import Utterance, UtteranceQueue

_MAY_MOVE = (
    *(
        DialogAct.RESUME,
        DialogAct.REDO,
        DialogAct.YES,
        DialogAct.NO_PREFERENCE,
        DialogAct.ANSWER,
        DialogAct.STATEMENT,
    ),
    *(
        DialogAct.TASK_DONE,
        DialogAct.TASK_NOT_DONE,
        DialogAct.UNKNOWN,
        DialogAct.IMPOSSIBLE,
        DialogAct.OUT_OF_DOMAIN,
    ),
)


class Interruption(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._spotter, self._utterances = StopSpotter(context.cues), UtteranceQueue()
        self._heard = Utterance("")
        """That of the latest reading."""
        self._interrupted: Job | None = None
        """The order that was last cut short. The body may stop before the dialog hears why."""

    def spot(self, text: str) -> None:
        """On the raw text, so that a stop waits for no model."""
        is_stop, busy = self._spotter.spots(text), self.context.state.running is not None
        if self._utterances.hear(text, is_stop=is_stop, busy=busy and not self.context.stopping):
            self._halt()

    def press_stop(self) -> None:
        self._utterances.press_stop()
        self._halt()

    def miss(self, missed: Missed) -> None:
        if missed.everything:
            self._utterances = UtteranceQueue()

    def admits(self, reading: Reading) -> bool:
        """What was said before a stop does not start the robot after it."""
        self._heard = self._utterances.read(reading)
        if self._heard.overtaken and (reading.program or reading.act in _MAY_MOVE):
            self.context.say(
                "fallback.overtaken", words=self.context.describer.quoted(reading.text)
            )
            return False
        return True

    def intercept(self, reading: Reading) -> bool:
        state = self.context.state
        # "Wait, where are you?" stops the robot, and still wants its answer.
        bare = self._heard.is_stop and reading.act in (
            DialogAct.UNKNOWN,
            DialogAct.NO,
            DialogAct.OUT_OF_DOMAIN,
        )
        forbids = reading.act is DialogAct.NO and (reading.unread or not state.question)
        if stops := bool(reading.act is DialogAct.STOP or bare or (forbids and state.running)):
            self._stop()
        return stops

    def hear(self, reading: Reading) -> bool:
        if reading.act is not DialogAct.RESUME:
            return False
        context, state = self.context, self.context.state
        if state.running:
            context.note(state.running)
            context.resume_once_stopped = context.stopping
            context.say("reply.resuming" if context.stopping else "reply.still_working")
        elif job := state.unfinished:
            state.guided = None
            context.say("reply.resuming")
            runner.resume(context, job)
        else:
            context.say("reply.nothing_to_resume")
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble = self.context, outcome.trouble
        if outcome.status is Status.DONE:
            return False
        broken = trouble and (
            trouble.kind is TroubleKind.INTERNAL or trouble.failure is Failure.UNAVAILABLE
        )
        if context.stopping and context.resume_once_stopped:
            job.lasting |= job.has_a_task  # It has gone nowhere meanwhile, and may have had a hint.
            runner.resume(context, job)
        elif context.stopping:
            context.state.setback = (line("inform.why_stopped"),)
            # Only the body's own word confirms a stop.
            unsure = broken or (trouble and trouble.failure in MAY_STILL_MOVE)
            context.say("fallback.stop_unconfirmed" if unsure else "reply.stopped")
            context.say("propose.carry_on")
            self._interrupted = job
        elif outcome.status is Status.CANCELLED:
            self._interrupted = job
            self._hold_the_queue()
            context.say("reply.interrupted")
            context.say("propose.carry_on")
        else:
            if broken:  # The next order would set the robot off as soon as the part is back.
                self._hold_the_queue()
            return False
        return True

    def _halt(self) -> None:
        self.context.cancel()
        self._hold_the_queue()

    def _stop(self) -> None:
        context, state = self.context, self.context.state
        asked, state.question, state.guided = state.question, None, None
        again = state.running and context.stopping and not self._heard.stopped
        self._halt()
        if (
            (job := state.unfinished)
            and job.status is OrderStatus.NEEDS_INPUT
            and not state.running
        ):
            job.status = OrderStatus.CANCELLED
            context.note(job)
        if again:
            context.say("reply.stopping")
        elif self._heard.stopped or state.running:
            return  # It is confirmed once the order has ended.
        elif asked or not (self._interrupted and self._interrupted is state.unfinished):
            context.say("reply.dropped" if asked else "reply.idle")
        else:
            context.say("reply.stopped")

    def _hold_the_queue(self) -> None:
        state = self.context.state
        runner.hold_the_queue(self.context, state.running or state.unfinished)
