// The text box, and the objects that have been clicked for the sentence in it.
import { byId, html, removeButton } from "./dom.js";

const POINTING = /\bthis\b/i;

export class Composer {
  #box = byId("text");
  #clicks = [];  // each with its thing, the words that stand for it if any, and perhaps a pixel
  #redraw;

  constructor(say, redraw) {
    this.#redraw = redraw;
    const box = this.#box;
    box.oninput = () => this.#follow();
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      byId("composer").requestSubmit();
    };
    byId("composer").onsubmit = (event) => {
      event.preventDefault();
      if (byId("send").disabled || !box.value.trim()) return;
      say(box.value, this.#clicks.map(({ thing, words, pixel }) => ({ belief: thing.id, words, pixel })));
      box.value = "";
      this.#keep([]);
    };
  }

  has(id) {
    return this.#clicks.some(({ thing }) => thing.id === id);
  }

  // A "this" that has no click yet takes it. Otherwise the thing's name goes in at the caret.
  add(thing, pixel) {
    const box = this.#box, points = POINTING.test(box.value);
    const others = this.#clicks.filter(({ words }) => words || points);
    const words = points && others.every((click) => click.words) ? "" : thing.label;
    if (words) {
      const before = box.value.slice(0, box.selectionStart), after = box.value.slice(box.selectionEnd);
      const lead = `${/\S$/.test(before) ? " " : ""}${/\bthe\s*$/i.test(before) ? "" : "the "}`;
      box.setRangeText(`${lead}${words}${/^\s/.test(after) ? "" : " "}`, box.selectionStart, box.selectionEnd, "end");
    }
    box.focus();
    this.#keep([...others, { thing, words, pixel }]);
    this.#follow();
  }

  // A click whose words are gone stays, for a "this" to come.
  #follow() {
    const box = this.#box, name = `the ${this.#clicks[0]?.words} `;
    if (box.value.startsWith(name) && box.value.slice(name.length).search(POINTING) === 0) {
      box.setRangeText("", 0, name.length);
    }
    for (const click of this.#clicks) if (!box.value.includes(click.words)) click.words = "";
  }

  #keep(clicks) {
    this.#clicks = clicks;
    byId("clicked").replaceChildren(...clicks.map((click) => html(
      "li", { class: "pill accent" }, html("span", {}, click.thing.description),
      removeButton(click.thing.description, () => this.#keep(this.#clicks.filter((each) => each !== click))),
    )));
    this.#redraw();
  }
}
