// Builds elements. Text only ever goes in as text nodes, so nothing that was said can become markup.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function showProblem(text) {
  byId("problems").textContent = text;
  byId("problems").hidden = !text;
}

export const removeButton = (name, onclick) =>
  html("button", { type: "button", class: "quiet remove", "aria-label": `Remove ${name}`, title: "Remove", onclick }, "×");

const drawn = new Map();

// An element is left alone until its content changes, so that it can be scrolled, read and clicked.
export function whenChanged(id, content, draw) {
  const key = JSON.stringify(content);
  if (drawn.get(id) === key) return;
  drawn.set(id, key);
  draw(byId(id), content);
}
