"""However `up` ends, nothing that it started is left."""

import os
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.long


def survivors(processes):
    def runs(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    psutil.wait_procs([process for process in processes if runs(process)], timeout=10)
    return [process for process in processes if runs(process)]


def test_up_serves_the_topics_until_ctrl_c(ros_domain, command):
    from graph.scenario import converse, go_to_the_break_room

    from embodied_dialog.ros.clients.agent_client import AgentClient

    up = command("up", "--namespace", "one")
    assert up.line_with("ready") == "ready\n"
    with AgentClient("one") as client:
        go_to_the_break_room(client, "one")
        converse(client, "open the fridge")  # which starts the solver's process too
    assert "already running" in command("up", "--namespace", "/one").error_line()
    started = up.descendants()
    assert len(started) > 6

    os.killpg(up.process.pid, signal.SIGINT)

    ended = up.finish()
    assert (ended.returncode, ended.stderr) == (0, "")
    assert not survivors(started)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_nodes_end_with_up(ros_domain, command, number):
    up = command("up")
    up.line_with("ready")
    started = up.descendants()

    up.process.send_signal(number)

    assert "Traceback" not in up.finish().stderr
    assert not survivors(started)


def test_a_node_that_keeps_dying_is_named_and_ends_the_rest(ros_domain, command):
    up = command("up")
    up.line_with("ready")
    started = up.descendants()

    while up.process.poll() is None:
        with suppress(psutil.Error):
            for node in up.descendants():
                if "nodes.perception" in " ".join(node.cmdline()):
                    node.kill()
        with suppress(subprocess.TimeoutExpired):
            up.process.wait(0.2)

    *notices, error = up.finish().stderr.splitlines()
    assert notices == ["The node perception has ended (Killed). Restarting it."] * 2
    assert error == "error: the node perception keeps ending (Killed), so all were stopped"
    assert up.process.returncode == 1
    assert not survivors(started)
