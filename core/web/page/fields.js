// The fields of forms: a control under its label, a line of code, and a drop-down list.

import { element } from "./dom.js";

/** What is typed here is code or notation, which a device must not correct. */
export const VERBATIM = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/**
 * @param {string} words
 * @param {HTMLElement} control
 */
export function field(words, control) {
  return element("label", "text-field", element("span", {}, words), control);
}

/**
 * @param {string} id
 * @param {string} value
 * @param {(value: string) => void} [onInput]
 */
export function textInput(id, value, onInput) {
  const input = element("input", { type: "text", "data-id": id, ...VERBATIM });
  input.value = value;
  input.addEventListener("input", () => onInput?.(input.value));
  return input;
}

/**
 * @param {string} id
 * @param {(HTMLOptionElement | HTMLOptGroupElement)[]} options
 * @param {string} chosen If no option has this value, the first is chosen.
 * @param {(value: string) => void} [onChange]
 */
export function dropDown(id, options, chosen, onChange) {
  const select = element("select", { "data-id": id }, options);
  select.value = chosen;
  select.selectedIndex = Math.max(0, select.selectedIndex);
  select.addEventListener("change", () => onChange?.(select.value));
  return select;
}
