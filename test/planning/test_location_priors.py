"""Likely places: counted from games, followed in a search, and added to by experience."""

import shutil

import pytest
from fakes.bodies import PlacelessBody, Thing

from embodied_dialog.bodies.alfworld.games import read_game
from embodied_dialog.core.beliefs import Belief, Fact, Source, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Moment
from embodied_dialog.planning.search.location_priors import PLACES, LocationCounts, LocationPriors
from embodied_dialog.tools.train.places import count_places

HOUSEHOLD = Domain.load("household")


def home_with(folder, things):
    shutil.copytree(HOUSEHOLD.folder, folder / "home")
    (folder / "home" / PLACES).write_text(f"version: 1\nthings: {things}")
    return Domain(folder / "home")


def seen(episode, holder, source=Source.SEEN):
    furniture = [Belief(kind, kind, facts=(Fact("searched"),)) for kind in ("desk", "sofa")]
    pen = Belief("pen_1", "pen", facts=(Fact("in", holder, source),))
    return World(moment=Moment(1, episode), beliefs=(*furniture, pen))


def test_games_are_counted_and_the_counts_survive_a_file(tmp_path):
    count_places([read_game("warm-potato")] * 2, HOUSEHOLD).write(tmp_path / PLACES)
    tally = LocationCounts.read(tmp_path / PLACES)
    assert (tally.found["potato", "fridge"], tally.looked["potato", "fridge"]) == (2, 2)
    assert (tally.found["potato", "drawer"], tally.looked["potato", "drawer"]) == (0, 2)


@pytest.mark.parametrize(("usual", "rare"), [("fridge", "cabinet"), ("cabinet", "fridge")])
def test_the_search_opens_the_likelier_first_and_the_other_too(robot_on, tmp_path, usual, rare):
    domain = home_with(tmp_path, f"{{egg: {{{usual}: [50, 100], {rare}: [0, 9000]}}}}")
    things = {name: Thing(name, "Kitchen", door=True) for name in ("fridge", "cabinet")}
    robot = robot_on(body := PlacelessBody(things | {"egg": Thing("egg", rare)}), domain)
    robot.do("go to the cabinet")
    robot.do("pick up an egg")
    assert [name for verb, name in body.steps if verb == "open"] == [usual, rare]


def test_experience_outweighs_the_file_and_ignores_what_the_robot_moved(tmp_path):
    priors = LocationPriors(home_with(tmp_path, "{pen: {desk: [1, 1], sofa: [0, 1]}}"))
    for episode in (1, 2, 3):
        priors.observe(seen(episode, "sofa"))
        priors.observe(seen(episode, "desk", Source.EFFECT))
    priors.observe(seen(4, "desk", Source.EFFECT))
    chances = priors.chances(["pen"])
    assert chances["sofa"] > chances["desk"]
    assert priors.experience.found == {("pen", "sofa"): 3}


def test_impossible_counts_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"things\.pen\.desk: more finds than looks"):
        LocationPriors(home_with(tmp_path, "{pen: {desk: [2, 1]}}"))
