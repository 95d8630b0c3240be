// Acts a film's cues out on a drawing. The cues say what happens and for how long; this file says how it looks.

import { add, part, translate } from "./drawing.js";
import { lying, seedsOf } from "./seeds.js";

/** @import {Drawing} from "./drawing.js" */
/** @import {Seeds} from "./seeds.js" */
/** @import {Act, Cue, Film, Point, Still} from "./types.js" */

/** A movement shorter than about two frames is a jump. */
const SHORTEST_MS = 30;

/** The hand hovers between the rows, at this share of a pit's distance from the middle, to leave the pit in sight. */
const HOVER = 0.15;

export class Playback {
  /** When the wait in progress ends. Waits add up on one clock, so that slow frames do not lengthen a film. */
  #due = performance.now();
  #stopped = false;
  #wake = () => {};
  /** @type {{anchor: SVGGElement, seeds: SVGGElement, count: SVGTextElement, at: Point} | null} */
  #hand = null;
  /** @type {{anchor: SVGGElement, face: SVGGElement} | null} */
  #walker = null;

  /**
   * @param {Film} film
   * @param {(still: Still) => {drawing: Drawing, seeds: Seeds | null}} stage Draws a position to act on.
   */
  constructor(film, stage) {
    const { drawing, seeds } = stage(film.before);
    this.film = film;
    this.stage = stage;
    this.drawing = drawing;
    this.seeds = seeds;
    this.side = `of-${film.mover}`;
    this.travels = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /**
   * @param {number} speed
   * @param {(caption: string) => void} [onCaption]
   */
  async run(speed, onCaption) {
    for (const cue of this.film.cues) {
      if (this.#stopped) return;
      if (cue.caption) onCaption?.(cue.caption);
      await this.#acts[cue.act](cue, cue.ms / speed);
      this.drawing.clear("passing");
      if (!cue.then || this.#stopped) continue;
      ({ drawing: this.drawing, seeds: this.seeds } = this.stage(cue.then));
      this.#hand = null;
    }
  }

  stop() {
    this.#stopped = true;
    this.#wake();
  }

  /** @type {Record<Act, (cue: Cue, ms: number) => Promise<void>>} */
  #acts = {
    lift: (cue, ms) => this.#lift(cue, ms),
    relay: (cue, ms) => {
      this.drawing.ring(cue.places, "passing golden");
      return this.#lift(cue, ms);
    },
    nda: (cue, ms) => {
      const { x, y } = this.drawing.at(cue.places[0]);
      this.#bubble({ x, y: y * 1.7 }, cue.text ?? "", 0);
      return this.#wait(ms);
    },
    drop: (cue, ms) => this.#drop(cue, ms),
    toll: (cue, ms) => this.#drop(cue, ms),
    skip: (cue, ms) => {
      this.#glide(cue.places[0], ms / 2);
      return this.#flash(cue.places, "skipped", ms);
    },
    bank: (cue, ms) => {
      this.drawing.ring(cue.places, "passing golden");
      return this.#drop(cue, ms);
    },
    capture: (cue, ms) => this.#gather(cue, ms),
    leftovers: (cue, ms) => this.#gather(cue, ms),
    refill: (cue, ms) => {
      const transfers = cue.places.map((pit) => ({ from: cue.to ?? "", to: pit, count: cue.counts[pit] }));
      return this.#carry(cue, transfers, ms);
    },
    swap: (cue, ms) => {
      const twin = (/** @type {number} */ index) => cue.places[(index + cue.places.length / 2) % cue.places.length];
      const transfers = cue.places.map((from, index) => ({ from, to: twin(index), count: Infinity }));
      return this.#carry(cue, transfers, ms);
    },
    announce: (_, ms) => this.#wait(ms),
    miss: (cue, ms) => this.#flash(cue.places, "missed", ms),
    void: (cue, ms) => this.#tug(cue, ms),
    again: (cue, ms) => this.#flashAmid(cue.places, "again", ms),
    pass: (cue, ms) => this.#flashAmid(cue.places, "passed", ms),
    marble: (cue, ms) => this.#dropMarble(cue, ms),
    step: (cue, ms) => this.#step(cue, ms),
    call: (cue, ms) => {
      this.#bubble(this.drawing.at(cue.places[0]), cue.text ?? "", 92);
      return this.#wait(ms);
    },
  };

  /** @param {number} ms */
  async #wait(ms) {
    this.#due += ms;
    const left = this.#due - performance.now();
    if (this.#stopped || left <= 0) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, left);
    });
  }

  /**
   * Leaves an element at the last of these transforms, after passing through the others if there is time.
   * @param {SVGElement} element
   * @param {string[]} transforms
   * @param {number} ms
   * @param {KeyframeAnimationOptions} options
   */
  #move(element, transforms, ms, options = {}) {
    element.style.transform = transforms[transforms.length - 1];
    if (!this.travels || this.#stopped || ms < SHORTEST_MS) return;
    element.animate({ transform: transforms }, { duration: ms, easing: "ease-in-out", fill: "backwards", ...options });
  }

