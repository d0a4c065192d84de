// The map from above: rooms, things, the robot, where it has been and where it is going.
import { byId, html, svg, whenChanged } from "./dom.js";
import { Labels } from "./labels.js";

const SCALES = [4, 300];  // pixels a metre
const NAMED_FROM = 22;
const LETTER = 7.6;  // pixels
const GLIDE_MS = 350;
const ZOOM_STEP = 1.5;
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const centre = ([x, y, width, depth]) => [x + width / 2, y + depth / 2];

export class Chart {
  #element = byId("chart");
  #mode = "follow";
  #view = null;
  #glide = null;
  #shown = null;
  #places;

  constructor(places) {
    this.#places = places;
    for (const mode of ["follow", "whole"]) byId(mode).onclick = () => this.#choose(mode);
    this.#element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#nudge(0, 0, Math.exp(-event.deltaY / 500));
    }, { passive: false });
    byId("zoom-in").onclick = () => this.#nudge(0, 0, ZOOM_STEP);
    byId("zoom-out").onclick = () => this.#nudge(0, 0, 1 / ZOOM_STEP);
    const fingers = new Map();  // where each was last
    let first = null, pin = "";
    this.#element.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, event);
      first = event.isPrimary ? event : null;
      pin = event.target.closest("[data-place]")?.dataset.place;
    });
    addEventListener("pointerup", (event) => {
      if (first && first === fingers.get(event.pointerId) && !event.button && this.#view) places.click(this.#metres(event), pin);
      fingers.delete(event.pointerId);
    });
    addEventListener("pointermove", (event) => {
      const last = fingers.get(event.pointerId), other = [...fingers.values()].find((each) => each !== last);
      if (!event.buttons || !last || apart(event, last) < 6) return;
      fingers.set(event.pointerId, event);
      const zoom = other ? apart(event, other) / Math.max(apart(last, other), 1) : 1;
      this.#nudge((event.clientX - last.clientX) / fingers.size, (event.clientY - last.clientY) / fingers.size, zoom);
    });
  }

  draw(map, floor, plan, things, marks) {
    this.#shown = { map, floor, plan, things, marks };
    const placed = Boolean(map.robot) || map.objects.some((thing) => thing.box);
    for (const id of ["chart", "follow", "whole", "zoom"]) byId(id).toggleAttribute("hidden", !placed);
    byId("inventory").hidden = placed;
    if (!placed) return listThings(map, marks);
    const wanted = this.#mode === "free" ? this.#view : this.#fitted();
    const goal = this.#glide?.to ?? this.#view;
    if (!goal || matchMedia("(prefers-reduced-motion: reduce)").matches) this.#view = wanted;
    else if (wanted.some((value, at) => Math.abs(value - goal[at]) > 0.05)) {
      if (!this.#glide) requestAnimationFrame(() => this.#advance());
      this.#glide = { from: this.#view, to: wanted, start: performance.now() };
    }
    this.#paint();
  }

  #metres({ clientX, clientY }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect(), [x, y, scale] = this.#view;
    return [x + (clientX - left - width / 2) / scale, y - (clientY - top - height / 2) / scale];
  }

  #choose(mode) {
    this.#mode = mode;
    for (const id of ["follow", "whole"]) byId(id).setAttribute("aria-pressed", id === mode);
    if (this.#shown) this.draw(...Object.values(this.#shown));
  }

  #nudge(dx, dy, zoom) {
    if (!this.#view) return;
    const [x, y, scale] = this.#view;
    this.#view = [x - dx / scale, y + dy / scale, Math.min(Math.max(scale * zoom, SCALES[0]), SCALES[1])];
    this.#glide = null;
    this.#choose("free");
  }

  #advance() {
    if (!this.#glide) return;
    const { from, to, start } = this.#glide;
    const share = 1 - (1 - Math.min((performance.now() - start) / GLIDE_MS, 1)) ** 3;
    this.#view = from.map((value, at) => value + share * (to[at] - value));
    if (share < 1) requestAnimationFrame(() => this.#advance());
    else this.#glide = null;
    this.#paint();
  }

  // The centre and the scale that show the robot's room and the candidates, or everything.
  #fitted() {
    const { map, things, marks } = this.#shown, whole = this.#mode === "whole";
    const rooms = map.rooms.filter((room) => room.box && (whole || room.id === map.room));
    const wanted = rooms.length ? marks.candidates.map((id) => things.get(id)) : map.objects;
    const boxes = [...rooms, ...wanted].map((each) => each?.box).filter(Boolean);
    if (map.robot) boxes.push([map.robot[0] - 1, map.robot[1] - 1, 2, 2]);
    if (whole) boxes.push(...this.#places.pins.map(({ x, y }) => [x, y, 0, 0]));
    const [[west, east], [south, north]] = [0, 1].map((axis) => [
      Math.min(...boxes.map((box) => box[axis])), Math.max(...boxes.map((box) => box[axis] + box[axis + 2])),
    ]);
    const { width, height } = this.#element.getBoundingClientRect(), margin = whole ? 1.5 : 3;
    const scale = Math.min(width / (east - west + margin), height / (north - south + margin));
    return [(west + east) / 2, (south + north) / 2, Math.max(scale, 1)];
  }

  #paint() {
    const { map, floor, plan, things, marks } = this.#shown, [x0, y0, scale] = this.#view;
    const { width, height } = this.#element.getBoundingClientRect();
    const at = ([x, y]) => [width / 2 + (x - x0) * scale, height / 2 - (y - y0) * scale];
    const area = ([x, y, w, d]) => {
      const [left, top] = at([x, y + d]);
      return { x: left, y: top, width: Math.max(w * scale, 3), height: Math.max(d * scale, 3) };
    };
    const line = (kind, points) => svg("polyline", { class: kind, points: points.map(at).join(" ") });
    const labels = new Labels(width, height), rooms = map.rooms.filter((room) => room.box);
    const layers = [floor.image && svg("image", { class: "floor", href: floor.image, ...area(floor.box) })];
    const writing = [];
    for (const room of rooms) {
      const box = area(room.box), state = room.id === map.room ? "here" : room.explored ? "" : "unseen";
      layers.push(svg("rect", { class: `room ${state}`, rx: 4, ...box }));
      writing.push(...roomName(room, box, labels));
    }
    layers.push(line("trail", map.trail));

    const placed = map.objects.filter((thing) => thing.box);
    const order = (thing) => (thing.portable ? -marks.weight(thing.id) : 1 + thing.box[2] * thing.box[3]);
    for (const thing of placed.sort((a, b) => order(b) - order(a))) {
      const [cx, cy] = at(centre(thing.box)), state = `${marks.of(thing.id)} ${thing.confirmed ? "" : "unsure"}`;
      const r = marks.weight(thing.id) ? 6.5 : scale < NAMED_FROM ? 3 : 4.5;
      const [tag, shape] = thing.portable
        ? ["circle", { class: `thing ${state}`, cx, cy, r }]
        : ["rect", { class: `furniture ${state}`, rx: 2, ...area(thing.box) }];
      layers.push(svg(tag, { ...shape, "data-id": thing.id }, svg("title", {}, thing.description)));
      if (thing.portable) labels.reserve(cx - r, cy - r, 2 * r, 2 * r);
    }
    if (map.robot) {
      const stops = plan.steps.filter(({ state }) => state === "current" || state === "next").map((step) =>
        things.get(step.target)?.box ?? (step.room !== map.room && rooms.find(({ id }) => id === step.room)?.box));
      const [x, y] = at(map.robot);
      layers.push(line("route", [map.robot, ...stops.filter(Boolean).map(centre)]));
      writing.push(robot(x, y, map.robot[2], scale));
      labels.reserve(x - 10, y - 10, 20, 20);
    }
    writing.unshift(...this.#places.draw(at, labels));
    const rank = (thing) => marks.weight(thing.id) || Number(thing.portable);
    const name = (thing) => {
      const [x, y] = at(centre(thing.box));
      if (x < 0 || x > width || y < 0 || y > height) return null;
      if (marks.weight(thing.id)) return labels.tag(thing, marks, x, y - 7, y + 7);
      if (scale < NAMED_FROM || (thing.room !== map.room && scale <= 2 * NAMED_FROM)) return null;
      const spot = labels.place(thing.label, x, thing.portable ? [y - 21, y + 6] : [y - 7, y + 7, y - 21], false, 14);
      const kind = `name ${thing.portable ? "portable" : ""} ${marks.of(thing.id)}`;
      return spot && svg("text", { class: kind, "data-id": thing.id, x: spot.x + spot.width / 2, y: spot.y + 11 }, thing.label);
    };
    const names = placed.sort((a, b) => rank(b) - rank(a)).map(name);
    const unnamed = placed.find(({ id }, index) => id === marks.hovered && !names[index]);
    const [ux, uy] = unnamed ? at(centre(unnamed.box)) : [];
    writing.push(...names, unnamed && labels.tag(unnamed, marks, ux, uy - 7, uy + 7, true));
    const metres = [1, 2, 5, 10, 20, 50].find((length) => length * scale > 36) ?? 100;
    writing.push(
      svg("path", { class: "scale", d: `M14 ${height - 18}v5h${metres * scale}v-5` }),
      svg("text", { x: 20 + metres * scale, y: height - 12 }, `${metres} m`),
    );
    this.#element.replaceChildren(...[...layers, ...writing].filter(Boolean));
  }
}

