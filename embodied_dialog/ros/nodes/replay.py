"""Replays a bag at the pace of `ros2 bag play`, for replay.launch.py."""

import signal

from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.ros.bags.pacing import Pace
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.replay_io import ReplayIO
from embodied_dialog.ros.bags.replay_plan import plan_replay, summary
from embodied_dialog.ros.bags.setups import READY
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.ros.runtime.main import run_node


def wire(host: Host) -> None:
    bag = Bag(user_path(host.parameter("bag", "", "Its folder.")))
    host.cleanup.callback(bag.close)
    plan = plan_replay(
        bag,
        node=host.parameter("node", "", "Replay only nlu, perception or semantic_map."),
        ignoring=host.parameter("ignore", "", "Of readings, detections and replies.").split(),
        remaps=host.parameter("remap", "", "ROLE=TOPIC, with spaces between.").split(),
    )
    replay_io = ReplayIO(host)
    replay_io.played = Pace(host, bag, plan.inputs)
    replay_io.play(plan.script(replay_io))

    def conclude() -> None:
        if not replay_io.ended:
            return
        timer.cancel()
        if replay_io.difference:
            raise InputError(f"{replay_io.difference}. {plan.caveat}".strip())
        if plan.camera_frames:
            print(f"Mapped {summary(replay_io)}. Ask on user_text.", flush=True)
        else:
            print(f"The same as recorded: {summary(replay_io)}.", flush=True)
            signal.raise_signal(signal.SIGTERM)

    timer = host.every(TICK, conclude)
    print(READY, flush=True)


if __name__ == "__main__":
    run_node("replay", wire)
