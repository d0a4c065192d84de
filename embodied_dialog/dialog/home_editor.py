"""Makes one change to the home, and words what it has done or why it cannot."""

from dataclasses import replace
from itertools import count
from uuid import uuid4

from embodied_dialog.core.beliefs import FORGET_ALL
from embodied_dialog.core.bodies import NAME_PLACE
from embodied_dialog.core.home import edits
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home, HomePerson, HomePlace, HomeRoom, checked_name
from embodied_dialog.core.home.tour_words import owner_in, read_tour_words
from embodied_dialog.core.names import HERE, place_named, same_name
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import Line, line
from embodied_dialog.dialog.stop_words import StopSpotter, words
from embodied_dialog.executive.people_directory import person_named


class RefusedError(Exception):
    def __init__(self, reason: Line) -> None:
        self.reason = reason


def allowed_name(context: Context, name: str) -> str:
    """Raises `RefusedError` for one that the robot needs for something else."""
    cues = context.cues
    reserved = map(words, (*cues.reserved, *cues.pronouns, HERE))
    try:
        if not (StopSpotter(cues).spots(name) or words(name) in reserved):
            return checked_name(name)
    except ValueError:
        pass
    raise RefusedError(line("fallback.bad_name", words=context.describer.quoted(name)))


class HomeEditor:
    def __init__(self, context: Context) -> None:
        self._context = context

    def apply(self, edit: HomeEdit) -> str:
        """Returns the name of the room or place that has got a pose. Raises `RefusedError`."""
        context = self._context
        match edit.change:
            case Change.ROOM | Change.PLACE:
                return self._name(edit)
            case Change.DOCK:
                self._keep(context.home.model_copy(update={"dock": self._spot(edit)}), posed=True)
                context.say("reply.dock_named")
            case Change.SEAT:
                return self._seat(edit)
            case Change.RENAME:
                self._rename(edit)
            case Change.REMOVE:
                self._remove(edit.target)
            case Change.FORGET_PLACES:
                if context.misplaced:  # The objects' positions are of the old map too.
                    context.tell(FORGET_ALL)
                self._keep(edits.without_poses(context.home))
                context.say("reply.places_forgotten")
            case Change.FORGET_PERSON if edit.target in context.home.people:
                self._forget_person(edit.target)
            case Change.KEEP_MAP:
                context.say("reply.map_kept" if context.misplaced else "reply.agreed")
                self._keep(context.home, posed=True)
            case Change.SPEAKER:
                context.asker = edit.name
                context.say("social.recognised", name=edit.name)
        return ""

    def _name(self, edit: HomeEdit) -> str:
        context, home = self._context, self._context.home
        name = allowed_name(context, edit.name or self._unused())
        if not context.domain.plans:
            return self._add_a_name(context.world.moment.body.place, name, edit.change)
        spot, key = self._spot(edit), self._own(name, or_none=True) or name
        if edit.change is Change.PLACE and key not in self._given_rooms():
            self._keep(self._with_owner(edits.with_place_at(home, key, spot), key), posed=True)
        else:
            for old in (old for old in edits.only_at(home, spot) if old != key):
                context.say("reply.name_replaced", old=context.describer.room(old))
                home = self._without_owner(home, old)
                home = edits.renamed(home, old, "" if key in home.rooms else key)
            had = len(home.rooms[key].at) if key in home.rooms else 0
            home = self._with_owner(edits.with_room_at(home, key, spot), key)
            self._keep(home, posed=True)
            if 0 < had < len(home.rooms[key].at):
                context.say("reply.spot_added", room=context.describer.room(key))
                return key
        if edit.name:
            context.say("reply.room_named", room=context.describer.room(key))
        else:
            context.say("reply.unnamed_place", name=key)
        return key

    def _add_a_name(self, place: str, name: str, change: Change) -> str:
        """A body of named places has its own places, which can only be given more names."""
        context, home = self._context, self._context.home
        place = context.domain.room_of.get(place, place) if change is Change.ROOM else place
        if not place:
            raise RefusedError(line("fallback.no_pose"))
        if (taken := place_named(name, context.domain)) not in ("", place):
            raise RefusedError(line("fallback.name_taken", words=context.describer.quoted(name)))
        if not taken:
            is_room = context.domain.room_of.get(place, place) == place
            section, blank = ("rooms", HomeRoom()) if is_room else ("places", HomePlace())
            entries = getattr(home, section)
            key = next((key for key in entries if same_name(key, place)), place)
            entry = entries.get(key, blank)
            home = home.with_entry(
                section, key, entry.model_copy(update={"also": (*entry.also, name)})
            )
        self._keep(self._with_owner(home, name))
        context.say("reply.room_named", room=context.describer.called(name))
        return ""

    def _seat(self, edit: HomeEdit) -> str:
        context, home, body = self._context, self._context.home, self._context.world.moment.body
        name = person_named(home, edit.name) or allowed_name(context, edit.name)
        posed = not edit.target and context.domain.plans
        if posed:
            desk = f"{name}'s {read_tour_words().desk}"
            place = self._own(desk, or_none=True) or allowed_name(context, desk)
            home = edits.with_place_at(home, place, self._spot(edit))
        elif edit.target in ("", HERE):
            place = body.room if edit.target else body.place
            if not place:
                raise RefusedError(line("inform.room_unknown"))
        elif not (place := place_named(edit.target, context.domain)):
            raise RefusedError(
                line("other.unnamed_room", room=context.describer.called(edit.target))
            )
        person = home.people.get(name, HomePerson()).model_copy(update={"sits": place})
        self._keep(home.with_entry("people", name, person), posed=posed)
        if posed:
            context.say("reply.seat_named", name=name, place=context.describer.room(place))
        else:
            context.say("reply.seat_noted", name=name, place=context.describer.at(place))
        return place if posed else ""

    def _rename(self, edit: HomeEdit) -> None:
        context, name = self._context, allowed_name(self._context, edit.name)
        if not context.domain.plans and (place := place_named(edit.target, context.domain)):
            self._add_a_name(place, name, Change.PLACE)
            return
        old = self._own(edit.target)
        if self._own(name, or_none=True) not in ("", old):
            raise RefusedError(line("fallback.name_taken", words=context.describer.quoted(name)))
        was, home = context.describer.room(old), self._without_owner(context.home, old)
        home = edits.renamed(home, old, name)
        unnamed = same_name(old.rpartition(" ")[0], read_tour_words().unnamed)
        spot = home.places[name].at if unnamed and name in home.places else None
        if spot and read_tour_words().kind_of(name) is Change.ROOM:
            home = edits.with_room_at(home, name, spot)
        self._keep(self._with_owner(home, name))
        for lesson in (lesson for lesson in context.lessons.current if lesson.room == old):
            context.lessons.learn(replace(lesson, id=uuid4().hex, room=name))
        context.say("reply.renamed", old=was, new=context.describer.room(name))

    def _remove(self, target: str) -> None:
        context, home = self._context, self._context.home
        if not self._own(target, or_none=True) and (person := person_named(home, target)):
            self._forget_person(person)
            return
        key = self._own(target)
        context.say("reply.place_forgotten", name=context.describer.room(key))
        self._keep(edits.renamed(home, key, ""))

    def _forget_person(self, name: str) -> None:
        self._keep(self._context.home.with_entry("people", name, None))
        self._context.say("reply.place_forgotten", name=name)

    def _own(self, name: str, *, or_none: bool = False) -> str:
        """The key of the room or place of just that name. Only the home's can be changed."""
        context, home = self._context, self._context.home
        entries = {**home.rooms, **home.places}
        own = (k for k, e in entries.items() if any(same_name(name, n) for n in (k, *e.also)))
        key = name if name in entries else next(own, "") or place_named(name, context.domain)
        if key in entries or or_none:
            return key
        if key:
            raise RefusedError(line("fallback.given_room", room=context.describer.room(key)))
        raise RefusedError(line("fallback.unknown_room", words=context.describer.quoted(name)))

    def _given_rooms(self) -> set[str]:
        return self._context.domain.rooms.keys() & self._context.domain.written.rooms.keys()

    def _spot(self, edit: HomeEdit) -> FloorPose:
        context, pose = self._context, self._context.world.moment.body.pose
        if NAME_PLACE not in context.verbs:
            raise RefusedError(line("other.cannot_name_rooms"))
        if context.misplaced:
            raise RefusedError(line("inform.other_map"))
        if edit.spot or pose is None:
            if edit.spot is None:
                raise RefusedError(line("fallback.no_pose"))
            return edit.spot
        return FloorPose.of(pose)

    def _unused(self) -> str:
        names = (f"{read_tour_words().unnamed} {number}" for number in count(1))
        return next(name for name in names if not self._own(name, or_none=True))

    def _with_owner(self, home: Home, place: str) -> Home:
        """Priya sits in Priya's office, unless she is known to sit elsewhere."""
        if not (owner := owner_in(place)):
            return home
        name = person_named(home, owner, exactly=True) or owner
        person = home.people.get(name, HomePerson())
        if person.sits and place_named(person.sits, self._context.domain):
            return home
        return home.with_entry("people", name, person.model_copy(update={"sits": place}))

    def _without_owner(self, home: Home, place: str) -> Home:
        """Once it is no longer Priya's office, nothing says that she sits there."""
        name = person_named(home, owner_in(place), exactly=True)
        if not (name and same_name(home.people[name].sits, place)):
            return home
        person = home.people[name]
        return home.with_entry(
            "people", name, HomePerson(also=person.also) if person.also else None
        )

    def _keep(self, home: Home, *, posed: bool = False) -> None:
        """A new pose belongs to the map as it is now."""
        if posed and (now := self._context.fingerprint):
            home = home.model_copy(update={"map": now.text})
        self._context.move_in(home)
