""" "Stop" and "carry on"."""

from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import OrderStatus, Outcome, Status
from embodied_dialog.dialog import execution
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.cues import HeardStops
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.wording import line

_NOT_STOPS = (Act.RESUME, Act.START_OVER, Act.TEACH_ROUTINE, Act.TEACH_PLACE, Act.TEACH_NAME)


class Interruption(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stops = HeardStops(context.cues)

    def spot(self, text: str) -> None:
        """On the raw text, so that a stop waits for no model."""
        if self._stops.hear(text, busy=self.context.state.running is not None):
            self.context.cancel()
            self._hold_the_queue()

    def intercept(self, reading: Reading) -> bool:
        state = self.context.state
        stopped = self._stops.match(reading)
        # "Wait, where are you?" stops the robot, and still wants its answer.
        bare = stopped is not None and reading.act in (Act.UNKNOWN, Act.NO, Act.OUT_OF_DOMAIN)
        forbids = reading.act is Act.NO and (reading.unread or not state.question)
        if reading.act is Act.STOP or bare or (forbids and state.running):
            self._stop(stopped=bool(stopped))
            return True
        if stopped and not reading.program and reading.act not in _NOT_STOPS:
            self.context.say("reply.stopped")
        return False

    def hear(self, reading: Reading) -> bool:
        if reading.act is not Act.RESUME:
            return False
        context, state = self.context, self.context.state
        if state.running:
            context.note(state.running)
            context.resume_once_stopped = context.stopping
            context.say("reply.resuming" if context.stopping else "reply.still_working")
        elif job := state.unfinished:
            state.guided = None
            context.say("reply.resuming")
            execution.resume(context, job)
        else:
            context.say("reply.nothing_to_resume")
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context = self.context
        if outcome.status is Status.DONE:
            return False
        if context.stopping and context.resume_once_stopped:
            job.lasting |= job.has_a_task  # It has gone nowhere meanwhile, and may have had a hint.
            execution.resume(context, job)
        elif context.stopping:
            context.state.setback = (line("inform.why_stopped"),)
        elif outcome.status is Status.CANCELLED:
            self._hold_the_queue()
            context.say("reply.interrupted")
            context.say("propose.carry_on")
        else:
            return False
        return True

    def _stop(self, *, stopped: bool) -> None:
        context, state = self.context, self.context.state
        asked, state.question, state.guided = state.question, None, None
        context.cancel()
        self._hold_the_queue()
        if (
            (job := state.unfinished)
            and job.status is OrderStatus.NEEDS_INPUT
            and not state.running
        ):
            job.status = OrderStatus.CANCELLED
            context.note(job)
        if stopped or state.running:
            context.say("reply.stopped")
            context.say("propose.carry_on")
        else:
            context.say("reply.dropped" if asked else "reply.idle")

    def _hold_the_queue(self) -> None:
        state = self.context.state
        execution.hold_the_queue(self.context, state.running or state.unfinished)
