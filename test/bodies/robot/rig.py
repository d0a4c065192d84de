"""The whole agent on the stand-in robot, in one process and on a clock of its own."""

import math
from functools import cache

from planning.robots import Robot

from embodied_dialog.bodies.arena.camera import intrinsics
from embodied_dialog.bodies.arena.commands import FAILURES
from embodied_dialog.bodies.robot.battery import Charge
from embodied_dialog.bodies.robot.bridge import RobotBridge
from embodied_dialog.bodies.robot.camera import Calibration, CameraImage, Stream
from embodied_dialog.bodies.robot.controls import (
    CancelGoal,
    Dock,
    Drive,
    Ended,
    Ending,
    Manipulate,
    Navigate,
    Spin,
    Undock,
)
from embodied_dialog.bodies.robot.floor import Grid
from embodied_dialog.bodies.robot.given_places import GivenPlaces
from embodied_dialog.bodies.robot.registration import Lens
from embodied_dialog.bodies.robot.robot_state import DialogBeat, TfLinks, Tick
from embodied_dialog.bodies.robot.settings import read_settings
from embodied_dialog.bodies.robot.transforms import SECOND, TfLink
from embodied_dialog.core.bodies import HAND_OVER, Step, StepResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.home.domain_merge import move_in, with_home
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.observations import Label
from embodied_dialog.core.traits import Trait
from embodied_dialog.ros.robot.nav2_errors import aborted
from embodied_dialog.ros.stand_in.home import completed, premises_of, profiles
from embodied_dialog.sim.codes import CommandError
from embodied_dialog.sim.robot.plan import RESOLUTION
from embodied_dialog.sim.robot.robot import StandInRobot, rooms_of, staged
from embodied_dialog.sim.robot.scene import Scene
from embodied_dialog.sim.world import EYE_HEIGHT

VERBS = (
    "look survey go_to approach move turn follow name_place dock pickup place hand_over open close"
)
TICK = 0.5
_LONGEST_STEP = 1000
"""Ticks."""


@cache
def arena():
    return Domain.load("arena")


