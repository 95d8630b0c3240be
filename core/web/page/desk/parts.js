// What the leader's screens share: requests about the class, a child's name tag, and a few kinds of field.

import { button, element } from "../dom.js";
import { dropDown, field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {{id: string, name: string, badge: number | null}} Tag A child who was removed has no badge. */
/** @typedef {{heading: string | null, choices: {name: string, title: string}[]}} Group */

/** With the seven colours of the style sheet, 84 children in a row each get a badge of their own. */
const EMBLEMS = /** @type {const} */ (["star", "heart", "moon", "fish", "leaf", "crown", "drop", "bolt", "cloud", "boat", "flower", "tree"]);
const COLOURS = 7;

/**
 * Makes a request about the class. The reply has a feedback if it went through.
 * @param {Context} context
 * @param {{do: string, [detail: string]: unknown}} request
 */
export function ask(context, request) {
  return context.act({ kind: "class", request, identity: JSON.stringify(request) });
}

/**
 * Makes an element once for the same data. A long list is then redrawn quickly, and keeps its height under the finger.
 * @template {unknown[]} Data
 * @param {(...data: Data) => HTMLElement} make
 * @returns {(...data: Data) => HTMLElement}
 */
export function memoized(make) {
  /** @type {Map<string, HTMLElement>} */
  const made = new Map();
  return (...data) => {
    const key = JSON.stringify(data);
    const known = made.get(key) ?? make(...data);
    made.set(key, known);
    return known;
  };
}

/**
 * The picture by which a child who cannot read finds their name.
 * @param {number | null} number
 */
export function badge(number) {
  return number === null ? null : element("span", `badge badge-${number % COLOURS}`, icon(EMBLEMS[number % EMBLEMS.length]));
}

/**
 * @param {Tag} child
 * @param {boolean} isPressed
 * @param {() => void} onTap
 */
export function nameButton(child, isPressed, onTap) {
  const made = button({ id: `child ${child.id}`, look: "name-tag", pressed: isPressed }, child.name, onTap);
  made.prepend(badge(child.badge) ?? "");
  // A long name is written smaller, rather than cut in the middle of a word.
  made.style.setProperty("--letters", String(Math.max(...child.name.split(/[ -]/).map((word) => word.length + 1))));
  return made;
}

/**
 * @param {string} id Of its label.
 * @param {Group[]} groups
 * @param {string} chosen
 * @param {(name: string) => void} onChoice
 */
export function picker(id, groups, chosen, onChoice) {
  const options = groups.filter(({ choices }) => choices.length > 0).flatMap(({ heading, choices }) => {
    const made = choices.map(({ name, title }) => new Option(title, name));
    return heading ? [/** @type {HTMLOptionElement | HTMLOptGroupElement} */ (element("optgroup", { label: heading }, made))] : made;
  });
  return field(label(id), dropDown(id, options, chosen, onChoice));
}

/**
 * A number that is typed, or changed by steps. It is made once, so that a reply never takes it from under a finger.
 * @param {string} id Of its label.
 * @param {{value: number, step: number, most: number}} range The step is also the least.
 * @param {(value: number) => void} onChange
 */
export function numberField(id, { value, step, most }, onChange) {
  const input = element("input", { type: "number", inputmode: "numeric", "data-id": id, "aria-label": label(id) });
  const set = (/** @type {number} */ wanted) => {
    value = Math.min(most, Math.max(step, Math.round(wanted) || value));
    input.value = String(value);
    onChange(value);
  };
  input.value = String(value);
  input.addEventListener("change", () => set(input.valueAsNumber));
  const fewer = button({ id: `${id} fewer`, icon: "minus", look: "round" }, label("page-tournament-fewer"), () => set(value - step));
  const more = button({ id: `${id} more`, icon: "plus", look: "round" }, label("page-tournament-more"), () => set(value + step));
  return element("fieldset", "choice", element("legend", {}, label(id)), element("div", "stepper", fewer, input, more));
}
