"""The whole agent, spoken to, with ways to see what it did."""

from embodied_dialog.agent.arena import ArenaBody
from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.bodies.arena.connection import Connection
from embodied_dialog.bodies.arena.replies import ArenaReply
from embodied_dialog.core.bodies import Step, StepResult
from embodied_dialog.core.events import Say
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.sim.faults import Faults
from embodied_dialog.sim.server import StandIn


class Robot:
    def __init__(self, domain, body, solver, segmenter=None):
        self.agent = PlanningAgent(domain, body, segmenter, solver)
        self.agent.run()

    def do(self, text):
        """Returns the outcome."""
        self.agent.history.clear()
        self.agent.hear(text)
        self.agent.run()
        outcomes = self.events(Outcome)
        assert outcomes, self.said
        return outcomes[-1]

    def events(self, kind):
        return [event for event in self.agent.history if isinstance(event, kind)]

    @property
    def said(self):
        return " ".join(say.text for say in self.events(Say))

    @property
    def verbs(self):
        return [step.verb for step in self.events(Step)]

    @property
    def failures(self):
        return [result.failure for result in self.events(StepResult) if result.failure]


def thing(name, room=None, on=None, colour=None, **states):
    """An entry of a mission's required objects."""
    return {
        "name": name,
        "state": [{key: value} for key, value in states.items()],
        "location": [{on: "in"}] if on else [],
        "roomLocation": [room] if room else [],
        "color": [colour] if colour else [],
    }


def mission(room, objects, goal=("Hammer_*", "isScanned=true")):
    return {
        "scene": {
            "roomLocation": [room],
            "layoutOverride": "OfficeLayout1",
            "required_objects": list(objects),
        },
        "task_goals": [{"object_states": [dict([goal])]}],
    }


class StandInRobot(Robot):
    def __init__(self, domain, solver, room, objects, faults=None, segmenter=None, **options):
        self._server = StandIn(port=0, faults=faults or Faults()).__enter__()
        self._connection = Connection("127.0.0.1", self._server.port, timeout=300)
        self.body = ArenaBody(self._connection, mission(room, objects, **options))
        assert not self.body.status.error
        super().__init__(domain, self.body, solver, segmenter)

    def close(self):
        self._connection.close()
        self._server.close()

    @property
    def truth(self):
        """The simulator's own objects, by id."""
        return {o.id: o for o in ArenaReply.model_validate(self.body.reply).objects}

    def states(self, name):
        return {
            key if value is True else value
            for key, value in self.truth[name].current_states.items()
        }

    def holder(self, name):
        return self.truth[name].parent_receptacle

    @property
    def held(self):
        return self.body.reply["agent"]["rightHandHeldObject"]

    @property
    def left_open(self):
        ajar = (name for name in self.truth if "OPENED" in self.states(name))
        return [name for name in ajar if not name.startswith("Door_")]
