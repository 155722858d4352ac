// Requests to the server, which answers with HTML in which all that was typed is escaped.

/** Resolves to that HTML, or rejects with a reason that can be shown. */
export async function ask(url, fields) {
  const options = fields && { method: "POST", body: new URLSearchParams(fields) };
  const response = await fetch(url, options).catch(() => {
    throw new Error("The server does not answer. What you typed is kept.");
  });
  const html = await response.text();
  if (response.ok) return html;
  if (response.status === 413) throw new Error("This is too long to be read.");
  const trouble = new DOMParser().parseFromString(html, "text/html").querySelector("#trouble");
  throw new Error(trouble?.textContent ?? `The server refused this (${response.status}).`);
}

export function complain(element, error) {
  const paragraph = document.createElement("p");
  paragraph.className = "complaint";
  paragraph.textContent = error.message;
  element.replaceChildren(paragraph);
}

/** Runs `work` after a pause, and never twice at once: calls in the meantime come to one more. */
export function coalesced(work, usualPause) {
  let timer, isRunning = false, isDue = false;
  async function run() {
    isDue = isRunning;
    if (isRunning) return;
    isRunning = true;
    await work().finally(() => (isRunning = false));
    if (isDue) run();
  }
  return (pause = usualPause) => {
    clearTimeout(timer);
    timer = setTimeout(run, pause);
  };
}
