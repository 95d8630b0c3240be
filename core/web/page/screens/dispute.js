// Settling a dispute: the wooden board is copied, then the move in question is tapped and played out.

import { button } from "../dom.js";
import { label } from "../labels.js";
import { note } from "../talk.js";
import { chooser } from "../workshop/chooser.js";
import { BoardEditor } from "../workshop/editor.js";
import { Workshop } from "../workshop/frame.js";
import { instruction } from "../workshop/parts.js";
import { Trial } from "../workshop/trial.js";

/**
 * @typedef {object} DisputeView
 * @property {string} title
 * @property {import("../workshop/editor.js").SketchView | null} sketch While the board is being copied.
 * @property {import("../workshop/trial.js").TrialView | null} trial Once it is.
 * @property {boolean} isRedrawn Whether its tiles or squares are the user's own.
 * @property {string | null} clash
 */

const QUESTIONS = { sowing: "page-dispute-ask-sowing", kulami: "page-dispute-ask-kulami", samourai: "page-dispute-ask-samourai" };

/**
 * @param {import("../types.js").Context} context
 * @param {string} variant
 * @returns {import("../types.js").Screen<any>}
 */
export function dispute(context, variant) {
  if (!variant) return chooser(context, "dispute", { title: "page-dispute-title", question: "page-dispute-which" });
  const shop = new Workshop(context, "dispute");
  const redraw = () => shop.whenFree(draw);
  const editor = new BoardEditor((touch) => shop.send({ touch }), redraw);
  const trial = new Trial(context, redraw);
  /** @type {DisputeView} */
  let view;
  /** @type {import("../types.js").Feedback | null} */
  let feedback = null;

  /** @param {import("../workshop/editor.js").SketchView} sketch */
  function drawCopy({ stage, still }) {
    const mayBeKept = view.isRedrawn && stage === still.family;
    const keeping = mayBeKept && [
      shop.field({ id: "title", legend: label("page-dispute-board-name"), value: null }),
      shop.saveButtons(view.clash, (replaces) => shop.send({ saveBoard: { title: shop.typed("title"), replaces } })),
    ];
    const tools = editor.tools(() => shop.send("confirm"));
    shop.draw({ part: stage, board: editor.element, family: still.family, form: [keeping, editor.form()], tools, feedback });
  }

  /** @param {import("../workshop/trial.js").TrialView} tried */
  function drawAnswer({ board, standing }) {
    const { family } = board.still;
    const isRefused = feedback?.tone === "refused";
    const answer = isRefused ? note("refused", label("page-dispute-refused"), feedback?.sentences) : board.moves > 0 && note("right", label("page-dispute-allowed"));
    const form = [answer, board.moves === 0 && !standing.isOver && instruction(QUESTIONS[family]), !isRefused && trial.story];
    const tools = [
      board.moves > 0 && button({ id: "another", icon: "undo", look: "primary" }, label("page-dispute-another"), () => shop.send({ try: "restart" })),
      board.moves > 0 && trial.replayButton(),
      trial.tallyButton(),
      button({ id: "correct", icon: "back", look: "tool" }, label("page-dispute-correct"), () => shop.send("correct")),
      board.moves === 0 && button({ id: "rules", icon: "rules", look: "tool" }, label("page-rules"), () => context.showRules(variant)),
      !standing.isOver && button({ id: "go-on", icon: "play", look: "tool" }, label("page-dispute-go-on"), () => shop.send("goOn")),
    ];
    shop.draw({ part: "answer", board: trial.table.element, family, top: [trial.headline()], form, tools });
  }

  function draw() {
    if (view.sketch) drawCopy(view.sketch);
    else if (view.trial) drawAnswer(view.trial);
  }

  return {
    name: "dispute",
    element: shop.element,
    opening: { kind: "look" },
    details: () => ({ variant, ...trial.details() }),
    leave: () => trial.table.cancel(),
    show(next, said) {
      [view, feedback] = [next, said];
      context.entitle(view.sketch ? `${view.title} · ${label("page-dispute-copy")}` : view.title, "/dispute");
      editor.show(view.sketch);
      trial.show(view.trial, feedback);
      redraw();
    },
  };
}
