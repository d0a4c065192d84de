"""Gets the body to an object and acts on it. A target must be seen afresh before each step."""

import math
from dataclasses import replace

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import Belief, Statement
from embodied_dialog.core.bodies import Failure, Place, StepResult
from embodied_dialog.core.domain import MOBILE
from embodied_dialog.core.geometry import Point, Pose
from embodied_dialog.core.task_reports import Phase, Trouble, TroubleKind
from embodied_dialog.core.tasks import Favour
from embodied_dialog.core.traits import GONE, HOLDING, OPEN, Trait
from embodied_dialog.planning.event_io import QuestionError, Script, SetbackError
from embodied_dialog.planning.search.false_detections import same_spot
from embodied_dialog.planning.task_context import TaskContext

TRIES = 5
"""Of a step that fails for no lasting reason."""
PASSING = (Failure.INTERRUPTED, Failure.STALE_TARGET, Failure.OUT_OF_REACH)
_NEARBY = 4.0
"""Metres within which a look around is likely to show an object again."""
_SIZES_AWAY = 6
"""How much farther that is for a large object, in its own lengths."""
_STOOP = math.radians(35)
_AHEAD = math.radians(17)
_MOVING = (bodies.GO_TO, bodies.APPROACH, bodies.MOVE)


class BodyControl:
    def __init__(self, job: TaskContext) -> None:
        self._job = job
        self.target = Belief("", "")
        """Of the latest step that had one, as it was believed then."""
        self._beside = ""
        """What the body has approached, and not left since."""
        self._too_far: set[str] = set()

    def do(
        self, verb: str, place: str = "", amount: float = 0.0, pose: Pose | None = None
    ) -> Script[StepResult]:
        """A step with no target."""
        for _ in range(TRIES):
            result = yield from self._job.link.step(verb, place=place, amount=amount, pose=pose)
            if result.failure is not Failure.INTERRUPTED:
                break
        if verb in _MOVING:
            self._beside = ""
        if result.failure is Failure.UNKNOWN:
            yield from self.look()
        return result

    def look(self) -> Script[None]:
        """Finds out how things stand after a step with an unknown outcome."""
        link = self._job.link
        yield from link.step(bodies.LOOK if bodies.LOOK in link.info.verbs else bodies.SURVEY)

    def survey(self) -> Script[None]:
        self._job.glanced.add(self._job.world.moment.body.room)
        if not self._job.world.moment.survey:
            result = yield from self.do(bodies.SURVEY)
            if result.failure:
                raise SetbackError(
                    self._job.failed(bodies.SURVEY, result.failure, detail=result.message)
                )

    def travel(self, place: Place) -> Script[None]:
        job = self._job
        if job.world.moment.body.place == place.id:
            return
        if place.room != job.world.moment.body.room:
            job.report(Phase.TRAVELLING, room=place.room)
        result = yield from self.do(bodies.GO_TO, place.id)
        if result.failure and job.world.moment.body.place != place.id:
            job.blocked.add(place.id)
            raise SetbackError(
                job.failed(bodies.GO_TO, result.failure, room=place.room, detail=result.message)
            )

    def go_near(self, point: Point) -> Script[None]:
        if here := self._job.world.moment.body.pose:
            yaw = math.atan2(point[1] - here.position[1], point[0] - here.position[0])
            yield from self.do(bodies.GO_TO, pose=Pose.facing(point, yaw))

    def ready(self, name: str) -> bool:
        """Whether a step could name the object now, and reach it."""
        world, info = self._job.world, self._job.link.info
        belief = world.by_id.get(name)
        if belief is None or not world.in_view(belief):
            return False
        near = world.distance(belief) <= info.reach and name not in self._too_far
        beside = name == self._beside and not self._moves(belief)
        return near or beside or bodies.APPROACH not in info.verbs

    def reach(self, name: str) -> Script[None]:
        """The object must not be in the hand, where the camera cannot see it."""
        for _ in range(TRIES):
            yield from self.locate(name)
            if self.ready(name):
                return
            yield from self.approach(name)
        raise self._out_of_reach(name)

    def approach(self, name: str) -> Script[None]:
        """The object must be in view. It may not be afterwards."""
        job = self._job
        if bodies.APPROACH not in job.link.info.verbs:
            return
        before = self._belief(name)
        result = yield from self.act(bodies.APPROACH, name)
        if not result.failure:
            self._beside = name
            self._too_far.discard(name)
            yield from self._make_sure_of(before)
        elif result.failure not in (*PASSING, Failure.UNKNOWN):
            room = job.world.by_id[name].room if name in job.world.by_id else ""
            job.shunned[name] = job.failed(
                bodies.APPROACH, result.failure, name, room, detail=result.message
            )
            raise SetbackError(job.shunned[name])

    def act(
        self, verb: str, name: str = "", place: str = "", amount: float = 0.0
    ) -> Script[StepResult]:
        """One try, on an object that is in view. Only a thing that is held out needs none."""
        job, target = self._job, self._belief(name) if name else Belief("", "")
        self.target = target
        if helped := job.task.favour == Favour(verb, name):
            job.task = replace(job.task, favour=None)
        result = yield from job.link.step(
            verb, target.sighting, place, amount, label=target.category, helped=helped
        )
        if verb == bodies.TOGGLE:
            (job.working.discard if result.failure else job.working.add)(name)
        if result.failure is Failure.NEEDS_HELP:
            trouble = job.failed(verb, result.failure, name)
            raise QuestionError(replace(trouble, kind=TroubleKind.HELP))
        fresh = target.sighting is not None and target.sighting.stamp == result.stamp
        if result.failure is Failure.STALE_TARGET and fresh:
            # The body finds nothing under the mask, so the same mask would only fail again.
            job.mirages.missed(target)
            if target.confirmed and target not in job.mirages:
                yield from self.look()
            else:
                yield from job.link.tell([Statement(name, Trait(GONE))])
        if result.failure is Failure.OUT_OF_REACH:
            self._too_far.add(name)
        if result.failure in (Failure.OUT_OF_REACH, Failure.HAZARD):
            self._beside = ""
        if result.failure is Failure.UNKNOWN:
            yield from self.look()
        return result

    def use(self, verb: str, name: str, *, quietly: bool = False) -> Script[None]:
        """Goes to the object and does `verb` to it, outside any plan."""
        job = self._job
        if verb == bodies.APPROACH:
            return (yield from self._stand_before(name))
        for attempt in range(TRIES):
            yield from self.reach(name)
            if verb not in job.domain.touchless and self._is_hazard(name):
                raise SetbackError(job.failed(verb, Failure.HAZARD, name))
            if not (attempt or quietly):
                job.report(Phase.ACTING, verb=verb, subject=job.mention(name))
            result = yield from self.act(verb, name)
            if result.failure not in PASSING:
                break
        if result.failure:
            raise SetbackError(job.failed(verb, result.failure, name, detail=result.message))

    def open(self, name: str) -> Script[None]:
        """For the robot's own ends, so it will close it again."""
        try:
            yield from self.use(bodies.OPEN_UP, name)
        except SetbackError as setback:
            self._job.shunned[name] = setback.trouble
            raise
        self._job.loose.append(Statement(name, Trait(OPEN, holds=False)))
        yield from self._job.link.tell([Statement(name, Trait(OPEN))])

    def locate(self, name: str) -> Script[None]:
        """Brings the object into view, or else tells the map that it has gone."""
        job, last_seen = self._job, self._belief(name).sighting
        for holder in reversed(list(job.world.holders(self._belief(name)))):
            if job.is_closed(holder) and not self._in_view(name):
                yield from self.open(holder.id)
        if self._in_view(name):
            return
        inspected = False
        for place in self._lookouts(self._belief(name)):
            if place:
                yield from self.travel(place)
            if not self._in_view(name):
                yield from self.survey()
            holder_id = self._belief(name).holder
            if not inspected and not self._in_view(name) and self._in_view(holder_id):
                inspected = True
                yield from self.inspect(holder_id, name)
            if name == self._beside and not self._in_view(name):
                yield from self._stoop()
            if self._in_view(name):
                return
        belief = self._belief(name)
        job.stale[belief.category] = last_seen.stamp if last_seen else 0
        job.missed_in[belief.category] = belief.room
        trouble = Trouble(TroubleKind.MISSING, subject=job.mention(belief))
        yield from job.link.tell([Statement(name, Trait(GONE))])
        raise SetbackError(trouble)

    def inspect(self, holder: str, sought: str = "") -> Script[None]:
        """Has a close look at what a receptacle holds."""
        tries = 0
        while self._beside != holder and not self._in_view(sought):
            if (tries := tries + 1) > TRIES:
                raise self._out_of_reach(holder)
            yield from self.locate(holder)
            if bodies.APPROACH not in self._job.link.info.verbs:
                return
            yield from self.approach(holder)

    def _make_sure_of(self, belief: Belief) -> Script[None]:
        """Something that the body has just gone up to must show from there."""
        job = self._job

        def shows() -> bool:
            seen = filter(job.world.in_view, job.world.beliefs)
            return any(same_spot(belief, other) for other in seen)

        if self._moves(belief) or not belief.box:
            return
        for look in (self.survey, self._stoop):
            if not shows():
                yield from look()
        if not shows():
            job.mirages.missed(belief)
            if belief in job.mirages:
                yield from job.link.tell([Statement(belief.id, Trait(GONE))])
                raise SetbackError(Trouble(TroubleKind.MISSING))

    def _stand_before(self, name: str) -> Script[None]:
        if not self._belief(name).has(HOLDING):
            self._job.report(Phase.ACTING, verb=bodies.APPROACH, subject=self._job.mention(name))
            moves = self._moves(self._belief(name))
            if not (moves and self.ready(name) and self._faces(self._belief(name))):
                yield from self.inspect(name)
            if moves:
                yield from self.reach(name)

    def _faces(self, belief: Belief) -> bool:
        if not ((pose := self._job.world.moment.body.pose) and belief.box):
            return False
        (x, y, _), (own_x, own_y, _) = belief.box.centre, pose.position
        return abs(math.remainder(math.atan2(y - own_y, x - own_x) - pose.yaw, math.tau)) < _AHEAD

    def _moves(self, belief: Belief) -> bool:
        return self._job.domain.is_a(belief.category, MOBILE)

    def _out_of_reach(self, name: str) -> SetbackError:
        trouble = self._job.failed(bodies.APPROACH, Failure.OUT_OF_REACH, name)
        self._job.shunned[name] = trouble
        return SetbackError(trouble)

    def _stoop(self) -> Script[None]:
        if bodies.TILT in self._job.link.info.verbs:
            yield from self.do(bodies.TILT, amount=_STOOP)

    def _lookouts(self, belief: Belief) -> list[Place | None]:
        """Where to look from, in order. None is where the body stands."""
        job, world = self._job, self._job.world
        places = [p for p in job.link.info.places if p.id not in job.blocked]
        chain = [belief, *world.holders(belief)]
        found = [p for thing in chain for p in places if p.id == thing.seen_from][:1]
        if box := next((thing.box for thing in chain if thing.box), None):
            gaps = {p: box.floor_gap(p.position) for p in places if p.position}
            alike = [place for place in gaps if place.room == belief.room] or list(gaps)
            found += sorted(alike, key=gaps.__getitem__)[:1]
        body = world.moment.body
        sight = _NEARBY + _SIZES_AWAY * max(box.size) if box else 0.0
        here = belief.room == body.room and world.distance(chain[-1]) < sight
        return [*([None] if here or not found else []), *dict.fromkeys(found)]

    def _is_hazard(self, name: str) -> bool:
        states, facts = self._job.domain.states, self._belief(name).facts
        return any(fact.predicate in states and states[fact.predicate].hazard for fact in facts)

    def _in_view(self, name: str) -> bool:
        belief = self._job.world.by_id.get(name)
        return belief is not None and (self._job.world.in_view(belief) or belief.has(HOLDING))

    def _belief(self, name: str) -> Belief:
        if (belief := self._job.world.by_id.get(name)) is None:
            # The map has found it to be the same object as another.
            raise SetbackError(Trouble(TroubleKind.MISSING))
        return belief
