"""Replays a bag at the pace of `ros2 bag play`, for replay.launch.py."""

import signal

from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.ros.bags.pacing import Pace
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.replay_io import Stage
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
    stage = Stage(host)
    stage.played = Pace(host, bag, plan.inputs)
    stage.play(plan.script(stage))

    def conclude() -> None:
        if not stage.ended:
            return
        timer.cancel()
        if stage.difference:
            raise InputError(f"{stage.difference}. {plan.caveat}".strip())
        if plan.footage:
            print(f"Mapped {summary(stage)}. Ask on user_text.", flush=True)
        else:
            print(f"The same as recorded: {summary(stage)}.", flush=True)
            signal.raise_signal(signal.SIGTERM)

    timer = host.every(TICK, conclude)
    print(READY, flush=True)


if __name__ == "__main__":
    run_node("replay", wire)
