"""A microphone, a recording or user_audio -> user_text. robot_text -> sound and robot_audio."""

from embodied_dialog.core.extras import require
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node


def wire(host: Host) -> None:
    require("speech")
    from embodied_dialog.ros.speaking import SpeechNode

    SpeechNode(host)


if __name__ == "__main__":
    run_node("speech", wire)
