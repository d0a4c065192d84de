"""The `main` of a node's program: start, spin, and stop in good order."""

import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import rclpy
from rclpy.exceptions import InvalidHandle
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.runtime.heartbeat import keep_beating
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.parameters import likely_misspellings
from embodied_dialog.ros.startup.processes import LIFELINE
from embodied_dialog.ros.startup.restarts import EXPLAINED_EXIT

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run_node(name: str, wire: Callable[[Host], object], *, own_context: bool = False) -> None:
    """`wire` gives the host its part, inputs and outputs.

    `own_context` leaves rclpy's default context to other code in the process.
    """
    context = rclpy.Context() if own_context else None
    stopping = threading.Event()
    ends = _ends()
    try:
        rclpy.init(context=context, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # a wrong argument or parameter file
        _give_up(str(error).partition(", at /")[0])
    node = rclpy.create_node(name, context=context)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    host = Host(node)

    def await_end() -> None:
        select.select(ends, [], [])
        stopping.set()
        with suppress(InvalidHandle):  # The node has ended by itself.
            host.wake()

    threading.Thread(target=await_end, daemon=True).start()
    try:
        with host.cleanup:
            if name in graph.VITAL:
                keep_beating(host)
            wire(host)
            for doubt in likely_misspellings(node):
                host.log.warning(doubt)
            gc.freeze()  # What has been loaded stays, and need not be searched for cycles.
            while not stopping.is_set():
                executor.spin_once()
    except InputError as error:
        host.health.report_end(str(error))
        _give_up(str(error))
    finally:
        # Python drops its handlers as it exits, and a second signal would then look like a crash.
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        node.destroy_node()
        rclpy.shutdown(context=context)
        gc.unfreeze()  # Or soxr would print its frozen objects as leaks.


def _ends() -> list[int]:
    """Descriptors that can be read once a signal to stop has come, or the parent has gone."""
    signalled, signals = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.set_wakeup_fd(signals, warn_on_full_buffer=False)
    # rclpy's own handlers would end the context at once, and a body could not be told to stop.
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    lifeline = os.environ.pop(LIFELINE, "")
    return [signalled, int(lifeline)] if lifeline else [signalled]


def _give_up(reason: str) -> NoReturn:
    print(f"error: {reason}", file=sys.stderr)
    sys.exit(EXPLAINED_EXIT)
