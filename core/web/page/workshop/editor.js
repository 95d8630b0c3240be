// A board that is set by tapping, in any family. Each tap becomes a touch, and the program says what the board then is.

import { Board } from "../board/board.js";
import { button, choiceOf, drawing, element, sentence } from "../dom.js";
import { label } from "../labels.js";
import { tilesLeft } from "../screens/pave.js";
import { doubt, instruction, stepper } from "./parts.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {{still: import("../types.js").Still, canUndo: boolean, doubt?: string | null}} Common */
/** @typedef {Common & {sides: [string, string], constraint: string[]}} Pieces */
/** @typedef {{round: {most: number, number: number}, closed: {most: number, counts: number[], legends: string[]}}} Rounds */
/** @typedef {Pieces & Rounds & {stage: "sowing", order: string[], canClaim: boolean}} SowingView */
/** @typedef {Pieces & {stage: "kulami"}} KulamiView */
/** @typedef {Pieces & {stage: "samourai", anzen: {most: number, uses: number[], legends: string[]}, hasLastMove: boolean}} SamouraiView */
/** @typedef {Common & import("../screens/pave.js").PaveView & {stage: "tiles"}} TilesView */
/** @typedef {Common & {stage: "ground", size: [number, number], brushes: {name: string, label: string, svg: string, count: number}[]}} GroundView */
/** @typedef {SowingView | KulamiView | SamouraiView | TilesView | GroundView} SketchView */

/** @param {string[]} order The top row, the bottom row, then the two stores. */
function bottomFirst(order) {
  const pits = order.length / 2 - 1;
  return [...order.slice(pits, -2), ...order.slice(0, pits), ...order.slice(-2)];
}

export class BoardEditor {
  element = element("div", "table-board");
  #board = new Board(this.element, { onTap: (place) => this.#tap(place) });
  /** @type {SketchView | null} */
  #view = null;
  /** What a tap puts down: a side (`0`, `1`), a mark, or a kind of square. */
  #tool = "0";
  /** The pit that the numbers go to, or the first of two taps. @type {string | null} */
  #chosen = null;
  /** The tens that wait for their units. */
  #tens = 0;
  /** Whether the typing began at the left of the bottom row, so that the top row comes second. */
  #isBottomFirst = false;
  #touch;
  #redraw;
  #mayDrawGround;

  /**
   * @param {(touch: string | object) => void} onTouch
   * @param {() => void} redraw Asks the screen to draw the form again.
   * @param {boolean} mayDrawGround Whether the squares of Samouraï may be changed.
   */
  constructor(onTouch, redraw, mayDrawGround = true) {
    this.#touch = onTouch;
    this.#redraw = redraw;
    this.#mayDrawGround = mayDrawGround;
    this.#board.setView({ lying: true });
  }

  /** @param {SketchView | null} view Null when the editor is put away. */
  show(view) {
    const isNew = view?.stage !== this.#view?.stage;
    const isRedrawn = view?.still.svg !== this.#view?.still.svg;
    this.#view = view;
    if (!view) return;
    if (isNew) this.#tool = view.stage === "ground" ? view.brushes[0].name : "0";
    if (isNew) this.#isBottomFirst = false;
    if (isRedrawn) this.#board.show(view.still);
    this.#choose(isNew ? (view.stage === "sowing" ? view.order[0] : null) : this.#chosen, isNew ? 0 : this.#tens);
  }

