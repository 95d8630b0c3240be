// Where a pit can be sown either way round, a tap on it brings up an arrow for each way.

import { centreOnScreen } from "./board/drawing.js";
import { button, element } from "./dom.js";

/** @typedef {import("./types.js").Way} Way */

/** Where both ways lead to the same pit, their arrows stand this many pixels to either side of it. */
const APART = 28;

export class WayChooser {
  #layer = element("div", "ways");
  #host;

  /** @param {HTMLElement} host The board's element. */
  constructor(host) {
    this.#host = host;
    new ResizeObserver(() => this.close()).observe(host);
  }

  /**
   * Lays each arrow on the pit that its move sows first.
   * @param {string} pit
   * @param {Way[]} ways
   * @param {(move: string) => void} onChoose
   * @param {(move: string | null) => void} onHold
   */
  open(pit, ways, onChoose, onHold) {
    const [from, isShared] = [this.#centre(pit), ways[0].towards === ways[1]?.towards];
    const arrows = ways.map(({ text, label, towards }, index) => {
      const to = this.#centre(towards);
      const arrow = button({ id: `move ${text}`, icon: "next", look: "primary round way" }, label, () => onChoose(text));
      arrow.dataset.move = text;
      arrow.style.left = `${to.x + (isShared ? APART * (1 - 2 * index) : 0)}px`;
      arrow.style.top = `${to.y}px`;
      arrow.style.setProperty("--heading", `${Math.atan2(to.y - from.y, to.x - from.x)}rad`);
      arrow.addEventListener("pointerenter", () => onHold(text));
      arrow.addEventListener("pointerleave", () => onHold(null));
      return arrow;
    });
    const isByKeyboard = document.activeElement?.matches(":focus-visible");
    this.#layer.replaceChildren(...arrows);
    this.#host.append(this.#layer);
    if (isByKeyboard) arrows[0].focus();
  }

  /** The focus goes back to the board, if an arrow had it. */
  close() {
    const hadFocus = this.#layer.contains(document.activeElement);
    this.#layer.remove();
    const entry = this.#host.querySelector('[data-place][tabindex="0"]');
    if (hadFocus && entry instanceof SVGElement) entry.focus({ preventScroll: true });
  }

  /** @param {string} place */
  #centre(place) {
    const origin = this.#host.getBoundingClientRect();
    const { x, y } = centreOnScreen(this.#host.querySelector(`[data-place="${place}"]`) ?? this.#host);
    return { x: x - origin.x, y: y - origin.y };
  }
}
