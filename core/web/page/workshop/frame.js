// What the screens on which a draft is made have in common: a board beside a form, and the choice of what to start from.

import { button, element, fill, link, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { gameCards } from "../screens/home.js";
import { feedbackCard } from "../talk.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Feedback} Feedback */
/** @typedef {{name: string, title: string, icon?: string | null}} Entry */
/** @typedef {{games: Entry[], world: Entry[], versions: Entry[], own: Entry[], unsaved?: Entry[]}} GamesView */

/** A redrawing that waits for the mouse's button to come up, because it would take the click's target away. */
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

  /** @param {() => void} redraw */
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
    const wrapper = element("label", "text-field", element("span", {}, legend), input);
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

/** @param {string | null | undefined} text */
export function doubt(text) {
  return text ? element("div", { class: "doubt", role: "status" }, icon("warning"), sentence(text)) : null;
}

/** @param {string} id Of a label. */
export function instruction(id) {
  return element("div", "instruction", sentence(label(id)));
}

/**
 * A value between a minus and a plus. A null handler disables its button.
 * @param {string} id
 * @param {string} legend
 * @param {string} value
 * @param {[(() => void) | null, (() => void) | null]} handlers
 */
export function stepper(id, legend, value, [onLess, onMore]) {
  const less = button({ id: `${id} less`, icon: "minus", look: "round", disabled: !onLess }, label("page-draft-less"), () => onLess?.());
  const more = button({ id: `${id} more`, icon: "plus", look: "round", disabled: !onMore }, label("page-draft-more"), () => onMore?.());
  return element("div", { class: "stepper", role: "group", "aria-label": legend }, element("span", "stepper-legend", legend), less, element("b", {}, value), more);
}

/**
 * The screen on which a draft's starting point is chosen.
 * @template {GamesView} View
 * @param {Context} context
 * @param {"dispute" | "write" | "invent"} kind
 * @param {{title: string, question: string}} labels
 * @param {(view: View) => Child[]} [more] What comes after the games.
 * @returns {import("../types.js").Screen<View>}
 */
export function chooser(context, kind, labels, more) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  return {
    name: kind,
    element: sheet,
    opening: { kind: "look" },
    show(view) {
      context.entitle(label(labels.title), "/desk");
      const [own, world] = [gameCards("page-own", view.own, kind), gameCards("page-world", view.world, kind)];
      fill(sheet, shelf(kind, "page-draft-unsaved", view.unsaved ?? [], "second"), gameCards(labels.question, view.games, kind), menu(context, kind, "page-draft-versions", view.versions), own, more?.(view), world);
    },
  };
}

/**
 * A short list of starting points.
 * @param {string} kind
 * @param {string} id Of its heading.
 * @param {Entry[]} entries
 */
export function shelf(kind, id, entries, look = "") {
  const links = entries.map(({ name, title }) => link(`/${kind}/${name}`, `button ${look}`, icon("pencil"), element("span", "label", title)));
  return entries.length > 0 ? [element("h2", {}, label(id)), element("div", "buttons", links)] : [];
}

/**
 * The end of a form: saving, and then what can be done with the file.
 * @param {Workshop} shop
 * @param {{isSaved: boolean, isChanged: boolean, clash: string | null}} view
 * @param {[address: string, picture: import("../icons.js").IconName, label: string][]} sequels
 */
export function ending(shop, { isSaved, isChanged, clash }, sequels) {
  const links = sequels.map(([address, picture, id], rank) => link(address, `button ${rank ? "" : "primary"}`, icon(picture), element("span", "label", label(id))));
  if (isSaved) return [note("right", label("page-draft-saved")), element("div", "buttons", links)];
  return [
    shop.saveButtons(clash, (save) => shop.send({ save })),
    isChanged && button({ id: "discard", icon: "trash", look: "quiet" }, label("page-draft-discard"), () => shop.send("discard")),
  ];
}

/**
 * A card like that of a reply's feedback.
 * @param {Feedback["tone"]} tone
 * @param {string} heading
 * @param {string[]} sentences
 */
export function note(tone, heading, sentences = []) {
  return feedbackCard({ tone, heading, sentences, shots: [], refused: [], pointed: [] });
}

/**
 * A long list of starting points.
 * @param {Context} context
 * @param {string} kind
 * @param {string} id Of its label.
 * @param {Entry[]} entries
 */
export function menu(context, kind, id, entries) {
  const select = element("select", { "data-id": id }, new Option("…", ""), entries.map(({ name, title }) => new Option(title, name)));
  select.addEventListener("change", () => select.value && context.go(`/${kind}/${select.value}`));
  return element("label", "version", label(id), select);
}
