// A practice page: checking answers, and fetching solutions.

import { ask, coalesced, complain } from "./asking.js";
import { answers, fields, sheet } from "./worksheet.js";

const feedbackOf = (answer) => answer.root.querySelector(".feedback");
const checked = new Set();
let edits = 0;

/** All that was checked is checked again, since its mark may follow from another answer. */
async function check() {
  const asked = [...checked], url = new URL(sheet.dataset.check, location), editsThen = edits;
  if (!asked.length) return;
  url.searchParams.set("part", asked.map((answer) => answer.field.name).join("\n"));
  const reply = document.createElement("template");
  let failure;
  try {
    reply.innerHTML = await ask(url, fields.map((field) => [field.name, field.value]));
  } catch (error) {
    failure = error;
  }
  if (edits !== editsThen) return; // the edit has asked for another check
  const blocks = new Map([...reply.content.children].map((block) => [block.dataset.part, block]));
  for (const answer of asked) {
    const feedback = feedbackOf(answer);
    if (failure) complain(feedback, failure);
    else show(feedback, blocks.get(answer.field.name));
    feedback.ariaBusy = "false";
  }
}

/** What has not changed is left alone, or a screen reader would say it again. */
function show(feedback, block) {
  if (!block.isEqualNode(feedback.firstElementChild)) feedback.replaceChildren(block);
}

const checkSoon = coalesced(check, 800);

for (const answer of answers) {
  const button = answer.root.querySelector(".check"), feedback = feedbackOf(answer);
  if (!button) continue;
  button.addEventListener("click", () => {
    checked.add(answer);
    feedback.textContent = "Checking…";
    checkSoon(0);
  });
  answer.field.addEventListener("input", () => {
    edits += 1;
    checked.delete(answer);
    feedback.replaceChildren();
    const later = answers.slice(answers.indexOf(answer)).filter((other) => checked.has(other));
    for (const other of later) feedbackOf(other).ariaBusy = "true";
    checkSoon();
  });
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
