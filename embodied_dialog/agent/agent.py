"""The public agent: all of it in this process, on any object with a body's methods."""

import math
import time
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from embodied_dialog.agent.event_loop import EventLoop
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.bodies.python import REQUIRED, PythonBody
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Elapsed, Heard, Part, Say
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.home.domain_merge import home_domain
from embodied_dialog.core.script_results import Answer, RobotError
from embodied_dialog.core.stored_records import Recall
from embodied_dialog.core.task_reports import own_order
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.manager import DialogManager

_replies = cache(read_replies)
_NO_NEWCOMER = Recall(heard=1_000_000)
"""A script has no use for tips."""


class Agent:
    """It calls the body only from `ask`, on the caller's thread. It stores nothing."""

    def __init__(self, body: Any, home: str | PathLike[str] | None = None) -> None:
        """`home` is a home's folder, a domain's, or one in RoboCup@Home's layout."""
        if missing := [name for name in REQUIRED if not callable(getattr(body, name, None))]:
            raise RobotError(f"the body has no method {', '.join(missing)}")
        try:
            domain = home_domain(body.places(), None if home is None else user_path(Path(home)))
            self._dialog, language = self._parts(domain)
        except InputError as error:
            raise RobotError(str(error)) from None
        self._body = PythonBody(body, domain)
        self._loop = EventLoop({"dialog": self._dialog, "language": language}, self._body)
        self._loop.post(_NO_NEWCOMER)

    def ask(self, text: str, *, timeout: float = 1800) -> Answer:
        """Returns once the robot is at rest. A timeout, Ctrl-C or an error stops it first."""
        loop, self._body.deadline = self._loop, time.monotonic() + timeout
        # An error may have cut the last call short. What that left unread will never be read.
        for event in (Elapsed(math.inf), *self._body.state()):
            loop.post(event)
        loop.run()
        before, loop.history = self._dialog.orders, []
        loop.hear(text)
        late = True
        try:
            late = loop.run(lambda _: self._dialog.busy and time.monotonic() > self._body.deadline)
        finally:
            if late:
                self._stop()
        if late:
            raise RobotError(f"'{text}' was not done in {timeout:g} s, so the robot was stopped")
        order = own_order(text, before, self._dialog.orders)
        replies = tuple(event.text for event in loop.history if isinstance(event, Say))
        return Answer(
            replies=replies, asking=self._dialog.asking, outcome=order.status.value if order else ""
        )

    def _parts(self, domain: Domain) -> tuple[DialogManager, Part]:
        """The dialog and the language part. A benchmark brings its own."""
        return DialogManager(domain, _replies()), HomeParser(domain)

    def _stop(self) -> None:
        """The body is not called again, and a call that it has not answered counts as not made."""
        self._body.halted = True
        try:
            self._loop.interrupt(Heard(_replies().cues.stop[0]))
            self._loop.run()
        finally:
            self._body.halted = False
