// Printing: the choice of a classroom page, then that page beside its settings.

import { button, choiceOf, element, fill, sentence } from "../dom.js";
import { field } from "../fields.js";
import { label } from "../labels.js";
import { numberField, picker } from "./parts.js";
import { Paper, showSlides } from "./preview.js";

/** @typedef {import("./preview.js").Sheet & {players: {side: string, name: string | null}[] | null}} Sheet */

/**
 * @typedef {object} Kind
 * @property {import("../icons.js").IconName} picture
 * @property {string} name The id of a label, as are the next three.
 * @property {string} about
 * @property {string} asks
 * @property {string} [lacks] What is said when there is nothing to choose from.
 * @property {string} list What the page can be of.
 */

/** By the word in their address. @type {Record<string, Kind>} */
export const KINDS = {
  rules: { picture: "rules", name: "page-print-rules", about: "page-print-rules-about", asks: "page-tournament-game", list: "games" },
  simple: { picture: "eye", name: "page-print-simple", about: "page-print-simple-about", asks: "page-tournament-game", list: "games" },
  board: { picture: "dice", name: "page-print-board", about: "page-print-board-about", asks: "page-tournament-game", list: "games" },
  tiles: { picture: "tiles", name: "page-print-tiles", about: "page-print-tiles-about", asks: "page-tournament-game", list: "pavings" },
  worksheet: { picture: "pencil", name: "page-print-worksheet", about: "page-print-worksheet-about", asks: "page-print-lesson", list: "lessons" },
  exercises: { picture: "puzzle", name: "page-print-exercises", about: "page-print-exercises-about", asks: "page-tournament-game", list: "games" },
  slides: { picture: "screen", name: "page-print-slides", about: "page-print-slides-about", asks: "page-print-lesson", list: "lessons" },
  game: { picture: "heart", name: "page-print-game", about: "page-print-game-about", asks: "page-print-record", lacks: "page-print-no-game", list: "records" },
  diploma: { picture: "learn", name: "page-print-diploma", about: "page-print-diploma-about", asks: "page-print-for", lacks: "page-print-no-child", list: "children" },
  standings: { picture: "trophy", name: "page-print-standings", about: "page-print-standings-about", asks: "page-print-tournament", lacks: "page-print-no-tournament", list: "tournaments" },
  pairings: { picture: "tally", name: "page-print-pairings", about: "page-print-pairings-about", asks: "page-print-names", list: "names" },
};

export class PrintScreen {
  name = "desk";
  opening = { kind: "look" };
  #fields = element("div", "desk-column");
  #players = element("div", "desk-fields");
  #status = element("div", { class: "quiet-note", role: "status" });
  #preview = element("div", { class: "print-preview", tabindex: "0", role: "group" });
  #paper = new Paper();
  /** @type {HTMLIFrameElement | null} */
  #slides = null;
  #isStarted = false;
  #hasSheet = false;
  /** How many times the page has been asked for. */
  #fetches = 0;
  #order;
  #kind;
  #go;
  #context;

