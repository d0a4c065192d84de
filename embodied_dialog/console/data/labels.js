// Labels for the camera and the map, placed so that none covers another.
import { svg } from "./dom.js";

const HEIGHT = 19;
const ruler = document.createElement("canvas").getContext("2d");

export class Labels {
  #taken = [];

  constructor(width, height) {
    Object.assign(this, { width, height });
    ruler.font = `600 11.5px ${getComputedStyle(document.body).fontFamily}`;
  }

  reserve(x, y, width, height) {
    this.#taken.push({ x, y, width, height });
  }

  // The first of `tops` that is free, centred on x. One that must show is stacked if none is.
  place(text, x, tops, must = false, height = HEIGHT) {
    const width = ruler.measureText(text).width + 14;
    const left = Math.max(2, Math.min(x - width / 2, this.width - width - 2));
    const stacked = must ? [1, 2, 3, 4].map((row) => tops[0] - row * (height + 2)) : [];
    const spots = [...tops, ...stacked].map((top) => ({
      x: left, y: Math.max(2, Math.min(top, this.height - height - 2)), width, height,
    }));
    const spot = spots.find((a) => !this.#taken.some((b) => overlap(a, b))) ?? (must && spots[0]);
    if (spot) this.#taken.push(spot);
    return spot;
  }

  // Candidates share a name and often stand close, so each has only its number, on a stalk.
  // A `passing` one shows only while the pointer is on its thing.
  tag(thing, marks, x, top, bottom, passing = false) {
    const number = marks.candidates.indexOf(thing.id) + 1, marked = passing || marks.weight(thing.id) > 0;
    const text = number ? String(number) : thing.label, gap = marked ? 9 : 3;
    const spot = this.place(text, x, [top - HEIGHT - gap, bottom + gap], marked);
    return spot && svg(
      "g", { class: `tag ${marks.of(thing.id)} ${passing ? "passing" : ""}`, "data-id": thing.id },
      marked && svg("line", { x1: x, x2: x, y1: spot.y + HEIGHT / 2, y2: spot.y < top ? top : bottom }),
      svg("rect", { ...spot, rx: number ? HEIGHT / 2 : 6 }),
      svg("text", { x: spot.x + spot.width / 2, y: spot.y + 13.5 }, text),
    );
  }
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
