// The home's rooms, places and dock: their pins on the map, and the form that changes them.
import { byId, svg } from "./dom.js";

export class PlaceEditor {
  #home = { pins: [] };
  #open = false;
  #chosen = null;  // a pin, or a new one that has only x and y
  #redraw;

  constructor(send, redraw) {
    this.#redraw = redraw;
    const submit = (edit) => {
      send({ edit });
      this.choose(null);
    };
    byId("edit-places").onclick = () => {
      this.#open = !this.#open;
      this.choose(null);
    };
    byId("place-kind").onchange = () => this.#drawForm();
    byId("place-remove").onclick = () => submit({ change: "remove", target: this.#chosen.id });
    byId("place-form").onsubmit = (event) => {
      event.preventDefault();
      const { id, x, y } = this.#chosen, name = byId("place-name").value, degrees = byId("place-heading").value;
      const spot = degrees ? { x, y, degrees } : { x, y };
      submit(id ? { change: "rename", target: id, name } : { change: byId("place-kind").value, name, spot });
    };
  }

  get pins() { return this.#home.pins; }

  follow(home) {
    this.#home = home;
    this.#open &&= home.editable;
    byId("edit-places").hidden = !home.editable;
    this.#drawForm();
  }

  // A click at a point of the map, and perhaps on a pin.
  click([x, y], id) {
    if (this.#open) this.choose(this.pins.find((pin) => pin.id && pin.id === id) ?? { x, y });
  }

  choose(pin) {
    // Clicking again moves a new pin, and keeps what has been typed.
    if (!pin || pin.id || this.#chosen?.id) byId("place-form").reset();
    if (pin?.id) byId("place-name").value = pin.name;
    this.#chosen = pin;
    this.#drawForm();
    if (pin) byId("place-name").focus();
    this.#redraw();
  }

  // `at` turns metres into pixels. A room has its name on the map already.
  draw(at, labels) {
    const pins = this.pins.filter((pin) => this.#open || pin.kind !== "room");
    if (this.#chosen && !this.#chosen.id) pins.push({ ...this.#chosen, kind: "new", name: "" });
    return pins.map((pin) => {
      const [x, y] = at([pin.x, pin.y]), chosen = pin.id && pin.id === this.#chosen?.id;
      labels.reserve(x - 7, y - 7, 14, 14);
      const room = pin.name && labels.place(pin.name, x, [y + 8, y - 23], false, 14);
      return svg(
        "g", { class: `pin pin-${pin.kind} ${chosen ? "chosen" : ""}`, "data-place": pin.id },
        svg("title", {}, [pin.name, ...pin.people ?? []].join(" · ")),
        typeof pin.yaw === "number" && svg("path", { d: `M${x} ${y}l${14 * Math.cos(pin.yaw)} ${-14 * Math.sin(pin.yaw)}` }),
        svg("circle", { cx: x, cy: y, r: 6 }),
        room && svg("text", { x: room.x + room.width / 2, y: room.y + 11 }, pin.name),
      );
    });
  }

  #drawForm() {
    const chosen = this.#chosen, known = Boolean(chosen?.id);
    byId("edit-places").setAttribute("aria-pressed", this.#open);
    byId("chart").classList.toggle("editing", this.#open);
    byId("place-hint").hidden = !this.#open || Boolean(chosen);
    byId("place-form").hidden = !(this.#open && chosen);
    byId("place-kind").hidden = byId("place-heading").hidden = known;
    byId("place-remove").hidden = !known;
    byId("place-name").disabled = !known && byId("place-kind").value === "dock";
    byId("place-save").textContent = known ? "Rename" : "Add";
  }
}
