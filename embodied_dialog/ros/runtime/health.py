"""A node's line on /diagnostics. It is OK once the node is connected and has what it needs."""

import time
from collections.abc import Callable

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.duration import Duration
from rclpy.node import Node

from embodied_dialog.ros import topics
from embodied_dialog.ros.runtime.qos_mismatches import mismatches

_Check = Callable[[], str]
"""Says what is wrong, or nothing."""
ENDING = KeyValue(key="ending", value="true")
"""Marks the report of a node that cannot start."""
_MATCHING_SECONDS = 2.0
"""Between looks at the other ends of a node's topics."""
_LAST_WORDS_SECONDS = 3.0
_REPEAT_SECONDS = 3.9
"""diagnostic_aggregator calls a report stale after five. A change, or a new reader, is answered at
the next tick."""


class Health:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._warnings: list[_Check] = [self._mismatches]
        self._errors: list[_Check] = []
        self._mismatched, self._matched_at = "", time.monotonic()
        self._news: object = None
        self._reported_at = 0.0
        self._publisher = topics.DIAGNOSTICS.publisher(node)

    def warn_if(self, check: _Check) -> None:
        self._warnings.append(check)

    def fail_if(self, check: _Check) -> None:
        self._errors.append(check)

    def problems(self) -> list[str]:
        return [problem for check in (*self._errors, *self._warnings) if (problem := check())]

    def report(self) -> bool:
        """Returns whether all is well."""
        level, problems = DiagnosticStatus.OK, ["ready"]
        if errors := [problem for check in self._errors if (problem := check())]:
            level, problems = DiagnosticStatus.ERROR, errors
        elif warnings := [problem for check in self._warnings if (problem := check())]:
            level, problems = DiagnosticStatus.WARN, warnings
        news = problems, self._publisher.get_subscription_count()
        now = time.monotonic()
        if errors or self._news != news or now - self._reported_at >= _REPEAT_SECONDS:
            self._news, self._reported_at = news, now
            self._publish(level, "; ".join(problems))
        return bool(level == DiagnosticStatus.OK)

    def report_end(self, reason: str) -> None:
        """Publishes why the node is ending.

        A node that cannot start is gone before DDS has found its readers, so this waits.
        """
        deadline = time.monotonic() + _LAST_WORDS_SECONDS
        while not self._publisher.get_subscription_count() and time.monotonic() < deadline:
            time.sleep(0.05)
        self._publish(DiagnosticStatus.ERROR, reason, ENDING)
        self._publisher.wait_for_all_acked(Duration(seconds=_LAST_WORDS_SECONDS))

    def _mismatches(self) -> str:
        if (now := time.monotonic()) - self._matched_at >= _MATCHING_SECONDS:
            before, self._matched_at = self._mismatched, now
            self._mismatched = "; ".join(mismatches(self._node))
            if self._mismatched not in ("", before):
                self._node.get_logger().warning(self._mismatched)
        return self._mismatched

    def _publish(self, level: bytes, message: str, *values: KeyValue) -> None:
        status = DiagnosticStatus(
            level=level,
            name=self._node.get_fully_qualified_name(),
            message=message,
            hardware_id=self._node.get_namespace(),
            values=list(values),
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(report)
