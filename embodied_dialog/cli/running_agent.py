"""Brings up the simulator, the nodes and a client for a command, and takes them down again."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from embodied_dialog.cli.bodies import body_called
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stopping import stop_requests
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.check import check_parameters
from embodied_dialog.ros.startup import dds
from embodied_dialog.ros.startup.preparation import prepare
from embodied_dialog.ros.startup.processes import NodeProcesses

if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient

_NAMESPACE = re.compile(r"/?([A-Za-z_]\w*(/[A-Za-z_]\w*)*/?)?", re.ASCII)
_LONGEST_NAMESPACE = 64
_START_SECONDS = 900.0
"""A detector may have to be downloaded first."""


@contextmanager
def running_agent(
    setup: Setup, on_reply: Callable[[str], object] = lambda text: None
) -> Iterator["AgentClient"]:
    """Yields once every node is ready. The client's waits end on Ctrl-C or when a node dies."""
    body = body_called(setup.body)
    setup = replace(setup, params_file=setup.params_file or share_folder() / body.parameters)
    _check(setup)
    body.check(setup)
    interfaces = setup.interfaces.nodes()
    client_type = import_client()
    with ExitStack() as stack:
        stop = stack.enter_context(stop_requests())
        setup = body.adapt(setup, stack)
        if body.on_loopback and not setup.network:
            dds.stay_on_loopback()
        # Part of a graph joins the rest of it, which may be on this host too.
        namespace = setup.namespace or "" if setup.only else claim_names(setup.namespace, stack)
        agent = graph.overriding(body.nodes(setup, stack), "dialog_manager", setup.models)
        agent = graph.forgetful(agent) if setup.forgetful else agent
        agent = graph.agreeing([*graph.seeing_by(agent, *setup.perception), *interfaces])
        agent = _chosen(graph.at_home(agent, setup.home), setup)
        prepare(agent, setup.parameter_file())
        nodes = NodeProcesses(
            [*agent, *setup.more_nodes],
            namespace=namespace,
            params_file=setup.params_file,
            log_level=setup.log_level,
        )
        stack.enter_context(nodes)
        check = partial(stop.check_with, nodes.check)
        client = stack.enter_context(client_type(namespace, on_reply=on_reply, check=check))
        client.wait_until_ready(nodes.names, _START_SECONDS)
        yield client


def _chosen(nodes: list[graph.NodeSpec], setup: Setup) -> list[graph.NodeSpec]:
    names = [node.name for node in nodes]
    for name in (*setup.only, *setup.without):
        if name not in names:
            raise InputError(f"no node '{name}' would run: choose from {', '.join(names)}")
    return [n for n in nodes if n.name in (setup.only or names) and n.name not in setup.without]


def _check(setup: Setup) -> None:
    """Checks the setup first, so that a mistake gives one line and not one from each node."""
    check_namespace(setup.namespace or "")
    if setup.params_file:
        check_parameters(setup.params_file)


def check_namespace(namespace: str) -> None:
    if not _NAMESPACE.fullmatch(namespace) or len(namespace) > _LONGEST_NAMESPACE:
        raise InputError(
            f"'{namespace}' is not a namespace: use up to {_LONGEST_NAMESPACE} letters, digits "
            "and underscores, starting with a letter"
        )


def import_client() -> type["AgentClient"]:
    try:
        from embodied_dialog.ros.clients.agent_client import AgentClient
    except ImportError as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"ROS 2 or the messages are missing ({cause}): use ./run") from None
    return AgentClient


def claim_names(namespace: str | None, stack: ExitStack) -> str:
    domain = dds.chosen_domain()
    if namespace is not None:
        stack.enter_context(dds.sole_agent(domain or 0, namespace))
        return namespace
    if domain is None:
        os.environ["ROS_DOMAIN_ID"] = str(stack.enter_context(dds.spare_domain()))
    return f"agent_{secrets.token_hex(4)}"
