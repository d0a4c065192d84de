import pytest

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.traits import Trait
from embodied_dialog.sim.catalog import catalog

OBJECTS = """\
version: 1
rooms:
  Shed: {names: [shed]}
colours: {red: [red]}
states:
  broken: {names: [broken]}
affordances: {portable: be picked up, receptacle: hold things, sharp: cut}
categories:
  tool: {names: [tool], is: [portable], rooms: [Shed]}
  spade: {names: [Spade], kind: tool, labels: [Spade_*], variants: {Spade_Snapped: [broken]}}
  shears: {names: [shears], kind: tool, is: [sharp], labels: [Shears], rooms: []}
  seedling: {names: [seedling], is: [portable]}
  rack: {names: [rack], is: [receptacle], accepts: [tool], refuses: [sharp]}
  pot: {names: [pot], is: [receptacle], accepts: [spade], links: {yields: [seedling]}}
"""


@pytest.fixture
def load(tmp_path):
    def write_and_load(extra="", objects=OBJECTS, macros="version: 1"):
        (tmp_path / "objects.yaml").write_text(objects + extra, encoding="utf-8")
        (tmp_path / "macros.yaml").write_text(macros, encoding="utf-8")
        return Domain.load(str(tmp_path))

    return write_and_load


def test_a_category_inherits_what_it_does_not_set(load):
    garden = load()
    assert garden.categories["spade"].rooms == ("Shed",)
    assert garden.categories["shears"].rooms == ()
    assert garden.categories["spade"].names == ("Spade",)
    assert garden.tags("shears") == {"shears", "tool", "portable", "sharp"}
    assert not garden.is_a("tool", "spade")
    assert garden.kinds_of("tool") == ["spade", "shears"]


def test_an_exact_label_wins_over_a_pattern_and_may_tell_a_state(load):
    garden = load()
    assert garden.recognise("Spade_07") == ("spade", ())
    assert garden.recognise("Spade_Snapped") == ("spade", (Trait("broken"),))
    assert garden.recognise("seedling") == ("seedling", ())
    assert garden.recognise("Gnome") is None


def test_a_receptacle_takes_what_it_accepts_unless_it_refuses_it(load):
    garden = load()
    assert [item for item in garden.categories if garden.fits(item, "rack")] == ["tool", "spade"]
    assert not garden.fits("spade", "shears")


def test_a_machine_may_hold_what_it_makes_though_that_cannot_be_put_in(load):
    garden = load()
    assert garden.may_hold("pot", "seedling") and not garden.fits("seedling", "pot")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("hoe: {names: [hoe], kind: tol}", "categories.hoe.kind: 'tol' is not a category"),
        ("hoe: {names: [hoe], kind: hoe}", "categories.hoe.kind: 'hoe' leads back to itself"),
        ("hoe: {names: [hoe], is: [blunt]}", "categories.hoe.is: 'blunt' is not defined"),
        ("hoe: {names: [hoe], rooms: [Barn]}", "categories.hoe.rooms: 'Barn' is not defined"),
        ("hoe: {names: [hoe], colour: teal}", "categories.hoe.colour: 'teal' is not defined"),
        ("hoe: {names: [hoe], holders: [hook]}", "categories.hoe.holders: 'hook' is not defined"),
        ("hoe: {names: [hoe], color: red}", "categories.hoe.color: not a known key"),
        ("hoe: {names: hoe}", "categories.hoe.names: should be a list"),
        ("hoe: {kind: tool}", "categories.hoe.names: is missing"),
        ("hoe: {names: [hoe], capacity: 0}", "categories.hoe.capacity: "),
        ("hoe: {names: [hoe], starts: [a b c]}", "'a b c' is not of the form"),
        ("Dutch Hoe: {names: [hoe]}", "not 'Dutch Hoe'"),
        ("spade: {names: [shovel]}", "line 15: not valid YAML ('spade' is defined twice)"),
    ],
)
def test_a_mistake_in_a_new_object_is_named_in_one_line(load, entry, cause):
    with pytest.raises(InputError, match=r"^[^\n]*objects\.yaml[^\n]*$") as caught:
        load(f"  {entry}\n")
    assert cause in str(caught.value)


def test_a_file_of_another_version_is_refused(load):
    with pytest.raises(InputError, match=r"objects\.yaml: version"):
        load(objects=OBJECTS.replace("version: 1", "version: 2"))


def test_a_mistake_in_a_macro_names_the_macro(load):
    with pytest.raises(InputError, match=r"macros\.yaml: macros\.dig\.variants: is missing"):
        load(macros="version: 1\nmacros:\n  dig: {names: [dig]}")


def test_an_unknown_domain_lists_the_shipped_ones():
    with pytest.raises(InputError, match=r"no domain 'moon'.*arena"):
        Domain.load("moon")


def test_a_folder_that_is_no_domain_names_the_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"objects\.yaml: No such file"):
        Domain.load(str(tmp_path))


def test_the_arena_domain_knows_everything_that_can_be_worked_and_what_can_be_carried():
    arena = Domain.load("arena")
    for name, kind in catalog().items():
        if kind.properties - {"DECOR"}:
            meaning = arena.recognise(name)
            assert meaning, name
            assert arena.is_a(meaning[0], PORTABLE) == ("PICKUPABLE" in kind.properties), name
