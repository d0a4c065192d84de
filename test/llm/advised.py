"""The whole agent with a model to consult, in a small home."""

from datetime import datetime
from functools import partial

from fakes.bodies import PlacelessBody, Thing

from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.policies.llm_fallback import problems_of
from embodied_dialog.llm.llm_planner import LlmPlanner
from embodied_dialog.llm.settings import ModelSettings

HOUSEHOLD = Domain.load("household")


def checker(domain=HOUSEHOLD):
    return partial(problems_of, Context(domain, read_replies(), datetime.now).environment)


class Advised:
    def __init__(self, solver, mode, things=None, **settings):
        self.body = PlacelessBody(
            {
                "counter": Thing("counter_top", "Kitchen"),
                "microwave": Thing("microwave", "Kitchen", door=True),
                "desk": Thing("desk", "Study"),
                "potato": Thing("potato", "counter"),
                "other potato": Thing("potato", "counter"),
                "book": Thing("book", "counter"),
                **(things or {}),
            }
        )
        self.llm_planner = LlmPlanner(HOUSEHOLD, ModelSettings(mode, **settings))
        self.agent = PlanningAgent(
            HOUSEHOLD, self.body, solver=solver, mode=mode, advise=self.llm_planner.advise
        )
        self.agent.run()

    def do(self, text):
        """Takes words or a reading, and returns the dialog acts of the replies."""
        self.agent.history.clear()
        self.agent.hear(text) if isinstance(text, str) else self.agent.post(text)
        self.agent.run()
        assert not self.agent.dialog.busy
        return [act for e in self.agent.history if isinstance(e, Say) for act in e.acts]

    def on(self, holder):
        things = self.body.things.values()
        return [" ".join([*thing.traits, thing.category]) for thing in things if thing.at == holder]