class Body:
    def __init__(
        self,
        mission,
        *,
        people=(),
        mapping=False,
        rooms=True,
        home=None,
        scene=None,
        docked=False,
        **settings,
    ):
        """With a `home`, the stand-in lays that out in place of the mission's scene."""
        self.domain, given = arena(), []
        if home:
            self.domain = with_home(Domain.load("household"), home)
            premises = premises_of(home, self.domain)
            scene = completed(scene or Scene(), home, self.domain, premises.layout)
            world, rooms = premises.world(scene.things), False
            self.robot = StandInRobot(world, people=scene.people, premises=premises)
            spots = [
                (*names, FloorPose(x=x, y=y, yaw=yaw)) for *names, (x, y, yaw) in premises.stands
            ]
            given = [home, GivenPlaces(tuple(spots))]
            move_in(self.domain, home, {name or room: room for name, room, _ in spots if room})
        else:
            world = staged(mission, 0)
            self.robot = StandInRobot(world, people=profiles(" ".join(people)), mapping=mapping)
        if docked:
            self.robot.dock.start_on_it()
        self.has_a_dock = True
        """Whether an action docks it. On the dock its camera is off."""
        self.silent = set()
        """Of "tf", "colour", "depth" and "dialog"."""
        self.goals, self.cancels, self.dialog = [], [], None
        self.each_tick = lambda: None
        self.inbox = []
        """Events for the bridge, at the next tick."""
        self.has_behaviours = True
        self.clock_error = 0
        """Added to the robot's stamps."""
        usual = {"verbs": VERBS.split(), "arm": True, "reach": 1.7, "standoff": 1.0}
        usual |= {"stream_period": 4.0, "topics": {"instances": "masks", "labels": "labels"}}
        usual["rooms"] = rooms_of(world) if rooms is True else rooms or {}
        self.bridge = RobotBridge(read_settings(usual | settings, arena(), "the test"))
        self._stamp, self._steps, self._driving = SECOND, set(), ""
        self._mapping = mapping
        mount = TfLink("base_link", "camera", Pose.optical((0.0, 0.0, EYE_HEIGHT), 0.0))
        size = self.robot.shoot().depth.shape
        lens = Lens(*size, intrinsics(*size))
        lenses = (Calibration(stream, lens) for stream in (Stream.COLOUR, Stream.DEPTH))
        self._unreported = self._feed(*given, TfLinks((mount,)), *lenses, *self._map(anyway=True))

    def handle(self, event):
        if isinstance(event, Step):
            self._steps.add(event.id)
        if isinstance(event, Say) and (reply := self.robot.speak(event.text)):
            return [Heard(reply)]
        return self._feed(event)

    def wait(self):
        outputs, self._unreported = self._unreported, []
        for _ in range(_LONGEST_STEP):
            if outputs or not (self._steps or self._stamp == SECOND):
                return outputs
            outputs = self.tick()
        raise AssertionError("a step does not end")

    def tick(self):
        self.each_tick()
        robot, dialog, events, self.inbox = self.robot, self.dialog, self.inbox, []
        code = robot.advance(TICK)
        self._stamp += int(TICK * SECOND)
        stamp = self._stamp + self.clock_error
        if "tf" not in self.silent:
            pose = Pose.facing((*robot.base.spot, 0.0), robot.base.yaw)
            events.append(TfLinks((TfLink("map", "base_link", pose, stamp),)))
        if "dialog" not in self.silent:
            events.append(DialogBeat(dialog.busy, dialog.asking) if dialog else DialogBeat())
        decoders = {
            Stream.COLOUR: lambda: robot.shoot().colour,
            Stream.DEPTH: lambda: robot.shoot().depth,
            Stream.INSTANCES: lambda: robot.shoot().instances,
            Stream.LABELS: lambda: tuple(
                Label(name, tuple(map(Trait.read, states)))
                for name, *states in robot.shoot().labels
            ),
        }
        for stream, decode in decoders.items():
            if stream not in self.silent and not robot.dock.docked:
                events.append(CameraImage(stream, stamp, "camera", decode))
        events.append(Charge(robot.dock.level, robot.dock.docked))
        if self._driving and code is not None:
            goal, self._driving = self._driving, ""
            events.append(aborted(goal, code, "") if code else Ended(goal, Ending.SUCCEEDED))
        return self._feed(*self._map(), *events, Tick(TICK))

    def _map(self, anyway=False):
        plan = self.robot.plan
        due = self._mapping and self._stamp % (2 * SECOND) == SECOND
        if (due and plan.scan(self.robot.base.spot)) or anyway:
            yield Grid(plan.cells.copy(), RESOLUTION, Pose((*plan.origin, 0.0)))

    def _feed(self, *events):
        outputs = []
        for output in (output for event in events for output in self.bridge.handle(event)):
            if isinstance(output, StepResult):
                self._steps.discard(output.id)
            if isinstance(
                output, Navigate | Spin | Drive | Dock | Undock | Manipulate | CancelGoal
            ):
                outputs += self._feed(*self._serve(output))
            else:
                outputs.append(output)
        return outputs

    def _serve(self, goal):
        robot = self.robot
        if isinstance(goal, CancelGoal):
            self.cancels.append(goal)
            if goal.id != self._driving:
                return []
            robot.nav2.cancel()
            self._driving = ""
            return [Ended(goal.id, Ending.CANCELLED)]
        if isinstance(goal, Spin | Drive) and not self.has_behaviours:
            return [Ended(goal.id, Ending.UNSERVED)]
        if isinstance(goal, Dock | Undock) and not self.has_a_dock:
            return [Ended(goal.id, Ending.UNSERVED)]
        self.goals.append(goal)
        match goal:
            case Navigate(_, pose):
                robot.nav2.navigate(pose.position[:2], pose.yaw)
            case Spin(_, angle):
                robot.nav2.spin(angle)
            case Drive(_, metres):
                robot.nav2.drive(metres, 0.25)
            case Dock():
                robot.dock.enter()
            case Undock():
                robot.dock.leave()
            case _:
                return self._use_arm(goal)
        replaced, self._driving = self._driving, goal.id
        return [aborted(replaced, 0, "")] if replaced else []

    def _use_arm(self, goal):
        robot = self.robot
        try:
            if goal.verb == HAND_OVER:
                robot.hand_over()
            else:
                robot.use(goal.verb, robot.thing_at(goal.box.centre, goal.box.size))
        except CommandError as error:
            return [Ended(goal.id, Ending.ABORTED, error.code, FAILURES[error.code])]
        return [Ended(goal.id, Ending.SUCCEEDED)]


class Rig(Robot):
    def __init__(self, solver, mission, segmenter=None, **options):
        self.body = Body(mission, **options)
        self.robot, self.world = self.body.robot, self.body.robot.world
        super().__init__(self.body.domain, self.body, solver, segmenter)
        self.body.dialog = self.agent.dialog

    def idle(self, seconds):
        for _ in range(round(seconds / TICK)):
            for output in self.body.tick():
                self.agent.post(output)
            self.agent.run()

    def say(self, text):
        """Returns what the robot says."""
        self.agent.history.clear()
        self.agent.hear(text)
        self.agent.run()
        return self.said

    def start(self, text, until):
        """Returns as soon as `until()` holds."""
        self.agent.history.clear()
        self.agent.hear(text)
        assert self.agent.run(lambda _: until()), self.said

    def gap_to(self, spot):
        return math.dist(self.robot.base.spot, spot)
