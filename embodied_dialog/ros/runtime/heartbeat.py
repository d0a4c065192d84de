"""Publishes a heartbeat for the robot's bridge, since DDS takes 20 s to notice a killed node."""

import os
import threading

from std_msgs.msg import String

from embodied_dialog.ros import topics
from embodied_dialog.ros.runtime.host import Host

_PERIOD = 0.3


def keep_beating(host: Host) -> None:
    """Publishes from a thread, once something listens, so a busy node is not taken for dead."""
    publisher, ending = host.publisher(topics.NODE_HEARTBEAT), threading.Event()
    # A successor has the same name, and must not pass for the one that was killed.
    beat = String(data=f"{host.node.get_name()} {os.urandom(4).hex()}")

    def run() -> None:
        publisher.publish(beat)
        while not ending.wait(_PERIOD):
            publisher.publish(beat)

    def start() -> None:
        if thread.ident is None and publisher.get_subscription_count():
            thread.start()

    def end() -> None:
        ending.set()
        if thread.is_alive():
            thread.join()

    thread = threading.Thread(target=run, daemon=True)
    host.each_tick(start)
    host.cleanup.callback(end)