  /**
   * Brings the hand beside a place; it appears there if it was not shown.
   * @param {string} name
   * @param {number} ms
   */
  #glide(name, ms) {
    const { x, y } = this.drawing.at(name);
    const at = { x, y: y * HOVER };
    if (!this.#hand) {
      const { anchor, face } = this.drawing.token(at, `sower ${this.side}`);
      this.drawing.shape(face, "hand").classList.add("palm");
      const seeds = add(face, "g", { class: "handful" });
      add(face, "circle", { class: "points-badge", cx: 40, cy: 22, r: 23 });
      this.#hand = { anchor, seeds, count: add(face, "text", { class: "in-hand", x: 40, y: 22 }), at };
    }
    this.#move(this.#hand.anchor, [translate(this.#hand.at), translate(at)], ms, { easing: "ease-out" });
    this.#hand.at = at;
    return this.#hand;
  }

  /**
   * Shows the counts that a cue leaves. An empty hand goes away.
   * @param {Cue} cue
   * @param {number} ms
   */
  #settle(cue, ms) {
    for (const [name, count] of Object.entries(cue.counts)) {
      this.seeds?.setCount(name, count);
      for (const place of this.drawing.find([name])) {
        this.#move(part(place, ".seed-count"), ["scale(1.45)", "scale(1)"], Math.min(ms, 300));
      }
    }
    if (!this.#hand || !this.seeds) return;
    const layout = this.seeds.layouts.pit;
    this.#hand.count.textContent = String(cue.hand);
    seedsOf(this.#hand.seeds).forEach((seed, index, all) => (seed.style.transform = lying(layout, index, all.length)));
    if (cue.hand > 0) return;
    this.#hand.anchor.remove();
    this.#hand = null;
  }

  /**
   * @param {Cue} cue
   * @param {number} ms
   */
  async #lift(cue, ms) {
    if (!this.seeds) return;
    const [name] = cue.places;
    const hand = this.#glide(name, 0);
    hand.seeds.append(...seedsOf(this.seeds.heap(name)).slice(cue.counts[name]));
    this.#settle(cue, ms);
    const [pit, over] = [translate(this.drawing.at(name)), translate(hand.at)];
    this.#move(hand.anchor, [`${pit} scale(0.9)`, `${pit} scale(1.2)`, `${over} scale(1)`], ms * 0.85);
    await this.#wait(ms);
  }

  /**
   * @param {Cue} cue
   * @param {number} ms
   */
  async #drop(cue, ms) {
    if (!this.seeds) return;
    // A seed that falls in a claimed pit goes on to a store.
    const [[pit], name] = [cue.places, cue.to ?? cue.places[0]];
    if (cue.act !== "bank") this.drawing.ring([pit], cue.to ? "passing golden" : "passing sown");
    const hand = this.#glide(pit, ms * 0.5);
    await this.#wait(ms * 0.5);
    const [seed, count] = [seedsOf(hand.seeds).pop(), cue.counts[name]];
    if (!seed) return;
    hand.count.textContent = String(cue.hand);
    const lands = lying(this.seeds.layout(name), count - 1, count, this.drawing.at(name));
    this.drawing.signs.append(seed);
    this.#move(seed, [`${translate(hand.at)} rotate(0deg) scale(1.7)`, lands], ms * 0.5, { easing: "ease-in" });
    await this.#wait(ms * 0.5);
    this.seeds.heap(name).append(seed);
    this.#settle(cue, ms);
  }

  /**
   * The seeds of some pits fly to a store, one after the other.
   * @param {Cue} cue
   * @param {number} ms
   */
  async #gather(cue, ms) {
    this.drawing.ring(cue.places, "passing golden");
    await this.#wait(ms * 0.25);
    this.#bubble(this.#middle(cue.places), cue.text ?? "", 0);
    const transfers = cue.places.map((from) => ({ from, to: cue.to ?? "", count: Infinity }));
    await this.#carry(cue, transfers, ms * 0.75);
  }

  /**
   * Seeds fly from place to place, one after the other.
   * @param {Cue} cue
   * @param {{from: string, to: string, count: number}[]} transfers
   * @param {number} ms
   */
  async #carry(cue, transfers, ms) {
    const { seeds, drawing } = this;
    if (!seeds) return;
    const flying = transfers.flatMap(({ from, to, count }) => {
      const all = seedsOf(seeds.heap(from));
      const first = Math.max(0, all.length - count);
      drawing.signs.append(...all.slice(first));
      const leaves = (/** @type {number} */ index) => lying(seeds.layout(from), first + index, all.length, drawing.at(from));
      return all.slice(first).map((seed, index) => ({ seed, from, to, leaves: leaves(index) }));
    });
    flying.forEach(({ seed, from, to, leaves }, index) => {
      const [start, end, arrivals] = [drawing.at(from), drawing.at(to), flying.filter((other) => other.to === to)];
      const aloft = `${translate({ x: (start.x + end.x) / 2, y: (start.y + end.y) * 0.2 })} rotate(180deg) scale(2)`;
      const before = seeds.heap(to).childElementCount;
      const lands = lying(seeds.layout(to), before + arrivals.findIndex((other) => other.seed === seed), before + arrivals.length, end);
      this.#move(seed, [leaves, aloft, lands], ms * 0.67, { delay: (ms * 0.27 * index) / flying.length });
    });
    for (const { from } of transfers) seeds.setCount(from, seeds.heap(from).childElementCount);
    await this.#wait(ms);
    for (const { seed, to } of flying) seeds.heap(to).append(seed);
    for (const { to } of transfers) seeds.setCount(to, seeds.heap(to).childElementCount);
    this.#settle(cue, ms);
  }

  /**
   * A void capture: the seeds start for the store, and a shield sends them back.
   * @param {Cue} cue
   * @param {number} ms
   */
  async #tug(cue, ms) {
    const to = this.drawing.at(cue.to ?? "");
    this.drawing.ring(cue.places, "passing golden");
    for (const name of cue.places) {
      const pulled = translate({
        x: Math.sign(to.x - this.drawing.at(name).x) * 30,
        y: -this.drawing.at(name).y * 0.5,
      });
      const [rest, raised] = ["translate(0px, 0px) scale(1)", `${pulled} scale(1.35)`];
      if (this.seeds) this.#move(this.seeds.heap(name), [rest, raised, raised, rest], ms * 0.55);
    }
    await this.#wait(ms * 0.35);
    this.drawing.clear("passing");
    this.drawing.ring(cue.places, "passing guarded");
    await this.#flash(cue.places, "shield", ms * 0.65);
  }

  /**
   * @param {string[]} names
   * @param {string} shape
   * @param {number} ms
   */
  #flash(names, shape, ms) {
    this.drawing.sign(names, shape, `passing popping ${this.side}`);
    return this.#wait(ms);
  }

  /**
   * The middle of a row of places.
   * @param {string[]} names
   */
  #middle(names) {
    const [first, last] = [names[0], names[names.length - 1]].map((name) => this.drawing.at(name));
    return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  }

  /**
   * Shows one shape in the middle of some places.
   * @param {string[]} names
   * @param {string} shape
   * @param {number} ms
   */
  #flashAmid(names, shape, ms) {
    this.drawing.shape(this.drawing.token(this.#middle(names), `passing popping ${this.side}`).face, shape);
    return this.#wait(ms);
  }

  /**
   * Writes a few words at a distance above a point, or below it near the top, and keeps them on the wood.
   * @param {Point} point
   * @param {string} words
   * @param {number} distance
   */
  #bubble(point, words, distance) {
    const height = 76;
    const { face } = this.drawing.token(point, `passing ${this.side}`);
    const box = add(face, "rect", { class: "bubble", height, y: -height / 2, rx: height / 2 });
    const text = add(face, "text", { class: "bubble-words" });
    text.textContent = words;
    const width = text.getComputedTextLength() + 48;
    box.setAttribute("x", String(-width / 2));
    box.setAttribute("width", String(width));
    const toFace = face.getScreenCTM()?.inverse();
    const { left, top, right, bottom } = part(this.drawing.svg, ".slab-side").getBoundingClientRect();
    const [one, other] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((at) => at.matrixTransform(toFace));
    const x = Math.min(Math.max(0, Math.min(one.x, other.x) + width / 2), Math.max(one.x, other.x) - width / 2);
    const y = Math.min(one.y, other.y) > -distance - height / 2 ? distance : -distance;
    face.style.transform = translate({ x, y });
  }

  /**
   * @param {Cue} cue
   * @param {number} ms
   */
  #dropMarble(cue, ms) {
    const { face } = this.drawing.token(this.drawing.at(cue.places[0]), "lit");
    this.drawing.shape(face, `marble-${this.film.mover}`);
    const fall = [
      [-60, 2.1],
      [-40, 1.7],
      [0, 1],
      [-9, 1.14],
      [0, 1],
    ];
    this.#move(
      face,
      fall.map(([y, size]) => `${translate({ x: 0, y })} scale(${size})`),
      ms * 0.9,
      { easing: "linear" },
    );
    return this.#wait(ms);
  }

  /**
   * A samurai hops to the next square. Each square that it enters keeps its number.
   * @param {Cue} cue
   * @param {number} ms
   */
  async #step(cue, ms) {
    const [from, to] = [cue.places[0], cue.to ?? ""].map((name) => this.drawing.at(name));
    const { face: number } = this.drawing.token(to, this.side);
    if (!this.#walker) {
      const walker = this.drawing.token(from, this.side);
      for (const place of this.drawing.find(cue.places)) {
        walker.face.append(...part(place, ".piece").children);
        place.classList.add("vacated");
      }
      this.#walker = walker;
    }
    this.drawing.signs.append(this.#walker.anchor);
    this.#move(this.#walker.anchor, [translate(from), translate(to)], ms);
    this.#move(
      this.#walker.face,
      ["translateY(0px) scale(1)", "translateY(-20px) scale(1.18)", "translateY(0px) scale(1)"],
      ms,
    );
    await this.#wait(ms);
    add(number, "circle", { class: "points-badge", r: 28 });
    add(number, "text", { class: "points" }).textContent = cue.text;
  }
}
