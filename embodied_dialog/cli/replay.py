"""`replay`: checks the nodes against a recorded run, or maps a camera's bag."""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rich.console import Console
from typer import Argument, Exit, Option

from embodied_dialog.cli import options
from embodied_dialog.cli.running_agent import claim_names, import_client
from embodied_dialog.cli.stopping import stop_requests
from embodied_dialog.cli.transcript import show_robot, show_user
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.home.domain_merge import load_domain
from embodied_dialog.ros import graph
from embodied_dialog.ros.bags.setups import replaying_nodes
from embodied_dialog.ros.parameters.check import check_parameters
from embodied_dialog.ros.startup import dds
from embodied_dialog.ros.startup.processes import NodeProcesses

if TYPE_CHECKING:
    from embodied_dialog.ros.bags.replay_io import ReplayIO
    from embodied_dialog.ros.bags.replay_plan import ReplayPlan
    from embodied_dialog.ros.clients.agent_client import AgentClient

_PATIENCE = 120.0
_Texts = list[str] | None


def replay(
    bag: Annotated[Path, Argument(help="A rosbag2 folder, or an .mcap or .db3 file.")],
    node: Annotated[
        str, Option(metavar="nlu|perception|semantic_map", help="Replay this node alone.")
    ] = "",
    ignore: Annotated[
        _Texts, Option(metavar="readings|detections|replies", help="Do not compare these.")
    ] = None,
    repeat: Annotated[int, Option(min=1, help="Times, each with new nodes.")] = 1,
    namespace: Annotated[str, Option(metavar="NS", help="Which of the bag's agents.")] = "",
    remap: Annotated[
        _Texts, Option(metavar="ROLE=NAME", help="For a camera's bag, like depth=/cam/depth.")
    ] = None,
    every: Annotated[float, Option(min=0, help="The least seconds between its frames.")] = 0.0,
    ask: Annotated[_Texts, Option(metavar="TEXT", help="Say this once it is mapped.")] = None,
    save_map: Annotated[Path | None, Option(metavar="FILE", help="Gets the map.")] = None,
    domain: Annotated[str, Option(help="In place of the one that suits the bag.")] = "",
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    params_file: options.ParamsFile = None,
) -> None:
    """Feed a bag to live nodes. Exits 1 at the first difference from what was recorded."""
    import_client()
    from embodied_dialog.ros.bags.reading import Bag
    from embodied_dialog.ros.bags.replay_plan import plan_replay, summary

    with closing(Bag(bag)) as opened:
        plan = plan_replay(
            opened,
            node=node,
            namespace=namespace,
            ignoring=ignore or (),
            remaps=remap or (),
            every=every,
        )
        if (ask and node) or (save_map and "semantic_map" not in plan.nodes):
            raise InputError("--ask and --save-map need more nodes: leave out --node")
        if params_file:
            check_parameters(params_file)
        settings = dict({} if params_file else plan.settings)
        backend, model = options.chosen_backend(perception, checkpoint)
        if backend:
            settings = {name: settings.get(name, "") for name in ("domain", "home")}
            settings |= {"backend": backend, "model": model}
        if named := domain or settings.get("domain"):
            settings["domain"] = named
            _check_domain(named, None if domain else bag)
        _introduce(plan)
        for _ in range(repeat):
            with _replayed(plan, settings, params_file) as (client, replay_io):
                if replay_io.difference:
                    print(f"Different: {replay_io.difference}. {plan.caveat}".strip())
                    raise Exit(1)
                if not replay_io.tally:
                    raise InputError(f"{bag}: holds no input together with its output")
                verdict = "Mapped" if plan.camera_frames else "The same as recorded:"
                print(f"{verdict} {summary(replay_io)}.")
                _follow_up(client, plan, ask or (), save_map)


def _check_domain(name: str, noted_in: Path | None) -> None:
    try:
        load_domain(name)
    except InputError:
        if noted_in is None or user_path(name).is_dir():
            raise
        raise InputError(
            f"{noted_in}: was recorded with the domain {name}, which is not there now: "
            "give its folder with --domain"
        ) from None


def _introduce(plan: "ReplayPlan") -> None:
    if camera_frames := plan.camera_frames:
        topics = camera_frames.topics
        print(
            f"Colour is {topics.colour}, depth is {topics.depth}, and the map's frame is", end=" "
        )
        print(f"{camera_frames.frame}.", flush=True)


@contextmanager
def _replayed(
    plan: "ReplayPlan", settings: Mapping[str, str], params_file: Path | None
) -> Iterator[tuple["AgentClient", "ReplayIO"]]:
    """On a graph of its own, so that no robot can take a recorded command for a new one."""
    from embodied_dialog.ros.bags.replay_io import ReplayIO
    from embodied_dialog.ros.bags.replay_plan import summary
    from embodied_dialog.ros.runtime.host import Host

    with ExitStack() as stack:
        stop = stack.enter_context(stop_requests())
        dds.stay_on_loopback()
        namespace = claim_names(None, stack)
        specs = replaying_nodes(plan.nodes, settings)
        nodes = NodeProcesses(
            specs, namespace=namespace, params_file=params_file, log_level="error"
        )
        stack.enter_context(nodes)
        client = import_client()(namespace, check=partial(stop.check_with, nodes.check))
        host = Host(stack.enter_context(client).node)
        stack.enter_context(host.cleanup)
        replay_io = ReplayIO(host)
        replay_io.play(plan.script(replay_io))
        with Console(stderr=True).status("Starting the nodes") as status:
            while not client.wait(lambda: replay_io.ended, 0.5):
                if replay_io.tally:
                    status.update(summary(replay_io))
        yield client, replay_io


def _follow_up(
    client: "AgentClient", plan: "ReplayPlan", questions: Sequence[str], save_map: Path | None
) -> None:
    from embodied_dialog.ros.bags import inventory

    if camera_frames := plan.camera_frames:
        if camera_frames.unusable:
            print(
                f"{camera_frames.unusable} could not be used: {camera_frames.problem}.",
                file=sys.stderr,
            )
        counts = Counter(inventory.categories(client, _PATIENCE)).most_common()
        print(f"The map has {', '.join(f'{n} {kind}' for kind, n in counts) or 'nothing'}.")
    if save_map:
        inventory.save(client, save_map.absolute(), _PATIENCE)
        print(f"Wrote {save_map}.")
    if questions:
        namespace = client.node.get_namespace()
        client.wait_until_ready(
            graph.full_name(namespace, name) for name in ("nlu", "dialog_manager")
        )
        client.wait(lambda: client.idle, _PATIENCE)
    for text in questions:
        said = len(client.replies)
        show_user(text)
        client.say(text)
        client.wait(lambda: client.idle, math.inf)
        for reply in client.replies[said:]:
            show_robot(reply)
