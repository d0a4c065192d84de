"""Collects each node's problems from a running agent's diagnostics."""

import time

from diagnostic_msgs.msg import DiagnosticStatus

from embodied_dialog.ros import graph
from embodied_dialog.ros.clients.agent_client import AgentClient

_DISCOVERY = 6.0
"""Seconds without a sign of a new node, after which all that run are taken to have been found.

DDS may find one node seconds after another. It is also longer than the wait for a node's next
report, which is the only sign of a body's bridge.
"""


def node_problems(namespace: str, timeout: float) -> dict[str, str]:
    """By each node's full name, and empty for one that is well."""
    where, deadline = graph.full_name(namespace, ""), time.monotonic() + timeout
    with AgentClient(namespace) as client:

        def reports() -> dict[str, DiagnosticStatus]:
            return {name: s for name, s in client.health.items() if s.hardware_id == where}

        def silent() -> set[str]:
            return {graph.full_name(where, name) for name in client.own_nodes} - reports().keys()

        def more_report(known: int) -> bool:
            patience = min(_DISCOVERY, deadline - time.monotonic())
            return client.wait(lambda: len(reports()) > known, patience)

        if not client.wait(lambda: reports() or silent(), min(_DISCOVERY, timeout)):
            return {}
        while time.monotonic() < deadline:
            client.wait(lambda: not silent(), deadline - time.monotonic())
            if not more_report(len(reports())) and not silent():
                break
        problems = dict.fromkeys(silent(), f"has not reported in {timeout:g} s")
        for name, status in reports().items():
            problems[name] = "" if status.level == DiagnosticStatus.OK else status.message
        return dict(sorted(problems.items()))
