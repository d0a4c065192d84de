"""What objects and machines do."""

import pytest
from sim.playing import OK, Player, go_to, goal, mission, thing

TABLE, BOWL, SINK = "TableRound_02_1", "Bowl_01_1", "KitchenCounterSink_01_1"
REFUSED = "UnsupportedAction"


def playing(*names, goals=(), **special):
    """Objects by name; keywords give those that need a state or a place."""
    described = [thing(name, **fields) for name, fields in special.items()]
    return Player(mission(*map(thing, names), *described, goals=goals))


def pull_lever(player, box):
    if "OPENED" not in player.states(box):
        player.do(f"open {box}")
    player.do(f"toggle {player.world.things[box].items[0].id}")


def test_the_robot_has_one_hand():
    player = playing(TABLE, BOWL, "Apple_1")
    assert player.attempt("place", TABLE) == "ObjectNotPickedUp"
    assert player.attempt("pickup", TABLE) == REFUSED
    player.do(f"pickup {BOWL}")
    assert player.attempt("pickup", "Apple_1") == "AlreadyHoldingObject"
    player.do(f"place {TABLE}")
    assert player.entry(BOWL)["parentReceptacle"] == TABLE


def test_a_receptacle_may_be_closed_full_or_the_wrong_kind():
    player = playing(BOWL, "Toaster_02_1", Apple_1={"inside": "Microwave_01_1"})
    player.do(f"pickup {BOWL}")
    assert player.attempt("place", "Toaster_02_1") == REFUSED
    assert player.attempt("place", "Microwave_01_1") == "ReceptacleIsClosed"
    player.do("open Microwave_01_1")
    assert player.attempt("place", "Microwave_01_1") == "ReceptacleIsFull"


def test_a_plate_carries_its_load():
    player = playing("ManagerDesk_1", Donut_01_1={"inside": "FoodPlate_01_1"})
    player.do("pickup FoodPlate_01_1")
    assert player.here("place", "FoodPlate_01_1") == REFUSED
    player.do("place ManagerDesk_1")
    assert player.entry("Donut_01_1")["currentRoom"] == "SmallOffice"


def test_the_microwave_heats_for_an_instant_with_its_door_shut():
    oven = "Microwave_01_1"
    player = playing(
        Bowl_01_1={"inside": oven, "isCold": True}, goals=[goal(f"{oven} isToggledOn=true")]
    )
    player.do(f"open {oven}")
    assert player.attempt("toggle", oven) == REFUSED
    player.do(f"close {oven}", f"toggle {oven}")
    assert player.states(BOWL) == {"HOT": True}
    assert player.goals() == [True]
    assert "TOGGLED" not in player.states(oven)


def test_the_freezer_chills_on_closing_or_when_its_power_returns():
    freezer = "FridgeUpper_02_1"
    player = playing(
        Bowl_01_1={"inside": freezer, "isHot": True}, FuseBox_01_1={"isToggledOn": False}
    )
    player.do(f"open {freezer}", f"close {freezer}")
    assert player.states(BOWL) == {"HOT": True}
    pull_lever(player, "FuseBox_01_1")
    assert player.states(BOWL) == {"COLD": True}


def test_only_what_can_be_heated_gets_hot_and_heat_breaks_the_virus():
    toaster = {"inside": "Toaster_02_1"}
    player = playing(Floppy_Virus_1=toaster, Floppy_AntiVirus_1=toaster, BreadSlice_01_1=toaster)
    player.do("toggle Toaster_02_1")
    assert player.states("Floppy_Virus_1") == {"HOT": True, "BROKEN": True}
    assert player.states("Floppy_AntiVirus_1") == {}
    assert "BreadSlice_01_1" not in player.world.things
    assert "Toaster_02_1_Spawned_Toast_01_1" in player.world.things


def test_the_laser_fires_only_when_assembled_and_from_its_monitor():
    shelf = {"inside": "AP_Prop_Shelf_Wall_Laser_1"}
    player = playing("Laser_1", "V_Monitor_Laser_1", "Laser_Tip_1", Bowl_01_1=shelf)
    assert player.attempt("toggle", "V_Monitor_Laser_1") == REFUSED
    player.do("pickup Laser_Tip_1", "place Laser_1")
    assert player.attempt("toggle", "Laser_1") == REFUSED
    player.do("toggle V_Monitor_Laser_1")
    assert player.states(BOWL) == {"HOT": True}


