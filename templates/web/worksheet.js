// A page of answers: keeping what was typed, checking it, and fetching solutions.

import { Answer } from "./answers.js";
import { ask, coalesced, complain } from "./asking.js";

const sheet = document.querySelector(".worksheet");
const fields = [...sheet.querySelectorAll("textarea, input")];
const keyOf = (field) => `${sheet.dataset.key}#${field.name}`;

/** Without storage, as some private windows are, the page still works. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

// A field at a time, so that a second tab cannot wipe what was typed in this one.
for (const field of fields) {
  withStorage((storage) => (field.value = storage.getItem(keyOf(field)) ?? field.value));
  field.addEventListener("input", () =>
    withStorage((storage) =>
      field.value ? storage.setItem(keyOf(field), field.value) : storage.removeItem(keyOf(field)),
    ),
  );
}

const answers = [...sheet.querySelectorAll(".part")].map((root) => new Answer(root));
const feedbackOf = (answer) => answer.root.querySelector(".feedback");
const checked = new Set();

/** All that was checked is checked again, since its mark may follow from another answer. */
async function check() {
  const typed = new Map(fields.map((field) => [field.name, field.value]));
  const asked = [...checked], url = new URL(sheet.dataset.check, location);
  if (!asked.length) return;
  url.searchParams.set("part", asked.map((answer) => answer.field.name).join("\n"));
  const stillAsked = () => asked.filter(({ field }) => field.value === typed.get(field.name));
  try {
    const reply = document.createElement("template");
    reply.innerHTML = await ask(url, typed);
    const blocks = new Map([...reply.content.children].map((block) => [block.dataset.part, block]));
    for (const answer of stillAsked()) show(feedbackOf(answer), blocks.get(answer.field.name));
  } catch (error) {
    for (const answer of stillAsked()) complain(feedbackOf(answer), error);
  }
}

/** What has not changed is left alone, or a screen reader would say it again. */
function show(feedback, block) {
  if (!block.isEqualNode(feedback.firstElementChild)) feedback.replaceChildren(block);
}

const checkSoon = coalesced(check, 0);

for (const answer of answers) {
  const button = answer.root.querySelector(".check"), feedback = feedbackOf(answer);
  if (!button) continue;
  button.addEventListener("click", () => {
    checked.add(answer);
    feedback.textContent = "Checking…";
    checkSoon();
  });
  answer.field.addEventListener("input", () => {
    checked.delete(answer);
    feedback.replaceChildren();
  });
  answer.field.addEventListener("change", checkSoon);
  answer.field.addEventListener("keydown", (event) => {
    const asks = answer.isProof ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || event.isComposing || !asks) return;
    event.preventDefault();
    button.click();
  });
}

for (const details of sheet.querySelectorAll("details[data-load]")) {
  const body = details.lastElementChild;
  details.addEventListener("toggle", async () => {
    if (!details.open || body.querySelector(".aside")) return;
    body.textContent = "Working it out…";
    try {
      body.innerHTML = (await ask(details.dataset.load)).trim() || "This part has no solution.";
    } catch (error) {
      complain(body, error);
    }
  });
}

sheet.querySelector("#forget")?.addEventListener("click", () => {
  if (!confirm("Erase all your answers from this browser?")) return;
  for (const field of fields) {
    field.value = "";
    field.dispatchEvent(new Event("input"));
  }
});
