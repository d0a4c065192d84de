// Who said what to whom, with a line wherever a new conversation begins.
import { byId, html } from "./dom.js";

// Lines that are already there stay, so that a selection lasts and a screen reader reads only the new.
export function drawLines(lines) {
  const list = byId("lines"), wanted = new Map();
  lines.forEach((line, at) => {
    const key = JSON.stringify([line.time, line.speaker, line.text]);
    if (at && line.conversation !== lines[at - 1].conversation) wanted.set(`before ${key}`, () => divider(line));
    wanted.set(key, () => bubble(line));
  });
  for (const item of [...list.children]) if (!wanted.has(item.dataset.key)) item.remove();
  [...wanted].forEach(([key, make], at) => {
    const there = list.children[at] ?? null;
    if (there?.dataset.key !== key) list.insertBefore(make(), there).dataset.key = key;
  });
}

function bubble({ speaker, person, text }) {
  const between = speaker === "robot" ? `Robot to ${person}` : `${person} to the robot`;
  return html("li", { class: speaker }, person && html("small", {}, between), text);
}

function divider({ time }) {
  const when = new Date(1000 * time).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return html("li", { class: "divider" }, `New conversation · ${when}`);
}
