// The frame of the screens on which a draft is made: a board beside a form, and the saving of the draft.

import { button, element, fill, link } from "../dom.js";
import { field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { feedbackCard, note } from "../talk.js";
import { doubt } from "./parts.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Feedback} Feedback */

/**
 * Pressing a button takes the focus from a field, whose text is then sent, and the reply redraws the form. If that replaced
 * the button before it was released, the click would be lost. So a redrawing waits here until the press is over.
 */
const press = { isDown: false, redraw: /** @type {(() => void) | null} */ (null) };
addEventListener("pointerdown", (event) => (press.isDown = event.target instanceof Element && event.target.closest("button, a") !== null), true);
for (const type of ["click", "pointercancel", "pointerup"]) {
  const release = () => {
    const { redraw } = press;
    Object.assign(press, { isDown: false, redraw: null });
    redraw?.();
  };
  addEventListener(type, () => (type === "pointerup" ? setTimeout(release, 60) : release()));
}

export class Workshop {
  #stage = element("div", "workshop-board");
  #top = element("div", "workshop-top");
  #form = element("div", { class: "words workshop-form", "data-read": "", tabindex: "0", role: "group" });
  #said = element("div", { class: "workshop-said", "aria-live": "polite", "data-read": "" });
  #tools = element("div", "tools");
  element = element("div", "workshop", this.#stage, element("div", "panel", this.#top, this.#form, this.#said, this.#tools));
  /** The fields outlast each redrawing, so that what is being typed does. @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} */
  #fields = new Map();
  #queue = Promise.resolve();
  #part = "";
  #context;
  #kind;

  /**
   * @param {Context} context
   * @param {"dispute" | "write" | "invent"} kind
   */
  constructor(context, kind) {
    this.#context = context;
    this.#kind = kind;
    // Some browsers leave the focus in a field when a button is tapped. Its text must be handed over first.
    const leaveField = (/** @type {Event} */ { target }) => target instanceof Element && target.closest("button") && this.#fields.forEach((field) => field.blur());
    this.element.addEventListener("click", leaveField, true);
  }

  /**
   * Requests go one after the other, so that no quick tap is lost.
   * @param {string | object} request
   */
  send(request) {
    const action = { kind: "draft", request: { [this.#kind]: request } };
    return (this.#queue = this.#queue.then(() => (this.element.isConnected ? this.#context.act(action) : undefined)));
  }

  /**
   * @param {object} layout
   * @param {string} layout.part The name of what the form shows. It scrolls back to its top when that changes.
   * @param {HTMLElement} layout.board
   * @param {string} layout.family
   * @param {(Child | Child[])[]} [layout.top] What stays in sight above the form.
   * @param {(Child | Child[])[]} layout.form
   * @param {Child[]} layout.tools
   * @param {Feedback | null} [layout.feedback]
   */
  draw(layout) {
    const { part, board, family, top = [], form, tools, feedback = null } = layout;
    if (this.#stage.firstChild !== board) fill(this.#stage, board);
    const scroll = part === this.#part ? this.#form.scrollTop : 0;
    this.#part = part;
    Object.assign(this.element.dataset, { family, part });
    this.#form.ariaLabel = document.querySelector("h1")?.textContent ?? null;
    fill(this.#top, ...top);
    fill(this.#form, ...form);
    fill(this.#said, feedbackCard(feedback));
    fill(this.#tools, tools);
    this.#form.scrollTop = scroll;
  }

  /**
   * Shows a board that is being set, with the buttons that keep it or drop it.
   * @param {import("./editor.js").BoardEditor} editor
   * @param {import("./editor.js").SketchView} sketch
   * @param {Feedback | null} feedback
   */
  drawSketch(editor, { stage, still }, feedback) {
    const tools = editor.tools(() => this.send("keepBoard"), () => this.send("dropBoard"));
    this.draw({ part: stage, board: editor.element, family: still.family, form: editor.form(), tools, feedback });
  }

  /**
   * Redraws now, or once the button that is being pressed is released.
   * @param {() => void} redraw
   */
  whenFree(redraw) {
    if (press.isDown) press.redraw = redraw;
    else redraw();
  }

  /**
   * A text to type. It is handed over when the field is left, or Enter is pressed in a one-line field.
   * @param {{id: string, legend: string, value: string | null, rows?: number}} field With a null value, it keeps what was typed.
   * @param {(text: string) => void} [onChange]
   */
  field({ id, legend, value, rows }, onChange) {
    const input = this.#fields.get(id) ?? (rows ? element("textarea", { rows: String(rows) }) : element("input", { type: "text", autocomplete: "off" }));
    this.#fields.set(id, input);
    input.dataset.id = id;
    if (value !== null && document.activeElement !== input) input.value = value;
    // Moving a field takes the focus from it, and must not pass for leaving it.
    if (document.activeElement === input) queueMicrotask(() => input.focus({ preventScroll: true }));
    input.onblur = null;
    const wrapper = field(legend, input);
    input.onblur = () => input.value !== value && onChange?.(input.value);
    input.onkeydown = (event) => void (event.key === "Enter" && !rows && input.blur());
    return wrapper;
  }

  /** @param {string} id Of a field. */
  typed(id) {
    return this.#fields.get(id)?.value ?? "";
  }

  /**
   * The button that saves, or the question to answer before a file is replaced.
   * @param {string | null} clash
   * @param {(replaces: boolean) => void} onSave
   */
  saveButtons(clash, onSave) {
    const save = button({ id: "save", icon: "save", look: clash ? "" : "primary" }, label("page-draft-save"), () => onSave(false));
    const replace = clash && button({ id: "replace", icon: "warning" }, label("page-draft-replace"), () => onSave(true));
    return element("div", "saving", doubt(clash), element("div", "buttons", save, replace));
  }
}

/**
 * The end of a form: saving, and then what can be done with the file.
 * @param {Workshop} shop
 * @param {{isSaved: boolean, isChanged: boolean, clash: string | null}} view
 * @param {[address: string, picture: import("../icons.js").IconName, label: string][]} sequels
 */
export function savingForm(shop, { isSaved, isChanged, clash }, sequels) {
  const links = sequels.map(([address, picture, id], rank) => link(address, `button ${rank ? "" : "primary"}`, icon(picture), element("span", "label", label(id))));
  if (isSaved) return [note("right", label("page-draft-saved")), element("div", "buttons", links)];
  return [
    shop.saveButtons(clash, (save) => shop.send({ save })),
    isChanged && button({ id: "discard", icon: "trash", look: "quiet" }, label("page-draft-discard"), () => shop.send("discard")),
  ];
}