def test_a_running_ray_is_stopped_by_its_monitor_and_then_fires():
    shelf = {"inside": "AP_Prop_Shelf_Wall_04_1"}
    player = playing("V_Monitor_FreezeRay_1", FreezeRay_1={"isToggledOn": True}, Bowl_01_1=shelf)
    player.do("toggle V_Monitor_FreezeRay_1")
    assert "TOGGLED" not in player.states("FreezeRay_1")
    assert player.states(BOWL) == {}
    player.do("toggle V_Monitor_FreezeRay_1")
    assert player.states(BOWL) == {"COLD": True}


def test_the_time_machine_repairs_what_the_hammer_broke_and_fails_when_empty():
    machine = "YesterdayMachine_01_1"
    player = playing(machine, TABLE, "Hammer_1", Bowl_01_1={"isFilled": "Milk"})
    assert player.attempt("toggle", machine) == REFUSED
    assert player.attempt("break", BOWL) == "ObjectNotPickedUp"
    player.do("pickup Hammer_1", f"break {BOWL}", f"place {TABLE}")
    assert player.states(BOWL) == {"BROKEN": True}
    player.do(f"pickup {BOWL}", f"open {machine}", f"place {machine}", f"close {machine}")
    player.do(f"toggle {machine}")
    assert player.states(BOWL) == {}


def test_the_time_machine_undoes_the_carrot_machine():
    machine = "YesterdayMachine_01_1"
    player = playing(machine, Apple_1={"inside": "EAC_Machine_1"})
    player.do("toggle EAC_Machine_1", "pickup EAC_Machine_1_Spawned_Carrot_01_1")
    player.do(f"open {machine}", f"place {machine}", f"close {machine}", f"toggle {machine}")
    assert [item.type for item in player.world.things[machine].items] == ["Apple"]


def test_filling_and_cleaning_need_a_running_sink():
    player = playing(SINK, TABLE, BOWL, FoodPlate_01_1={"isDirty": True})
    player.do(f"pickup {BOWL}")
    assert player.attempt("fill", SINK) == REFUSED
    player.do(f"toggle {SINK}", f"fill {SINK}")
    assert player.states(BOWL) == {"FILLED": "Water"}
    player.do(f"pour {SINK}", f"place {TABLE}", "pickup FoodPlate_01_1", f"clean {SINK}")
    assert player.states(BOWL) == player.states("FoodPlate_01_1") == {}


def test_pouring_needs_a_full_source_and_an_empty_vessel_but_milk_goes_on_cereal():
    player = playing(
        TABLE, BOWL, "Cereal_Box_01_1", "MilkCarton_01_1", CoffeePot_01_1={"isFilled": "Coffee"}
    )
    player.do("pickup Cereal_Box_01_1", f"pour {BOWL}")
    assert player.attempt("pour", BOWL) == REFUSED
    player.do(f"place {TABLE}", "pickup MilkCarton_01_1")
    assert player.attempt("pour", "CoffeePot_01_1") == "ReceptacleIsFull"
    player.do(f"pour {BOWL}")
    assert player.states(BOWL) == {"FILLED": "Cereal,Milk"}


def test_coffee_takes_water_and_beans_and_can_be_unmade():
    maker, pot, unmaker = "CoffeeMaker_01_1", "CoffeePot_01_1", "CoffeeUnMaker_01_1"
    player = playing(
        maker, unmaker, TABLE, "CoffeeBeans_01_1", CoffeePot_01_1={"isFilled": "Water"}
    )
    player.do(f"pickup {pot}", f"pour {maker}", f"place {maker}", f"toggle {maker}")
    assert player.states(pot) == {}
    player.do("pickup CoffeeBeans_01_1", f"pour {maker}", f"place {TABLE}", f"toggle {maker}")
    assert player.states(pot) == {"FILLED": "Coffee", "HOT": True}
    player.do(f"pickup {pot}", f"pour {unmaker}", f"toggle {unmaker}")
    assert player.states(f"{unmaker}_Spawned_CoffeeBeans_01_1") == {"FILLED": "Beans"}


def test_the_colour_changer_is_worked_by_its_buttons_and_fails_when_empty():
    player = playing("ColorChangerStation_1", "ColorChanger_Button_Red_1", BOWL)
    assert player.attempt("toggle", "ColorChanger_Button_Red_1") == REFUSED
    player.do(f"pickup {BOWL}", "place ColorChangerStation_1")
    assert player.attempt("toggle", "ColorChangerStation_1") == REFUSED
    player.do("toggle ColorChanger_Button_Red_1")
    assert player.states(BOWL) == {"COLOR": "Red"}


