"""`doctor` and /diagnostics name what is wrong."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count

import pytest
from fakes.hooks import webhook

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.startup.processes import NodeProcesses
from embodied_dialog.sim.server import StandIn

pytestmark = pytest.mark.long


@pytest.fixture
def parameters(tmp_path):
    def write(text):
        (path := tmp_path / "mine.yaml").write_text(
            f"/**: {{ros__parameters: {{voice: none, {text}}}}}"
        )
        return path

    return write


@pytest.fixture
def broken_domain(tmp_path):
    folder = shutil.copytree(Domain.load("arena").folder, tmp_path / "mine")
    (folder / "domain.pddl").write_text("(define (domain mine)\n  (:action")
    return folder


@pytest.fixture
def running(ros_domain):
    """Starts nodes, and returns a client that was listening before them."""
    from embodied_dialog.ros.clients.agent_client import AgentClient

    with ExitStack() as stack:
        client = stack.enter_context(AgentClient())

        def start(*nodes, **options):
            return client, stack.enter_context(NodeProcesses(nodes, **options))

        yield start


def failures(ended):
    assert "Traceback" not in ended.stderr
    found = [line for line in ended.stdout.splitlines() if line.startswith("FAILED")]
    assert ended.returncode == bool(found)
    return found


def report(client, node, words):
    """Waits until the node says them on /diagnostics."""

    def said():
        return node in client.health and words in client.health[node].message

    assert client.wait(said, 180), client.health.get(node)


def test_a_sound_installation_passes(ros_domain, command):
    ended = command("doctor").finish()

    assert failures(ended) == []
    assert "ok     language" in ended.stdout
    assert f"off    agent: none is running in / of ROS domain {ros_domain}" in ended.stdout


def test_a_broken_domain_file_is_named(running, command, parameters, broken_domain):
    path = parameters(f"domain: {broken_domain}")
    with pytest.raises(InputError, match=f"{broken_domain}/domain.pddl"):
        running(graph.NodeSpec("task_planner"), params_file=path)

    (failure,) = failures(command("doctor", "--params-file", path, "--namespace", "a").finish())

    assert f"domain: {broken_domain}/domain.pddl" in failure


def test_a_misspelt_node_fails(ros_domain, command, tmp_path):
    (tmp_path / "mine.yaml").write_text("/**/dialog_manger: {ros__parameters: {database: none}}")
    ended = command("doctor", "--params-file", "mine.yaml", "--timeout", 0.1).finish()

    (failure,) = failures(ended)
    assert "did you mean /**/dialog_manager?" in failure
    assert "no conversations are kept" not in ended.stdout


def test_the_database_is_that_of_the_namespace(ros_domain, command, tmp_path):
    (tmp_path / "fleet.yaml").write_text(
        "/a/dialog_manager: {ros__parameters: {database: a.db}}\n"
        "/b/dialog_manager: {ros__parameters: {database: none}}\n"
        "/**/speech: {ros__parameters: {voice: none, model: none}}"
    )
    options = "--params-file", "fleet.yaml", "--namespace", "a", "--timeout", 0.1

    assert "database: a.db will be made" in command("doctor", *options).finish().stdout


def test_a_missing_model_is_named(running, command, parameters, tmp_path):
    path = parameters(f"backend: pixels, pixels: {{model: {tmp_path}/absent}}")
    client, _ = running(graph.NodeSpec("perception"), params_file=path)
    report(client, "/perception", f"{tmp_path}/absent")

    (failure,) = failures(command("doctor", "--params-file", path, "--namespace", "a").finish())

    assert f"perception: {tmp_path}/absent" in failure


def test_a_silent_topic_and_a_mismatch_are_named_until_they_are_mended(
    running, command, parameters
):
    from rclpy.qos import qos_profile_sensor_data
    from std_msgs.msg import Empty, String

    from embodied_dialog.ros import topics

    client, _ = running(
        *graph.seeing_by([graph.NodeSpec("perception"), graph.NodeSpec("nlu")], "oracle")
    )
    publish, seen = client.node.create_publisher, topics.OBSERVATION
    report(client, "/perception", "nothing publishes /observation")
    unlatched = publish(seen.type, seen.name, 1)
    report(client, "/perception", "durability of /client")
    client.node.destroy_publisher(unlatched)
    publish(seen.type, seen.name, seen.qos)
    publish(String, "user_text", qos_profile_sensor_data)
    publish(Empty, "definitions", 1)
    report(client, "/nlu", "type mismatch on /definitions")
    report(client, "/nlu", "QoS mismatch on /user_text")
    assert client.wait(lambda: "mismatch" not in client.health["/perception"].message, 180)

    nlu, perception = failures(command("doctor", "--params-file", parameters("")).finish())

    assert "/nlu: QoS mismatch on /user_text: the reliability of /client" in nlu
    assert perception == "FAILED /perception: nothing has come on /observation"


def test_a_node_that_is_found_seconds_after_another_is_named(running):
    from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus

    from embodied_dialog.ros import topics
    from embodied_dialog.ros.clients.diagnostics_client import node_problems

    client, _ = running()
    publisher = topics.DIAGNOSTICS.publisher(client.node)
    early = DiagnosticStatus(name="/early", hardware_id="/")
    late = DiagnosticStatus(
        name="/late", hardware_id="/", level=DiagnosticStatus.WARN, message="unwell"
    )
    with ThreadPoolExecutor() as pool:
        checkup = pool.submit(node_problems, "", 60)
        assert client.wait(lambda: publisher.get_subscription_count() == 2, 60)
        for beat in count():
            publisher.publish(DiagnosticArray(status=[early] if beat < 6 else [early, late]))
            if client.wait(checkup.done, 0.5):
                break

    assert checkup.result() == {"/early": "", "/late": "unwell"}


def test_missing_tf_is_named(running, command, parameters):
    from graph.fake_robot import TOPICS, Sensors

    names = {f"topics.{role}": name for role, name in TOPICS.items()}
    client, _ = running(graph.NodeSpec("robot_bridge", names | {"verbs": ["look"]}))
    Sensors(client.node).silent = {"tf"}
    report(client, "/robot_bridge", "no transform from 'map' to 'base_link'")

    (failure,) = failures(command("doctor", "--params-file", parameters("")).finish())

    assert "/robot_bridge: " in failure
    assert f"{TOPICS['tf']} is stale: no transform from 'map' to 'base_link'" in failure


def test_arena_moves_and_turns_in_a_live_simulator(command):
    with StandIn(port=0) as simulator:
        ended = command("doctor", "--arena", "--arena-port", simulator.port).finish()

    assert (ended.returncode, ended.stdout.splitlines()) == (
        0,
        [
            "ok     depth scale: a metre of travel changes the depth by 1.00 m",
            "ok     image order: a look around shows front, right, back, left",
        ],
    )


def test_arena_says_when_no_simulator_listens(command):
    with socket.socket() as reserved:
        reserved.bind((graph.LOOPBACK, 0))
        doctor = command("doctor", "--arena", "--arena-port", reserved.getsockname()[1])
        assert "is not listening" in doctor.error_line()


def test_the_canary_fails_with_no_agent(ros_domain, command):
    (failure,) = failures(command("doctor", "--canary", "--timeout", 1).finish())

    assert "no agent was found" in failure


def test_the_canary_tells_the_webhook_of_each_change_and_disturbs_nothing(running, command):
    with webhook() as hook, StandIn(port=0) as simulator:
        canary = command("doctor", "--canary", "--every", 1, "--timeout", 4, "--webhook", hook.url)
        canary.line_with("FAILED")
        body = graph.stand_in_body(simulator.port, graph.DEFAULT_MISSION)
        client, _ = running(*graph.seeing_by([body, *graph.AGENT], "oracle"))
        assert "main office" in canary.line_with("ok  ")
        assert client.wait(lambda: len(hook.alerts) > 1, 180)
        canary.process.terminate()
        canary.finish()
        assert [alert["event"] for alert in hook.alerts[:2]] == [
            "canary_failed",
            "canary_recovered",
        ]

        assert client.wait(lambda: client.idle, 180)
        steps = client.mission.steps
        client.say("pick up")
        assert client.wait(lambda: client.idle and client.asking, 180)
        count = len(client.replies)
        assert failures(command("doctor", "--canary", "--timeout", 180).finish()) == []
        client.wait(lambda: False, 0.5)
        assert (client.asking, len(client.replies), client.mission.steps) == (True, count, steps)
