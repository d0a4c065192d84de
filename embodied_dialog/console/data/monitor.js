// The monitor: past conversations and their summary. The filters and the chosen one live in the address.
import { get } from "./api.js";
import { byId, counted, html, showProblem, svg } from "./dom.js";
import { openTraining } from "./training.js";

const PAGE = 50;
const DAY_MS = 86_400_000;
const TREND_DAYS = 30;
const TYPING_MS = 200;
const COLUMNS = ["Heard", "Understood", "Done", "Said"];
const OUTCOMES = {
  done: ["done", "good"], failed: ["failed", "bad"], cancelled: ["stopped", ""], needs_input: ["asked", "warn"],
  queued: ["queued", ""], running: ["not finished", "accent"],
};
const form = byId("filters");
let limit = PAGE, latest = 0, days = [], newest = "", typing = 0, typedIn = null;
let shown = null;  // the address's filters, as the page has them

const when = (time, style) => new Date(time).toLocaleString(undefined, style);
const empty = (tag, text) => html(tag, { class: "empty" }, text);
const pill = (text, tone = "") => html("span", { class: `pill ${tone}` }, text);
const stars = (rating) => html(
  "span", { class: "stars", title: rating ? `${rating} out of 5` : undefined },
  rating ? "★".repeat(rating) + "☆".repeat(5 - rating) : "",
);
const chosen = () => location.hash.slice(1) || newest;

const filters = () => new URLSearchParams([...new FormData(form)].filter(([, value]) => value));

async function load() {
  const query = filters(), own = ++latest;
  query.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
  query.set("offset", -new Date().getTimezoneOffset());
  for (const format of ["jsonl", "csv"]) byId(format).href = `/api/export.${format}?${query}`;
  byId("train").onclick = () => openTraining(query);
  try {
    const list = await get(`/api/conversations?${query}&limit=${limit}`);
    if (own !== latest) return;
    showProblem("");
    drawList(list);
    await loadTurns();
    const summary = await get(`/api/summary?${query}`);
    if (own === latest) drawSummary(summary);
  } catch (error) {
    if (own === latest) showProblem(error.message);
  }
}

function drawList({ total, conversations, robots }) {
  byId("robots").replaceChildren(...robots.map((name) => html("option", {}, name)));
  newest = conversations[0]?.id ?? "";
  byId("total").textContent = total;
  byId("more").hidden = conversations.length >= total;
  const items = conversations.map((talk) => html("li", {}, html(
    "a", { href: `#${talk.id}` },
    html("span", {}, talk.opening || "Nothing was said"),
    stars(talk.rating),
    html("span", { class: "faint" }, [
      when(talk.started, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }),
      talk.id.slice(0, 8), counted(talk.utterances, "turn"),
    ].join(" · ")),
    html("span", { class: "bad" }, talk.failures ? counted(talk.failures, "failure") : ""),
  )));
  byId("conversations").replaceChildren(...(items.length ? items : [empty("li", "No conversation fits.")]));
}

async function loadTurns() {
  const id = chosen(), talk = id && await get(`/api/conversations/${encodeURIComponent(id)}`).catch((error) => {
    if (error.status !== 404) throw error;
  });
  if (id !== chosen()) return;
  for (const link of document.querySelectorAll("#conversations a")) link.ariaCurrent = link.hash === `#${id}` ? "true" : null;
  byId("about").textContent = talk ? [talk.robot.replace(/^\//, ""), talk.id].filter(Boolean).join(" · ") : "";
  if (!talk) return byId("turns").replaceChildren(empty("p", absence(id)));
  byId("turns").replaceChildren(
    talk.rating || talk.comment ? html("p", { class: "verdict" }, stars(talk.rating), " ", talk.comment) : "",
    html("div", { class: "turn names" }, ["Time", ...COLUMNS].map((name) => html("span", {}, name))),
    ...talk.exchanges.map(turn),
  );
  byId("turns").scrollTop = 0;
}

function absence(id) {
  if (id) return "No conversation has that id.";
  return filters().size ? "No conversation fits these filters." : "Talk to the robot, and the conversation appears here.";
}

function turn(exchange) {
  const lines = (texts, kind) => texts.map((text) => html("p", { class: kind }, text));
  const { heard, act, understood, misunderstood, done, outcome, failures, replies, program, person } = exchange;
  const cells = [
    [person && html("p", { class: "faint" }, `From ${person}`), ...lines(heard ? [heard] : [])],
    [
      ...lines(understood),
      program && html("details", {}, html("summary", { class: "faint" }, "Program"), html("pre", {}, program)),
      misunderstood ? pill(understood.length ? "only in part" : "not understood", "warn") : act && !understood.length && pill(act.replaceAll("_", " ")),
    ],
    [...lines(done), ...lines(failures, "bad"), outcome && pill(...OUTCOMES[outcome] ?? [outcome])],
    lines(replies),
  ];
  return html(
    "div", { class: "turn" },
    html("time", { class: "faint" }, when(exchange.time, { timeStyle: "medium", hourCycle: "h23" })),
    cells.map((content, at) => html("div", { "data-name": COLUMNS[at] }, content)),
  );
}

function drawSummary(summary) {
  const share = (part, whole) => (whole ? `${Math.round(100 * part / whole)}%` : "–");
  const figures = {
    conversations: summary.conversations,
    [`mean of ${summary.rated} rated`]: summary.rating?.toFixed(1) ?? "–",
    "with a failure": share(summary.failed, summary.conversations),
    "not understood": share(summary.not_understood, summary.utterances),
  };
  byId("figures").replaceChildren(...Object.entries(figures).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value))));
  for (const name of ["failures", "misunderstood"]) {
    const items = summary[name].map(([text, count]) => {
      const item = html("li", { title: text }, html("span", {}, text), html("b", {}, count));
      item.style.setProperty("--share", `${100 * count / summary[name][0][1]}%`);
      return item;
    });
    byId(name).replaceChildren(...(items.length ? items : [empty("li", "None.")]));
  }
  days = summary.days;
  drawTrend();
}

