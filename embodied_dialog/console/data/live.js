// The live page: keeps the socket open, and draws each section that the console sends.
import { drawCamera } from "./camera.js";
import { byId, counted, html, showProblem } from "./dom.js";
import { Chart } from "./map.js";
import { PlaceEditor } from "./places.js";
import { Voice } from "./voice.js";

const RETRY_MS = 1000;
const NOTICE_MS = 12_000;
const PLAN_STATES = { done: "Done", failed: "Failed", stopped: "Stopped", asking: "Waiting for an answer" };
const state = {
  condition: { problems: [] }, speech: {}, lines: { lines: [] }, talk: { candidates: [] },
  mission: { subgoals: [], met: [], try: [] }, plan: { steps: [], program: [], queue: [] },
  map: { rooms: [], objects: [], trail: [] }, floor: {}, camera: { masks: [] }, home: { pins: [] },
};
const places = new PlaceEditor(send, drawScene), chart = new Chart(places), voice = new Voice(send, notify);
let socket = null, lost = false, things = new Map(), hovered = "", noticeTimer = 0, offered = "", ordered = "";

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

function update(sections) {
  if (sections.refused) return notify(sections.refused);
  const lines = byId("lines"), atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
  Object.assign(state, sections);
  things = new Map(state.map.objects.map((thing) => [thing.id, thing]));
  if (sections.speech) voice.follow(state.speech);
  if (sections.home) places.follow(state.home);
  if (sections.lines) drawLines();
  if (sections.talk) drawCandidates();
  if (sections.mission) drawMission();
  if (sections.plan) drawOrders();
  if (sections.plan) drawPlan();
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
  for (const button of document.querySelectorAll("#send, #try button, #candidates button")) button.disabled = !ready;
  byId("try").hidden = Boolean(talk.busy || talk.asking);
  document.body.classList.toggle("offline", !online());
  const absence = lost ? "The robot is not connected. This page will reconnect by itself." : "";
  showProblem(online() ? condition.problems.join(" · ") : absence);
}

// Lines that are already there stay, so that a selection lasts and a screen reader reads only the new.
function drawLines() {
  const list = byId("lines"), wanted = new Map(state.lines.lines.map((line) => [`${line.time} ${line.speaker}`, line]));
  for (const item of [...list.children]) if (!wanted.has(item.dataset.key)) item.remove();
  [...wanted].forEach(([key, { speaker, text }], at) => {
    const there = list.children[at] ?? null;
    if (there?.dataset.key !== key) list.insertBefore(html("li", { class: speaker, "data-key": key }, text), there);
  });
}

function drawCandidates() {
  const { candidates, asking } = state.talk;
  byId("lines").classList.toggle("asking", asking);
  // A streaming camera changes the pictures all the time, and a button must outlast a click.
  const key = JSON.stringify(candidates.map(({ id, description, image }) => [id, description, !image]));
  if (key === offered) return;
  offered = key;
  byId("candidates").replaceChildren(...candidates.map(({ id, description, image }, at) => html(
    "button", { "data-id": id }, html("b", {}, at + 1), image && html("img", { src: image, alt: "" }), description,
  )));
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
}

// It is left alone until it changes, so that a long program can be scrolled and read.
function drawOrders() {
  const { program, line, queue } = state.plan, list = byId("program"), box = list.parentElement;
  const key = JSON.stringify([program, line, queue]);
  if (key === ordered) return;
  ordered = key;
  byId("queue").replaceChildren(...queue.map((text) => html("li", { title: text }, text)));
  box.hidden = !program.length;
  const items = program.map((text, at) => {
    const item = html("li", { "aria-current": at + 1 === line ? "step" : undefined }, text.trimStart());
    item.style.setProperty("--indent", text.length - text.trimStart().length);
    return item;
  });
  list.replaceChildren(...items);
  const current = items[line - 1];
  if (current) box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
}

function drawPlan() {
  const { status, steps } = state.plan, list = byId("steps");
  byId("plan-status").textContent = PLAN_STATES[status] ?? "";
  const items = steps.map(({ text, state: kind }) =>
    html("li", { class: kind, "aria-current": kind === "current" ? "step" : undefined }, html("span", {}, text)));
  list.replaceChildren(...(items.length || state.plan.program.length ? items : [html("li", { class: "empty" }, "The steps appear here once the robot has a task.")]));
  const current = list.querySelector(".current"), box = list.parentElement;
  const before = Math.floor(box.clientHeight / 2 / (current?.offsetHeight || 1));
  box.scrollTop = current ? items[Math.max(items.indexOf(current) - before, 0)].offsetTop : box.scrollHeight;
}

function drawScene() {
  const candidates = state.talk.candidates.map(({ id }) => id);
  const pointedAt = state.talk.asking ? state.plan.highlighted : "";
  const target = state.plan.steps.find((step) => step.state === "current")?.target || pointedAt;
  const weights = (id) => ({ candidate: 4 * candidates.includes(id), target: 3 * (id === target), hovered: 2 * (id === hovered) });
  const marks = {
    candidates,
    of: (id) => Object.entries(weights(id)).filter(([, weight]) => weight).map(([name]) => name).join(" "),
    weight: (id) => Math.max(...Object.values(weights(id))),
  };
  const held = state.map.objects.find((thing) => thing.held);
  Object.assign(byId("held"), { hidden: !held, textContent: `Holding: ${held?.label}`, className: "pill accent" });
  byId("known").textContent = counted(things.size, "object");
  drawCamera(state.camera, things, marks);
  chart.draw(state.map, state.floor, state.plan, things, marks);
}

function say(text) {
  send({ say: text });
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

// While the robot asks which one, a click is the answer. Otherwise it puts the thing's name in the box.
function choose(id) {
  const { candidates } = state.talk, text = byId("text");
  if (candidates.some((candidate) => candidate.id === id)) send({ pick: id });
  else if (candidates.length) notify("That is not one of those it asks about. Click a numbered one.");
  else if (things.has(id)) {
    text.value = `${text.value.trimEnd()} the ${things.get(id).label} `.trimStart();
    text.focus();
  }
}

const idAt = (event) => (event.target.closest?.(".editing") ? "" : event.target.closest?.("[data-id]")?.dataset.id ?? "");
// A drawing may be replaced between the press and the release, and then gets no click event.
let pressed = null;
addEventListener("pointerdown", (event) => { pressed = { id: event.button ? "" : idAt(event), x: event.clientX, y: event.clientY }; });
addEventListener("pointerup", (event) => {
  if (pressed?.id && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 6) choose(pressed.id);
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
byId("text").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  if (byId("send").disabled || !byId("text").value.trim()) return;
  say(byId("text").value);
  byId("text").value = "";
};
new ResizeObserver(drawScene).observe(document.querySelector("main"));
update(state);
connect();
