// Measuring a game: a form, then what `stats`, `compare`, `sweep` or `league` finds.

import { button, choiceOf, element, fill, sentence } from "../dom.js";
import { dropDown, field, textInput } from "../fields.js";
import { label } from "../labels.js";
import { stop } from "../program.js";
import { feedbackCard } from "../talk.js";
import { form, refill, submitButton, variantOptions } from "./forms.js";
import { measures } from "./memory.js";
import { CallQueue } from "./queue.js";
import { blockElement, chartWidth, saveButtons } from "./report.js";

/** @typedef {"stats" | "compare" | "sweep" | "league"} Tool */

/** `values` is a list of them to try. @typedef {{name: string, label: string, allowed: string, value: string, values: string}} Key */

/**
 * @typedef {object} MeasureView
 * @property {import("./forms.js").VariantGroup[]} variants
 * @property {string} variant The one that `keys` are those of.
 * @property {Key[]} keys
 * @property {{name: string, label: string}[]} players
 * @property {import("./report.js").Report | null} report The last that this tool made.
 */

/** @type {Record<Tool, string>} */
const TITLES = { stats: "page-study-stats", compare: "page-study-compare", sweep: "page-study-sweep", league: "page-study-league" };

/** What stands in the place of a result. @type {Record<Tool, string>} */
const ABOUT = { stats: "page-study-stats-how", compare: "page-study-compare-how", sweep: "page-study-sweep-how", league: "page-study-league-how" };

export class MeasureScreen {
  opening = { kind: "look" };
  #fields = element("div", "study-form");
  #start = element("div");
  #said = element("div", { role: "status" });
  #report = element("section", "chapter report");
  /** @type {MeasureView | null} */
  #view = null;
  #isRunning = false;
  #calls;

