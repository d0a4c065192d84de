// The robot's view, with an outline round each thing that the map knows in it.
import { byId, svg } from "./dom.js";
import { Labels } from "./labels.js";

const MOST_TAGS = 9;
const hue = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7);

export function drawCamera(camera, things, marks) {
  const view = byId("view"), frame = byId("frame");
  byId("no-camera").hidden = Boolean(camera.image);
  byId("show-masks").hidden = !camera.image;
  if (camera.image) document.body.style.setProperty("--aspect", camera.width / camera.height);
  const { width, height } = view.getBoundingClientRect();
  const scale = camera.image ? Math.min(width / camera.width, height / camera.height) : 0;
  const [left, top] = scale ? [(width - scale * camera.width) / 2, (height - scale * camera.height) / 2] : [0, 0];
  for (const layer of [frame, byId("masks")]) {
    layer.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
  }
  if (camera.image && frame.getAttribute("href") !== camera.image) {
    frame.setAttribute("width", camera.width);
    frame.setAttribute("height", camera.height);
    frame.setAttribute("href", camera.image);
  }
  const seen = camera.masks.filter(({ id }) => things.has(id));
  byId("masks").replaceChildren(...seen.map(({ id, path }) => {
    const { label, description } = things.get(id);
    const outline = svg("path", { d: path, class: marks.of(id), "data-id": id }, svg("title", {}, description));
    outline.style.setProperty("--hue", hue(label));
    return outline;
  }));

  const labels = new Labels(width, height);
  const onScreen = ([x, y, w, h]) => [left + scale * x, top + scale * y, scale * w, scale * h];
  const rank = ({ id }) => (marks.weight(id) || Number(things.get(id).portable));
  for (const mask of seen) {
    if (marks.weight(mask.id) && things.get(mask.id).portable) labels.reserve(...onScreen(mask.box));
  }
  const tag = ({ id, box }, must) => {
    const [x, y, w, h] = onScreen(box);
    return labels.tag(things.get(id), marks, x + w / 2, y, y + h, must);
  };
  const tags = seen.sort((a, b) => rank(b) - rank(a)).map((mask, index) => (index < MOST_TAGS || marks.weight(mask.id)) && tag(mask));
  const unnamed = seen.find(({ id }, index) => id === marks.hovered && !tags[index]);
  byId("tags").replaceChildren(...[...tags, unnamed && tag(unnamed, true)].filter(Boolean));
}

// Where in the picture that is, as shares of its width and height. A label is not in it.
export function pixelAt({ target, clientX, clientY }) {
  if (!target.closest?.("#frame, #masks")) return null;
  const { left, top, width, height } = byId("frame").getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.min(Math.max(share, 0), 1));
}
