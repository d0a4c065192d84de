"""A conversation in which the test plays the user, the planner and the map."""

from copy import copy
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, Fact, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import CancelTask, Heard, Say
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.stored_records import Recall
from embodied_dialog.core.task_reports import Outcome, Progress, Status, Trouble
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.language.parser import UtteranceParser

REPLIES = read_replies()
PLAIN = replace(
    REPLIES, acts={act: replace(w, phrases=w.phrases[:1]) for act, w in REPLIES.acts.items()}
)
"""With only the first wording of each act."""
DOMAIN = Domain.load("arena")
_LANGUAGE = UtteranceParser(DOMAIN)
read = _LANGUAGE.read


class Conversation:
    def __init__(self):
        self.dialog = DialogManager(DOMAIN, PLAIN)
        self.dialog.handle(Recall(heard=1000))  # No newcomer, so no tips.
        self.language = copy(_LANGUAGE)
        self.tasks = []
        self.cancelled = []

    @property
    def task(self):
        return self.tasks[-1]

    def send(self, *events):
        """Returns what the robot says."""
        outputs = [output for event in events for output in self.dialog.handle(event)]
        for output in outputs:
            self.language.handle(output)
        self.tasks += [output for output in outputs if isinstance(output, Task)]
        self.cancelled += [output.id for output in outputs if isinstance(output, CancelTask)]
        return " ".join(output.text for output in outputs if isinstance(output, Say))

    def say(self, text):
        return self.send(Heard(text), self.language.read(text))

    def see(self, *ids, holding="", episode=1):
        """An id is a category and a number."""
        beliefs = tuple(
            Belief(id, id.rpartition("_")[0], "BreakRoom", facts=(Fact(HOLDING),) * (id == holding))
            for id in ids
        )
        body = BodyState("BreakRoom", holding=holding)
        return self.send(World(moment=Moment(1, episode, body), beliefs=beliefs))

    def report(self, phase, goal=0, **details):
        return self.send(Progress(self.task.id, goal, phase, **details))

    def end(self, status=Status.DONE, bindings=None, finished=(), trouble=None):
        return self.send(
            Outcome(self.task.id, status, bindings or {}, frozenset(finished), trouble)
        )

    def needs(self, kind, reference=0, bindings=None, finished=(), **details):
        trouble = Trouble(kind, reference, **details)
        return self.end(Status.NEEDS_INPUT, bindings, finished, trouble)
