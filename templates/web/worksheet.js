// A page of answers, which keeps what was typed in this browser.

import { Answer } from "./answers.js";

export const sheet = document.querySelector(".worksheet");
export const fields = [...sheet.querySelectorAll("textarea, input")];

const keyOf = (field) => `${sheet.dataset.key}#${field.name}`;

/** With storage that is blocked or full, the page still works. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    sheet.querySelector("#unkept").hidden = false;
  }
}

/** As if it was typed. */
export function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const field of fields) {
  withStorage((storage) => (field.value = storage.getItem(keyOf(field)) ?? ""));
  field.readOnly = false; // on a slow network, what was typed before now would not be kept
  field.addEventListener("input", () =>
    withStorage((storage) =>
      field.value ? storage.setItem(keyOf(field), field.value) : storage.removeItem(keyOf(field)),
    ),
  );
}

// Or a page that was left open, or gone back to, would hand in answers that are out of date.
addEventListener("storage", ({ key, storageArea }) => {
  const field = fields.find((each) => keyOf(each) === key);
  if (field) fill(field, storageArea.getItem(key) ?? "");
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

export const answers = [...sheet.querySelectorAll(".part")].map((root) => new Answer(root));
