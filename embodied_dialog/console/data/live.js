// The live page: keeps the socket open, and draws each section that the console sends.
import { drawCamera, pixelAt } from "./camera.js";
import { Composer } from "./composer.js";
import { byId, counted, html, showProblem, whenChanged } from "./dom.js";
import { drawKnown } from "./known.js";
import { Chart } from "./map.js";
import { PlaceEditor } from "./places.js";
import { drawPlan } from "./plan.js";
import { drawLines } from "./transcript.js";
import { Voice } from "./voice.js";

const RETRY_MS = 1000;
const NOTICE_MS = 12_000;
const state = {
  condition: { problems: [] }, speech: {}, lines: { lines: [] }, talk: { candidates: [] },
  mission: { subgoals: [], met: [], try: [] }, known: {},
  plan: { steps: [], program: [], results: [], proposal: [], queue: [], held: [] },
  map: { rooms: [], objects: [], trail: [] }, floor: {}, camera: { masks: [] }, home: { pins: [] },
};
const places = new PlaceEditor(send, drawScene), chart = new Chart(places), voice = new Voice(send, notify);
const composer = new Composer(say, drawScene);
let socket = null, lost = false, things = new Map(), hovered = "", noticeTimer = 0, tab = "";

const online = () => socket?.readyState === WebSocket.OPEN;

