// A textarea over a mirror of its text. The mirror gives it its height, and carries the marks.

const SOUND = ["step-proved", "step-assumed"];

export class Editor {
  constructor(root) {
    this.field = root.querySelector("textarea");
    this.mirror = root.querySelector(".mirror");
    this.marks = new Map();
  }

  get text() {
    return this.field.value;
  }

  /** `position` counts code points, as the server does. */
  draw(position) {
    let start = 0;
    const rows = this.text.split("\n").map((line, index) => {
      const row = document.createElement("div"), characters = [...line], at = position - start;
      start += characters.length + 1;
      row.append(...(at >= 0 && at <= characters.length ? pointing(characters, at) : [line]));
      const mark = this.marks.get(index + 1);
      if (mark?.line === line) [row.className, row.dataset.mark] = [mark.tone, mark.sign];
      return row;
    });
    this.mirror.replaceChildren(...rows);
  }

  /** Gives each line of `text` the mark of its worst step, and sums the marks up in words. */
  markLines(steps, text) {
    const lines = text.split("\n");
    let number;
    this.marks.clear();
    for (const step of steps) {
      number = Number(step.querySelector(".number").textContent) || number;
      const status = step.querySelector(".status"), earlier = this.marks.get(number);
      if (earlier && (!earlier.isSound || step.className === "step-assumed")) continue;
      this.marks.set(number, {
        line: lines[number - 1],
        tone: step.className,
        sign: status.textContent,
        title: status.getAttribute("aria-label"),
        isSound: SOUND.includes(step.className),
      });
    }
    const faults = [...this.marks].filter(([, mark]) => !mark.isSound);
    return faults.map(([line, mark]) => `Line ${line}: ${mark.title}.`).join(" ");
  }

  /** On a line of its own, below the caret. */
  insertLine(sentence) {
    const { field, text } = this, end = (text + "\n").indexOf("\n", field.selectionEnd);
    field.focus();
    field.setSelectionRange(end, end);
    const opening = end && text[end - 1] !== "\n" ? "\n" : "";
    document.execCommand("insertText", false, opening + sentence); // no newer call can be undone
  }
}

function pointing(characters, at) {
  const mark = document.createElement("mark");
  mark.textContent = characters[at] ?? " ";
  return [characters.slice(0, at).join(""), mark, characters.slice(at + 1).join("")];
}
