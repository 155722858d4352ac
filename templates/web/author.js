// An author's page: it fetches the findings of `grader check`, and reloads when a file is saved.

import { ask, complain } from "./asking.js";

const { edition } = document.querySelector("script[data-edition]").dataset;
const findings = document.querySelector("#findings"), badge = document.querySelector("#watching");
const following = badge.textContent;

async function watch() {
  const now = await ask("/edition").catch(() => null);
  if (now && now !== edition) return location.reload();
  const words = now ? following : "The server has stopped";
  if (badge.textContent !== words) badge.textContent = words;
  setTimeout(watch, now ? 250 : 2000);
}

watch();
if (findings) {
  ask(findings.dataset.url).then(
    (html) => (findings.innerHTML = html),
    (error) => complain(findings, error),
  );
}
