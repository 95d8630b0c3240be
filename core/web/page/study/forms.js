// Forms, menus and boxes, which the study screens share.

import { openDialog } from "../dialogs.js";
import { button, element, fill } from "../dom.js";
import { label } from "../labels.js";

/** @typedef {{origin: "open" | "own" | "shipped", title: string, variants: {name: string, title: string}[]}} VariantGroup */

/** The program refuses a call of more than a mebibyte. */
const MOST_BYTES = 1_040_000;

/** @param {string} text */
export function fitsInCall(text) {
  return new Blob([JSON.stringify(text)]).size <= MOST_BYTES;
}

/** @param {VariantGroup[]} groups */
export function variantOptions(groups) {
  return groups.map(({ title, variants }) => element("optgroup", { label: title }, variants.map((variant) => new Option(variant.title, variant.name))));
}

/**
 * A form that Enter sends, like its button.
 * @param {string} look
 * @param {() => void} onSubmit
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} children
 */
export function form(look, onSubmit, ...children) {
  const made = element("form", look, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}

/**
 * @param {Parameters<typeof button>[0]} options
 * @param {string} words
 */
export function submitButton(options, words) {
  const made = button(options, words, () => {});
  made.type = "submit";
  return made;
}

/**
 * A box that may scroll, which the keyboard must then be able to reach.
 * @param {string} look
 * @param {string} id Of its spoken name.
 */
export function scroller(look, id) {
  return element("div", { class: look, role: "group", tabindex: "0", "aria-label": label(id) });
}

/**
 * A dialog that closes as soon as something in it is chosen.
 * @param {string} title
 * @param {...import("../dom.js").Child} choices
 */
export function showMenu(title, ...choices) {
  const body = element("div", "dialog-body", choices);
  const close = () => body.closest("dialog")?.close();
  body.addEventListener("click", ({ target }) => target instanceof Element && target.closest(".button") && close(), true);
  body.addEventListener("change", close);
  openDialog(title, body);
}

/** What each holder was last filled from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Fills `holder` unless it already shows that data, so that a reply never takes a button from under a finger.
 * @param {Element} holder
 * @param {unknown} data
 * @param {() => (import("../dom.js").Child | import("../dom.js").Child[])[]} draw
 * @returns {boolean} Whether it was filled.
 */
export function refill(holder, data, draw) {
  const source = JSON.stringify(data);
  if (sources.get(holder) === source) return false;
  sources.set(holder, source);
  fill(holder, ...draw());
  return true;
}
