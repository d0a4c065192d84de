"""A microphone, a recording or user_audio -> user_text. robot_text -> sound and robot_audio."""

from embodied_dialog.core.extras import require
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node


def wire(host: Host) -> None:
    require("speech")
    from embodied_dialog.ros.wiring.speech_io import SpeechNode

    SpeechNode(host)


if __name__ == "__main__":
    run_node("speech", wire)
