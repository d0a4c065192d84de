"""Gives the console the dialog manager's database, and watches it for low ratings."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from rcl_interfaces.srv import GetParameters

from embodied_dialog.console.live import LiveView
from embodied_dialog.console.monitor import Monitor
from embodied_dialog.console.ratings import RatingWatch
from embodied_dialog.console.webhook import Webhook
from embodied_dialog.core.files import InputError
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.archive import Archive

_ASK_AGAIN = 5.0
_RATING_SECONDS = 2.0
_WATCHED_SECONDS = 600.0
"""For which a conversation is still checked once it has ended, in case the webhook was down."""


class ArchiveLink:
    def __init__(self, host: Host, view: LiveView, monitor: Monitor) -> None:
        self._host, self._view, self._monitor = host, view, monitor
        # It is asked, so that one parameter names the database and the two cannot disagree.
        self._dialog = host.node.create_client(GetParameters, "dialog_manager/get_parameters")
        self._asked = -_ASK_AGAIN
        self._timer = host.every(TICK, self._ask)
        webhook = Webhook.chosen(host.parameter("webhook", "", "A URL to tell of low ratings."))
        low = host.parameter("low_rating", 3, "The highest rating that calls the webhook.")
        if low not in range(1, 6):
            raise InputError("console: low_rating must be from 1 to 5")
        self._watch = RatingWatch(webhook, low) if webhook else None
        self._recent: dict[str, float] = {}
        self._checking: Future[None] | None = None

    def _ask(self) -> None:
        due = time.monotonic() - self._asked > _ASK_AGAIN
        if due and self._view.talk.conversation and self._dialog.service_is_ready():
            self._asked = time.monotonic()
            request = GetParameters.Request(names=["database"])
            self._dialog.call_async(request).add_done_callback(self._open)

    def _open(self, answer: Any) -> None:
        if self._timer.is_canceled() or not (values := answer.result().values):
            return
        self._timer.cancel()
        if (url := database_url(values[0].string_value)) is None:
            self._monitor.absence = "No conversations are kept: the database is 'none'."
            if self._watch:
                self._host.log.warning("with no database, no rating can reach the webhook")
            return
        self._monitor.archive = Archive(url)
        if self._watch:
            # A thread and a connection of its own, so that a slow webhook holds up no page.
            self._own, self._worker = Archive(url), ThreadPoolExecutor(1)
            self._host.cleanup.callback(self._close)
            self._host.every(_RATING_SECONDS, self._check)

    def _check(self) -> None:
        now = time.monotonic()
        self._recent[self._view.talk.conversation] = now
        self._recent = {name: t for name, t in self._recent.items() if now - t < _WATCHED_SECONDS}
        if self._checking is None or self._checking.done():
            self._checking = self._worker.submit(self._report, list(self._recent))

    def _report(self, conversations: list[str]) -> None:
        assert self._watch
        try:
            for name in conversations:
                self._watch.check(self._own, name)
        except InputError as error:
            self._host.log.error(
                f"ratings are not reported for now: {error}", throttle_duration_sec=60
            )

    def _close(self) -> None:
        self._worker.shutdown()
        self._report([*self._recent, self._view.talk.conversation])
        self._own.close()