  /**
   * @param {import("../types.js").Context} context
   * @param {Tool} tool
   * @param {string} variant Empty for the one last chosen.
   */
  constructor(context, tool, variant) {
    this.name = tool;
    this.#calls = new CallQueue(context, () => null);
    if (variant) measures.set({ variant, changes: [], from: "" });
    context.correct(`/study/${tool}`);
    context.entitle(label(TITLES[tool]), "/study");
    this.element = element("div", "sheet measure", form("chapter", () => this.#run(), this.#fields, this.#start), element("div", "measure-result", this.#said, this.#report));
    this.element.hidden = true;
  }

  details() {
    return { variant: measures.value.variant, width: chartWidth(this.#report) };
  }

  leave() {
    this.#calls.close();
    if (this.#isRunning) stop();
  }

  /**
   * @param {MeasureView} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    const isFirst = !this.#view;
    this.#view = view;
    this.element.hidden = false;
    // What was remembered may be of another folder, or of another family.
    const { variant, changes, varied } = measures.value;
    const isKnown = (/** @type {[string, string]} */ [key]) => view.keys.some(({ name }) => name === key);
    const [first] = view.keys.filter(({ name }) => name === "seeds").concat(view.keys);
    if (view.variant !== variant && this.#calls.isBehind) return;
    measures.set({ variant: view.variant, changes: changes.filter(isKnown), varied: varied.some(isKnown) ? varied.filter(isKnown) : [[first.name, first.values]] });
    fill(this.#said, feedbackCard(feedback));
    this.#draw();
    this.#calls.hear(feedback);
    // Only now is it known how wide the charts are.
    if (isFirst && view.report) this.#calls.send({ kind: "look" });
  }

  async #run() {
    if (this.#isRunning || !this.#view) return;
    const { variant, changes, from, games, other, varied, solves } = measures.value;
    const isPlayed = this.name !== "sweep" || !solves;
    const request = { kind: "measure", variant, changes, from, other, varied, solves, games: isPlayed && games ? Number(games) : null, players: isPlayed ? this.#players() : [] };
    this.#isRunning = true;
    this.#draw();
    await this.#calls.send(request);
    this.#isRunning = false;
    this.#draw();
    if (this.#report.getBoundingClientRect().top > innerHeight / 2) this.#report.scrollIntoView();
  }

  /** Those of the chosen players that there still are. */
  #players() {
    const { pair, entrants } = measures.value;
    const names = this.#view?.players.map(({ name }) => name) ?? [];
    if (this.name === "league") return names.filter((name) => entrants.includes(name));
    return names.includes(pair[0]) ? [pair[0], names.includes(pair[1]) ? pair[1] : pair[0]] : [];
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const { variant, changes, varied, solves } = measures.value;
    // What is typed is left out, so that a field is not drawn again under the cursor.
    const shape = [view.variants, view.keys, view.players, variant, [changes, varied].map((rows) => rows.map(([key]) => key)), solves, this.#players()];
    refill(this.#fields, shape, () => this.#form(view));
    refill(this.#start, this.#isRunning, () => [
      this.#isRunning ? button({ id: "run", icon: "stop", look: "wide" }, label("page-stop"), stop) : submitButton({ id: "run", icon: "play", look: "primary wide" }, label("page-study-run")),
    ]);
    const { report } = view;
    refill(this.#report, [report, this.#isRunning], () => {
      if (this.#isRunning) return [sentence(label("page-busy"))];
      if (!report) return [sentence(label(ABOUT[this.name]))];
      return [element("h2", {}, report.title), report.blocks.map(blockElement), saveButtons(report, (action) => this.#calls.send(action))];
    });
  }

  /** @param {Partial<typeof measures.value>} changes */
  #set(changes) {
    measures.set(changes);
    this.#draw();
  }

  /** @param {MeasureView} view */
  #form({ variants, keys, players }) {
    const chosen = measures.value;
    const chooseVariant = (/** @type {string} */ variant) => {
      measures.set({ variant });
      this.#calls.send({ kind: "look" });
    };
    const games = element("input", { type: "number", "data-id": "games", min: "1", max: "1000000000", placeholder: label("page-study-usual") });
    games.value = chosen.games;
    games.addEventListener("input", () => measures.set({ games: games.value }));
    const start = textInput("from", chosen.from, (from) => measures.set({ from }));
    if (keys.some(({ name }) => name === "seeds")) start.placeholder = label("page-study-or-random");
    const methods = [{ value: false, label: label("page-study-by-games") }, { value: true, label: label("page-study-by-solving") }];
    const others = [new Option(label("page-study-its-parent"), ""), ...variantOptions(variants)];
    const other = dropDown("other", others, chosen.other, (name) => measures.set({ other: name }));
    measures.set({ other: other.value });
    const isPlayed = this.name !== "sweep" || !chosen.solves;
    return [
      field(label("page-study-variant"), dropDown("variant", variantOptions(variants), chosen.variant, chooseVariant)),
      this.name === "sweep" && this.#ruleRows("varied", keys),
      this.#ruleRows("changes", keys),
      this.name === "compare" && field(label("page-study-compared-with"), other),
      this.name === "sweep" && choiceOf(label("page-study-method"), methods, chosen.solves, (solves) => this.#set({ solves })),
      this.name === "league" ? this.#entrants(players) : isPlayed && this.#pair(players),
      isPlayed && field(label(this.name === "league" ? "page-study-games-each" : "page-study-games"), games),
      field(label("page-study-from-position"), start),
    ];
  }

  /**
   * A row for each rule that is changed, or that takes several values in turn.
   * @param {"changes" | "varied"} part
   * @param {Key[]} keys
   */
  #ruleRows(part, keys) {
    const rows = () => measures.value[part];
    const rowOf = (/** @type {Key} */ key) => /** @type {[string, string]} */ ([key.name, part === "varied" ? key.values : key.value]);
    const withRow = (/** @type {number} */ index, /** @type {[string, string][]} */ row) => ({ [part]: [...rows().slice(0, index), ...row, ...rows().slice(index + 1)] });
    const unused = keys.filter(({ name }) => rows().every(([key]) => key !== name));
    const drawRow = (/** @type {[string, string]} */ [name, value], /** @type {number} */ index) => {
      const offered = keys.filter((key) => key.name === name || unused.includes(key));
      const choose = (/** @type {string} */ other) => this.#set(withRow(index, keys.filter((key) => key.name === other).map(rowOf)));
      const select = dropDown(`${part} key ${index}`, offered.map((key) => new Option(`${key.label} (${key.name})`, key.name)), name, choose);
      const input = textInput(`${part} value ${index}`, value, (typed) => measures.set(withRow(index, [[name, typed]])));
      select.ariaLabel = label("page-study-rule");
      input.ariaLabel = name;
      const remove = button({ id: `${part} remove ${index}`, icon: "trash", look: "round quiet", disabled: part === "varied" && rows().length === 1 }, label("page-study-remove"), () => this.#set(withRow(index, [])));
      return element("div", "text-field rule-row", select, remove, input, sentence(keys.find((key) => key.name === name)?.allowed ?? ""));
    };
    const add = () => this.#set(withRow(rows().length, unused.slice(0, 1).map(rowOf)));
    const [legend, adding] = part === "varied" ? ["page-study-varied", "page-study-vary-another"] : ["page-study-changes", "page-study-change-rule"];
    const addButton = unused.length > 0 && button({ id: `${part} add`, icon: "plus" }, label(adding), add);
    return rows().length === 0 ? addButton : element("fieldset", "choice study-form", element("legend", {}, label(legend)), rows().map(drawRow), addButton);
  }

  /** @param {MeasureView["players"]} players */
  #pair(players) {
    const options = () => players.map((player) => new Option(player.label, player.name));
    const [first = "", second = ""] = this.#players();
    return element(
      "div",
      "study-form",
      field(label(first ? "page-study-first-player" : "page-study-players"), dropDown("first", [new Option(label("page-study-usual-players"), ""), ...options()], first, (name) => this.#set({ pair: [name, second] }))),
      first && field(label("page-study-second-player"), dropDown("second", options(), second, (name) => this.#set({ pair: [first, name] }))),
    );
  }

  /** @param {MeasureView["players"]} players */
  #entrants(players) {
    const chosen = this.#players();
    const toggle = (/** @type {string} */ name) => this.#set({ entrants: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
    const buttons = players.map(({ name, label: words }) => button({ id: `entrant ${name}`, icon: chosen.includes(name) ? "check" : "plus", pressed: chosen.includes(name) }, words, () => toggle(name)));
    return element("fieldset", "choice", element("legend", {}, label("page-study-players")), element("div", "file-list", buttons));
  }
}
