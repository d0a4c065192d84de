import socket
from contextlib import ExitStack

import pytest
from graph.tap import Tap

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup.processes import NodeProcesses
from embodied_dialog.sim.server import StandIn


@pytest.fixture
def tap():
    with StandIn(port=0) as stand_in, Tap(stand_in.port) as tap:
        yield tap


@pytest.fixture
def bridge(tap):
    def describe(mission=graph.DEFAULT_MISSION, **parameters):
        return graph.stand_in_body(tap.port, mission, **parameters)

    return describe


@pytest.fixture
def start(ros_domain, tap):
    """Starts nodes as processes, which end with the test."""
    with ExitStack() as stack:
        yield lambda *nodes, **options: stack.enter_context(NodeProcesses(nodes, **options))


@pytest.fixture
def client(ros_domain):
    from embodied_dialog.ros.clients.agent_client import AgentClient

    with AgentClient() as client:
        yield client


@pytest.fixture
def console(start, bridge):
    """Starts the graph, always on the same port."""
    with socket.create_server((graph.LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]

    def run(*more, mission=graph.DEFAULT_MISSION, **parameters):
        node = graph.NodeSpec(graph.CONSOLE, {"port": port, **parameters})
        return start(*graph.seeing_by([bridge(mission), *graph.AGENT], "oracle"), node, *more)

    return run
