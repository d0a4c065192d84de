"""Fetching a thing that is recognised only from close by, and perhaps not surely."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from bodies.robot import rig as rigs

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.traits import UNSURE, Trait
from embodied_dialog.planning.pddl.solver import FastDownward

MUG = "CoffeeMug_Yellow_1"


class NearSighted:
    """Takes the mug for the medicine from within 1.5 m."""

    def __init__(self, category, traits):
        self._changes = {"name": category, "traits": traits}

    def segment(self, view, wanted):
        found = view.oracle
        labels = (
            replace(label, **self._changes)
            if "CoffeeMug" in label.name and np.median(view.depth[found.instances == number]) < 1.5
            else label
            for number, label in enumerate(found.labels, 1)
        )
        return replace(found, labels=tuple(labels))


@pytest.fixture
def seeing(monkeypatch):
    domain = with_home(rigs.arena(), Home(photos={"my medicine": ("a.jpg",)}))
    monkeypatch.setattr(rigs, "arena", lambda: domain)
    with closing(FastDownward()) as solver:
        yield lambda *traits: rigs.Rig(
            solver,
            read_mission("mended-mug"),
            NearSighted(domain.shown["my medicine"], traits),
            stream_period=0,
        )


@pytest.mark.long
def test_it_goes_up_to_things_until_it_recognises_one(seeing):
    rig = seeing()
    assert "not sure" not in rig.say("bring me my medicine")
    assert [thing.id for thing in rig.robot.given] == [MUG]


@pytest.mark.parametrize(("answer", "given"), [("yes", [MUG]), ("no", [])])
def test_it_asks_about_a_mere_likeness(seeing, answer, given):
    rig = seeing(Trait(UNSURE))
    assert "not sure" in rig.say("bring me my medicine") and "pickup" not in rig.verbs
    rig.start(answer, lambda: rig.robot.given or rig.world.room != "MainOffice")
    assert [thing.id for thing in rig.robot.given] == given
