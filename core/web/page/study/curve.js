// The evaluation curve of the main line. It is also a slider: a tap or a drag goes to that move.

import { add } from "../board/drawing.js";
import { element } from "../dom.js";
import { label } from "../labels.js";
import { refill } from "./forms.js";

/**
 * @typedef {object} Review
 * @property {{node: number, height: number, isProved: boolean, words: string}[]} points From the first position. At 1, the first side wins.
 * @property {number} length The moves of the main line, of which the last few may have no point yet.
 * @property {{node: number, side: 0 | 1, heading: string, name: string}[]} turningPoints
 * @property {string} summary
 * @property {boolean} isThorough
 */

export class Curve {
  element = element("div", { class: "curve", role: "slider", tabindex: "0", "aria-label": label("page-study-curve"), "aria-valuemin": "0" });
  #cursor = element("i", "curve-cursor");
  /** @type {Review | null} */
  #review = null;

  /** @param {(node: number) => void} onVisit */
  constructor(onVisit) {
    const pointAt = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      const { points = [], length = 0 } = this.#review ?? {};
      return points.at(Math.max(0, Math.min(points.length - 1, Math.round(((clientX - left) / width) * length))));
    };
    /** @type {number | undefined} */
    let last;
    const seek = (/** @type {PointerEvent} */ event) => {
      const node = pointAt(event)?.node;
      if (node !== undefined && node !== last) onVisit(node);
      last = node;
    };
    this.element.addEventListener("pointerdown", (event) => {
      last = undefined;
      this.element.setPointerCapture(event.pointerId);
      // A finger may be about to scroll the page.
      if (event.pointerType !== "touch") seek(event);
    });
    this.element.addEventListener("pointerup", seek);
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) seek(event);
      else this.element.title = pointAt(event)?.words ?? "";
    });
  }

  /**
   * @param {Review} review
   * @param {string[]} sides
   * @param {number[]} path The nodes that lead to the board's position. In a side line, the cursor is where that branches off.
   */
  show(review, sides, path) {
    const { points, length, turningPoints } = (this.#review = review);
    /**
     * @param {HTMLElement} mark
     * @param {number} index
     */
    const placed = (mark, index) => {
      mark.style.setProperty("--x", String(index / length));
      mark.style.setProperty("--y", String(1 - points[index].height));
      return mark;
    };
    refill(this.element, [review, sides], () => [
      plot(review),
      sides.map((name, side) => element("span", `curve-side side-${side}`, name)),
      this.#cursor,
      turningPoints.map(({ node }) => placed(element("i", "turning-sign"), points.findIndex((point) => point.node === node))),
    ]);
    const index = points.filter(({ node }, moves) => path[moves] === node).length - 1;
    placed(this.#cursor, index);
    Object.assign(this.element, { ariaValueMax: String(length), ariaValueNow: String(index), ariaValueText: points[index].words });
  }
}

/**
 * The line is solid between proved values, and dashed elsewhere.
 * @param {Review} review
 */
function plot({ points, length }) {
  const svg = add(element("div"), "svg", { viewBox: `0 0 ${length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" });
  const at = (/** @type {number} */ index) => `${index} ${1 - points[index].height}`;
  const outline = `M0 0.5L${points.map((_, index) => at(index)).join("L")}V0.5z`;
  for (const side of [0, 1]) {
    const half = add(svg, "svg", { y: side / 2, width: length, height: 0.5, viewBox: `0 ${side / 2} ${length} 0.5`, preserveAspectRatio: "none" });
    add(half, "path", { class: `curve-area side-${side}`, d: outline });
  }
  add(svg, "path", { class: "curve-axis", d: `M0 0.5H${length}` });
  const isProved = (/** @type {number} */ index) => points[index].isProved && points[index - 1].isProved;
  for (const proved of [true, false]) {
    const step = (/** @type {number} */ index) => `${index > 1 && isProved(index - 1) === proved ? "" : `M${at(index - 1)}`}L${at(index)}`;
    const d = points.map((_, index) => (index > 0 && isProved(index) === proved ? step(index) : "")).join("");
    add(svg, "path", { class: proved ? "curve-line" : "curve-line estimated", d });
  }
  return svg;
}