// The line is the mean rating, and the bars behind it are the number of conversations.
function drawTrend() {
  const { width, height } = byId("trend").getBoundingClientRect();
  const number = ({ day }) => Date.parse(day) / DAY_MS, last = days.length ? number(days.at(-1)) : 0;
  const recent = days.filter((day) => number(day) > last - TREND_DAYS);
  const span = Math.max(last - number(recent[0] ?? { day: "1970" }) + 1, 7), step = (width - 46) / span;
  const x = (day) => width - 14 - step * (last - number(day) + 0.5), floor = height - 26;
  const y = (rating) => floor - (rating - 1) * (floor - 18) / 4;
  const most = Math.max(...recent.map((day) => day.conversations)), rated = recent.filter((day) => day.rating);
  const name = ({ day }) => when(`${day}T12:00`, { month: "short", day: "numeric" });
  byId("trend").replaceChildren(
    ...[1, 3, 5].flatMap((mark) => [
      svg("line", { x1: 32, x2: width - 14, y1: y(mark), y2: y(mark) }), svg("text", { x: 19, y: y(mark) + 4 }, mark),
    ]),
    ...recent.map((day) => {
      const tall = 0.6 * (floor - 18) * day.conversations / most;
      return svg("rect", { class: "volume", x: x(day) - 0.3 * step, width: 0.6 * step, y: floor - tall, height: tall, rx: 2 });
    }),
    svg("polyline", { points: rated.map((day) => [x(day), y(day.rating)]).join(" ") }),
    ...rated.map((day) => svg("circle", { cx: x(day), cy: y(day.rating), r: 4.5 })),
    ...recent.filter((day) => (last - number(day)) % Math.ceil(52 / step) === 0)
      .map((day) => svg("text", { x: x(day), y: height - 9 }, name(day))),
    ...recent.map((day) => svg(
      "rect", { class: "day", x: x(day) - step / 2, width: step, y: 8, height: floor - 8, onclick: () => showDay(day.day) },
      svg("title", {}, `${name(day)}: ${counted(day.conversations, "conversation")}, ${day.rating ? `rated ${day.rating}` : "none rated"}`),
    )),
  );
}

function showDay(day) {
  form.elements.since.value = form.elements.until.value = day;
  filter();
}

// Back undoes one choice of a filter, and not each letter of it.
function filter(field = null) {
  if (!form.checkValidity()) return;  // A date is still being typed.
  const query = filters(), address = `${location.pathname}${query.size ? "?" : ""}${query}`;
  if (address === location.pathname + location.search) return;
  history[field?.tagName === "INPUT" && field === typedIn ? "replaceState" : "pushState"](null, "", address);
  [typedIn, shown, limit] = [field, location.search, PAGE];
  load();
}

function followAddress() {
  clearTimeout(typing);
  typedIn = null;
  if (location.search === shown) {
    return loadTurns().then(() => byId("detail").scrollIntoView({ block: "nearest" }), (error) => showProblem(error.message));
  }
  const given = new URLSearchParams(shown = location.search);
  for (const field of form.querySelectorAll("[name]")) field.value = given.get(field.name) ?? "";
  return load();
}

form.oninput = form.onreset = ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(filter, TYPING_MS, target);
};
form.onsubmit = (event) => event.preventDefault();
byId("more").onclick = () => {
  limit += PAGE;
  load();
};
addEventListener("popstate", followAddress);
new ResizeObserver(drawTrend).observe(byId("trend"));
followAddress();
