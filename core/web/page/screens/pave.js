// Laying Kulami's tiles by hand: a tap on one corner of a tile, then one on the opposite corner.

import { Board } from "../board/board.js";
import { button, debounced, drawing, element, fill, sentence } from "../dom.js";
import { label } from "../labels.js";
import { feedbackCard } from "../talk.js";

/** @typedef {{still: import("../types.js").Still, stock: {svg: string, count: number, label: string}[]}} PaveView */

/** @param {PaveView["stock"]} stock */
export function tilesLeft(stock) {
  const tiles = stock.map(({ svg, count, label: name }) => element("span", { class: "stock-tile", role: "img", "aria-label": name }, drawing(svg), `×${count}`));
  return element("div", "stock", tiles);
}

/**
 * @param {import("../types.js").Context} context
 * @param {string} variant
 * @returns {import("../types.js").Screen<PaveView>}
 */
export function pave(context, variant) {
  const surface = element("div", "table-board");
  const instruction = element("div", "instruction");
  const rest = element("div");
  const words = element("div", { class: "words", "data-read": "", "aria-live": "polite" }, instruction, rest);
  /** @type {string | null} */
  let corner = null;

  /** @param {string | null} place */
  const choose = (place) => {
    corner = place;
    board.refuse([]);
    board.select(place ? [place] : []);
    fill(instruction, sentence(label(place ? "page-pave-second" : "page-pave-first")));
  };
  const board = new Board(surface, {
    onTap(place) {
      if (corner && corner !== place) context.act({ kind: "lay", corners: [corner, place] });
      choose(corner ? null : place);
    },
  });
  const tools = element(
    "div",
    "tools",
    button({ id: "undo", icon: "undo", look: "tool" }, label("page-undo"), debounced(() => context.act({ kind: "takeBackTile" }))),
    button({ id: "complete", icon: "dice", look: "tool" }, label("page-pave-complete"), () => context.act({ kind: "completePaving" })),
  );
  return {
    name: "pave",
    element: element("div", { class: "table", "data-family": "kulami" }, surface, element("div", "panel", words, tools)),
    opening: { kind: "beginLaying", variant },
    show({ still, stock }, feedback) {
      context.entitle(label("page-paving"), `/new/${variant}`);
      board.show(still);
      choose(null);
      board.refuse(feedback?.refused ?? []);
      fill(rest, feedbackCard(feedback), tilesLeft(stock));
    },
  };
}
