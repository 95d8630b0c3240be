// The heaps of a sowing board. Each seed is an element, which keeps its colour wherever it travels.

import { part, translate } from "./drawing.js";

/** @import {Drawing} from "./drawing.js" */
/** @import {Heap, Point} from "./types.js" */

/** How many colours of seeds `board.css` has. */
const HUES = 6;

/** The most seeds that a heap holds. */
export const MOST_SEEDS = 255;

/** @param {Element} heap */
export function seedsOf(heap) {
  return /** @type {SVGElement[]} */ ([...heap.children]);
}

/**
 * Where a seed lies among `count` in a heap, as a CSS transform.
 * @param {Heap} layout
 * @param {number} index
 * @param {number} count
 * @param {Point} centre
 */
export function lying(layout, index, count, centre = { x: 0, y: 0 }) {
  const arranged = layout.arranged[Math.min(count, layout.arranged.length - 1)];
  const [x, y, degrees, percent] = arranged[index] ?? layout.piled[index - arranged.length];
  return `${translate({ x: centre.x + x, y: centre.y + y })} rotate(${degrees}deg) scale(${percent / 100})`;
}

export class Seeds {
  /**
   * @param {Drawing} drawing
   * @param {{pit: Heap, store: Heap}} layouts
   */
  constructor(drawing, layouts) {
    this.drawing = drawing;
    this.layouts = layouts;
  }

  /** @param {string} name */
  heap(name) {
    return part(this.drawing.svg, `[data-place="${name}"] .heap`);
  }

  /** @param {string} name */
  layout(name) {
    return name.endsWith("store") ? this.layouts.store : this.layouts.pit;
  }

  /**
   * Takes over the seeds of an earlier board in each place that holds as many, so that none changes colour.
   * @param {Seeds} earlier
   */
  inherit(earlier) {
    for (const name of this.drawing.places.keys()) {
      const [now, then] = [this, earlier].map((seeds) =>
        seeds.drawing.places.has(name) ? seedsOf(seeds.heap(name)) : [],
      );
      if (now.length !== then.length) continue;
      now.forEach((seed, index) => seed.setAttribute("class", then[index].getAttribute("class") ?? ""));
    }
  }

  /**
   * Makes a place hold that many seeds, and say so.
   * @param {string} name
   * @param {number} wanted
   */
  setCount(name, wanted) {
    const place = this.drawing.places.get(name);
    if (!place) return;
    const count = Math.max(0, Math.min(MOST_SEEDS, Math.trunc(wanted) || 0));
    const heap = this.heap(name);
    for (const seed of seedsOf(heap).slice(count)) seed.remove();
    while (heap.childElementCount < count) {
      this.drawing.shape(heap, "seed").classList.add("seed", `hue-${heap.childElementCount % HUES}`);
    }
    seedsOf(heap).forEach((seed, index) => (seed.style.transform = lying(this.layout(name), index, count)));
    const number = part(place, ".seed-count");
    number.textContent = String(count);
    number.setAttribute("class", `seed-count digits-${number.textContent.length}`);
    place.setAttribute("aria-label", place.dataset.label?.replace("#", String(count)) ?? "");
  }
}
