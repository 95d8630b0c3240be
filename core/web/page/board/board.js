// The board of the page. It shows the engine's positions (stills) and animated moves (films), and reports taps. It knows no rule.

import { Drawing, add } from "./drawing.js";
import { Playback } from "./film.js";
import { Input } from "./input.js";
import { Seeds } from "./seeds.js";

/** @typedef {import("./types.js").Still} Still */
/** @typedef {import("./types.js").Film} Film */
/** @typedef {import("./types.js").Preview} Preview */
/** @typedef {import("./input.js").Handlers} Handlers */

/**
 * @typedef {object} View
 * @property {boolean} [flipped] The second side is at the bottom.
 * @property {boolean} [faceToFace] The far side's numbers are turned to face the other player.
 * @property {boolean} [lying] A sowing board never stands upright, because a text speaks of its top and bottom rows.
 */

/** A pit is 100 units wide, and a finger wants 44 pixels. */
const SMALLEST_SCALE = 0.44;

/** Signs last until the next call of the method that put them, or the next `show` or `play`. */
export class Board {
  /** @type {Drawing | null} */
  #drawing = null;
  /** @type {Seeds | null} */
  #seeds = null;
  /** The film in progress, and what it leads to. @type {{playback: Playback, after: Still} | null} */
  #running = null;
  #view = { flipped: false, faceToFace: false, lying: false };
  #host;
  #input;