// In its corner, or else a word to a line across its middle.
function roomName(room, box, labels) {
  const fits = (text) => text.length * LETTER + 14 < box.width;
  const text = [`${room.name} · ${Math.round(100 * room.explored)}% seen`, room.name].find(fits);
  if (text && box.width > 120) {
    labels.reserve(box.x, box.y, text.length * LETTER + 8, 20);
    return [svg("text", { class: "room-name", x: box.x + 7, y: box.y + 16 }, text)];
  }
  return room.name.split(" ").map((word, row, { length }) => svg(
    "text", { class: "room-name small", x: box.x + box.width / 2, y: box.y + box.height / 2 + 11 * (row - length / 2) + 9 }, word,
  ));
}

function robot(x, y, yaw, scale) {
  const reach = Math.max(1.8 * scale, 30);
  return svg(
    "g", { class: "body", transform: `translate(${x} ${y}) rotate(${-yaw * 180 / Math.PI})` },
    svg("path", { class: "gaze", d: `M0 0L${reach * 0.87} ${-reach / 2}A${reach} ${reach} 0 0 1 ${reach * 0.87} ${reach / 2}Z` }),
    svg("circle", { r: 10 }),
    svg("path", { class: "nose", d: "M6 0L-3.5 -4.5L-1.5 0L-3.5 4.5Z" }),
  );
}

// For a body that gives no positions.
function listThings(map, marks) {
  const listed = map.objects.map(({ id, room, label, description }) => (
    { id, label, description, room: map.rooms.find((each) => each.id === room)?.name ?? room, marked: marks.of(id).replace("hovered", "") }
  ));
  whenChanged("inventory", [listed, marks.candidates], (list) => {
    const groups = [...new Set(listed.map(({ room }) => room))].map((room) => html(
      "div", {},
      html("h3", {}, room),
      listed.filter((thing) => thing.room === room).map(({ id, label, description, marked }) =>
        html("button", { class: marked, "data-id": id, title: description }, marks.candidates.includes(id) && `${marks.candidates.indexOf(id) + 1} · `, label)),
    ));
    list.replaceChildren(...(groups.length ? groups : [html("p", { class: "empty" }, "Nothing has been seen yet.")]));
  });
}
