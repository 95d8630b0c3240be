// The tree of moves: the main line as running text, with each side line set in after the move that it replaces.

import { element } from "../dom.js";
import { label } from "../labels.js";
import { refill, scroller } from "./forms.js";

/**
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {{number: number, side: 0 | 1, text: string, marks: string, isTurningPoint: boolean} | null} move
 * @property {string[]} comments
 * @property {number[]} next The main one first.
 */

export const ROOT = 0;

/** Side lines within side lines are set in no further than this. */
const DEEPEST = 4;

export class MoveTree {
  element = scroller("move-tree", "page-study-moves");
  /** @type {Map<number, TreeNode>} */
  #nodes = new Map();
  /** @type {Map<number, number>} */
  #parents = new Map();

  /** @param {(node: number) => void} onVisit */
  constructor(onVisit) {
    this.element.addEventListener("click", ({ target }) => {
      const node = target instanceof Element && target.closest("[data-node]")?.getAttribute("data-node");
      if (node) onVisit(Number(node));
    });
  }

  /** @param {number} node */
  next(node) {
    return this.#nodes.get(node)?.next ?? [];
  }

  /** @param {number} node */
  parent(node) {
    return this.#parents.get(node);
  }

  /** The end of the line that goes on from there. @param {number} node */
  end(node) {
    while (this.next(node).length > 0) node = this.next(node)[0];
    return node;
  }

  /**
   * @param {TreeNode[]} nodes
   * @param {[string, string][]} tags The record's.
   * @param {number} here
   */
  show(nodes, tags, here) {
    this.#nodes = new Map(nodes.map((node) => [node.id, node]));
    this.#parents = new Map(nodes.flatMap(({ id, next }) => next.map((child) => [child, id])));
    const isRedrawn = refill(this.element, [nodes, tags], () => [
      tags.length > 0 && element("p", "record-tags", tags.map(([name, value]) => element("span", {}, element("b", {}, name), ` ${value} `))),
      this.#draw(),
    ]);
    const [before, current] = ["[aria-current]", `[data-node="${here}"]`].map((selector) => this.element.querySelector(selector));
    if (!(current instanceof HTMLElement) || (before === current && !isRedrawn)) return;
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", "-1");
    current.setAttribute("aria-current", "true");
    current.tabIndex = 0;
    if (before && before === document.activeElement) current.focus({ preventScroll: true });
    const { scrollTop, clientHeight } = this.element;
    const isSeen = current.offsetTop >= scrollTop && current.offsetTop + current.offsetHeight <= scrollTop + clientHeight;
    if (!isSeen) this.element.scrollTop = current.offsetTop - (clientHeight - current.offsetHeight) / 2;
  }

  /** A loop rather than a recursion, so that deeply nested lines cannot overflow the stack. */
  #draw() {
    const main = element("div", "line main-line");
    const pending = [{ holder: main, first: ROOT, depth: 0 }];
    for (let line; (line = pending.pop()); ) {
      const { holder, first, depth } = line;
      for (let node = this.#nodes.get(first); node; node = this.#nodes.get(node.next[0])) {
        holder.append(this.#button(node), ...node.comments.map((comment) => element("span", "move-comment", comment)));
        const others = node.id === first ? [] : this.next(this.parent(node.id) ?? ROOT).slice(1);
        for (const other of others) {
          const side = element("div", depth < DEEPEST ? "line side-line" : "line side-line deepest");
          holder.append(side);
          pending.push({ holder: side, first: other, depth: depth + 1 });
        }
      }
    }
    return main;
  }

  /** @param {TreeNode} node */
  #button({ id, move }) {
    const attributes = { type: "button", class: `tree-move side-${move?.side}`, "data-node": String(id), "data-id": `node ${id}`, tabindex: "-1" };
    if (!move) return element("button", attributes, label("page-study-start"));
    const number = element("small", {}, `${move.number}. `);
    const turning = move.isTurningPoint && element("span", { class: "turning-sign", role: "img", "aria-label": label("page-study-turning-point") });
    return element("button", attributes, number, move.text + move.marks, turning);
  }
}