  /**
   * @param {HTMLElement} element The board fills it, so the page gives it its size.
   * @param {Handlers} handlers
   */
  constructor(element, handlers = {}) {
    this.#host = element;
    this.#input = new Input(element, handlers);
    element.classList.add("board-host");
    new ResizeObserver(() => this.#fit()).observe(element);
  }

  get playing() {
    return this.#running !== null;
  }

  /**
   * Shows a position at once, in place of any film in progress.
   * @param {Still} still
   */
  show(still) {
    this.#running?.playback.stop();
    this.#running = null;
    this.#draw(still);
    this.#host.dataset.position = still.position;
  }

  /**
   * Shows a move, then the position after it. The promise is also kept when the film is cut short.
   * @param {Film} film
   * @param {Still} after
   * @param {{speed?: number, onCaption?: (caption: string) => void}} options Speed 1 is normal, and 0 instant.
   */
  async play(film, after, { speed = 1, onCaption } = {}) {
    this.skip();
    if (!(speed > 0)) return this.show(after);
    const stage = (/** @type {Still} */ still) => {
      const drawing = this.#draw(still);
      drawing.svg.classList.add("playing");
      return { drawing, seeds: this.#seeds };
    };
    const running = { playback: new Playback(film, stage), after };
    this.#running = running;
    try {
      await running.playback.run(speed, onCaption);
    } finally {
      if (this.#running === running) this.show(after);
    }
  }

  /** Ends the film in progress, if there is one. */
  skip() {
    if (this.#running) this.show(this.#running.after);
  }

  /** @param {Preview | null} preview */
  preview(preview) {
    const drawing = this.#cleared("preview");
    if (!drawing || !preview) return;
    const ends = preview.ends ? [preview.ends] : [];
    const path = preview.path.filter((name) => name !== preview.ends);
    // Each ring goes under the earlier ones. In a pit, a dot would pass for a seed.
    drawing.ring(preview.takes, "preview golden");
    drawing.ring(ends, "preview landing");
    if (this.#seeds) drawing.ring(path, "preview sown dotted");
    else drawing.sign(path, "crumb", "preview");
    drawing.sign(preview.takes, "taken", "preview");
    drawing.sign(preview.spares, "shield", "preview");
    drawing.sign(ends, "flag", "preview popping");
  }

  /**
   * Shakes the first place and crosses it out, and draws round the others, which show why.
   * @param {string[]} places
   */
  refuse(places) {
    const drawing = this.#cleared("refusal");
    drawing?.ring(places.slice(1), "refusal reason");
    drawing?.sign(places.slice(0, 1), "refused", "refusal shaking");
  }

  /**
   * Shows these places as chosen.
   * @param {string[]} places
   */
  select(places) {
    const drawing = this.#cleared("selection");
    if (!drawing) return;
    for (const [name, place] of drawing.places) {
      if (places.includes(name)) place.setAttribute("aria-pressed", "true");
      else if (place.hasAttribute("aria-pressed")) place.setAttribute("aria-pressed", "false");
    }
    drawing.ring(places, "selection");
    if (drawing.still.family !== "samourai") drawing.sign(places, "chosen", "selection popping");
  }

  /**
   * Shows where the chosen samurai may stop, and shades the other squares.
   * @param {string[]} places
   */
  offer(places) {
    const drawing = this.#cleared("offer");
    if (!drawing) return;
    drawing.sign(places, "goal", "offer popping");
    drawing.svg.classList.toggle("offering", places.length > 0);
    for (const [name, place] of drawing.places) place.classList.toggle("offered", places.includes(name));
  }

  /**
   * Makes these places glow, and points a finger at the last.
   * @param {string[]} places
   */
  point(places) {
    const drawing = this.#cleared("advice");
    drawing?.ring(places, "advice golden");
    drawing?.sign(places.slice(-1), "pointer", "advice nudging");
  }

  /**
   * Writes a few characters on each of these places.
   * @param {{place: string, text: string, classes: string}[]} tags
   */
  tag(tags) {
    const drawing = this.#cleared("tag");
    if (!drawing) return;
    for (const { place, text, classes } of tags) {
      const { face } = drawing.token(drawing.at(place), `tag ${classes}`);
      face.dataset.tagged = place;
      add(face, "rect", { x: -48, y: -19, width: 96, height: 38 });
      // A longer text is narrowed to fit.
      add(face, "text", text.length > 4 ? { textLength: 86, lengthAdjust: "spacingAndGlyphs" } : {}).textContent = text;
    }
  }

  /**
   * Makes a pit or a store hold that many seeds, until the next `show`.
   * @param {string} place
   * @param {number} count
   */
  setCount(place, count) {
    if (!this.playing) this.#seeds?.setCount(place, count);
  }

  /** @param {View} view What it leaves out stays as it was. */
  setView({ flipped = this.#view.flipped, faceToFace = this.#view.faceToFace, lying = this.#view.lying }) {
    this.#view = { flipped, faceToFace, lying };
    this.#fit();
  }

  /**
   * The drawing without its signs of that kind; null during a film, when signs would be out of date.
   * @param {string} kind
   */
  #cleared(kind) {
    this.#drawing?.clear(kind);
    return this.playing ? null : this.#drawing;
  }

  /** @param {Still} still */
  #draw(still) {
    this.#input.keepingFocus(() => {
      this.#drawing = new Drawing(still, this.#host);
    });
    const drawing = /** @type {Drawing} */ (this.#drawing);
    const earlier = this.#seeds;
    this.#seeds = still.heaps && new Seeds(drawing, still.heaps);
    if (earlier) this.#seeds?.inherit(earlier);
    this.#host.dataset.family = still.family;
    this.#fit();
    return drawing;
  }

  /** Chooses the layout, wide or tall, in which the board comes out larger, and turns it as the view asks. */
  #fit() {
    if (!this.#drawing) return;
    const { svg } = this.#drawing;
    const { wide = "", tall = "", upright } = svg.dataset;
    /** @param {string} viewBox */
    const scale = (viewBox) => {
      const [, , width, height] = viewBox.split(" ").map(Number);
      return Math.min(this.#host.clientWidth / width, this.#host.clientHeight / height);
    };
    const { flipped, faceToFace, lying } = this.#view;
    // Children know a sowing board lying down, so it stands up only where its pits would be too small to tap.
    const keepsLying = Number(upright) !== 0 && (lying || scale(wide) >= SMALLEST_SCALE);
    const isTall = !keepsLying && scale(tall) > scale(wide);
    svg.setAttribute("viewBox", isTall ? tall : wide);
    svg.dataset.layout = isTall ? "tall" : "wide";
    svg.dataset.facing = faceToFace ? String(flipped ? 0 : 1) : "none";
    svg.style.setProperty("--angle", `${(isTall ? Number(upright) : 0) + (flipped ? 180 : 0)}deg`);
  }
}
