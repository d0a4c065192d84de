"""Run in a network namespace of its own, it plays a mission with perception in a second one."""

import os
import subprocess
import sys
from contextlib import ExitStack

from graph.scenario import listen, until

from embodied_dialog.bodies.arena.missions import briefing, read_mission
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient

OUTAGE = 25.0
"""Seconds: long enough for DDS to give the other host up."""


def ip(command, host=None):
    subprocess.run([*inside(host), "ip", *command.split()], check=True)


def inside(host):
    return ["nsenter", f"--net=/proc/{host.pid}/ns/net"] if host else []


def started(stack, *command):
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    stack.callback(process.terminate)
    return process


def main():
    # Shared memory would reach across the namespaces, whatever became of the link.
    os.environ["FASTDDS_BUILTIN_TRANSPORTS"] = "UDPv4"
    with ExitStack() as stack:
        far = started(stack, "unshare", "--net", "sh", "-c", "echo made; exec sleep 3600")
        far.stdout.readline()
        ip(f"link add near type veth peer name far netns {far.pid}")
        for number, (host, link) in enumerate([(None, "near"), (far, "far")], 1):
            ip(f"address add 192.0.2.{number}/24 dev {link}", host)
            ip("link set lo up", host)
            ip(f"link set {link} up", host)
        up = [sys.executable, "-m", "embodied_dialog", "up", "--network", "--perception", "oracle"]
        started(stack, *up, "--without", "perception", "--console", "none")
        started(stack, *inside(far), *up, "--only", "perception")
        client = stack.enter_context(AgentClient())
        client.wait_until_ready(f"/{node.name}" for node in graph.AGENT)
        seen = listen(client, topics.DETECTIONS)

        client.say(briefing(read_mission(graph.DEFAULT_MISSION)))
        until(client, lambda: any("1 of 3" in reply for reply in client.replies))
        ip("link set far down", far)
        client.wait(lambda: False, 2.0)
        before = len(seen)
        client.wait(lambda: False, OUTAGE)
        assert len(seen) == before and not client.mission.done
        ip("link set far up", far)

        until(client, lambda: client.idle)
        assert client.mission.done and not client.mission.failed_steps, client.replies


if __name__ == "__main__":
    main()
