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
TRANSIENT = (Failure.INTERRUPTED, Failure.STALE_TARGET, Failure.OUT_OF_REACH)
_NEARBY = 4.0
"""Metres within which a look around is likely to show an object again."""
_SIZES_AWAY = 6
"""How much farther that is for a large object, in its own lengths."""
_STOOP = math.radians(35)
_AHEAD = math.radians(17)
_MOVING = (bodies.GO_TO, bodies.APPROACH, bodies.MOVE)


class BodyControl:
    def __init__(self, context: TaskContext) -> None:
        self._context = context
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
            result = yield from self._context.io.step(verb, place=place, amount=amount, pose=pose)
            if result.failure is not Failure.INTERRUPTED:
                break
        if verb in _MOVING:
            self._beside = ""
        if result.failure is Failure.UNKNOWN:
            yield from self.look()
        return result

    def look(self) -> Script[None]:
        """Finds out how things stand after a step with an unknown outcome."""
        io = self._context.io
        yield from io.step(bodies.LOOK if bodies.LOOK in io.info.verbs else bodies.SURVEY)

    def survey(self) -> Script[None]:
        self._context.glanced.add(self._context.world.moment.body.room)
        if not self._context.world.moment.survey:
            result = yield from self.do(bodies.SURVEY)
            if result.failure:
                raise SetbackError(
                    self._context.failed(bodies.SURVEY, result.failure, detail=result.message)
                )

    def travel(self, place: Place) -> Script[None]:
        context = self._context
        if context.world.moment.body.place == place.id:
            return
        if place.room != context.world.moment.body.room:
            context.report(Phase.TRAVELLING, room=place.room)
        result = yield from self.do(bodies.GO_TO, place.id)
        if result.failure and context.world.moment.body.place != place.id:
            context.blocked.add(place.id)
            raise SetbackError(
                context.failed(bodies.GO_TO, result.failure, room=place.room, detail=result.message)
            )

    def go_near(self, point: Point) -> Script[None]:
        if here := self._context.world.moment.body.pose:
            yaw = math.atan2(point[1] - here.position[1], point[0] - here.position[0])
            yield from self.do(bodies.GO_TO, pose=Pose.facing(point, yaw))

    def ready(self, name: str) -> bool:
        """Whether a step could name the object now, and reach it."""
        world, info = self._context.world, self._context.io.info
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
        context = self._context
        if bodies.APPROACH not in context.io.info.verbs:
            return
        before = self._belief(name)
        result = yield from self.act(bodies.APPROACH, name)
        if not result.failure:
            self._beside = name
            self._too_far.discard(name)
            yield from self._make_sure_of(before)
        elif result.failure not in (*TRANSIENT, Failure.UNKNOWN):
            room = context.world.by_id[name].room if name in context.world.by_id else ""
            context.shunned[name] = context.failed(
                bodies.APPROACH, result.failure, name, room, detail=result.message
            )
            raise SetbackError(context.shunned[name])

    def act(
        self, verb: str, name: str = "", place: str = "", amount: float = 0.0
    ) -> Script[StepResult]:
        """One try, on an object that is in view. Only a thing that is held out needs none."""
        context, target = self._context, self._belief(name) if name else Belief("", "")
        self.target = target
        if helped := context.task.favour == Favour(verb, name):
            context.task = replace(context.task, favour=None)
        result = yield from context.io.step(
            verb, target.sighting, place, amount, label=target.category, helped=helped
        )
        if verb == bodies.TOGGLE:
            (context.working.discard if result.failure else context.working.add)(name)
        if result.failure is Failure.NEEDS_HELP:
            trouble = context.failed(verb, result.failure, name)
            raise QuestionError(replace(trouble, kind=TroubleKind.HELP))
        fresh = target.sighting is not None and target.sighting.stamp == result.stamp
        if result.failure is Failure.STALE_TARGET and fresh:
            # The body finds nothing under the mask, so the same mask would only fail again.
            context.false_detections.missed(target)
            if target.confirmed and target not in context.false_detections:
                yield from self.look()
            else:
                yield from context.io.tell([Statement(name, Trait(GONE))])
        if result.failure is Failure.OUT_OF_REACH:
            self._too_far.add(name)
        if result.failure in (Failure.OUT_OF_REACH, Failure.HAZARD):
            self._beside = ""
        if result.failure is Failure.UNKNOWN:
            yield from self.look()
        return result

    def use(self, verb: str, name: str, *, quietly: bool = False) -> Script[None]:
        """Goes to the object and does `verb` to it, outside any plan."""
        context = self._context
        if verb == bodies.APPROACH:
            return (yield from self._stand_before(name))
        for attempt in range(TRIES):
            yield from self.reach(name)
            if verb not in context.domain.touchless and self._is_hazard(name):
                raise SetbackError(context.failed(verb, Failure.HAZARD, name))
            if not (attempt or quietly):
                context.report(Phase.ACTING, verb=verb, subject=context.mention(name))
            result = yield from self.act(verb, name)
            if result.failure not in TRANSIENT:
                break
        if result.failure:
            raise SetbackError(context.failed(verb, result.failure, name, detail=result.message))

    def open(self, name: str) -> Script[None]:
        """For the robot's own ends, so it will close it again."""
        try:
            yield from self.use(bodies.OPEN_UP, name)
        except SetbackError as setback:
            self._context.shunned[name] = setback.trouble
            raise
        self._context.loose.append(Statement(name, Trait(OPEN, holds=False)))
        yield from self._context.io.tell([Statement(name, Trait(OPEN))])

    def locate(self, name: str) -> Script[None]:
        """Brings the object into view, or else tells the map that it has gone."""
        context, last_seen = self._context, self._belief(name).sighting
        for holder in reversed(list(context.world.holders(self._belief(name)))):
            if context.is_closed(holder) and not self._in_view(name):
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
        context.stale[belief.category] = last_seen.stamp if last_seen else 0
        context.missed_in[belief.category] = belief.room
        trouble = Trouble(TroubleKind.MISSING, subject=context.mention(belief))
        yield from context.io.tell([Statement(name, Trait(GONE))])
        raise SetbackError(trouble)

    def inspect(self, holder: str, sought: str = "") -> Script[None]:
        """Has a close look at what a receptacle holds."""
        tries = 0
        while self._beside != holder and not self._in_view(sought):
            if (tries := tries + 1) > TRIES:
                raise self._out_of_reach(holder)
            yield from self.locate(holder)
            if bodies.APPROACH not in self._context.io.info.verbs:
                return
            yield from self.approach(holder)

    def _make_sure_of(self, belief: Belief) -> Script[None]:
        """Something that the body has just gone up to must show from there."""
        context = self._context

        def shows() -> bool:
            seen = filter(context.world.in_view, context.world.beliefs)
            return any(same_spot(belief, other) for other in seen)

        if self._moves(belief) or not belief.box:
            return
        for look in (self.survey, self._stoop):
            if not shows():
                yield from look()
        if not shows():
            context.false_detections.missed(belief)
            if belief in context.false_detections:
                yield from context.io.tell([Statement(belief.id, Trait(GONE))])
                raise SetbackError(Trouble(TroubleKind.MISSING))

    def _stand_before(self, name: str) -> Script[None]:
        if not self._belief(name).has(HOLDING):
            self._context.report(
                Phase.ACTING, verb=bodies.APPROACH, subject=self._context.mention(name)
            )
            moves = self._moves(self._belief(name))
            if not (moves and self.ready(name) and self._faces(self._belief(name))):
                yield from self.inspect(name)
            if moves:
                yield from self.reach(name)

    def _faces(self, belief: Belief) -> bool:
        if not ((pose := self._context.world.moment.body.pose) and belief.box):
            return False
        (x, y, _), (own_x, own_y, _) = belief.box.centre, pose.position
        return abs(math.remainder(math.atan2(y - own_y, x - own_x) - pose.yaw, math.tau)) < _AHEAD

    def _moves(self, belief: Belief) -> bool:
        return self._context.domain.is_a(belief.category, MOBILE)

    def _out_of_reach(self, name: str) -> SetbackError:
        trouble = self._context.failed(bodies.APPROACH, Failure.OUT_OF_REACH, name)
        self._context.shunned[name] = trouble
        return SetbackError(trouble)

    def _stoop(self) -> Script[None]:
        if bodies.TILT in self._context.io.info.verbs:
            yield from self.do(bodies.TILT, amount=_STOOP)

    def _lookouts(self, belief: Belief) -> list[Place | None]:
        """Where to look from, in order. None is where the body stands."""
        context, world = self._context, self._context.world
        places = [p for p in context.io.info.places if p.id not in context.blocked]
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
        states, facts = self._context.domain.states, self._belief(name).facts
        return any(fact.predicate in states and states[fact.predicate].hazard for fact in facts)

    def _in_view(self, name: str) -> bool:
        belief = self._context.world.by_id.get(name)
        return belief is not None and (self._context.world.in_view(belief) or belief.has(HOLDING))

    def _belief(self, name: str) -> Belief:
        if (belief := self._context.world.by_id.get(name)) is None:
            # The map has found it to be the same object as another.
            raise SetbackError(Trouble(TroubleKind.MISSING))
        return belief
