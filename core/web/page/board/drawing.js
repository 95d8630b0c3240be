// One still on the page: its places, and the signs that are put on them.

/** @import {Point, Still} from "./types.js" */

/** What the ids of a still start with. */
const ID_PREFIX = "board-id-";

let drawings = 0;

/**
 * A new SVG element, added to `parent`.
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Element} parent
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 */
export function add(parent, name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/**
 * A part that every drawing of its kind has.
 * @param {Element} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  const found = parent.querySelector(selector);
  if (!(found instanceof SVGGraphicsElement)) throw new Error(`The board has no ${selector}`);
  return found;
}

/** @param {Point} point */
export function translate({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * The centre of a place on the screen, in pixels.
 * @param {Element} place
 * @returns {Point}
 */
export function centreOnScreen(place) {
  const { x, y, width, height } = (place.querySelector(".outline") ?? place).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Drawing {
  /**
   * @param {Still} still
   * @param {Element} host Whose content it replaces.
   */
  constructor(still, host) {
    this.still = still;
    this.prefix = `board-${drawings++}-`;
    // The markup is the engine's, which escapes every word in it.
    host.innerHTML = still.svg.replaceAll(ID_PREFIX, this.prefix);
    this.svg = part(host, "svg");
    this.signs = part(this.svg, ".signs");
    const places = /** @type {NodeListOf<SVGGElement>} */ (this.svg.querySelectorAll("[data-place]"));
    this.places = new Map([...places].map((place) => [place.dataset.place ?? "", place]));
  }

  /**
   * Those of the named places that this board has.
   * @param {string[]} names
   */
  find(names) {
    return names.flatMap((name) => this.places.get(name) ?? []);
  }

  /**
   * The centre of a place, in the drawing's units.
   * @param {string} name
   * @returns {Point}
   */
  at(name) {
    const { x, y } = this.places.get(name)?.dataset ?? {};
    return { x: Number(x ?? 0), y: Number(y ?? 0) };
  }

  /**
   * Adds one of the drawing's named shapes.
   * @param {Element} parent
   * @param {string} name
   */
  shape(parent, name) {
    return add(parent, "use", { href: `#${this.prefix}${name}` });
  }

  /**
   * Something over the board: move its `anchor`, and draw in its `face`, which stays upright.
   * @param {Point} point
   * @param {string} classes
   */
  token(point, classes) {
    const anchor = add(this.signs, "g", { class: classes });
    anchor.style.transform = translate(point);
    return { anchor, face: add(add(anchor, "g", { class: "upright" }), "g", { class: "face" }) };
  }

  /**
   * Puts a shape on each of these places.
   * @param {string[]} names
   * @param {string} shape
   * @param {string} classes
   */
  sign(names, shape, classes) {
    const known = names.filter((name) => this.places.has(name));
    for (const name of known) this.shape(this.token(this.at(name), classes).face, shape);
  }

  /**
   * Draws round each of these places, in a line with an edge so that it shows on any ground.
   * @param {string[]} names
   * @param {string} classes
   */
  ring(names, classes) {
    for (const place of this.find(names)) {
      const ring = add(this.signs, "g", { class: classes, transform: place.getAttribute("transform") ?? "" });
      // Under the hand and the other signs.
      this.signs.prepend(ring);
      for (const stroke of ["ring-edge", "ring-line"]) {
        const outline = /** @type {Element} */ (part(place, ".outline").cloneNode());
        ring.appendChild(outline).setAttribute("class", stroke);
      }
    }
  }

  /**
   * Removes the signs of that class.
   * @param {string} kind
   */
  clear(kind) {
    for (const sign of this.signs.querySelectorAll(`:scope > .${kind}`)) sign.remove();
  }
}
