// The means to answer each kind of question by tapping. They gather an answer; the engine judges it.

import { MOST_SEEDS } from "../board/seeds.js";
import { button, element, fill } from "../dom.js";
import { label } from "../labels.js";

/** @typedef {import("../types.js").Question} Question */
/** @typedef {import("../types.js").Tapped} Tapped */

/**
 * @typedef {object} Answerer
 * @property {HTMLElement} element Its buttons.
 * @property {boolean} picksPieces Whether taps on the board name moves, rather than places.
 * @property {(tapped: Tapped) => void} [pick]
 * @property {() => void} [draw] Shows the answer so far, on a board that has come to rest.
 */

/**
 * @param {Question} question
 * @param {import("../table.js").Table} table
 * @param {(action: import("../types.js").Action) => void} act
 * @returns {Answerer}
 */
export function answerer(question, table, act) {
  const answer = (/** @type {object} */ answer) => act({ kind: "answer", answer });
  const pad = element("div", `pad pad-${question.kind}`);
  const basics = { element: pad, picksPieces: false };
  switch (question.kind) {
    case "place":
      return { ...basics, pick: (tapped) => answer({ place: tapped[0] }) };
    case "move": {
      const pick = (/** @type {Tapped} */ tapped) => act({ kind: "move", tapped });
      return { ...basics, picksPieces: true, pick, draw: () => fill(pad, table.moveButtons(pick)) };
    }
    case "number": {
      const key = (/** @type {number} */ number) => button({ id: `number ${number}`, look: "key" }, String(number), () => answer({ number }));
      fill(pad, Array.from({ length: question.most + 1 }, (_, number) => key(number)));
      return basics;
    }
    case "choice":
      fill(pad, question.options.map((option, choice) => button({ id: `choice ${choice}`, look: "answer" }, option.replaceAll("`", ""), () => answer({ choice }))));
      return basics;
    case "digits":
      keypad(pad, question, ([first, second]) => answer(second === undefined ? { number: first } : { score: [first, second] }));
      return basics;
    case "counts":
      return { ...basics, ...seedSetter(pad, question.counts, table, (counts) => answer({ counts })) };
    case "moves":
      return { ...basics, picksPieces: true, ...movePicker(pad, table, (moves) => answer({ moves })) };
  }
}

/**
 * @param {() => void} onClick
 * @param {boolean} isReady
 */
function checkButton(onClick, isReady = true) {
  return button({ id: "check", icon: "check", look: "primary", disabled: !isReady }, label("page-check"), onClick);
}

/**
 * @param {HTMLElement} pad
 * @param {{fields: string[], isSigned: boolean}} question
 * @param {(numbers: number[]) => void} onAnswer
 */
function keypad(pad, { fields, isSigned }, onAnswer) {
  const MOST_DIGITS = 4;
  const typed = fields.map(() => "");
  let current = 0;
  /** @param {() => void} change */
  const editing = (change) => () => {
    change();
    draw();
  };
  function draw() {
    const boxes = fields.map((name, index) =>
      button({ id: `field ${index}`, look: `field side-${index}`, pressed: index === current }, [`${name} `, element("b", {}, typed[index] || "?")], editing(() => (current = index))),
    );
    const digits = [..."1234567890"].map((digit) =>
      button({ id: `digit ${digit}`, look: "key" }, digit, editing(() => (typed[current] = (typed[current] + digit).slice(0, MOST_DIGITS)))),
    );
    const negate = () => (typed[current] = typed[current].startsWith("-") ? typed[current].slice(1) : `-${typed[current]}`);
    const missing = typed.findIndex((text) => !/\d/.test(text));
    fill(
      pad,
      element("div", "fields", boxes),
      digits,
      isSigned && button({ id: "sign", look: "key" }, "−", editing(negate)),
      button({ id: "erase", icon: "erase", look: "key round" }, label("page-erase"), editing(() => (typed[current] = ""))),
      missing > -1 && missing !== current
        ? button({ id: "check", icon: "next", look: "primary" }, fields[missing], editing(() => (current = missing)))
        : checkButton(() => onAnswer(typed.map(Number)), missing === -1),
    );
  }
  draw();
}

/**
 * @param {HTMLElement} pad
 * @param {Record<string, number>} before The seeds in each pit.
 * @param {import("../table.js").Table} table
 * @param {(counts: Record<string, number>) => void} onAnswer
 */
function seedSetter(pad, before, table, onAnswer) {
  const tools = /** @type {const} */ ([
    { icon: "empty", id: "page-seeds-empty", change: () => 0 },
    { icon: "plus", id: "page-seeds-add", change: (/** @type {number} */ seeds) => Math.min(MOST_SEEDS, seeds + 1) },
    { icon: "minus", id: "page-seeds-remove", change: (/** @type {number} */ seeds) => Math.max(0, seeds - 1) },
  ]);
  let counts = { ...before };
  /** @type {typeof tools[number]} */
  let held = tools[1];
  function draw() {
    for (const [pit, seeds] of Object.entries(counts)) table.board.setCount(pit, seeds);
    const toolButtons = tools.map((tool) =>
      button({ id: tool.icon, icon: tool.icon, look: "tool", pressed: tool === held }, label(tool.id), () => {
        held = tool;
        draw();
      }),
    );
    const reset = button({ id: "reset", icon: "undo", look: "tool" }, label("page-seeds-reset"), () => {
      counts = { ...before };
      draw();
    });
    fill(pad, toolButtons, reset, checkButton(() => onAnswer(counts)));
  }
  /** @param {Tapped} tapped */
  function pick([pit]) {
    if (!(pit in counts)) return;
    counts[pit] = held.change(counts[pit]);
    table.board.setCount(pit, counts[pit]);
  }
  return { draw, pick };
}

/**
 * @param {HTMLElement} pad
 * @param {import("../table.js").Table} table
 * @param {(moves: Tapped[]) => void} onAnswer
 */
function movePicker(pad, table, onAnswer) {
  /** By their names. @type {Map<string, Tapped>} */
  const picked = new Map();
  /** @param {Tapped} tapped */
  function pick(tapped) {
    const name = [tapped].flat().join("–");
    if (!picked.delete(name)) picked.set(name, tapped);
    draw();
  }
  function draw() {
    const moves = [...picked];
    const isOneTap = (/** @type {Tapped} */ tapped) => Array.isArray(tapped) && tapped.length === 1 && !tapped[0].endsWith("-");
    table.board.select(moves.flatMap(([, tapped]) => (Array.isArray(tapped) ? tapped.slice(-1) : [])));
    // A move of two taps cannot be told from the board alone, so it is listed, and a tap on it takes it out.
    const listed = moves.filter(([, tapped]) => !isOneTap(tapped));
    const chips = listed.map(([name, tapped]) => button({ id: name, icon: "close" }, name, () => pick(tapped)));
    fill(pad, chips, table.moveButtons(pick), checkButton(() => onAnswer([...picked.values()]), picked.size > 0));
  }
  return { draw, pick };
}
