"""Learns the building when the robot is shown round, and keeps its home up to date."""

import math
from dataclasses import replace

from embodied_dialog.core.bodies import GO_TO, NAME_PLACE
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.home.edits import ON_A_TOUR, Change, HomeEdit, HomeFault, HomeRead
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.core.tasks import Goal, Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.home_editor import HomeEditor, RefusedError
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.executive.people_directory import seat_of

_MOVED = 0.2
"""Metres, or radians."""


class Touring(Policy):
    asks = (Ask.HOME,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._editor = HomeEditor(context)
        self._offered: list[HomeEdit] = []
        self._before: Home | None = None
        """What "undo" goes back to. With `_named`, it lasts for one utterance after a change."""
        self._named, self._fresh = "", False
        self._unsettled: tuple[str, Home, list[HomeEdit], FloorPose] | None = None
        """The task that fetches a fresh pose, and what was named by an older one."""
        self._warned = False

    def take(self, event: HomeEdit | HomeRead | HomeFault | Fingerprint) -> None:
        context = self.context
        match event:
            case HomeEdit():
                self._edit([event])
            case HomeRead(home):
                self._before = self._unsettled = None
                context.move_in(home)
            case HomeFault(cause, unsaved):
                context.say(
                    "fallback.home_unsaved" if unsaved else "fallback.home_unread", cause=cause
                )
            case Fingerprint():
                context.fingerprint = event
        if context.fingerprint and context.home.has_poses and not context.home.map:
            context.move_in(context.home.model_copy(update={"map": context.fingerprint.text}))
        if context.misplaced != self._warned:
            self._warned = context.misplaced
            context.say("inform.other_map" if context.misplaced else "inform.map_fits")

    def intercept(self, reading: Reading) -> bool:
        if not self._fresh:
            self._before, self._named = None, ""
        self._fresh = False
        if not (reading.program or self.context.state.question):
            self.context.asker = ""
        return False

    def hear(self, reading: Reading) -> bool:
        context, said = self.context, reading.references
        if reading.act is DialogAct.EDIT_HOME and said:
            self._hear_edits(reading)
        elif reading.act is DialogAct.NAME_ROOM:
            self._edit([HomeEdit(Change.ROOM, read_tour_words().without_article(reading.name))])
        elif reading.act in (DialogAct.ASK_SEAT, DialogAct.ASK_WHERE) and (
            seat := seat_of(reading.name, context.domain)
        ):
            context.say("inform.seat", name=reading.name, place=context.describer.at(seat))
        elif reading.act is DialogAct.ASK_SEAT:
            context.say("inform.no_seat", name=reading.name)
        elif (
            self._before and reading.act in (DialogAct.UNDO, DialogAct.FORGET) and not reading.name
        ):
            context.move_in(self._before)
            self._unsettled = None
            context.say("reply.statement_dropped")
        elif (
            self._named and reading.act is DialogAct.TEACH_NAME and not (said and said[0].category)
        ):
            name = read_tour_words().without_article(reading.name)
            self._edit([HomeEdit(Change.RENAME, name, self._named)])
        else:
            return False
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        edits, self._offered, self.context.state.question = self._offered, [], None
        if reading.act is DialogAct.YES and edits:
            self._edit(edits)
        elif reading.act in (DialogAct.YES, DialogAct.NO):
            self.context.say("reply.dropped")
        return reading.act in (DialogAct.YES, DialogAct.NO)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble = self.context, outcome.trouble
        room = trouble.room if trouble and trouble.verb == GO_TO else ""
        known = any(room in (place.room, place.id) for place in context.places)
        if unnamed := bool(room and NAME_PLACE in context.verbs and not known):
            context.say("other.unnamed_room", room=context.describer.room(room))
        return unnamed

    def settle(self, outcome: Outcome) -> None:
        """The robot may have been driven on since the observation by which a place was named."""
        context, pose = self.context, self.context.world.moment.body.pose
        if not (self._unsettled and self._unsettled[0] == outcome.task):
            return
        (_, before, edits, assumed), self._unsettled = self._unsettled, None
        if pose and outcome.status is Status.DONE and _differ(assumed, FloorPose.of(pose)):
            context.move_in(before)
            self._edit([replace(edit, spot=FloorPose.of(pose)) for edit in edits])

    def _hear_edits(self, reading: Reading) -> None:
        context, state = self.context, self.context.state
        edits, pose = list(map(HomeEdit.of, reading.references)), context.world.moment.body.pose
        touring = self._before is not None or bool(state.latest and state.latest.follows)
        if edits[0].change is Change.FORGET_PLACES and context.home.has_poses:
            asked = line(
                "confirm.forget_places", count=len(context.home.rooms | context.home.places)
            )
        elif reading.confidence < (ON_A_TOUR if touring else 1.0):
            asked = line("confirm.place", name=context.describer.called(edits[0].name))
        else:
            before, done = context.home, self._edit(edits)
            if reading.unread:
                context.say("fallback.not_noted", words=context.describer.quoted(reading.unread[0]))
            if reading.program:
                context.clarified = Reading(reading.text, DialogAct.DIRECTIVE, reading.program)
            elif done and pose and self._is_posed(edits) and not (state.running or state.queue):
                task = Task(context.new_task_id(), (), (Goal(verb=NAME_PLACE),))
                self._unsettled = task.id, before, edits, FloorPose.of(pose)
                context.outputs.append(task)
            return
        if state.question:  # One question at a time.
            context.say("fallback.not_noted", words=context.describer.quoted(reading.text))
        else:
            self._offered = [
                replace(edit, spot=FloorPose.of(pose) if pose else None) for edit in edits
            ]
            context.ask(Question(Ask.HOME, (asked,)))

    def _is_posed(self, edits: list[HomeEdit]) -> bool:
        here = (Change.ROOM, Change.PLACE, Change.DOCK, Change.SEAT)
        return any(edit.change in here and not edit.target for edit in edits)

    def _edit(self, edits: list[HomeEdit]) -> bool:
        context, before = self.context, self.context.home
        self._unsettled = None
        try:
            for edit in edits:
                self._named = self._editor.apply(edit)
        except RefusedError as refusal:
            context.lines.append(refusal.reason)
        self._warned = context.misplaced
        if changed := context.home != before:
            self._before, self._fresh = before, True
        return changed


def _differ(one: FloorPose, other: FloorPose) -> bool:
    turned = math.remainder((one.yaw or 0.0) - (other.yaw or 0.0), math.tau)
    return max(floor_distance(one.point, other.point), abs(turned)) > _MOVED