def test_the_printer_prints_its_cartridge_into_an_empty_slot():
    printer, cartridge = "Printer_3D_1", "Printer_Cartridge_Hammer_1"
    player = playing(printer, cartridge, TABLE, goals=[goal("Hammer_* isPickedUp=true")])
    player.do(f"pickup {player.find('Printer_Cartridge_Figure')}")
    assert player.attempt("toggle", printer) == REFUSED
    player.do(f"place {TABLE}", f"pickup {cartridge}", f"place {printer}", f"toggle {printer}")
    assert player.attempt("toggle", printer) == "ReceptacleIsFull"
    player.do(f"pickup {printer}_Spawned_Hammer_1")
    assert player.goals() == [True]


def test_disks_infect_and_cure_a_computer():
    computer = "Computer_Monitor_01_1"
    player = playing(TABLE, "Floppy_Virus_1", "Floppy_AntiVirus_1")
    player.do("pickup Floppy_Virus_1", f"place {computer}", "pickup Floppy_Virus_1")
    assert "INFECTED" in player.states(computer)
    player.do(f"place {TABLE}", "pickup Floppy_AntiVirus_1", f"place {computer}")
    assert "INFECTED" not in player.states(computer)


def test_a_fuse_box_feeds_its_own_room_through_the_lever_inside():
    player = playing("Toaster_02_1", "Printer_3D_1")
    lever = player.world.things["FuseBox_01_1"].items[0].id
    assert player.attempt("toggle", "FuseBox_01_1") == REFUSED
    assert player.attempt("toggle", lever) == "ReceptacleIsClosed"
    pull_lever(player, "FuseBox_01_1")
    assert player.attempt("toggle", "Toaster_02_1") == "ObjectUnpowered"
    assert player.attempt("toggle", "Printer_3D_1") == OK


def test_sparks_kill_and_overloads_refuse_until_the_power_is_cut():
    player = playing(Printer_3D_1={"isSparking": True}, V_Monitor_Laser_1={"isOverloaded": True})
    start = player.world.robot
    assert player.attempt("toggle", "V_Monitor_Laser_1") == "ObjectOverloaded"
    assert player.attempt("toggle", "Printer_3D_1") == "KilledByHazard"
    assert player.world.robot == start
    pull_lever(player, "FuseBox_02_1")
    pull_lever(player, "FuseBox_02_1")
    player.do("toggle V_Monitor_Laser_1", "toggle Printer_3D_1")


def test_the_security_button_opens_receptions_door():
    player = playing("Security_Button_1", Door_01_2={"isLocked": True})
    player.do("toggle Security_Button_1")
    assert player.states("Door_01_2") == {"OPENED": True}


def test_a_vending_button_drops_its_item_into_the_open_tray():
    player = playing(CanSodaNew_01_1={"inside": "VendingMachine_01_1"})
    first, second = (
        player.find(f"VendingMachine_01_{b}_Button", "BreakRoom") for b in ("B4", "E5")
    )
    assert player.attempt("pickup", "CanSodaNew_01_1") == "ReceptacleIsClosed"
    assert player.attempt("toggle", second) == REFUSED
    player.do(f"toggle {first}", "pickup CanSodaNew_01_1")


@pytest.mark.parametrize(
    ("machine", "monitor"),
    [("GravityPad_1", "V_Monitor_Gravity_1"), ("Embiggenator_1", "V_Monitor_Embiggenator_1")],
)
def test_a_running_field_keeps_its_load_until_its_monitor_stops_it(machine, monitor):
    player = playing(monitor, Apple_1={"inside": machine}, **{machine: {"isToggledOn": True}})
    assert player.attempt("pickup", "Apple_1") == "TargetInaccessible"
    player.do(f"toggle {monitor}", "pickup Apple_1")


@pytest.mark.parametrize(
    ("lifter", "room"), [("RoboticArm_01_1", "Lab1"), ("ForkLift_1", "Warehouse")]
)
def test_boxes_block_a_back_room_until_they_are_lifted(lifter, room):
    player = playing(
        lifter, MissionItemHolder_1={"room": room}, Trophy01_1={"inside": "MissionItemHolder_1"}
    )
    behind = max(name for name in player.world.viewpoints if name.startswith(room))
    assert player.here("goto", "Trophy01_1") == "TargetInaccessible"
    assert player.send(go_to(goToPoint=behind)) == "UnsupportedNavigation"
    player.do(f"toggle {lifter}", "pickup Trophy01_1")
    assert player.send(go_to(goToPoint=behind)) == OK


def test_a_dart_can_be_thrown_and_a_note_examined():
    player = playing("Dart_1", "DartBoard_1", "StickyNote_1", TABLE)
    player.do("pickup Dart_1", "examine StickyNote_1")
    assert player.attempt("throw", TABLE) == REFUSED
    player.do("throw DartBoard_1")
    assert player.entry("Dart_1")["parentReceptacle"] == "DartBoard_1"
    assert player.states("StickyNote_1") == {"EXAMINED": True}
