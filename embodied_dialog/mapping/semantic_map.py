"""The semantic map's part: detections and statements in, beliefs about the world out."""

import uuid
from dataclasses import replace

from embodied_dialog.core.beliefs import FORGET_ALL, Tell, Told, World
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Detections, Moment
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.mapping.occupancy import Occupancy
from embodied_dialog.mapping.rooms import Rooms
from embodied_dialog.mapping.saving.snapshots import Snapshot
from embodied_dialog.mapping.statements import StatementHandler
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.category_votes import CategoryHierarchy
from embodied_dialog.mapping.tracking.held_object import Hand
from embodied_dialog.mapping.tracking.named_sightings import reconcile_place
from embodied_dialog.mapping.tracking.negative_evidence import notice_absences
from embodied_dialog.mapping.tracking.splitting import split_merged
from embodied_dialog.mapping.tracking.tracker import Tracker
from embodied_dialog.mapping.tracking.tracks import Track


class SemanticMap:
    def __init__(self, domain: Domain) -> None:
        self.world = World()
        self.grid = Occupancy()
        self._store = TrackStore(domain)
        self._hand = Hand(self._store)
        self._rooms = Rooms()
        self._latest: Detections | None = None
        self._surveyed: dict[str, int] = {}
        self._run = uuid.uuid4().hex
        self._issued_before: dict[str, dict[str, int]] = {self._run: {}}
        """For each run that a map was loaded from, the ids that this run had given out by then."""

    def handle(self, event: object) -> list[object]:
        match event:
            case BodyInfo():
                self._rooms = Rooms(event.places)
                # It has a topic of its own, so it may come after the first detections.
                rooms = self._rooms.describe(self.grid, self._surveyed)
                if self._latest and rooms != self.world.rooms:
                    return [self._publish()]
            case Detections(moment) if self._is_news(moment):
                if self._latest is None:  # What was loaded or told belongs to the first episode.
                    snapshot = self.snapshot()
                    snapshot.backdate(moment.stamp)
                    self._install(snapshot)
                elif moment.episode != self._moment.episode:
                    self._store.clear()
                    self._unexplore()
                self._absorb(event, self._moment.stamp)
                if any(self._store.domain.is_forgotten(item.category) for item in event.items):
                    self._store.drop_forgotten(self._hand.held)  # They were on their way.
                return [self._publish()]
            case Tell():
                listener = StatementHandler(
                    self._store, self._rooms, self._hand, self._moment, event
                )
                try:
                    ids = listener.accept()
                except InputError as error:
                    return [Told(event.id, self.world.revision, error=str(error))]
                if FORGET_ALL in event.statements:
                    self._unexplore()
                world = self._publish()
                return [world, Told(event.id, world.revision, ids)]
        return []

    @property
    def last_number(self) -> int:
        """Of the latest id that was given out."""
        return self._store.last_number

    def track(self, name: str) -> Track:
        """For reading only."""
        return self._store.peek(name)

    def continue_from(self, last_number: int, revision: int) -> None:
        """Ids and revisions will be above those of an earlier run."""
        self._store.last_number = max(self._store.last_number, last_number)
        self.world = replace(self.world, revision=max(self.world.revision, revision))

    def follow_domain(self) -> list[World]:
        """Call it once the domain has changed, as it does with the home."""
        self._store.hierarchy = CategoryHierarchy(self._store.domain)
        return [self._publish()] if self._store.drop_forgotten(self._hand.held) else []

    def snapshot(self) -> Snapshot:
        """It shares the map's own objects, so use it before the next event."""
        store = self._store
        gone = [track for track in store.disputed.values() if track not in store]
        return Snapshot(self._run, store.last_number, list(store), gone, self._surveyed, self.grid)

    def restore(self, snapshot: Snapshot) -> World:
        """Replaces the map, and then looks at the latest observation again."""
        store = self._store
        issued = self._issued_before.setdefault(snapshot.run, dict(store.issued))
        store.last_number = max(store.last_number, snapshot.last_number)
        saved = (*snapshot.tracks, *snapshot.gone)
        snapshot.rename({t.id: store.new_id(t.category) for t in saved if self._clashes(t, issued)})
        if self._latest:
            snapshot.backdate(self._moment.stamp)
        self._install(snapshot)
        if self._latest:
            self._absorb(self._latest, before=-1)
        return self._publish()

    def _clashes(self, saved: Track, issued: dict[str, int]) -> bool:
        """Whether this run may have used its id for another object."""
        stem, _, number = saved.id.rpartition("_")
        namesake = self._store.get(saved.id)
        same = namesake and namesake.box and saved.box and not namesake.box.gap(saved.box)
        return int(number) <= issued.get(stem, 0) and not same

    def _install(self, snapshot: Snapshot) -> None:
        self._store.clear()
        self._surveyed, self.grid, self._hand.name = snapshot.surveyed, snapshot.grid, ""
        self._store.disputed = {track.id: track for track in snapshot.gone}
        for track in snapshot.tracks:
            self._store.add(track)
            if track.votes.weights:
                track.agreement = track.votes.winner(self._store.hierarchy)[1]
            if HOLDING in track.facts.held:
                self._hand.name = track.id
        self._store.drop_forgotten(None)
        self._store.beliefs()

    @property
    def _moment(self) -> Moment:
        return self._latest.moment if self._latest else Moment()

    def _is_news(self, moment: Moment) -> bool:
        return moment.episode != self._moment.episode or moment.stamp > self._moment.stamp

    def _unexplore(self) -> None:
        self.grid, self._surveyed = Occupancy(), {}
        if self._latest:
            self._latest = replace(self._latest, moment=replace(self._moment, survey=False))

    def _publish(self) -> World:
        self.world = World(
            self.world.revision + 1,
            self._moment,
            self._store.beliefs(),
            dict(self._surveyed),
            self._store.conflicts(),
            self._rooms.describe(self.grid, self._surveyed),
            tuple(self._store.lost.values()),
        )
        return self.world

    def _absorb(self, detections: Detections, before: int) -> None:
        self._latest, moment = detections, detections.moment
        if moment.survey and moment.body.place:
            self._surveyed[moment.body.place] = moment.stamp
        self._hand.let_go(moment)
        if not self._store.domain.plans:
            detections = replace(detections, items=reconcile_place(self._store, detections))
        detections = replace(detections, items=split_merged(self._store, detections))
        tracker = Tracker(self._store, self._rooms, moment, self._hand.held)
        tracker.follow(detections)
        # Until the planner says which object it took, any that is missing may be in the hand.
        if not self._hand.take_hold(moment, before):
            notice_absences(self._store, detections, tracker.covered)
        for scan in detections.scans:
            self.grid.absorb(scan)