function connect() {
  socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/live`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => (typeof data === "string" ? update(JSON.parse(data)) : voice.play(data));
  socket.onopen = drawStatus;
  socket.onclose = () => {
    lost = true;
    drawStatus();
    setTimeout(reconnect, RETRY_MS);
  };
}

async function reconnect() {
  // A socket is not told why it was refused, and the token may have changed.
  const answer = await fetch("/live.js", { method: "HEAD" }).catch(() => null);
  if (answer?.status === 401) location.assign("/sign-in");
  else if (answer) connect();
  else setTimeout(reconnect, RETRY_MS);
}

function send(message) {
  if (online()) socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  else notify("That was not sent: the robot is not connected.");
}

function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => { byId("notice").textContent = ""; }, NOTICE_MS);
}

const isAtEnd = (list, height) => list.scrollHeight - list.scrollTop - height < 60;

function update(sections) {
  if (sections.refused) return notify(sections.refused);
  const lines = byId("lines"), atEnd = isAtEnd(lines, lines.clientHeight);
  Object.assign(state, sections);
  things = new Map(state.map.objects.map((thing) => [thing.id, thing]));
  if (sections.speech) voice.follow(state.speech);
  if (sections.home) places.follow(state.home);
  if (sections.lines) drawLines(state.lines.lines);
  if (sections.talk) drawCandidates();
  if (sections.mission) drawMission();
  if (sections.known) drawKnown(state.known, send);
  if (sections.plan) drawPlan(state.plan, send);
  drawStatus();
  drawScene();
  if (atEnd) lines.scrollTop = lines.scrollHeight;
}

function drawStatus() {
  const { condition, speech, talk } = state, ready = online() && condition.attentive;
  const [, text, tone] = [
    [!online(), lost ? "Reconnecting" : "Connecting", lost ? "bad" : ""],
    [!ready, "Not ready", "warn"],
    [speech.hearing, "Listening", "accent"],
    [speech.transcribing, "Transcribing", "accent"],
    [talk.busy, "Working", "accent"],
    [talk.asking, "Asking", "warn"],
    [true, "Ready", "good"],
  ].find(([holds]) => holds);
  if (byId("status").textContent !== text) Object.assign(byId("status"), { textContent: text, className: `pill ${tone}` });
  byId("robot").textContent = condition.name === "/" ? "" : condition.name ?? "";
  byId("stop").disabled = !online();
  for (const button of document.querySelectorAll("#send, #try button, #candidates button, [data-say]")) button.disabled = !ready;
  byId("try").hidden = Boolean(talk.busy || talk.asking || talk.yes_or_no);
  byId("confirm").hidden = !talk.yes_or_no;
  document.body.classList.toggle("offline", !online());
  const absence = lost ? "The robot is not connected. This page will reconnect by itself." : "";
  showProblem(online() ? condition.problems.join(" · ") : absence);
}

function drawCandidates() {
  const { candidates, asking } = state.talk;
  byId("lines").classList.toggle("asking", asking);
  // A streaming camera changes the pictures all the time, and a button must outlast a click.
  const gist = candidates.map(({ id, description, image }) => [id, description, !image]);
  whenChanged("candidates", gist, (list) => list.replaceChildren(...candidates.map(({ id, description, image }, at) => html(
    "button", { "data-id": id }, html("b", {}, at + 1), image && html("img", { src: image, alt: "" }), description,
  ))));
}

function drawMission() {
  const { title, subgoals, met, steps } = state.mission, count = met.filter(Boolean).length;
  const done = met.length > 0 && count === met.length, mark = (isMet) => ({ class: isMet ? "done" : "" });
  byId("title").textContent = title ?? "";
  byId("score").className = done ? "pill good" : "faint";
  byId("score").textContent = met.length ? `${done ? "Complete" : `${count} of ${met.length}`} · ${counted(steps, "step")}` : "";
  byId("progress").hidden = !met.length;
  byId("progress").replaceChildren(...met.map((isMet) => html("i", mark(isMet))));
  const items = met.map((isMet, at) => html("li", mark(isMet), subgoals[at] || `Goal ${at + 1}`));
  byId("subgoals").replaceChildren(...(items.length ? items : [html("li", { class: "empty" }, "No mission is loaded. Ask for anything.")]));
  byId("try").replaceChildren(...state.mission.try.map((text) => html("button", { onclick: () => say(text) }, text)));
  showTab();
}

// Until one is chosen, it is the mission if there is one.
function showTab() {
  const shown = tab || (state.mission.met.length ? "goals" : "taught");
  for (const button of document.querySelectorAll("[data-tab]")) {
    button.setAttribute("aria-pressed", button.dataset.tab === shown);
    byId(button.dataset.tab).hidden = button.dataset.tab !== shown;
  }
}

function drawScene() {
  const candidates = state.talk.candidates.map(({ id }) => id);
  const pointedAt = state.talk.asking ? state.plan.highlighted : "";
  const target = state.plan.steps.find((step) => step.state === "current")?.target || pointedAt;
  const weights = (id) => ({ candidate: 4 * candidates.includes(id), target: 3 * (id === target), clicked: 2 * composer.has(id) });
  // Hovering has no weight, since a label that moved from under the pointer could not be clicked.
  const marks = {
    candidates,
    hovered,
    of: (id) => Object.entries({ ...weights(id), hovered: id === hovered }).filter(([, on]) => on).map(([name]) => name).join(" "),
    weight: (id) => Math.max(...Object.values(weights(id))),
  };
  const held = state.map.objects.find((thing) => thing.held);
  Object.assign(byId("held"), { hidden: !held, textContent: `Holding: ${held?.label}`, className: "pill accent" });
  byId("known").textContent = counted(things.size, "object");
  drawCamera(state.camera, things, marks);
  chart.draw(state.map, state.floor, state.plan, things, marks);
}

function say(text, clicks = []) {
  send({ say: text, clicks });
  byId("lines").scrollTop = byId("lines").scrollHeight;
}

// The first message goes straight to the body. The words are for the dialog, which confirms.
// A line that comes while it is still busy is about something else.
function stop() {
  const latest = () => state.lines.lines.findLast((line) => line.speaker === "robot")?.time;
  const before = latest();
  send({ stop: true });
  say("stop");
  setTimeout(() => (latest() === before || state.talk.busy) && notify("The robot has not confirmed the stop. If it still moves, use its emergency stop."), 3000);
}

// While the robot asks which one, a click is the answer. Otherwise it goes with the next sentence.
function choose(id, pixel) {
  const { candidates } = state.talk;
  if (candidates.some((candidate) => candidate.id === id)) send({ pick: id });
  else if (candidates.length) notify("That is not one of those it asks about. Click a numbered one.");
  else if (things.has(id)) composer.add(things.get(id), pixel);
  else if (pixel) send({ edit: { change: "show", pixel } });
}

const idAt = (event) => (event.target.closest?.(".editing") ? "" : event.target.closest?.("[data-id]")?.dataset.id ?? "");
// A drawing may be replaced between the press and the release, and then gets no click event.
let pressed = null;
addEventListener("pointerdown", (event) => {
  const { clientX: x, clientY: y } = event;
  pressed = event.button || !event.isPrimary ? null : { id: idAt(event), pixel: pixelAt(event), x, y };
});
addEventListener("pointerup", ({ clientX, clientY }) => {
  const still = pressed && Math.hypot(clientX - pressed.x, clientY - pressed.y) < 6;
  if (still && (pressed.id || pressed.pixel)) choose(pressed.id, pressed.pixel);
  pressed = null;
});
addEventListener("click", (event) => !event.detail && idAt(event) && choose(idAt(event)));  // by the keyboard
addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || hovered === idAt(event)) return;
  hovered = idAt(event);
  drawScene();
});
addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && stop());
byId("stop").onclick = stop;
byId("show-masks").onclick = ({ target }) => target.setAttribute("aria-pressed", !byId("view").classList.toggle("bare"));
for (const button of document.querySelectorAll("[data-say]")) button.onclick = () => say(button.dataset.say);
for (const button of document.querySelectorAll("[data-tab]")) {
  button.onclick = () => {
    tab = button.dataset.tab;
    showTab();
  };
}
new ResizeObserver(drawScene).observe(document.querySelector("main"));
// A phone's keyboard must not push the latest line out of sight.
let linesHeight = 0;
new ResizeObserver(([{ target }]) => {
  if (isAtEnd(target, linesHeight)) target.scrollTop = target.scrollHeight;
  linesHeight = target.clientHeight;
}).observe(byId("lines"));
update(state);
connect();
