// The small parts of a draft's form: a warning, an instruction, and a value changed by steps.

import { button, element, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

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
