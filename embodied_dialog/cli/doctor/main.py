"""`doctor`: checks the installation, a running agent, or a simulator."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from embodied_dialog.cli import options
from embodied_dialog.cli.doctor import agent as doctor_agent
from embodied_dialog.cli.doctor import speech
from embodied_dialog.cli.doctor.arena import arena_checks
from embodied_dialog.cli.doctor.canary import watch
from embodied_dialog.cli.doctor.checks import FAILED, Check, run_check, show_verdict
from embodied_dialog.cli.running_agent import check_namespace
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.check import check_parameters, default_parameters
from embodied_dialog.ros.startup import dds

_CANARY = partial(Option, rich_help_panel="The canary")
_ARENA = partial(Option, rich_help_panel="A simulator")


def doctor(
    params_file: options.ParamsFile = None,
    namespace: Annotated[str, Option(metavar="NS", help="The running agent's.")] = "",
    network: Annotated[
        bool, Option("--network", help="Keep your DDS settings, and look beyond this machine.")
    ] = False,
    timeout: Annotated[float, Option(min=0.1, help="Seconds to wait for a running agent.")] = 30,
    canary: Annotated[
        bool, _CANARY("--canary", help="Only ask a running agent a harmless question.")
    ] = False,
    every: Annotated[
        float | None, _CANARY(min=1, metavar="SECONDS", help="Repeat until interrupted.")
    ] = None,
    webhook: Annotated[
        str,
        _CANARY(metavar="URL", help="Told when the agent stops answering, and when it is back."),
    ] = "",
    arena: Annotated[
        bool,
        _ARENA("--arena", help="Only check its depth scale and image order. This ends its game."),
    ] = False,
    arena_host: Annotated[str | None, _ARENA(help=f"{graph.LOOPBACK} unless given.")] = None,
    arena_port: Annotated[
        int | None, _ARENA(min=1, max=65535, help=f"{graph.ARENA_PORT} unless given.")
    ] = None,
) -> None:
    """Check the installation, and the agent if one is running. Exits 0 only if all is well."""
    if canary and arena:
        raise InputError("give either --canary or --arena")
    if (every or webhook) and not canary:
        raise InputError("--every and --webhook need --canary")
    if (arena_host or arena_port) and not arena:
        raise InputError("--arena-host and --arena-port need --arena")
    check_namespace(namespace)
    if not network:
        dds.stay_on_loopback()
    if arena:
        checks = arena_checks(arena_host or graph.LOOPBACK, arena_port or graph.ARENA_PORT)
        problems = [run_check(name, check) for name, check in checks]
        well = not any(problems)
    elif canary:
        dds.chosen_domain()
        well = watch(namespace, timeout, every, webhook)
    else:
        well = _examine(params_file or default_parameters(), namespace, timeout)
    raise typer.Exit(0 if well else 1)


def _examine(parameters: Path, namespace: str, timeout: float) -> bool:
    """A check is left out when it could only repeat the failure of one that it rests on."""

    def read() -> str:
        return str(check_parameters(parameters, namespace).path)

    def passes(*checks: Check) -> bool:
        file = check_parameters(parameters, namespace)
        problems = [run_check(c.__name__, partial(c, file)) for c in checks]
        return not any(problems)

    has_ros = not run_check("ros", doctor_agent.ros)
    installed = (
        not run_check("parameters", read)
        and passes(doctor_agent.domain)
        and passes(*doctor_agent.CHECKS, *speech.CHECKS)
    )
    return has_ros and _is_healthy(namespace, timeout) and installed


def _is_healthy(namespace: str, timeout: float) -> bool:
    from embodied_dialog.ros.clients.diagnostics_client import node_problems

    problems = node_problems(namespace, timeout)
    if not problems:
        where = f"{graph.full_name(namespace, '')} of ROS domain {dds.chosen_domain() or 0}"
        show_verdict("off", "agent", f"none is running in {where}")
    for name, problem in problems.items():
        show_verdict(FAILED if problem else "ok", name, problem or "ready")
    return not any(problems.values())
