// A code editor: a plain text area over a coloured copy of its text, with line numbers and faults at their lines.

import { element } from "../dom.js";
import { VERBATIM } from "../fields.js";

/** Comments, texts, keys or keywords, and numbers, in the order of `TOKENS`. */
const SYNTAX = {
  variant: /((?<=^|\s)(?:#(?!\{)|\/\/).*)|("(?:[^"\\]|\\.)*")|((?<=^[\s-]*|[{,]\s*)[\w-]+(?=\s*:(?:\s|$)))|(\b(?:\d+|true|false)\b)/g,
  script: /(\/\/.*)|("(?:[^"\\]|\\.)*"|`[^`]*`)|(\b(?:let|const|fn|if|else|for|in|while|loop|break|continue|return|import|as|switch|throw|try|catch)\b)|(\b(?:\d+|true|false)\b)/g,
};
const TOKENS = ["comment", "text", "key", "number"];

/** A longer line is left uncoloured, since the patterns look back along it. */
const LONGEST_COLOURED = 400;

/**
 * The lengths of the common prefix and of the common suffix of two texts, or of two lists of lines. They do not overlap.
 * @param {string | string[]} one
 * @param {string | string[]} other
 */
function commonEnds(one, other) {
  let [prefix, suffix] = [0, 0];
  while (prefix < one.length && one[prefix] === other[prefix]) prefix += 1;
  while (suffix < Math.min(one.length, other.length) - prefix && one.at(-1 - suffix) === other.at(-1 - suffix)) suffix += 1;
  return [prefix, suffix];
}

export class Editor {
  #input = element("textarea", { "data-id": "editor", ...VERBATIM });
  #copy = element("div", { class: "editor-copy", "aria-hidden": "true" });
  element = element("div", "editor", element("div", "editor-sheet", this.#copy, this.#input));
  /** @type {string[]} */
  #lines = [];
  #syntax;

  /**
   * @param {keyof typeof SYNTAX} kind
   * @param {string} name Its spoken name.
   * @param {() => void} onInput
   */
  constructor(kind, name, onInput) {
    this.#syntax = SYNTAX[kind];
    this.#input.ariaLabel = name;
    this.#input.addEventListener("input", () => {
      this.#paint();
      onInput();
    });
    this.#input.addEventListener("keydown", (event) => this.#indent(event));
    this.#paint();
  }

  get text() {
    return this.#input.value;
  }

  /** Without a call to `onInput`, and with no way to undo it. */
  set text(text) {
    this.#input.value = text;
    this.#paint();
  }

  /**
   * Changes the text as typing would, so that the browser can undo it, and shows the change.
   * @param {string} text
   */
  change(text) {
    const [input, old, focused] = [this.#input, this.text, document.activeElement];
    const [start, kept] = commonEnds(old, text);
    // A tablet's keyboard stays down.
    input.inputMode = "none";
    input.focus({ preventScroll: true });
    input.setSelectionRange(start, old.length - kept);
    if (document.activeElement === input) document.execCommand("insertText", false, text.slice(start, text.length - kept));
    if (focused !== input) input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    input.inputMode = "";
    if (this.text !== text) {
      input.value = text;
      input.dispatchEvent(new Event("input"));
    }
    this.#reveal(text.slice(0, text.length - kept).split("\n").length);
  }

  /** @param {{line: number | null, isWarning: boolean}[]} faults */
  mark(faults) {
    for (const line of this.#copy.querySelectorAll("[data-fault]")) line.removeAttribute("data-fault");
    for (const { line, isWarning } of [...faults].sort((one, other) => Number(other.isWarning) - Number(one.isWarning))) {
      if (line) this.#copy.children[line - 1]?.setAttribute("data-fault", isWarning ? "warning" : "error");
    }
    this.#input.ariaInvalid = String(faults.some(({ isWarning }) => !isWarning));
  }

  /**
   * Puts the cursor there. Both count from 1.
   * @param {number} line
   * @param {number} column
   */
  goTo(line, column) {
    const before = this.#lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const at = before + [...(this.#lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
    this.#input.focus({ preventScroll: true });
    this.#input.setSelectionRange(at, at);
    this.#reveal(line);
  }

  /** @param {number} line */
  #reveal(line) {
    const shown = this.#copy.children[line - 1];
    if (shown instanceof HTMLElement) this.element.scrollTop = shown.offsetTop - this.element.clientHeight / 2;
  }

  /**
   * A new line starts under the one above, and further in after what opens a block.
   * @param {KeyboardEvent} event
   */
  #indent(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const line = this.text.slice(0, this.#input.selectionStart).split("\n").at(-1) ?? "";
    const indent = (line.match(/^ *(- )?/)?.[0] ?? "").replace("-", " ");
    const deeper = { "{": "    ", ":": "  ", "|": "  " }[line.trimEnd().at(-1) ?? ""] ?? "";
    if (document.execCommand("insertText", false, `\n${indent}${deeper}`)) event.preventDefault();
  }

  /** Only the lines that have changed are drawn again. */
  #paint() {
    const [old, lines] = [this.#lines, this.text.split("\n")];
    const [start, kept] = commonEnds(old, lines);
    for (const line of [...this.#copy.children].slice(start, old.length - kept)) line.remove();
    const added = new DocumentFragment();
    for (const line of lines.slice(start, lines.length - kept)) added.append(this.#coloured(line));
    this.#copy.insertBefore(added, this.#copy.children[start] ?? null);
    this.#lines = lines;
  }

  /** @param {string} line */
  #coloured(line) {
    const made = element("div");
    let at = 0;
    for (const found of line.length > LONGEST_COLOURED ? [] : line.matchAll(this.#syntax)) {
      const token = TOKENS[found.slice(1).findIndex((group) => group !== undefined)];
      made.append(line.slice(at, found.index), element("span", `token-${token}`, found[0]));
      at = found.index + found[0].length;
    }
    made.append(line.slice(at));
    return made;
  }
}
