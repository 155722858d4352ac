// One part's box, and the reading of what is in it.

import { ask, coalesced, complain } from "./asking.js";
import { Editor } from "./editor.js";

export class Answer {
  constructor(root) {
    this.root = root;
    this.editor = new Editor(root);
    this.field = this.editor.field;
    this.isProof = root.classList.contains("proof");
    this.reading = root.querySelector(".read");
    this.summary = root.querySelector(".summary");
    this.readSoon = coalesced(() => this.read(), this.isProof ? 500 : 150);
    this.field.addEventListener("input", () => this.refresh());
    for (const button of root.querySelectorAll(".forms button")) {
      button.addEventListener("click", () => this.editor.insertLine(button.textContent));
    }
    this.refresh();
  }

  refresh() {
    this.editor.draw();
    if (!this.root.dataset.read) return;
    this.reading.setAttribute("aria-busy", "true");
    this.readSoon();
  }

  async read() {
    const { text } = this.editor;
    let html = "", failure;
    try {
      if (text.trim()) html = await ask(this.root.dataset.read, { [this.field.name]: text });
    } catch (error) {
      failure = error;
    }
    const isCurrent = text === this.editor.text;
    if (!isCurrent && !this.isProof) return; // a proof's marks stay good for its unchanged lines
    if (failure) complain(this.reading, failure);
    else this.reading.innerHTML = html;
    this.reading.setAttribute("aria-busy", String(!isCurrent));
    this.annotate(text);
  }

  annotate(text) {
    const complaint = this.reading.querySelector(":scope > .complaint");
    const steps = this.reading.querySelectorAll(".steps > li");
    const faults = this.editor.markLines(steps, text);
    const summary = steps.length ? faults || this.root.dataset.allWell : complaint?.textContent;
    if (this.isProof && summary !== this.summary.textContent) this.summary.textContent = summary;
    this.field.setAttribute("aria-invalid", String(Boolean(complaint)));
    this.editor.draw(Number(complaint?.dataset.position));
  }
}
