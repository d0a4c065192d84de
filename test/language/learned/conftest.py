"""A house, and orders whose outlines a test supplies in place of the model."""

import pytest
from fakes.house import House

from embodied_dialog import Agent
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import read_example
from embodied_dialog.language.learned.model import CHORE, Model, load_model
from embodied_dialog.language.order_grammar.parser import OrderReader


class Known:
    """In place of the model's prediction."""

    is_whole, act = True, DialogAct.DIRECTIVE

    def __init__(self, outlines):
        self.genres, self.acts = (
            {CHORE: 0.0},
            dict.fromkeys(DialogAct, 0.0) | {DialogAct.DIRECTIVE: 1.0},
        )
        self.outlines = lambda genre: outlines


@pytest.fixture
def house():
    house = House()
    for name, place in {"pen": "shelf", "cake": "counter", "onion": "counter"}.items():
        house.add(name, place)
    house.person("ana", "north office", name="Ana")
    house.person("bo", "south office", name="Bo")
    return house


@pytest.fixture
def order(house, monkeypatch):
    """Gives an order, with each outline that the model is to find and its chance."""
    agent, real = Agent(house), Model._predict

    def give(text, *outlines, chances=(1.0,)):
        read = (read_example(f"{text} => {outline}").outline for outline in outlines)
        known = Known(list(zip(read, chances, strict=False)))
        with monkeypatch.context() as patch:
            if outlines:
                patch.setattr(OrderReader, "read", lambda *_, **__: None)
                patch.setattr(model, "predict", lambda t: known if t == text else real(model, t))
            return agent.ask(text)

    model = load_model(None)
    return give
