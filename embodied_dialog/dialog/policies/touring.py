"""Learns where a room is, when the robot is shown round."""

from dataclasses import replace

from embodied_dialog.core.bodies import FOLLOW, GO_TO, NAME_PLACE
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, Status
from embodied_dialog.core.tasks import Goal, Task
from embodied_dialog.dialog.commands import start_task
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.policy import Policy


class Touring(Policy):
    def hear(self, reading: Reading) -> bool:
        if reading.act is Act.NAME_ROOM:
            self._name_room(reading)
        return reading.act is Act.NAME_ROOM

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, last = self.context, job.goal(len(job.task.goals) - 1)
        room = outcome.trouble.room if outcome.trouble and outcome.trouble.verb == GO_TO else ""
        if room and NAME_PLACE in context.verbs and all(p.room != room for p in context.places):
            context.say("other.unnamed_room", room=context.namer.room(room))
        elif outcome.status is Status.DONE and last and last.verb == NAME_PLACE:
            context.say("reply.room_named", room=context.namer.room(last.room))
        else:
            return False
        return True

    def _name_room(self, reading: Reading) -> None:
        context, running = self.context, self.context.state.running
        room = reading.references[0].room if reading.references else ""
        if NAME_PLACE not in context.verbs:
            return context.say("other.cannot_name_rooms")
        if not room:
            return context.say("fallback.unknown_room", words=context.namer.quoted(reading.name))
        task = Task("", (), (Goal(verb=NAME_PLACE, room=room),))
        # On a tour, the robot goes on following.
        if running and not context.stopping and running.follows:
            context.say("reply.room_named", room=context.namer.room(room))
            goals = (*task.goals, *(goal for goal in running.task.goals if goal.verb == FOLLOW))
            return context.submit(running, replace(running.task, goals=goals, finished=frozenset()))
        return start_task(context, task, reading.text)
