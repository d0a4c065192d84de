"""The whole agent with a model to consult, in a small home."""

from fakes.bodies import PlacelessBody, Thing

from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.llm.adviser import Adviser
from embodied_dialog.llm.settings import ModelSettings

HOUSEHOLD = Domain.load("household")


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
        self.adviser = Adviser(HOUSEHOLD, ModelSettings(mode, **settings))
        self.agent = PlanningAgent(
            HOUSEHOLD, self.body, solver=solver, mode=mode, advise=self.adviser.advise
        )
        self.agent.run()

    def do(self, text):
        """Returns the dialog acts of the replies."""
        self.agent.history.clear()
        self.agent.hear(text)
        self.agent.run()
        assert not self.agent.dialog.busy
        return [act for e in self.agent.history if isinstance(e, Say) for act in e.acts]

    def on(self, holder):
        things = self.body.things.values()
        return [" ".join([*thing.traits, thing.category]) for thing in things if thing.at == holder]
