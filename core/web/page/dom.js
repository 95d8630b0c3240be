// Building elements. Text always goes in as text, so nothing that a user wrote is ever read as HTML.

import { icon } from "./icons.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | null>} attributes A string is the class.
 * @param {...(Child | Child[])} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value !== null) made.setAttribute(name, value);
  }
  fill(made, ...children);
  return made;
}

/**
 * Replaces what `parent` holds. If the focus was on something with a `data-id`, it goes to its successor.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-id");
  parent.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
  const successor = focused && parent.querySelector(`[data-id="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** A second tap within this time is the same tap. */
export const DOUBLE_TAP_MS = 450;

/**
 * A handler that ignores the second half of a double tap.
 * @param {() => void} onTap
 */
export function debounced(onTap) {
  let lastAt = -Infinity;
  return () => {
    if (performance.now() - lastAt < DOUBLE_TAP_MS) return;
    lastAt = performance.now();
    onTap();
  };
}

/**
 * @param {{id: string, icon?: import("./icons.js").IconName, look?: string, pressed?: boolean, disabled?: boolean}} options
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => void} onClick
 */
export function button({ id, icon: name, look = "", pressed, disabled }, label, onClick) {
  const attributes = { type: "button", class: `button ${look}`, "data-id": id, "aria-pressed": pressed?.toString() ?? null };
  const made = element("button", attributes, name && icon(name), element("span", "label", label));
  made.disabled = disabled ?? false;
  made.addEventListener("click", onClick);
  return made;
}

/**
 * @param {string} address What follows the `#`.
 * @param {string} look
 * @param {...(Child | Child[])} children
 */
export function link(address, look, ...children) {
  return element("a", { href: hash(address), class: look }, ...children);
}

/** @param {string} address */
export function hash(address) {
  return `#${address.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * A drawing made by the engine, which escapes any text in it.
 * @param {string | null} svg
 */
export function drawing(svg) {
  const holder = element("span", "drawing");
  holder.innerHTML = svg ?? "";
  return holder;
}

/**
 * The same, for one that the style sheet gives a size and that may be out of sight. It is drawn when it comes into view.
 * @param {string | null} svg
 */
export function lazyDrawing(svg) {
  const holder = drawing(null);
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    holder.innerHTML = svg ?? "";
  });
  watcher.observe(holder);
  return holder;
}

/**
 * A sentence, in which what stands between backquotes is code.
 * @param {string} text
 */
export function sentence(text) {
  return element("p", {}, text.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece)));
}

/**
 * One of several choices, as large buttons.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: Child | Child[], icon?: import("./icons.js").IconName, look?: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoice
 */
export function choiceOf(legend, choices, chosen, onChoice) {
  const buttons = choices.map(({ value, label, icon: name, look = "" }) =>
    button({ id: `${legend} ${value}`, icon: name, look: `option ${look}`, pressed: value === chosen }, label, () => onChoice(value)),
  );
  return element("fieldset", "choice", element("legend", {}, legend), element("div", "options", buttons));
}
