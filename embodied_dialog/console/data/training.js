// The sentences that the robot misread or declined. The owner says what each meant, and downloads them.
import { get } from "./api.js";
import { byId, counted, html, showProblem } from "./dom.js";

const TYPING_MS = 300;

export async function openTraining(query) {
  const found = await get(`/api/sentences?${query}`).catch((error) => showProblem(error.message));
  if (!found) return;
  byId("training-form").action = `/api/export.txt?${query}`;
  byId("download").disabled = !found.length;
  const none = html("li", { class: "empty" }, "Nothing was misread or declined in these conversations.");
  byId("sentences").replaceChildren(...(found.length ? found.map(sentence) : [none]));
  byId("training").showModal();
}

function sentence({ text, act, count, then }) {
  const label = html("code", { class: "faint" }, `!${act}`);
  const meant = html("input", { name: text, placeholder: "What it meant", "aria-label": `What “${text}” meant`, autocomplete: "off" });
  let typing = 0;
  const check = async () => {
    const asked = meant.value, query = new URLSearchParams({ text, meant: asked.trim() || `!${act}` });
    const [words, problem] = await get(`/api/label?${query}`).then((own) => [own, ""], ({ message }) => [message, message]);
    if (asked !== meant.value) return;
    Object.assign(label, { textContent: words, className: problem ? "bad" : "faint" });
    meant.setCustomValidity(problem);
  };
  meant.oninput = () => {
    meant.setCustomValidity("This is still being checked.");
    clearTimeout(typing);
    typing = setTimeout(check, TYPING_MS);
  };
  const take = () => {
    meant.value = then;
    meant.oninput();
  };
  return html(
    "li", {},
    html("p", {}, html("b", {}, text), " ", html("span", { class: "faint" }, counted(count, "time"))),
    meant,
    then && html("button", { type: "button", class: "quiet", onclick: take }, `Use what came next: ${then}`),
    label,
  );
}
