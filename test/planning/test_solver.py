import threading
from contextlib import closing

import psutil

from embodied_dialog.core.events import Solve
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.object_pruning import ObjectPruning
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.reader import read_actions
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.tools.bench.planning.planner_speed import office

DOMAIN = """(define (domain d) (:predicates (lit) (wet))
  (:action light :parameters () :precondition (not (wet)) :effect (lit)))"""


def request(name, init=""):
    return Solve(name, DOMAIN, f"(define (problem p) (:domain d) (:init {init}) (:goal (lit)))")


def test_solves_and_says_when_there_is_no_plan(solver):
    assert solver.solve(request("a")).plan == (("light",),)
    unsolvable = solver.solve(request("b", "(wet)"))
    assert (unsolvable.plan, unsolvable.error) == (None, "")


def test_survives_what_it_cannot_read(solver):
    assert solver.solve(Solve("a", "(define", "")).error
    assert solver.solve(request("b")).plan


def test_a_missing_executable_is_named():
    with closing(FastDownward("/no/such/downward")) as solver:
        assert "/no/such/downward" in solver.solve(request("a")).error


def test_a_cancel_ends_the_search_and_leaves_no_process(tmp_path):
    program, started = tmp_path / "endless", tmp_path / "started"
    program.write_text(f'#!/bin/sh\necho $$ > "{started}"\nexec sleep 1000\n')
    program.chmod(0o755)
    with closing(FastDownward(str(program))) as solver:
        answers = []
        thread = threading.Thread(target=lambda: answers.append(solver.solve(request("a"))))
        thread.start()
        while not (started.exists() and started.read_text().strip()):
            thread.join(0.01)
            assert thread.is_alive(), answers
        search = psutil.Process(int(started.read_text()))
        solver.cancel("a")
        thread.join()
    assert answers[0].error == "cancelled"
    while search.is_running() and search.status() != psutil.STATUS_ZOMBIE:
        psutil.wait_procs([search], timeout=0.05)


def test_ten_times_the_objects_do_not_make_the_problem_larger(domain):
    rules = ActionIndex(domain, read_actions(domain))
    for size in (300, 3000):
        world, aim = office(domain, "repair", size, seed=1)
        assert len(ObjectPruning(rules, PddlState(domain, world), aim, ()).objects) < 15
