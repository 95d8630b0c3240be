// The rules of an invented game, each as a sentence that opens on the values that it can take.

import { button, element } from "../dom.js";
import { label } from "../labels.js";
import { instruction, stepper } from "./parts.js";

/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} label
 * @property {string} value
 * @property {string} sentence
 * @property {boolean} isChanged
 * @property {{value: string, sentence: string, isChosen: boolean}[]} choices
 * @property {(string | null)[] | null} steps The number below and the number above, if the rule takes one.
 * @property {{count: number, isChosen: boolean, value: string | null}[] | null} ticks If it takes several.
 */

/** @typedef {{easy: Rule[], sections: {heading: string, rules: Rule[]}[]}} RulesView */

export class RuleList {
  /** The key of the rule that is open. */
  #open = "";
  #showsAll = false;
  #set;
  #redraw;

  /**
   * @param {(key: string, value: string) => void} onSet
   * @param {() => void} redraw
   */
  constructor(onSet, redraw) {
    this.#set = onSet;
    this.#redraw = redraw;
  }

  /** @param {RulesView} view */
  form({ easy, sections }) {
    const showsAll = this.#showsAll || easy.length === 0;
    const others = sections.flatMap(({ heading, rules }) => {
      const shown = rules.filter((rule) => showsAll || rule.isChanged);
      return shown.length > 0 ? [element("h2", {}, heading), ...shown.map((rule) => this.#entry(rule))] : [];
    });
    const more = button({ id: "more-rules", icon: "plus" }, label("page-invent-more-rules"), () => {
      this.#showsAll = true;
      this.#redraw();
    });
    return [instruction("page-invent-how-rules"), ...easy.map((rule) => this.#entry(rule)), ...others, !showsAll && more];
  }

  /** @param {Rule} rule */
  #entry(rule) {
    const isOpen = rule.key === this.#open;
    const name = element("b", "rule-name", rule.label, rule.isChanged && element("span", "rule-badge", label("page-invent-changed")));
    const head = button({ id: `rule ${rule.key}`, look: "rule-head" }, [name, element("span", {}, rule.sentence)], () => {
      this.#open = isOpen ? "" : rule.key;
      this.#redraw();
      document.querySelector(".rule.open")?.scrollIntoView({ block: "nearest" });
    });
    head.ariaExpanded = String(isOpen);
    return element("div", `rule ${isOpen ? "open" : ""}`, head, isOpen && this.#values(rule));
  }

  /** @param {Rule} rule */
  #values({ key, label: legend, value: now, choices, steps, ticks }) {
    const set = (/** @type {string | null} */ value) => (value === null ? null : () => this.#set(key, value));
    const counts = ticks?.map(({ count, isChosen, value }) => button({ id: `${key} ${count}`, look: "key", pressed: isChosen }, String(count), () => set(value)?.()));
    return element(
      "div",
      "rule-values",
      steps && stepper(key, legend, now, [set(steps[0]), set(steps[1])]),
      counts && element("div", "pad", counts),
      choices.map((choice) => button({ id: `${key} ${choice.value}`, look: "phrase", pressed: choice.isChosen }, choice.sentence, () => this.#set(key, choice.value))),
    );
  }
}
