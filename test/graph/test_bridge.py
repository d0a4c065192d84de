"""The body's node alone, driven as a planner or a person at a terminal would."""

import pytest
from action_msgs.msg import GoalStatus
from diagnostic_msgs.msg import DiagnosticStatus
from embodied_dialog.action import Act
from embodied_dialog.msg import Sighting
from embodied_dialog.srv import LoadMission
from graph.scenario import listen, result_of, until
from rclpy.action import ActionClient
from std_msgs.msg import Empty

from embodied_dialog.ros import topics

pytestmark = pytest.mark.long


@pytest.fixture
def act(client):
    body = ActionClient(client.node, Act, "act")

    def send(**fields):
        until(client, lambda: client.mission.episode and body.server_is_ready())
        return result_of(client, body.send_goal_async(Act.Goal(**fields)))

    yield send
    body.destroy()


def load(client, mission):
    service = client.node.create_client(LoadMission, "load_mission")
    until(client, service.service_is_ready)
    return result_of(client, service.call_async(LoadMission.Request(mission=mission)))


def test_a_step_ends_with_a_code_and_the_stamp_of_what_it_saw(start, bridge, client, act):
    start(bridge(heartbeat_timeout=600))
    frames = listen(client, topics.COLOUR)
    transforms = listen(client, topics.TF)

    turned = result_of(client, act(verb="turn", amount=1.0).get_result_async())
    refused = result_of(client, act(verb="fly").get_result_async())

    assert (turned.status, turned.result.failure) == (GoalStatus.STATUS_SUCCEEDED, Act.Result.NONE)
    assert refused.status == GoalStatus.STATUS_ABORTED
    assert refused.result.failure == Act.Result.UNSUPPORTED
    assert not act(verb="pickup", target=[Sighting(mask_runs=[1])]).accepted
    until(client, lambda: transforms and frames and frames[-1].header.stamp == turned.result.stamp)


def test_a_step_is_cancelled_in_mid_move(start, bridge, tap, client, act):
    start(bridge(heartbeat_timeout=600))
    tap.hold = "MoveForward"
    step = act(verb="move", amount=1.0)
    until(client, tap.holding.is_set)

    step.cancel_goal_async()

    ended = result_of(client, step.get_result_async())
    assert ended.status == GoalStatus.STATUS_CANCELED
    assert ended.result.failure == Act.Result.CANCELLED


def test_the_topic_stop_cancels_a_step_in_mid_move(start, bridge, tap, client, act):
    start(bridge(heartbeat_timeout=600))
    button, tap.hold = topics.STOP.publisher(client.node), "MoveForward"
    step = act(verb="move", amount=1.0)
    until(client, lambda: tap.holding.is_set() and button.get_subscription_count())

    button.publish(Empty())

    assert result_of(client, step.get_result_async()).result.failure == Act.Result.CANCELLED
    assert tap.interrupted.is_set()


def test_the_body_stops_when_the_heartbeat_does(start, bridge, tap, client, act):
    start(bridge(heartbeat_timeout=4.0))
    beats = client.node.create_publisher(Empty, topics.HEARTBEAT.name, 1)
    heart = client.node.create_timer(0.2, lambda: beats.publish(Empty()))
    until(client, lambda: any(status.message == "ready" for status in client.health.values()))
    tap.hold = "MoveForward"
    step = act(verb="move", amount=1.0)
    until(client, tap.holding.is_set)
    client.wait(lambda: False, 6.0)  # Longer than the timeout.
    assert not tap.interrupted.is_set()

    heart.cancel()

    assert result_of(client, step.get_result_async()).result.failure == Act.Result.CANCELLED
    until(client, lambda: "/planner_heartbeat" in client.health["/arena_bridge"].message)


def test_a_body_that_is_shut_down_stops_moving(start, bridge, tap, client, act):
    nodes = start(bridge(heartbeat_timeout=600))
    tap.hold = "MoveForward"
    act(verb="move", amount=1.0)
    until(client, tap.holding.is_set)

    nodes.close()

    until(client, tap.interrupted.is_set)


def test_loading_a_mission_starts_an_episode_even_after_a_lost_connection(
    start, bridge, tap, client, act
):
    start(bridge(heartbeat_timeout=600))
    tap.hold = "MoveForward"
    step = act(verb="move", amount=1.0)
    first = client.mission.episode
    until(client, tap.holding.is_set)
    reports = listen(client, topics.DIAGNOSTICS)
    tap.drop_client()
    assert result_of(client, step.get_result_async()).result.failure == Act.Result.UNKNOWN
    until(client, lambda: any(r.status[0].level == DiagnosticStatus.ERROR for r in reports))

    missing, loaded = load(client, "no-such-mission"), load(client, "breakfast")

    assert not missing.success
    assert "no such mission" in missing.message
    assert loaded.success
    assert "cereal" in loaded.message
    until(client, lambda: client.mission.episode > first and not client.mission.error)
