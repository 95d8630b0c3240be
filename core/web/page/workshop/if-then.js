// A game's if-then rules, and the two lists from which one is built.

import { openDialog } from "../dialogs.js";
import { button, element, sentence } from "../dom.js";
import { label } from "../labels.js";
import { stepper } from "./parts.js";

/**
 * @typedef {object} Kind A kind of condition.
 * @property {string} name
 * @property {string} label
 * @property {{name: string, detail: string | null, words: string}[]} conditions
 * @property {{name: string, words: string}[]} effects As they are worded after such a condition.
 */

/**
 * @typedef {object} IfThenView
 * @property {string | null} bar Why this game cannot have such rules.
 * @property {{condition: string, effect: string, sentence: string}[]} rules
 * @property {Kind[]} kinds
 * @property {[hook: string, source: string][]} code
 */

/** Within a kind, the condition that is offered first: neither the rarest nor the commonest. */
const USUAL_RANK = 2;

export class IfThenBuilder {
  /** The rule that is being built, and the index that it will have. @type {{index: number, condition: string, effect: string} | null} */
  #draft = null;
  /** The list that is open. @type {"condition" | "effect" | null} */
  #list = null;
  #put;
  #redraw;

  /**
   * @param {(index: number, rule: string[] | null) => void} onPut
   * @param {() => void} redraw
   */
  constructor(onPut, redraw) {
    this.#put = onPut;
    this.#redraw = redraw;
  }

  /** What it shows, so that the form goes back to its top when that changes. */
  get part() {
    return this.#draft ? `builder ${this.#list}` : null;
  }

  close() {
    this.#draft = null;
  }

  /**
   * @param {{index: number, condition: string, effect: string} | null} draft
   * @param {"condition" | "effect" | null} list
   */
  #show(draft, list = null) {
    this.#draft = draft;
    this.#list = list;
    this.#redraw();
  }

  /** @param {IfThenView} view */
  list({ bar, rules, code }) {
    const entry = (/** @type {IfThenView["rules"][0]} */ rule, /** @type {number} */ index) =>
      element(
        "div",
        "if-then",
        sentence(rule.sentence),
        button({ id: `change ${index}`, icon: "pencil", look: "round" }, label("page-invent-change-rule"), () => this.#show({ ...rule, index })),
        button({ id: `remove ${index}`, icon: "trash", look: "round" }, label("page-invent-remove-rule"), () => this.#put(index, null)),
      );
    const add = () => this.#show({ index: rules.length, condition: "", effect: "" }, "condition");
    return [
      ...rules.map(entry),
      bar ? element("p", "how", bar) : button({ id: "add-rule", icon: "plus", look: "second" }, label("page-invent-add-rule"), add),
      code.length > 0 && button({ id: "code", icon: "console" }, label("page-invent-code"), () => showCode(code)),
    ];
  }

  /** @param {IfThenView} view */
  builder({ kinds }) {
    const draft = this.#draft;
    if (!draft) return [];
    const kind = kinds.find(({ conditions }) => conditions.some(({ name }) => name === draft.condition));
    const when = element("h2", {}, `${label("page-invent-when")}…`);
    const giveUp = button({ id: "give-up", icon: "close" }, label("page-draft-give-up"), () => this.#show(null));
    if (!kind || this.#list === "condition") {
      const choose = (/** @type {Kind} */ { conditions }) => {
        const condition = (conditions[USUAL_RANK] ?? conditions[0]).name;
        this.#show({ ...draft, condition }, draft.effect ? null : "effect");
      };
      return [when, ...kinds.map((other) => button({ id: `when ${other.name}`, look: "phrase", pressed: other === kind }, other.label, () => choose(other))), giveUp];
    }
    const rank = kind.conditions.findIndex(({ name }) => name === draft.condition);
    const { words, detail } = kind.conditions[rank];
    const step = (/** @type {number} */ by) => {
      const other = kind.conditions[rank + by];
      return other ? () => this.#show({ ...draft, condition: other.name }, this.#list) : null;
    };
    const effect = this.#list ? null : kind.effects.find(({ name }) => name === draft.effect);
    const effects = kind.effects.map((other) => button({ id: `then ${other.name}`, look: "phrase", pressed: other.name === draft.effect }, other.words, () => this.#show({ ...draft, effect: other.name })));
    const keep = () => {
      this.#put(draft.index, [draft.condition, draft.effect]);
      this.#show(null);
    };
    return [
      when,
      button({ id: "condition", icon: "pencil", look: "phrase chosen" }, words, () => this.#show(draft, "condition")),
      detail && stepper("detail", label("page-invent-which-one"), detail, [step(-1), step(1)]),
      element("h2", {}, `${label("page-invent-then")}…`),
      ...(effect ? [button({ id: "effect", icon: "pencil", look: "phrase chosen" }, effect.words, () => this.#show(draft, "effect"))] : effects),
      element("div", "buttons", effect && button({ id: "keep-rule", icon: "check", look: "primary" }, label("page-invent-keep-rule"), keep), giveUp),
    ];
  }
}

/** @param {IfThenView["code"]} code */
function showCode(code) {
  const title = label("page-invent-code");
  const hooks = code.flatMap(([hook, source]) => [element("h3", {}, element("code", {}, hook)), element("pre", {}, source)]);
  openDialog(title, element("div", { class: "dialog-body hook-code", tabindex: "0", role: "group", "aria-label": title }, hooks));
}
