// Taps, long presses, hovering and keys on a board's places.

import { centreOnScreen } from "./drawing.js";

/** How long a finger rests on a place before that is a hold, not a tap. */
const LONG_PRESS_MS = 500;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Handlers
 * @property {(place: string) => void} [onTap]
 * @property {(place: string | null) => void} [onHold] A hover, a keyboard focus or a long press; null when it ends.
 */

/** @param {EventTarget | null} target */
function placeOf(target) {
  const place = target instanceof Element ? target.closest("[data-place]") : null;
  return place instanceof SVGElement ? place : null;
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  return placeOf(target)?.dataset.place ?? null;
}

export class Input {
  /** @type {string | null} */
  #held = null;
  /** The place that the Tab key reaches. @type {string | null} */
  #current = null;
  /** The board was redrawn under the pointer, so the same place is worth reporting again. */
  #isHoldStale = false;
  #timer = 0;
  #isPressing = false;
  #wasLongPress = false;
  #isRedrawing = false;

  /**
   * @param {HTMLElement} host
   * @param {Handlers} handlers
   */
  constructor(host, handlers) {
    this.host = host;
    this.handlers = handlers;
    host.addEventListener("click", (event) => {
      // A click that no pointer made, such as a screen reader's, has a `detail` of 0.
      if (!this.#wasLongPress || event.detail === 0) this.#tap(event.target);
      this.#wasLongPress = false;
    });
    host.addEventListener("pointerdown", (event) => this.#press(event));
    host.addEventListener("pointermove", (event) => event.pointerType === "touch" || this.#hold(nameOf(event.target)));
    host.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#hold(null));
    host.addEventListener("contextmenu", (event) => this.#isPressing && event.preventDefault());
    host.addEventListener("keydown", (event) => this.#key(event));
    host.addEventListener("focusin", (event) => {
      const place = placeOf(event.target);
      if (!place || this.#isRedrawing) return;
      this.#rove(place);
      if (place.matches(":focus-visible")) this.#hold(nameOf(place));
    });
    host.addEventListener("focusout", (event) => {
      if (!this.#isRedrawing && !placeOf(event.relatedTarget)) this.#hold(null);
    });
  }

  /**
   * Lets `draw` replace the places, and gives the focus back to the one that had it.
   * @param {() => void} draw
   */
  keepingFocus(draw) {
    const hadFocus = this.host.contains(document.activeElement);
    this.#isRedrawing = true;
    this.#isHoldStale = true;
    try {
      draw();
      const places = this.#places();
      const playable = places.find((place) => place.querySelector(".playable"));
      const kept = places.find((place) => nameOf(place) === this.#current);
      const entry = kept ?? playable ?? places[0];
      entry?.setAttribute("tabindex", "0");
      if (hadFocus) entry?.focus({ preventScroll: true });
    } finally {
      this.#isRedrawing = false;
    }
  }

  #places() {
    return /** @type {SVGElement[]} */ ([...this.host.querySelectorAll("[data-place]")]);
  }

  /**
   * Makes this the one place that the Tab key reaches (a "roving tabindex").
   * @param {SVGElement} place
   */
  #rove(place) {
    this.host.querySelector('[data-place][tabindex="0"]')?.setAttribute("tabindex", "-1");
    place.setAttribute("tabindex", "0");
    this.#current = nameOf(place);
  }

  /** @param {EventTarget | null} target */
  #tap(target) {
    const name = nameOf(target);
    if (name) this.handlers.onTap?.(name);
  }

  /** @param {string | null} name */
  #hold(name) {
    if (name === this.#held && !(name && this.#isHoldStale)) return;
    this.#isHoldStale = false;
    this.#held = name;
    this.handlers.onHold?.(name);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const name = nameOf(event.target);
    this.#wasLongPress = false;
    clearTimeout(this.#timer);
    if (!name || event.pointerType === "mouse") return;
    this.#isPressing = true;
    this.#timer = window.setTimeout(() => {
      this.#wasLongPress = true;
      this.#hold(name);
    }, LONG_PRESS_MS);
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      clearTimeout(this.#timer);
      this.#isPressing = false;
      this.#hold(null);
    };
    // The window hears the finger go even if the board was redrawn under it.
    for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, release, listening);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [place, arrow] = [placeOf(event.target), ARROWS[event.key]];
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) this.#nearest(place, arrow)?.focus();
    else if (!["Enter", " "].includes(event.key)) return;
    else if (!event.repeat) this.#tap(place);
    event.preventDefault();
  }

  /**
   * The next place in a direction of the screen: straight ahead if there is one, else the least far aside.
   * @param {SVGElement} from
   * @param {[number, number]} direction
   */
  #nearest(from, [dx, dy]) {
    const origin = centreOnScreen(from);
    const ahead = this.#places().flatMap((place) => {
      const centre = centreOnScreen(place);
      const [x, y] = [centre.x - origin.x, centre.y - origin.y];
      const [along, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
      return along > 1 ? [{ place, cost: along + 2.5 * aside }] : [];
    });
    return ahead.sort((one, other) => one.cost - other.cost)[0]?.place;
  }
}
