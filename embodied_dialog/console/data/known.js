// What the robot has been taught, each with a button that makes it forget.
import { byId, counted, html, removeButton } from "./dom.js";

const GROUPS = {
  routines: ["Routines", (id) => ({ forget: id })],
  people: ["People", (id) => ({ edit: { change: "forget_person", target: id } })],
  things: ["Things shown to it", (id) => ({ edit: { change: "forget_thing", target: id } })],
  lessons: ["Names and usual places", (id) => ({ forget: id })],
};

export function drawKnown(known, send) {
  const groups = Object.entries(GROUPS).filter(([name]) => known[name]?.length).map(([name, [title, removal]]) => html(
    "div", { id: name },
    html("h3", {}, title),
    html("ol", {}, known[name].map(({ id, name: words, detail, photos }) => html(
      "li", {},
      html("span", {}, html("b", {}, words), " ", html("span", { class: "faint" }, detail ?? counted(photos, "photo"))),
      removeButton(words, () => confirm(`Make the robot forget “${words}”?`) && send(removal(id))),
    ))),
  ));
  const hint = "Nothing has been taught yet. Try “when I say about turn, turn around”.";
  byId("taught").replaceChildren(...(groups.length ? groups : [html("p", { class: "empty" }, hint)]));
}
