// A homework page: saving its answer sheet, and erasing what was typed.

import { ask, complain } from "./asking.js";
import { answers, fields, fill, sheet } from "./worksheet.js";

const saved = sheet.querySelector("#saved");

// The server is asked first, since its refusal of the form itself would take the page away.
sheet.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await ask(sheet.action, new FormData(sheet));
  } catch (error) {
    return complain(saved, error);
  }
  sheet.submit();
  const given = answers.filter(({ field }) => field.value.trim()).length;
  saved.textContent = `Parts answered: ${given} of ${answers.length}. Hand in the file from your downloads.`;
});

sheet.addEventListener("input", () => {
  const words = "Your answers have changed. Save the sheet again.";
  if (saved.textContent && saved.textContent !== words) saved.textContent = words;
});

sheet.querySelector("#forget").addEventListener("click", () => {
  if (!confirm("Erase all your answers from this browser?")) return;
  saved.replaceChildren();
  for (const field of fields) fill(field, "");
});
