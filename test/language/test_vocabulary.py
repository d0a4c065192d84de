"""The words come from the domain's files, so a user adds them without any Python."""

import pytest
from language.readable import goals, runs

from embodied_dialog.core.domain import Domain
from embodied_dialog.language.parser import UtteranceParser

OBJECTS = """
version: 1
rooms: {Shed: {names: [potting shed]}}
states: {sharp: {names: [sharp], opposites: [blunt], verbs: [sharpen, whet]}}
affordances: {portable: be picked up}
categories:
  shears: {names: [garden shear], is: [portable]}
  wheel: {names: [grindstone], purpose: sharpening blades}
"""


def test_another_domain_brings_its_own_nouns_rooms_and_verbs(tmp_path):
    (tmp_path / "objects.yaml").write_text(OBJECTS)
    (tmp_path / "macros.yaml").write_text("version: 1")
    read = UtteranceParser(Domain(tmp_path)).read
    reading = read("whet the blunt garden shears on the grindstone in the potting shed")
    assert goals(reading) == ["all shears[not sharp] sharp using wheel[Shed]"]
    assert not runs(read("pick up the mug"), Domain(tmp_path))


@pytest.mark.long
def test_every_name_in_the_arena_domain_is_understood():
    domain = Domain.load("arena")
    read = UtteranceParser(domain).read
    for key, category in domain.categories.items():
        for name in category.names:
            assert [r.category for r in read(f"scan the {name}").program.references] == [key], name
    for key, room in domain.rooms.items():
        for name in room.names:
            assert goals(read(f"go to the {name}")) == [f"go_to {key}"], name
