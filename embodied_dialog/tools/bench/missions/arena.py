"""Plays one case of the `arena` suite."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from embodied_dialog.agent.arena import ArenaBody
from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.bodies.arena.bridge import LOADING_TIME
from embodied_dialog.bodies.arena.missions import MOST_ANSWERS, STOCK_ANSWER
from embodied_dialog.bodies.arena.replies import ArenaReply
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.core.files import InputError
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.dialog.generation.explanations import Explainer
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.generation.wording import Wording
from embodied_dialog.perception.backends import Backend, BackendName, make_segmenter
from embodied_dialog.perception.segmenters import Segmenter
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.sim.faults import Faults
from embodied_dialog.sim.server import StandIn
from embodied_dialog.tools.bench.missions.arena_cases import Case
from embodied_dialog.tools.bench.missions.conditions import task_from_conditions
from embodied_dialog.tools.bench.missions.recording_connection import RecordingConnection
from embodied_dialog.tools.bench.missions.simulated_user import SimulatedUser
from embodied_dialog.tools.bench.missions.submission import write_submission

_REPLY_TIMEOUT = 300.0
_SAY_NOTHING = {"social.opening", "reply.dropped", "reply.agreed"}
"""Of why a mission was not done."""
_SOLVER = FastDownward()
"""Shared by the cases of one process, so that its worker starts once."""
_domain = cache(Domain.load)


class Simulator:
    """One that is already running. As in Amazon's client, one connection serves every mission."""

    def __init__(self, host: str, port: int, loading_time: float = LOADING_TIME) -> None:
        self.loading_time = loading_time
        self._connect = partial(RecordingConnection, host, port, timeout=_REPLY_TIMEOUT)
        self._connection = self._connect()

    def next_mission(self) -> RecordingConnection:
        """Connects again only if the connection was lost."""
        if not self._connection.start_over():
            self.close()
            self._connection = self._connect()
        return self._connection

    def close(self) -> None:
        self._connection.close()


@dataclass(frozen=True)
class Settings:
    max_steps: int = 150
    perception: Backend = Backend.named()  # noqa: RUF009
    domain: str = "arena"
    seed: int = 0
    faults: Faults = Faults()  # noqa: RUF009
    simulator: Simulator | None = None
    """Without one, each case gets a stand-in."""
    submission: Path | None = None
    questions: bool = False
    """A simulated user answers. Otherwise every answer is that the robot may choose."""


@dataclass(frozen=True)
class Result:
    id: str
    success: bool = False
    steps: int = 0
    failed_steps: int = 0
    questions: int = 0
    reason: str = ""
    wrong_steps: int = 0
    """Irreversible ones, on a look-alike of an object that the mission is about."""


@cache
def load_segmenter(backend: Backend, domain: str) -> Segmenter:
    """Shared by the cases of one process, so that its model loads once."""
    return make_segmenter(backend, _domain(domain))


def failure(case: Case, reason: str) -> Result:
    return Result(case.id, reason=reason)


def play(case: Case, settings: Settings) -> Result:
    if case.error:
        return failure(case, case.error)
    try:
        with session(case, settings) as (agent, body, recorded):
            result = finish(case, settings, agent, body, recorded)
            if settings.submission:
                write_submission(settings.submission, case.id, agent.history, body.reply)
            return result
    except InputError as error:
        return failure(case, str(error))


@contextmanager
def session(
    case: Case, settings: Settings
) -> Iterator[tuple[PlanningAgent, ArenaBody, RecordingConnection]]:
    """An agent in the case's mission. With no utterances to hear, it has been given its task."""
    domain = _domain(settings.domain)
    with ExitStack() as stack:
        simulator = settings.simulator
        if simulator is None:
            stand_in = stack.enter_context(StandIn("127.0.0.1", 0, settings.seed, settings.faults))
            simulator = stack.enter_context(closing(Simulator("127.0.0.1", stand_in.port, 0.0)))
        connection, oracle = (
            simulator.next_mission(),
            settings.perception.name is BackendName.ORACLE,
        )
        body = ArenaBody(connection, case.mission, oracle, simulator.loading_time)
        if body.status.error:
            raise InputError(body.status.error)
        segmenter = load_segmenter(settings.perception, settings.domain)
        agent = stack.enter_context(PlanningAgent(domain, body, segmenter, _SOLVER))
        agent.run()
        if not case.utterances:
            objects = ArenaReply.model_validate(body.reply).objects
            agent.post(task_from_conditions(domain, case.mission, objects))
        yield agent, body, connection


def finish(
    case: Case,
    settings: Settings,
    agent: PlanningAgent,
    body: ArenaBody,
    recorded: RecordingConnection,
) -> Result:
    def over(_: object = None) -> bool:
        return body.status.done or body.status.steps >= settings.max_steps

    def answer() -> str:
        if not settings.questions:
            return STOCK_ANSWER
        asked = next(event for event in reversed(agent.history) if isinstance(event, Say))
        return user.answer(asked.text, ArenaReply.model_validate(body.reply), recorded.highlighted)

    user, questions = SimulatedUser(_domain(settings.domain), case.mission), 0
    for text in case.utterances or ("",):
        if text:
            agent.hear(text)
        while not (over() or agent.run(over)) and agent.dialog.asking and questions < MOST_ANSWERS:
            questions += 1
            agent.hear(answer())
    status = body.status
    if status.done:
        reason = ""
    elif over():
        reason = f"the limit of {settings.max_steps} actions was reached"
    else:
        reason = status.error or _last_words(agent, _domain(settings.domain))
    scene = ArenaReply.model_validate(body.reply)
    wrong = sum(user.is_a_wrong_one(name, scene) for name in recorded.spoilt)
    return Result(case.id, status.done, status.steps, status.failed_steps, questions, reason, wrong)


def _last_words(agent: PlanningAgent, domain: Domain) -> str:
    for event in reversed(agent.history):
        if isinstance(event, Say) and not _SAY_NOTHING.issuperset(event.acts):
            return f"the robot said: {event.text}"
        if isinstance(event, Outcome) and event.trouble:
            replies = read_replies()
            explainer = Explainer(
                domain, replies.phrases, ReferringExpressions(domain, replies.phrases.naming)
            )
            reason = Wording(replies.acts).say(explainer.explain(event.trouble))
            return f"the robot gave up: {reason.text}"
    return "the robot thought that it had finished, and the simulator did not"
