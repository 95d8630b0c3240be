// A study's result, or a script's: sentences, tables and charts; and saving it.

import { button, element, sentence } from "../dom.js";
import { label } from "../labels.js";
import { scroller } from "./forms.js";
import { askToSave } from "./saving.js";

/**
 * @typedef {{kind: "heading" | "sentence" | "note" | "verbatim", text: string}
 *   | {kind: "table", header: string[], rows: string[][]} | {kind: "chart", text: string, svg: string}} Block
 */

/** `names` has a free file name for each format that it can be saved in. @typedef {{title: string, blocks: Block[], names: Record<string, string>}} Report */

/** A chart's lettering is this many of its units high. */
const CHART_FONT = 13;

/** A cell of this many characters at most, such as a figure and its margin, stays on one line. */
const SHORT_CELL = 16;

const FORMATS = { page: "page-study-save-page", csv: "page-study-save-csv", text: "page-study-save-text" };

/**
 * The width to lay charts out for, so that in `holder` their lettering is as large as the text.
 * @param {HTMLElement} holder
 */
export function chartWidth(holder) {
  const fontSize = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.8;
  return Math.round(((holder.clientWidth || Math.min(innerWidth, 700)) - 2 * fontSize) * (CHART_FONT / fontSize));
}

/** @param {Block} block */
export function blockElement(block) {
  if (block.kind === "table") {
    const head = element("tr", {}, block.header.map((cell) => element(cell ? "th" : "td", {}, cell)));
    const rows = block.rows.map((row) => element("tr", {}, row.map((cell) => element("td", cell.length <= SHORT_CELL ? "short" : {}, cell))));
    const holder = scroller("report-table", "page-study-table");
    holder.append(element("table", {}, element("thead", {}, head), element("tbody", {}, rows)));
    return holder;
  }
  if (block.kind === "chart") {
    const chart = element("div");
    // The markup is the engine's, which escapes every word in it.
    chart.innerHTML = block.svg;
    return element("figure", "report-chart", block.text && element("figcaption", {}, block.text), chart);
  }
  if (block.kind === "heading") return element("h3", {}, block.text);
  if (block.kind === "verbatim") return element("pre", { class: "printed", tabindex: "0" }, block.text);
  const made = sentence(block.text);
  made.className = `report-${block.kind}`;
  return made;
}

/**
 * @param {Report} report
 * @param {(action: import("../types.js").Action) => Promise<any>} send
 */
export function saveButtons({ names }, send) {
  const saver = (/** @type {string} */ format, /** @type {string} */ name) => () =>
    askToSave({ name, save: (to) => send({ kind: "saveReport", format, to }), text: async () => (await send({ kind: "reportText", format }))?.text ?? null });
  const buttons = Object.entries(FORMATS).map(([format, id]) => format in names && button({ id: `save ${format}`, icon: "save" }, label(id), saver(format, names[format])));
  return element("div", "buttons", buttons);
}
