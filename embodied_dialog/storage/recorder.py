"""Writes to the database from a worker thread, so that a slow database never blocks the robot."""

import threading
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime

from embodied_dialog.core.files import InputError
from embodied_dialog.core.stored_records import Recall, Record
from embodied_dialog.storage.store import RejectedError, Store

_MOST_WAITING = 20_000
"""Records. Beyond it, only those that change a lesson are still taken."""


class Recorder:
    def __init__(
        self,
        store: Store,
        robot: str,
        *,
        on_recall: Callable[[Recall], object],
        on_problem: Callable[[str], object],
        retry: float = 2.0,
        mark: str = "",
    ) -> None:
        """The callbacks are called from its thread: the first once, the second for each outage."""
        self._store, self._robot, self._mark = store, robot, mark
        self._on_recall, self._on_problem, self._retry = on_recall, on_problem, retry
        self._waiting: deque[tuple[Record, datetime]] = deque()
        self._changed = threading.Condition()
        self._recalled = self._failing = self._slow = self._closing = False
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self, patience: float) -> None:
        """Returns once what is stored has been recalled, or that has failed or taken too long."""
        self._thread.start()
        self._catch_up(patience)

    def add(self, record: Record, patience: float = 0.0, time: datetime | None = None) -> None:
        """On a sound database, waits up to `patience` seconds for it to be stored."""
        with self._changed:
            if len(self._waiting) < _MOST_WAITING or record.learnt or record.forgotten:
                self._waiting.append((record, time or datetime.now(UTC)))
            self._changed.notify_all()
        if patience:
            self._catch_up(patience)

    def close(self, patience: float = 3.0) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(patience)
        if self._waiting:
            self._on_problem(f"the last {len(self._waiting)} records were not stored")

    def _catch_up(self, patience: float) -> None:
        def settled() -> bool:
            return self._failing or self._slow or (self._recalled and not self._waiting)

        with self._changed:
            if not self._changed.wait_for(settled, patience):
                self._slow = True

    def _work(self) -> None:
        while self._await_work():
            try:
                self._do_one()
            except InputError as error:
                if not self._failing:
                    self._on_problem(f"conversations are not being stored for now: {error}")
                with self._changed:
                    self._failing = True
                    self._changed.notify_all()
                    if self._closing:
                        break
                    self._changed.wait_for(lambda: self._closing, self._retry)
        self._store.close()

    def _await_work(self) -> bool:
        with self._changed:
            if self._recalled and not self._waiting:
                self._failing = self._slow = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closing)
            return bool(self._waiting) or not (self._recalled or self._closing)

    def _do_one(self) -> None:
        if self._recalled:
            try:
                self._store.write(self._robot, *self._waiting[0])
            except RejectedError as error:  # Trying again would hold up all that follow.
                self._on_problem(f"one record was not stored: {error}")
            self._waiting.popleft()
        else:
            self._on_recall(self._store.recall(self._robot, self._mark))
            self._recalled = True
