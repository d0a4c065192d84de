"""What the robot does when things show what they are only from close by."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from planning.robots import thing

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.task_reports import Status
from embodied_dialog.core.traits import Trait

TABLE = thing("TableRound_02_1", "BreakRoom")
MUG = "CoffeeMug_Yellow_1"


class ShortSighted:
    """The oracle, but for what `blur` makes of a label whose mask is small."""

    def __init__(self, blur):
        self._blur = blur

    def segment(self, view, wanted):
        truth = view.oracle
        areas = np.bincount(truth.instances.ravel(), minlength=len(truth.labels) + 1)[1:]
        labels = zip(truth.labels, areas, strict=True)
        return replace(
            truth, labels=tuple(self._blur(x) if area < 100 else x for x, area in labels)
        )


class Deluded:
    """From afar the mug is a hammer, and from close by it does not show at all."""

    def segment(self, view, wanted):
        truth = view.oracle
        instances, labels = truth.instances.copy(), list(truth.labels)
        for index, label in enumerate(labels):
            if label.name == "CoffeeMug_Yellow":
                labels[index] = replace(label, name="Hammer", score=0.8)
                if view.depth[mask := instances == index + 1].min(initial=9) < 2.5:
                    instances[mask] = 0
        return replace(truth, instances=instances, labels=tuple(labels))


class Cluttered:
    """A patch in the middle of an open microwave is an apple."""

    def segment(self, view, wanted):
        truth = view.oracle
        instances, labels = truth.instances.copy(), list(truth.labels)
        for index, label in enumerate(truth.labels):
            if label.name.startswith("Microwave") and Trait("open") in label.traits:
                row, column = np.median(np.argwhere(instances == index + 1), axis=0).astype(int)
                labels.append(replace(label, name="Apple", traits=()))
                instances[row - 4 : row + 4, column - 4 : column + 4] = len(labels)
        return replace(truth, instances=instances, labels=tuple(labels))


def no_states(label):
    return replace(label, traits=(), judged=())


def test_it_walks_up_to_a_mug_to_see_whether_it_is_the_dirty_one(robot_in):
    mug = thing(MUG, on=TABLE["name"], Unique=True, isDirty=True)
    robot = robot_in("BreakRoom", TABLE, mug, segmenter=ShortSighted(no_states))
    assert robot.do("pick up the dirty mug").status is Status.DONE
    assert robot.held == MUG
    assert robot.verbs.count("go_to") <= 1


def test_a_state_that_it_has_not_judged_is_not_taken_to_be_absent(robot_in):
    mug = thing(MUG, on=TABLE["name"], Unique=True, isDirty=True)
    robot = robot_in("BreakRoom", TABLE, mug, segmenter=ShortSighted(no_states))
    assert robot.do("clean the mug").status is Status.DONE
    assert "DIRTY" not in robot.states(MUG)


def test_a_flaw_that_even_a_close_look_leaves_in_doubt_is_mended(robot_in):
    def segment(view, wanted):
        return replace(view.oracle, labels=tuple(map(no_states, view.oracle.labels)))

    mug = thing(MUG, on=TABLE["name"], Unique=True, isDirty=True)
    robot = robot_in("BreakRoom", TABLE, mug, segmenter=SimpleNamespace(segment=segment))
    assert robot.do("clean the mug").status is Status.DONE
    assert "DIRTY" not in robot.states(MUG)


def test_it_walks_up_to_a_speck_that_may_be_the_kind_that_was_named(robot_in):
    def coarse(label):
        return replace(label, name="mug") if label.name == "CoffeeMug_Boss" else label

    mug = thing("CoffeeMug_Boss_1", on=TABLE["name"], Unique=True)
    robot = robot_in("BreakRoom", TABLE, mug, segmenter=ShortSighted(coarse))
    assert robot.do("pick up the manager's mug").status is Status.DONE
    assert robot.held == mug["name"]
    assert robot.verbs.count("go_to") <= 1


@pytest.mark.long
def test_what_is_a_hammer_only_from_afar_is_gone_up_to_once(robot_in):
    things = thing(MUG, "Lab1", Unique=True), thing("Hammer_1", "BreakRoom", Unique=True)
    robot = robot_in("Lab1", *things, segmenter=Deluded())
    assert robot.do("pick up the hammer").status is Status.DONE
    assert robot.held == "Hammer_1"
    assert 2 <= robot.verbs.count("approach") <= 4


@pytest.mark.long
def test_a_part_of_a_machine_is_not_picked_at_again(robot_in):
    robot = robot_in("BreakRoom", TABLE, thing(MUG, on=TABLE["name"]), segmenter=Cluttered())
    assert robot.do("heat the mug in the microwave").status is Status.DONE
    assert 1 <= robot.failures.count(Failure.UNSUPPORTED) <= 2  # Once from each side at most


def test_it_walks_up_to_what_the_detector_is_unsure_of(robot_in):
    def unsure(label):
        return replace(label, name="Apple", score=0.5) if label.name == "Pear_01" else label

    pear = thing("Pear_01_1", on=TABLE["name"], Unique=True)
    robot = robot_in("BreakRoom", TABLE, pear, segmenter=ShortSighted(unsure))
    assert robot.do("pick up the pear").status is Status.DONE
    assert robot.held == pear["name"]
    assert "go_to" not in robot.verbs