  /**
   * @param {import("../types.js").Context} context
   * @param {string} page One of `KINDS`.
   * @param {string} subject Blank for the first that there is.
   * @param {string[]} themes Of exercises.
   */
  constructor(context, page, subject, themes) {
    this.#context = context;
    this.#kind = KINDS[page];
    this.#order = { page, subject, themes, draws: false, names: /** @type {string[] | null} */ (null), list: "", boards: 1 };
    this.#go = page === "slides"
      ? button({ id: "print", icon: "screen", look: "primary large", disabled: true }, label("page-print-full-screen"), () => this.#project())
      : button({ id: "print", icon: "print", look: "primary large", disabled: true }, label("page-print-go"), () => print());
    this.#preview.ariaLabel = label("page-print-preview");
    this.element = element("div", "printing", element("div", { class: "print-settings", "data-read": "" }, this.#fields, this.#players, this.#go, this.#status), this.#preview);
  }

  details() {
    return { desk: { at: "print", list: this.#kind.list } };
  }

  leave() {
    this.#paper.remove();
  }

  /**
   * @param {{groups: import("./parts.js").Group[]}} view
   * @param {(import("../types.js").Feedback & {sheet?: Sheet | null}) | null} feedback
   */
  show({ groups }, feedback) {
    this.#context.entitle(label(this.#kind.name), "/print");
    if (!this.#isStarted) this.#start(groups);
    const sheet = feedback?.sheet;
    if (!sheet) return;
    this.#hasSheet = true;
    if (this.#order.page === "slides") {
      this.#slides = showSlides(this.#preview, sheet, label(this.#kind.name));
    } else {
      fill(this.#preview, this.#paper.element);
      this.#paper.show(sheet);
    }
    if (sheet.players && !this.#order.names) this.#askNames(sheet.players);
  }

  /** The settings are made once, so that a reply never takes one from under a finger. @param {import("./parts.js").Group[]} groups */
  #start(groups) {
    const [order, { asks, lacks }] = [this.#order, this.#kind];
    const choices = groups.flatMap((group) => group.choices);
    if (choices.length === 0 && lacks) return fill(this.#fields, sentence(label(lacks)));
    this.#isStarted = true;
    if (order.page === "pairings") return this.#askEntrants(choices.map(({ title }) => title));
    order.subject ||= choices[0].name;
    const unlisted = choices.some(({ name }) => name === order.subject) ? [] : [{ name: order.subject, title: label("page-print-this") }];
    const choose = (/** @type {string} */ subject) => {
      this.#context.correct(`/print/${order.page}/${subject}`);
      this.#fetch({ subject, themes: [], names: null });
    };
    const answering = element("div");
    const drawAnswering = () => {
      const ways = [{ value: false, label: label("page-print-writing") }, { value: true, label: label("page-print-drawing") }];
      fill(answering, choiceOf(label("page-print-answering"), ways, order.draws, (draws) => [this.#fetch({ draws }), drawAnswering()]));
    };
    drawAnswering();
    fill(this.#fields, picker(asks, [{ heading: null, choices: unlisted }, ...groups], order.subject, choose), ["worksheet", "exercises"].includes(order.page) && answering);
    this.#fetch({});
  }

  /** @param {string[]} names Those of the class. */
  #askEntrants(names) {
    const list = element("textarea", { rows: "6", "data-id": "names", spellcheck: "false" }, names.join("\n"));
    const boards = Math.max(1, Math.floor(names.length / 2));
    list.addEventListener("change", () => this.#fetch({ list: list.value }));
    fill(this.#fields, field(label(this.#kind.asks), list), numberField("page-tournament-boards", { value: boards, step: 1, most: 20 }, (value) => this.#fetch({ boards: value })));
    Object.assign(this.#order, { list: list.value, boards });
    if (names.length > 1) this.#fetch({});
  }

  /** @param {NonNullable<Sheet["players"]>} players */
  #askNames(players) {
    const inputs = players.map(({ name }, side) => element("input", { type: "text", "data-id": `player ${side}`, maxlength: "60", value: name ?? "" }));
    this.#order.names = inputs.map(({ value }) => value);
    for (const input of inputs) input.addEventListener("change", () => this.#fetch({ names: inputs.map(({ value }) => value) }));
    fill(this.#players, inputs.map((input, side) => field(players[side].side, input)));
  }

  /** Asks for the page again. If it fails, the one before must not be printed in its place. @param {object} changes */
  async #fetch(changes) {
    const order = Object.assign(this.#order, changes);
    const number = (this.#fetches += 1);
    this.#go.disabled = true;
    this.#preview.ariaBusy = "true";
    this.#hasSheet = false;
    fill(this.#status, label("page-print-preparing"));
    await this.#context.act({ kind: "print", order, identity: String(number) });
    if (number !== this.#fetches) return;
    if (!this.#hasSheet) fill(this.#preview);
    this.#go.disabled = !this.#hasSheet;
    this.#preview.ariaBusy = "false";
    fill(this.#status, this.#hasSheet && order.page !== "slides" && label("page-print-advice"));
  }

  #project() {
    this.#slides?.contentDocument?.documentElement.requestFullscreen().catch(() => {});
    this.#slides?.focus();
  }
}