  /** @param {string | null} place */
  #choose(place, tens = 0) {
    this.#chosen = place;
    this.#tens = tens;
    this.#board.select(place ? [place] : []);
  }

  /** @param {string} place */
  #tap(place) {
    const [stage, tool, first] = [this.#view?.stage, this.#tool, this.#chosen];
    if (stage === "sowing") {
      if (place === first) this.#touch({ addSeeds: [place, 1] });
      this.#isBottomFirst = this.#view?.stage === "sowing" && place === bottomFirst(this.#view.order)[0];
      this.#choose(place);
    } else if (stage === "tiles" || tool === "journey") {
      if (first && first !== place) this.#touch({ [stage === "tiles" ? "tile" : "journey"]: [first, place] });
      this.#choose(first ? null : place);
      this.#redraw();
    } else if (stage === "ground") this.#touch({ terrain: [place, tool] });
    else if (tool.startsWith("last")) this.#touch({ lastMarble: [place, Number(tool === "last-but-one")] });
    else this.#touch({ piece: [place, Number(tool)] });
  }

  /** @returns {Child[]} */
  form() {
    const view = this.#view;
    switch (view?.stage) {
      case "sowing":
        return [instruction("page-sketch-how-sowing"), this.#keypad(view), this.#turn(view), doubt(view.doubt), ...this.#rounds(view)];
      case "kulami":
        return this.#marbles(view);
      case "samourai":
        return this.#samurai(view);
      case "tiles":
        return [instruction(this.#chosen ? "page-pave-second" : "page-pave-first"), tilesLeft(view.stock)];
      case "ground":
        return this.#ground(view);
      default:
        return [];
    }
  }

  /**
   * @param {() => void} onDone
   * @param {(() => void) | null} onGiveUp
   */
  tools(onDone, onGiveUp = null) {
    const stage = this.#view?.stage;
    const isDrawing = stage === "tiles" || stage === "ground";
    const touch = (/** @type {string} */ name) => () => this.#touch(name);
    const giveUp = isDrawing ? touch("dropDrawing") : onGiveUp;
    return [
      button({ id: "undo", icon: "undo", look: "tool", disabled: !this.#view?.canUndo }, label("page-undo"), touch("undo")),
      stage !== "tiles" && button({ id: "clear", icon: "empty", look: "tool" }, label("page-sketch-clear"), touch("clear")),
      !isDrawing && stage !== "kulami" && button({ id: "reset", icon: "rematch", look: "tool" }, label("page-sketch-reset"), touch("reset")),
      giveUp && button({ id: "give-up", icon: "close", look: "tool" }, label("page-draft-give-up"), giveUp),
      stage !== "tiles" && button({ id: "done", icon: "check", look: "primary" }, label("page-sketch-done"), isDrawing ? touch("keepDrawing") : onDone),
    ];
  }

  /**
   * A digit fills the chosen pit and goes on to the next, so that a board takes one tap a pit.
   * @param {SowingView} view
   */
  #keypad({ order, canClaim }) {
    /** @param {(pit: string) => void} change */
    const onChosen = (change) => () => change(this.#chosen ?? order[0]);
    /** @param {(pit: string) => object} touchOf */
    const fillAndGoOn = (touchOf) =>
      onChosen((pit) => {
        this.#touch(touchOf(pit));
        const route = this.#isBottomFirst ? bottomFirst(order) : order;
        this.#choose(route[route.indexOf(pit) + 1] ?? pit);
      });
    const digit = (/** @type {number} */ units) => button({ id: `digit ${units}`, look: "key" }, String(units), fillAndGoOn((pit) => ({ seeds: [pit, this.#tens + units] })));
    const ten = button({ id: "ten", look: "key broad" }, "10 +", onChosen((pit) => {
      this.#choose(pit, this.#tens + 10);
      this.#touch({ seeds: [pit, this.#tens] });
    }));
    ten.title = label("page-sketch-ten-more");
    const add = (/** @type {number} */ seeds) =>
      onChosen((pit) => {
        this.#choose(pit);
        this.#touch({ addSeeds: [pit, seeds] });
      });
    return element(
      "div",
      "pad pad-digits",
      Array.from({ length: 10 }, (_, units) => digit(units)),
      ten,
      button({ id: "minus", icon: "minus", look: "round" }, label("page-sketch-one-less"), add(-1)),
      button({ id: "plus", icon: "plus", look: "round" }, label("page-sketch-one-more"), add(1)),
      canClaim && button({ id: "claim" }, label("page-sketch-claimed"), fillAndGoOn((pit) => ({ claim: pit }))),
    );
  }

  /** In a game of several rounds: which one it is, and the closed pits. @param {Rounds} view */
  #rounds({ round, closed }) {
    if (round.most === 1) return [];
    const setRound = (/** @type {number} */ number) => (number < 1 || number > round.most ? null : () => this.#touch({ round: number }));
    const counter = (/** @type {string} */ legend, /** @type {number} */ side) => {
      const set = (/** @type {number} */ count) => (count < 0 || count > closed.most ? null : () => this.#touch({ closed: [side, count] }));
      return stepper(`closed ${side}`, legend, String(closed.counts[side]), [set(closed.counts[side] - 1), set(closed.counts[side] + 1)]);
    };
    return [stepper("round", label("page-sketch-round"), String(round.number), [setRound(round.number - 1), setRound(round.number + 1)]), ...closed.legends.map(counter)];
  }

  /** @param {Pieces} view */
  #turn({ sides, still }) {
    const choices = sides.map((name, side) => ({ value: side, icon: /** @type {const} */ ("one"), label: name, look: `side-${side}` }));
    return choiceOf(label("page-sketch-turn"), choices, still.turn ?? 0, (turn) => this.#touch({ turn }));
  }

  /**
   * @param {string} legend
   * @param {{value: string, label: Child | Child[], look?: string}[]} tools
   */
  #toolbox(legend, tools) {
    return choiceOf(label(legend), tools, this.#tool, (tool) => {
      this.#tool = tool;
      this.#choose(null);
      this.#redraw();
    });
  }

  /**
   * @param {Pieces} view
   * @param {Record<string, string>} marks The label of each.
   */
  #pieceTools({ sides }, marks) {
    const pieces = sides.map((name, side) => ({ value: String(side), label: name, look: `piece-tool side-${side}` }));
    return this.#toolbox("page-sketch-tools", [...pieces, ...Object.entries(marks).map(([value, id]) => ({ value, label: label(id), look: "small" }))]);
  }

  /** @param {KulamiView} view */
  #marbles(view) {
    return [
      this.#pieceTools(view, { last: "page-sketch-last", "last-but-one": "page-sketch-before-last" }),
      instruction(this.#tool.startsWith("last") ? "page-sketch-how-last" : "page-sketch-how-marble"),
      doubt(view.doubt),
      this.#turn(view),
      button({ id: "redraw", icon: "tiles" }, label("page-sketch-lay"), () => this.#touch("redraw")),
    ];
  }

  /** @param {SamouraiView} view */
  #samurai(view) {
    const { most, uses, legends } = view.anzen;
    const counter = (/** @type {string} */ legend, /** @type {number} */ side) => {
      const set = (/** @type {number} */ count) => (count < 0 || count > most ? null : () => this.#touch({ anzenUses: [side, count] }));
      return stepper(`anzen ${side}`, legend, String(uses[side]), [set(uses[side] - 1), set(uses[side] + 1)]);
    };
    const isJourney = this.#tool === "journey";
    return [
      this.#pieceTools(view, { journey: "page-sketch-last-move" }),
      instruction(isJourney ? (this.#chosen ? "page-sketch-how-to" : "page-sketch-how-from") : "page-sketch-how-samurai"),
      isJourney && view.hasLastMove && button({ id: "no-journey", icon: "close" }, label("page-sketch-no-last-move"), () => this.#touch({ journey: null })),
      doubt(view.doubt),
      this.#turn(view),
      ...(most > 0 ? legends.map(counter) : []),
      element("div", "facts", view.constraint.map(sentence)),
      this.#mayDrawGround && button({ id: "redraw", icon: "tiles" }, label("page-sketch-draw"), () => this.#touch("redraw")),
    ];
  }

  /** @param {GroundView} view */
  #ground({ brushes, size: [columns, rows], doubt: fault }) {
    const tools = brushes.map(({ name, label: words, svg, count }) => ({ value: name, label: [drawing(svg), words, element("small", {}, ` ×${count}`)], look: "brush" }));
    const resize = (/** @type {number[]} */ ...size) => () => this.#touch({ resize: size });
    return [
      instruction("page-sketch-how-ground"),
      this.#toolbox("page-sketch-brushes", tools),
      doubt(fault),
      stepper("columns", label("page-sketch-columns"), String(columns), [resize(columns - 1, rows), resize(columns + 1, rows)]),
      stepper("rows", label("page-sketch-rows"), String(rows), [resize(columns, rows - 1), resize(columns, rows + 1)]),
    ];
  }
}
