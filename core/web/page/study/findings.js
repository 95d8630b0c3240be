// What the workbench says of a text: its faults, its rules, its tests, and what a script printed.

import { button, element, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {import("../types.js").Problem & {line: number | null, column: number | null, isWarning: boolean}} Fault */
/** @typedef {{heading: string, sentences: {words: string, key: string | null, value: string | null, before: string | null}[]}} RuleSection */

/**
 * @typedef {object} Rules
 * @property {string} title
 * @property {string | null} about
 * @property {RuleSection[]} sections
 * @property {string[]} notes
 * @property {RuleSection | null} differences Null if it extends no variant.
 * @property {{name: string, value: string, label: string, allowed: string}[]} keys
 */

/**
 * @typedef {object} Tests
 * @property {{name: string, line: number, causes: string[], hasGame: boolean}[]} list
 * @property {string} summary
 * @property {boolean} isCurrent Whether they are those of the present text.
 * @property {string[]} notes
 * @property {boolean} hasFailedGame Whether a random game has gone wrong.
 */

/** More would only bury the first ones. */
const MOST_FAULTS = 12;

/**
 * @param {Fault[]} faults
 * @param {(line: number, column: number) => void} onGoTo
 */
export function faultList(faults, onGoTo) {
  const sorted = [...faults].sort((one, other) => Number(one.isWarning) - Number(other.isWarning));
  return sorted.slice(0, MOST_FAULTS).map(({ cause, place, quote, advice, line, column, isWarning }, index) => {
    const where = line && button({ id: `fault ${index}`, look: "fault-line" }, place, () => onGoTo(line, column ?? 1));
    const elsewhere = !line && place ? [sentence(place), quote && element("pre", {}, quote)] : [];
    const sign = element("span", { role: "img", "aria-label": label(isWarning ? "page-study-warning" : "page-study-error") }, icon(isWarning ? "warning" : "close"));
    return element("div", `fault ${isWarning ? "fault-warning" : "fault-error"}`, sign, element("div", {}, sentence(cause), elsewhere, advice.map(sentence)), where || null);
  });
}

/** @param {RuleSection} section */
function ruleSection({ heading, sentences }) {
  const item = (/** @type {RuleSection["sentences"][0]} */ { words, key, value, before }) => {
    const setting = key && element("code", {}, key, value !== null && ": ", before !== null && [element("del", {}, before), " → "], value);
    return element("li", before === null ? {} : "changed", sentence(words), setting);
  };
  return [element("h3", {}, heading), element("ul", {}, sentences.map(item))];
}

/** @param {Rules} rules */
export function ruleCard({ title, about, sections, notes }) {
  return [element("h2", {}, title), about && sentence(about), ...sections.map(ruleSection), notes.map(sentence)];
}

/** @param {Rules} rules */
export function differenceCard({ differences }) {
  if (!differences) return [sentence(label("page-study-no-parent"))];
  return [ruleSection(differences), differences.sentences.length === 0 && sentence(label("page-study-no-difference"))];
}

/** @param {Rules} rules */
export function keyList({ keys }) {
  const item = (/** @type {Rules["keys"][0]} */ key) => element("li", {}, element("code", {}, `${key.name}: ${key.value}`), " ", element("b", {}, key.label), sentence(key.allowed));
  return [element("ul", "key-list", keys.map(item))];
}

/**
 * @param {Tests} tests
 * @param {(index: number | null) => void} onShow
 * @param {(line: number, column: number) => void} onGoTo
 */
export function testList({ list, summary, notes, hasFailedGame }, onShow, onGoTo) {
  const item = (/** @type {Tests["list"][0]} */ { name, line, causes, hasGame }, /** @type {number} */ index) => {
    const passes = causes.length === 0;
    return element(
      "li",
      `test ${passes ? "test-passed" : "test-failed"}`,
      element("span", { role: "img", "aria-label": label(passes ? "page-study-test-passed" : "page-study-test-failed") }, icon(passes ? "check" : "close")),
      element("div", {}, element("b", {}, name), causes.map(sentence)),
      button({ id: `test-line ${index}`, icon: "code", look: "round quiet" }, label("page-study-test-line"), () => onGoTo(line, 1)),
      button({ id: `test ${index}`, icon: "eye", look: "round quiet", disabled: !hasGame }, label("page-study-test-show"), () => onShow(index)),
    );
  };
  return [
    element("h3", {}, summary),
    element("ul", "test-list", list.map(item)),
    notes.map(sentence),
    hasFailedGame && button({ id: "failed-game", icon: "eye" }, label("page-study-failed-game"), () => onShow(null)),
  ];
}
