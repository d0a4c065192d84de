import json
from pathlib import Path

import pytest

from embodied_dialog.sim.catalog import catalog

MANIFEST = Path(__file__).resolve().parents[3] / "shared/data/arena/objects/manifest.json"
# Arena measured these with a door open, a cord attached, a load on, or a whole room around them.
REMEASURED = {
    "CoffeeMaker_01",
    "CoffeeUnMaker_01",
    "ColorChangerStation",
    "Cutting_Board",
    "FridgeUpper_02",
    "FuseBox_01_Lever",
    "GravityPad",
    "Knife_01",
    "Lab_Terminal",
    "Microwave_01",
    "MissionItemHolder",
    "PortalGenerator",
    "Toaster_02",
    "VendingMachine_01",
    "YesterdayMachine_01",
    *(f"VendingMachine_01_{key}_Button" for key in ("B4", "E5", "E7", "M8")),
}


@pytest.fixture(scope="module")
def manifest():
    if not MANIFEST.is_file():
        pytest.skip("needs Arena's manifest in ../shared")
    return json.loads(MANIFEST.read_text(encoding="utf-8"))


def test_every_type_has_a_name_and_a_size_that_fits_a_room():
    assert len(catalog()) == 336
    for kind in catalog().values():
        assert kind.readable, kind.name
        assert 0 < min(kind.size) <= max(kind.size) < 4, kind.name


def test_a_slot_names_only_types_that_exist():
    for kind in catalog().values():
        for slot in kind.slots:
            assert slot.only | slot.refuses <= catalog().keys(), kind.name


def test_a_slot_takes_what_it_is_for_and_nothing_that_it_refuses():
    drive, oven = catalog()["Computer_Monitor_01"].slots[0], catalog()["Microwave_01"].slots[0]
    assert drive.takes("Floppy_Virus") and not drive.takes("Apple")
    assert oven.takes("Apple") and not oven.takes("Cake_02")


def test_exactly_the_receptacles_have_slots():
    for kind in catalog().values():
        assert bool(kind.slots) == ("RECEPTACLE" in kind.properties), kind.name


def test_types_names_and_properties_are_arenas(manifest):
    assert catalog().keys() == manifest.keys()
    for name, kind in catalog().items():
        assert kind.properties == set(manifest[name]["ObjectProperties"] or ()), name
        assert manifest[name]["ReadableName"] in (kind.readable, None), name


def test_sizes_are_arenas_whichever_way_the_object_faces(manifest):
    differing = set()
    for name, kind in catalog().items():
        size = manifest[name]["ObjectSize"]
        if size and any(size.values()):
            width, height, depth = kind.size
            ours = [height, *sorted((width, depth))]
            theirs = [size["y"], *sorted((size["x"], size["z"]))]
            if ours != pytest.approx(theirs, abs=0.011):
                differing.add(name)
    assert differing <= REMEASURED


def test_a_colour_is_one_that_arena_lists(manifest):
    for name, kind in catalog().items():
        listed = [colour.lower() for colour in manifest[name]["ObjectColors"] or ()]
        # The manifest calls the freeze ray's shelf grey, but the missions call it blue.
        if listed and name != "AP_Prop_Shelf_Wall_04":
            assert kind.colour in listed, name


def test_slots_take_and_refuse_what_arenas_do(manifest):
    for name, kind in catalog().items():
        if not kind.slots:
            continue
        anchors = (manifest[name]["ReceptacleInformation"] or {}).get("ReceptacleAnchorPoints")
        assert len(kind.slots) >= len(anchors or ()), name
        for slot, anchor in zip(kind.slots, anchors or (), strict=False):
            assert slot.refuses == set(anchor["BlacklistedItems"] or ()), name
            # The laser's last slot is the one left for its panel, though Arena does not key it.
            if slot.only != {"Laser_ControlPanel"}:
                assert slot.only == set(anchor["KeyedList"] if anchor["isKeyed"] else ()), name
