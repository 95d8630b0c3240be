// The console: lines go to the program's own prompt, and its text comes back.

import { button, element, fill } from "./dom.js";
import { VERBATIM } from "./fields.js";
import { label } from "./labels.js";

/** Older output is dropped. */
const MOST_BLOCKS = 500;

/** Of a monospace font, in ems. */
const CHARACTER_WIDTH = 0.602;

export class Console {
  element = element("aside", "console");
  #log = element("div", { class: "console-log", role: "log", tabindex: "0" });
  #invitation = element("span", "console-invitation");
  #input = element("textarea", { rows: "1", ...VERBATIM });
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  #act;

  /** @param {(action: import("./types.js").Action) => Promise<void>} act */
  constructor(act) {
    this.#act = act;
    this.element.hidden = true;
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    this.#input.addEventListener("input", () => this.#fitInput());
  }

  /** Writes the labels, at the start and after a change of language. */
  draw() {
    this.element.ariaLabel = this.#log.ariaLabel = label("page-console");
    this.#input.ariaLabel = label("page-console-line");
    this.#log.dataset.welcome = label("page-console-welcome");
    const send = button({ id: "send", icon: "next", look: "round" }, label("page-send"), () => this.#submit());
    const close = button({ id: "close-console", icon: "close", look: "round" }, label("page-close"), () => this.toggle(false));
    fill(this.element, this.#log, element("div", "console-line", this.#invitation, this.#input, send, close));
  }

  toggle(isOpen = this.element.hidden) {
    this.element.hidden = !isOpen;
    if (isOpen) this.#input.focus();
    this.refresh();
  }

  /** Asks for the prompt again, since a tap may have changed it. An empty text does only that. */
  refresh() {
    if (!this.element.hidden) this.#send("");
  }

  /** @param {string} text */
  run(text) {
    this.element.hidden = false;
    this.#send(`${text}\n`);
  }

  /** @param {import("./types.js").Transcript} transcript */
  show({ blocks, invitation, hasQuit }) {
    const added = blocks.slice(-MOST_BLOCKS).map(({ text, kind }) => element("pre", `console-${kind}`, text));
    this.#log.append(...added);
    while (this.#log.childElementCount > MOST_BLOCKS) this.#log.firstElementChild?.remove();
    // A long answer is read from its start.
    if (added.length > 0) this.#log.scrollTop = added[0].offsetTop;
    this.#invitation.textContent = invitation;
    if (hasQuit) this.element.hidden = true;
  }

  /** @param {string} text */
  #send(text) {
    const characterWidth = CHARACTER_WIDTH * parseFloat(getComputedStyle(this.#log).fontSize);
    this.#act({ kind: "console", text, columns: Math.max(0, Math.floor(this.#log.clientWidth / characterWidth) - 4) });
  }

  #submit() {
    const text = this.#input.value;
    if (text.trim() && text !== this.#history.at(-1)) this.#history.push(text);
    this.#recalled = this.#history.length;
    this.#input.value = "";
    this.#fitInput();
    this.run(text);
  }

  #fitInput() {
    this.#input.rows = Math.min(6, this.#input.value.split("\n").length);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      this.#submit();
    } else if (step && !this.#input.value.includes("\n")) {
      this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + step));
      this.#input.value = this.#history[this.#recalled] ?? "";
      this.#fitInput();
    } else {
      return;
    }
    event.preventDefault();
  }
}
