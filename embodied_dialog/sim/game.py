"""One mission being played."""

from collections.abc import Mapping, Sequence

from embodied_dialog.sim.camera import EncodedView, RobotCamera
from embodied_dialog.sim.codes import Code
from embodied_dialog.sim.commands import CommandRunner, stands_still, survey_angle
from embodied_dialog.sim.driving import Driver
from embodied_dialog.sim.faults import FaultInjector, Faults
from embodied_dialog.sim.judge import Judge
from embodied_dialog.sim.mission import parse_mission
from embodied_dialog.sim.replies import Document, Reporter
from embodied_dialog.sim.staging import stage
from embodied_dialog.sim.viewpoints import choose_viewpoints

NO_FAULTS = Faults()
_FRONT_RIGHT_BACK_LEFT = 0, 90, 180, 270


def check_mission(document: object) -> None:
    """Raise `MissionError` unless the stand-in can play the mission."""
    stage(parse_mission(document), seed=0)


class Game:
    def __init__(self, document: object, seed: int = 0, faults: Faults = NO_FAULTS) -> None:
        mission = parse_mission(document)
        self.world = stage(mission, seed)
        self._camera = RobotCamera(self.world)
        self.world.viewpoints = choose_viewpoints(self.world, self._camera)
        self.world.return_to_start()
        self._judge = Judge(mission.goals, self.world)
        self._interpreter = CommandRunner(self.world, Driver(self.world, self._camera), self._judge)
        self._reporter = Reporter(self.world, self._judge)
        self._fault_injector = FaultInjector(faults, mission, self.world, self._camera, seed)

    @property
    def progress(self) -> tuple[bool, ...]:
        """Whether each goal is finished."""
        return tuple(self._judge.finished.values())

    @property
    def finished(self) -> bool:
        return bool(self.progress) and all(self.progress)

    def execute(self, batch: Sequence[object]) -> Document:
        """Carry out commands until one fails, and report on the last that was tried."""
        code, number, command = Code.INVALID, 0, None
        for number, command in enumerate(batch):  # noqa: B007
            code = self.perform(command)
            if code not in (Code.SUCCESS, Code.ALTERNATE_NAVIGATION):
                break
        shots = self._shoot(command if code is Code.SUCCESS else None)
        for shot in shots:
            self._fault_injector.note(shot.seen)
        return self._reporter.reply(code, number, command, shots)

    def perform(self, command: object) -> Code:
        """Carry out one command without drawing anything."""
        if stands_still(command):
            return Code.SUCCESS
        if self._fault_injector.interrupts():
            return Code.INTERRUPTED
        # Going to an object follows it by id, so it must be moved only once the robot is there.
        travels = isinstance(command, Mapping) and command.get("commandType") == "GoTo"
        if not travels:
            self._fault_injector.move_needed_object()
        code = self._interpreter.run(command)
        if travels:
            self._fault_injector.move_needed_object()
        return code

    def _shoot(self, command: object) -> list[EncodedView]:
        if isinstance(command, Mapping) and command["commandType"] == "LookAround":
            return self._camera.shoot(_FRONT_RIGHT_BACK_LEFT, survey_angle(command))
        return self._camera.shoot()
