"""Defers Ctrl-C and other stop signals to safe points, so that they never cut a clean-up short."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Stopped(SystemExit):
    """A stop signal. Unless caught, it ends the command with the status that a shell would give."""


@dataclass
class StopRequest:
    number: int = 0
    """Of the signal; zero until one comes."""

    def check(self) -> None:
        if self.number:
            raise Stopped(128 + self.number)

    def check_with(self, other: Callable[[], object]) -> None:
        self.check()
        other()


@contextmanager
def stop_requests() -> Iterator[StopRequest]:
    request = StopRequest()

    def note(number: int, _: object) -> None:
        request.number = number

    # nohup asks for hang-ups to be ignored. A shell ignores Ctrl-C for a background job only
    # out of habit, and a script that sends it one still means it.
    wanted = [
        number
        for number in _SIGNALS
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN
    ]
    previous = {number: signal.signal(number, note) for number in wanted}
    try:
        yield request
    finally:
        for number, handler in previous.items():
            # Once one has come the command is ending, and a second would only add a traceback.
            signal.signal(number, signal.SIG_IGN if request.number else handler)
