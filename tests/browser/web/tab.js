// A tab on the page, used as a child would: each tap is a touch, and returns once the page is at rest.

import assert from "node:assert/strict";

import { comeToRest } from "./probe.js";

/** @import {Locator, Page} from "playwright-core" */
/** @import {Probed} from "./probe.js" */

/** Only a test that fails waits this long. Shorten it while writing one. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export class Tab {
  /**
   * @param {Page} page
   * @param {import("./program.js").Program} program
   * @param {Record<string, Record<string, string>>} labels The page's, by language.
   * @param {string} lang
   */
  constructor(page, program, labels, lang) {
    this.page = page;
    this.program = program;
    this.labels = labels;
    this.lang = lang;
  }

  async rest(inputs = 0) {
    const heard = await this.page.evaluate(comeToRest, { inputs, patience: PATIENCE_MS });
    await this.program.mirror(this.page);
    return heard;
  }

  /** @param {string} address What follows the `#`. */
  async open(address) {
    const url = `${this.program.address}#${address}`;
    await this.program.mirror(this.page);
    if (url !== this.page.url()) await this.page.goto(url);
    await this.rest();
  }

  async reload() {
    await this.program.mirror(this.page);
    await this.page.reload();
    await this.rest();
  }

  /** What follows the `#`. */
  address() {
    return this.page.evaluate(() => decodeURIComponent(location.hash.slice(1)));
  }

  /** @param {string} id */
  label(id) {
    return this.labels[this.lang][id] ?? assert.fail(`The page has no label ${id}`);
  }

  /** @param {string} selector */
  find(selector) {
    return this.page.locator(selector);
  }

  /** @param {string} selector */
  count(selector) {
    return this.find(selector).count();
  }

  /**
   * With plain spaces and apostrophes.
   * @param {string} selector
   */
  async text(selector) {
    return (await this.find(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ").replaceAll("’", "'").trim();
  }

  /** @param {string} id */
  button(id) {
    return this.find(`[data-id="${id}"]:visible`).last();
  }

  /** @param {string} name */
  place(name) {
    return this.find(`[data-place="${name}"] .target`);
  }

  /** @param {() => Promise<unknown>} give Gives the page one input. */
  async #input(give) {
    const heard = await this.page.evaluate(() => /** @type {Probed} */ (window).probe.inputs);
    await this.program.mirror(this.page);
    await give();
    await this.rest(heard + 1);
  }

  /** @param {Locator} target */
  tap(target) {
    return this.#input(() => target.tap());
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) await this.#input(() => this.page.keyboard.press(key));
  }

  /** @param {string[]} ids Of buttons. */
  async press(...ids) {
    for (const id of ids) await this.tap(this.button(id));
  }

  /**
   * Types a text in a field, and leaves it.
   * @param {string} id
   * @param {string} text
   */
  async write(id, text) {
    await this.button(id).fill(text);
    await this.button(id).blur();
    await this.rest();
  }

  /**
   * @param {string} id Of a drop-down list.
   * @param {string} value
   */
  async select(id, value) {
    await this.button(id).selectOption(value);
    await this.rest();
  }

  /** @param {string} address Where the link leads. */
  follow(address) {
    return this.tap(this.find(`a[href="#${address}"]`).last());
  }

  /**
   * @param {string} legend The id of a choice's label.
   * @param {string | number | boolean} value
   */
  choose(legend, value) {
    return this.press(`${this.label(legend)} ${value}`);
  }

  /**
   * Changes a setting in its dialog.
   * @param {string} legend
   * @param {string | number | boolean} value
   */
  async set(legend, value) {
    await this.press("settings");
    await this.choose(legend, value);
    await this.press("close");
  }

  /** @param {string[]} places */
  async touch(...places) {
    for (const place of places) await this.tap(this.place(place));
  }

  /** @param {string[]} moves As the engine writes them. */
  async play(...moves) {
    for (const move of moves) {
      if (move === "pass" || move === "swap") await this.tap(this.find(`[data-move="${move}"]`));
      else await this.touch(...move.split("-"));
    }
  }

  /**
   * Two taps in one instant.
   * @param {Locator} target
   */
  async doubleTap(target) {
    const { x, y } = await this.#centre(target);
    const heard = await this.page.evaluate(() => {
      const { probe } = /** @type {Probed} */ (window);
      probe.inputs += 1;
      probe.frozenAt = performance.now();
      return probe.inputs;
    });
    // The reply to the first has come by the second, as it has on a fast machine.
    for (const tap of [1, 2]) {
      await this.page.touchscreen.tap(x, y);
      await this.rest(heard + tap);
    }
    await this.page.evaluate(() => (/** @type {Probed} */ (window).probe.frozenAt = null));
  }

  /**
   * Keeps a finger on a place for as long as `meanwhile` lasts.
   * @param {string} place
   * @param {() => Promise<unknown>} meanwhile
   */
  async hold(place, meanwhile) {
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await this.#centre(this.place(place))] });
    await meanwhile();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.rest();
  }

  /** @param {Locator} target */
  async #centre(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox()) ?? assert.fail("It is not shown");
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Sends text from the console, which is opened if need be, and returns what it answers.
   * @param {string} text
   */
  async enter(text) {
    if (!(await this.find(".console").isVisible())) await this.press("console");
    const before = await this.count(".console-log > *");
    await this.find(".console textarea").focus();
    await this.page.keyboard.insertText(text);
    await this.type("Enter");
    return this.text(`.console-log > :nth-child(n + ${before + 1}):not(.console-typed)`);
  }

  async position() {
    return String(await this.find("[data-position]").getAttribute("data-position"));
  }

  /** Every position that the board has shown since the page was loaded. */
  positions() {
    return this.page.evaluate(() => /** @type {Probed} */ (window).probe.positions);
  }

  /**
   * The board shows what the command line finds after these moves.
   * @param {string} variant
   * @param {string[]} moves
   */
  async shows(variant, ...moves) {
    const state = await this.program.replay(variant, ...moves);
    assert.equal(await this.position(), state.position, `after ${variant} ${moves.join(" ")}`);
    return state;
  }

  /**
   * The same, for a change that no tap of this tab has made.
   * @param {string} variant
   * @param {string[]} moves
   */
  async comesToShow(variant, ...moves) {
    await this.find(`[data-position="${(await this.program.replay(variant, ...moves)).position}"]`).waitFor();
    await this.rest();
  }

  /** @param {string} selector Of places. */
  places(selector = "") {
    return this.find(`[data-place]${selector}`).evaluateAll((places) => places.map((place) => String(place.dataset.place)));
  }

  /**
   * The places on which a sign of that class stands.
   * @param {string} kind
   */
  signed(kind) {
    return this.find(`.signs > .${kind}:has(use)`).evaluateAll((signs) =>
      signs.map((sign) => {
        const [x, y] = sign.style.transform.match(/-?[\d.]+/g) ?? [];
        return document.querySelector(`[data-x="${x}"][data-y="${y}"]`)?.getAttribute("data-place");
      }),
    );
  }

  /**
   * Plays one of the moves that the board shows as legal, and returns it.
   * @param {number} turn Which one, counting round and round.
   */
  async playAny(turn) {
    const pick = (/** @type {string[]} */ places) => places[(turn * 7) % places.length] ?? "pass";
    const first = pick(await this.places(":has(.playable)"));
    await this.play(first);
    const goals = await this.places(".offered");
    if (goals.length === 0) return first;
    await this.touch(pick(goals));
    return `${first}-${pick(goals)}`;
  }
}
