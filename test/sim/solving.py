"""Finishes a mission by reading the world, to show that it can be finished.

It knows where everything is, but changes nothing except through commands.
"""

from sim.playing import OK, Player

from embodied_dialog.sim import power, slots
from embodied_dialog.sim.conditions import AllOf, AnyOf, Coloured, Contains, FilledWith, Flag, Held
from embodied_dialog.sim.fitting import open_surfaces
from embodied_dialog.sim.mission import parse_mission
from embodied_dialog.sim.things import State, type_of

_MONITORS = {
    "Laser": "V_Monitor_Laser",
    "FreezeRay": "V_Monitor_FreezeRay",
    "GravityPad": "V_Monitor_Gravity",
    "Embiggenator": "V_Monitor_Embiggenator",
}
_CARTRIDGES = {"Hammer": "Hammer", "ActionFigure": "Figure", "CoffeeMug_Yellow": "Mug"}


class Solver(Player):
    def solve(self, document):
        goals = parse_mission(document).goals
        for _ in range(2):
            for index, goal in enumerate(goals):
                if not self.game.progress[index]:
                    self.achieve((AllOf if goal.needs_all else AnyOf)(goal.terms))
        return self.game.finished

    def achieve(self, condition):
        if condition.holds(self.world):
            return
        match condition:
            case AllOf(parts):
                for part in sorted(parts, key=_urgency):
                    self.achieve(part)
            case AnyOf(parts):
                self.achieve(min(parts, key=self.crowded))
            case Held(target):
                self.hold(self.get(target))
            case Contains(target, item):
                self.get(item, maker=self.get(target))
                if not condition.holds(self.world):
                    self.put(self.get(item), self.get(target))
            case FilledWith(target, content):
                self.fill(self.get(target), content)
            case Coloured(target, colour):
                self.paint(self.get(target), colour)
            case Flag(target, state, value):
                self.change(self.get(target), state, value)

    def crowded(self, condition):
        if not isinstance(condition, Contains):
            return False
        return slots.best_slot(self.get(condition.target), type_of(condition.item)) is None

    def one(self, type_name):
        return min(self.world.of_type(type_name), key=lambda thing: thing.has(State.SPARKING))

    def get(self, pattern, maker=None):
        type_name, found = type_of(pattern), self.world.matching(pattern)
        printed = maker and maker.type == "Printer_3D" and type_name in _CARTRIDGES
        if found and not (printed and not maker.in_slot(1)):
            return min(found, key=lambda thing: thing.has(State.BROKEN))
        if type_name == "CoffeeBeans_01":
            machine = self.one("CoffeeUnMaker_01")
            self.fill(machine, "Coffee")
        elif type_name == "Carrot_01":
            machine = self.one("EAC_Machine")
            self.put(
                self.one("Screwdriver")
                if not self.world.matching("Apple_*")
                else self.one("Apple"),
                machine,
            )
        else:
            machine = self.one("Printer_3D")
            self.put(self.one(f"Printer_Cartridge_{_CARTRIDGES[type_name]}"), machine)
        self.run(machine)
        return self.world.matching(pattern)[-1]

    def act(self, verb, thing):
        for holder in reversed(list(thing.holders())):
            if slots.suspends(holder):
                self.run(holder)
        if thing.shut_in():
            self.act("open", thing.shut_in())
        if thing.has(State.SPARKING):
            self.restore(thing)
        if self.here("goto", thing.id) != OK:
            self.act("toggle", next(t for t in self.world.lifts if t.room == thing.room))
        self.do(f"{verb} {thing.id}")

    def restore(self, device):
        box = next(box for box in self.world.of_type(*power.FUSE_BOXES) if box.room == device.room)
        if not box.items:
            self.put(self.get(f"{power.LEVER}_1"), box)
        for _ in range(2 if box.has(State.TOGGLED) else 1):
            self.act("toggle", box.items[0])

    def run(self, machine):
        control = self.one(_MONITORS[machine.type]) if machine.type in _MONITORS else machine
        if not power.live(machine) or control.has(State.OVERLOADED):
            self.restore(machine)
            if machine.type == "Laser" and not machine.items:
                return
        if machine.has(State.OPENED):
            self.act("close", machine)
        if machine.type == "Laser":
            for part in ("Laser_Tip", "Laser_CircuitBoard", "Laser_ControlPanel"):
                self.put(self.one(part), machine)
        if machine.type != "FridgeUpper_02":
            self.act("toggle", control)

    def hold(self, item):
        held = self.world.held
        if held is not item:
            if held:
                surfaces = open_surfaces(self.world, self.world.open_rooms(self.world.room))
                self.act(
                    "place", next(s for s in surfaces if slots.best_slot(s, held.type) is not None)
                )
            self.act("pickup", item)

    def put(self, item, holder):
        if item.holder is holder:
            return
        if slots.best_slot(holder, item.type) is None:
            self.hold(holder.in_slot(slots.slots_for(holder, item.type)[0]))
        self.hold(item)
        if slots.suspends(holder):
            self.run(holder)
        if holder.shuts(0):
            self.act("open", holder)
        self.act("place", holder)

    def process(self, item, *machines):
        """With the first machine that works and takes it; a pair is a shelf and its ray."""
        for names in machines:
            holder, machine = self.one(names[0]), self.one(names[-1])
            if slots.slots_for(holder, item.type) and not machine.has(State.BROKEN):
                self.put(item, holder)
                return self.run(machine)
        raise AssertionError(f"nothing can process {item.id}")

    def fill(self, vessel, content):
        if vessel.has(State.BROKEN):
            self.change(vessel, State.BROKEN, False)
        sources = [
            t
            for t in self.world.things.values()
            if t.contents == (content,) and t.can("PICKUPABLE")
        ]
        if content in vessel.contents:
            return
        if sources:
            self.hold(sources[0])
            self.act("pour", vessel)
        elif content == "Coffee":
            maker = self.one("CoffeeMaker_01")
            self.fill(maker, "Water")
            self.fill(maker, "Beans")
            self.process(vessel, [maker.type])
        elif vessel.can("PICKUPABLE"):
            self.wash(vessel, "fill")
        else:
            self.wash(self.one("CoffeePot_01"), "fill")
            self.act("pour", vessel)

    def wash(self, item, verb):
        self.hold(item)
        rooms = self.world.open_rooms(self.world.room)
        sink = next(s for s in self.world.of_type("KitchenCounterSink_01") if s.room in rooms)
        if not sink.has(State.TOGGLED):
            self.act("toggle", sink)
        self.act(verb, sink)

    def paint(self, item, colour):
        station = self.one("ColorChangerStation")
        self.put(item, station)
        if not power.live(station):
            self.restore(station)
        self.act("toggle", self.one(f"ColorChanger_Button_{colour}"))

    def change(self, thing, state, value):
        match state, value:
            case State.HOT, True:
                self.process(thing, ["Microwave_01"], ["AP_Prop_Shelf_Wall_Laser", "Laser"])
            case State.COLD, True:
                self.process(thing, ["FridgeUpper_02"], ["AP_Prop_Shelf_Wall_04", "FreezeRay"])
            case State.BROKEN | State.EATEN, False:
                self.process(thing, ["YesterdayMachine_01"])
            case State.BROKEN, True:
                self.hold(self.get("Hammer_*"))
                self.act("break", thing)
            case State.DIRTY, False:
                self.wash(thing, "clean")
            case State.INFECTED, False:
                self.put(self.one("Floppy_AntiVirus"), thing)
            case State.TOGGLED, _ if thing.type.startswith("ColorChanger_Button"):
                if self.one("ColorChangerStation").items or self.world.matching("Carrot_01_*"):
                    items = self.one("ColorChangerStation").items or [self.get("Carrot_01_*")]
                    self.paint(items[0], thing.type.rpartition("_")[2])
            case State.TOGGLED, _:
                if thing.type == "YesterdayMachine_01" and not thing.items:
                    self.put(self.one("Bowl_01"), thing)
                self.run(thing)
            case _:
                verbs = {State.SCANNED: "scan", State.EXAMINED: "examine", State.OPENED: "open"}
                self.act(verbs[state], thing)


def _urgency(condition):
    """Change an object before delivering it, but load a machine before starting it."""
    if isinstance(condition, Flag):
        return 3 if condition.state is State.TOGGLED else 0
    return 2 if isinstance(condition, Contains) else 1
