// The Plan panel: the order as nested steps, the planner's steps, and the queue.
import { byId, html, removeButton, whenChanged } from "./dom.js";

const STATUSES = {
  done: "Done", failed: "Failed", stopped: "Stopped", asking: "Waiting for an answer", unknown: "No word from the robot",
};
const HERE = ".current, .waiting, .stopped, .failed";

export function drawPlan({ status, steps, program, code, results, proposal, queue, held }, send) {
  const proposed = proposal.length > 0, shown = proposed ? proposal : program;
  byId("plan").dataset.status = status;
  byId("plan-status").textContent = proposed ? "Shall I?" : STATUSES[status] ?? "";
  byId("confirm-plan").hidden = !proposed;
  byId("order").hidden = !shown.length;
  byId("steps").hidden = shown.length > 0 && !steps.length;
  byId("aside").hidden = proposed || (byId("steps").hidden && !results.length);
  byId("source").hidden = proposed;
  whenChanged("code", code, (block) => { block.textContent = code; });
  whenChanged("results", results, (list) => {
    list.replaceChildren(...results.map(({ sentence, about }) => html("li", {}, about && html("b", {}, `${about}: `), sentence)));
    list.scrollTop = list.scrollHeight;
  });
  whenChanged("program", shown, (list) => {
    list.replaceChildren(...shown.map(step));
    reveal(list.querySelector(HERE), byId("order"));
  });
  whenChanged("steps", steps, (list) => {
    const empty = html("li", { class: "empty" }, "The steps appear here once the robot has a task.");
    list.replaceChildren(...(steps.length ? steps.map(step) : [empty]));
    reveal(list.querySelector(".current") ?? list.lastChild, list);
  });
  for (const [name, orders] of Object.entries({ queue, "on-hold": held })) {
    whenChanged(name, orders, (list) => list.replaceChildren(...orders.map(({ id, name: words }) => html(
      "li", {}, html("span", { title: words }, words), removeButton(words, () => send({ withdraw: id })),
    ))));
  }
}

function step({ text, state, note, steps = [] }) {
  return html(
    "li", { class: state, "aria-current": state === "current" || state === "waiting" ? "step" : undefined },
    html("span", {}, text, note && html("small", {}, note)),
    steps.length > 0 && html("ol", {}, steps.map(step)),
  );
}

// `scrollIntoView` would move the whole page too.
function reveal(item, box) {
  if (!item) return;
  const { top, height } = item.getBoundingClientRect();
  box.scrollTop += top - box.getBoundingClientRect().top - Math.max(box.clientHeight - height, 0) / 2;
}
