// Inventing a game: its rules on one side, and on the other the board on which each change is tried at once.

import { button, element, fill, sentence } from "../dom.js";
import { label } from "../labels.js";
import { feedbackCard, note, offerWholeText } from "../talk.js";
import { chooser } from "../workshop/chooser.js";
import { BoardEditor } from "../workshop/editor.js";
import { Workshop, savingForm } from "../workshop/frame.js";
import { IfThenBuilder } from "../workshop/if-then.js";
import { RuleList } from "../workshop/rules.js";
import { Trial } from "../workshop/trial.js";

/** @typedef {{heading: string, isGood: boolean, isGlance: boolean, sentences: string[], remedies: {sentences: string[], helps: boolean}[]}} Verdict */

/**
 * @typedef {object} Invention
 * @property {string} title
 * @property {string} name Empty until the game is given one.
 * @property {import("../workshop/if-then.js").IfThenView} ifThen
 * @property {string[]} unchecked The rules in the team's own words.
 * @property {string | null} start What is said of a start that was set by hand.
 * @property {Verdict | null} verdict
 * @property {import("../workshop/trial.js").TrialView | null} trial
 * @property {import("../workshop/editor.js").SketchView | null} sketch While the start is being set.
 * @property {boolean} isSaved
 * @property {boolean} isChanged
 * @property {boolean} canUndo
 * @property {string | null} clash
 */

/** @typedef {Invention & import("../workshop/rules.js").RulesView} InventView */

const PARTS = /** @type {const} */ ([
  ["rules", "rules", "page-invent-rules"],
  ["if-then", "hint", "page-invent-if-then"],
  ["start", "pencil", "page-invent-start"],
  ["verdict", "scales", "page-invent-verdict"],
  ["finish", "save", "page-invent-finish"],
]);

/** Saving leads to the file's own address, where the same part must still be in sight. @type {typeof PARTS[number][0]} */
let part = "rules";

/**
 * @param {import("../types.js").Context} context
 * @param {string} variant A shipped one to start from, or the file of one to change.
 * @returns {import("../types.js").Screen<any>}
 */
export function invent(context, variant) {
  if (!variant) {
    part = "rules";
    return chooser(context, "invent", { title: "page-invent-title", question: "page-invent-which" });
  }
  const shop = new Workshop(context, "invent");
  const redraw = () => shop.whenFree(draw);
  const editor = new BoardEditor((touch) => shop.send({ touch }), redraw);
  const trial = new Trial(context, redraw);
  const rules = new RuleList((key, value) => shop.send({ set: [key, value] }), redraw);
  const builder = new IfThenBuilder((index, rule) => shop.send({ ifThen: [index, rule] }), redraw);
  const bar = element("div", "trial-bar");
  const told = element("div", { class: "trial-told", "data-read": "", tabindex: "0", role: "group", "aria-label": label("page-story") });
  const bench = element("div", "trial", trial.table.element, element("div", "trial-under", told, bar));
  /** @type {InventView} */
  let view;
  /** @type {import("../types.js").Feedback | null} */
  let feedback = null;
  let awaitsGlance = false;

  function tabs() {
    const buttons = PARTS.map(([name, icon, words]) =>
      button({ id: `part ${name}`, icon, look: "tool", pressed: name === part }, label(words), () => {
        [part, feedback] = [name, null];
        builder.close();
        redraw();
      }),
    );
    const undo = button({ id: "undo", icon: "undo", look: "tool quiet", disabled: !view.canUndo }, label("page-undo"), () => shop.send("undo"));
    return element("div", { class: "tools tabs", role: "group", "aria-label": label("page-invent-parts") }, buttons, undo);
  }

  function ifThenForm() {
    if (builder.part) return builder.builder(view.ifThen);
    const field = (/** @type {string} */ value, /** @type {number} */ index) =>
      shop.field({ id: `words ${index}`, legend: label("page-invent-own-words"), value, rows: 2 }, (words) => shop.send({ unchecked: [index, words] }));
    return [...builder.list(view.ifThen), ...[...view.unchecked, ""].map(field), element("p", "how", label("page-invent-own-words-note"))];
  }

  function startForm() {
    return [
      sentence(view.start ?? label("page-invent-usual-start")),
      button({ id: "set-board", icon: "pencil", look: "second" }, label("page-invent-set-start"), () => shop.send("setBoard")),
      view.start && button({ id: "usual-start", icon: "rematch" }, label("page-invent-drop-start"), () => shop.send("usualStart")),
    ];
  }

  /** A first verdict shows while the surer one is worked out. */
  function judge() {
    awaitsGlance = true;
    shop.send("glance");
  }

  function verdictForm() {
    if (!view.verdict) return [sentence(label("page-invent-how-verdict")), button({ id: "judge", icon: "robot", look: "primary large" }, label("page-invent-judge"), judge)];
    const { heading, isGood, isGlance, sentences, remedies } = view.verdict;
    if (isGlance) return [note("hint", heading, sentences), button({ id: "judge", icon: "robot", look: "second" }, label("page-invent-judge-more"), () => shop.send("judge"))];
    const entry = (/** @type {Verdict["remedies"][0]} */ { sentences: words, helps }, /** @type {number} */ remedy) => {
      const adopt = button({ id: `remedy ${remedy}`, icon: "check", look: "second" }, label("page-invent-adopt"), () => shop.send({ remedy }));
      return element("div", "remedy", words.map(sentence), helps ? adopt : element("p", "how", label("page-invent-no-help")));
    };
    return [note(isGood ? "right" : "hint", heading, sentences), remedies.length > 0 && element("h2", {}, label("page-invent-remedies")), ...remedies.map(entry)];
  }

  function finishForm() {
    return [
      shop.field({ id: "title", legend: label("page-invent-name"), value: view.name }, (name) => shop.send({ name })),
      ...savingForm(shop, view, [
        [`/new/${variant}`, "play", "page-play"],
        [`/print/rules/${variant}`, "print", "page-invent-print"],
        [`/print/simple/${variant}`, "eye", "page-print-simple"],
        [`/exercises/${variant}`, "puzzle", "page-exercises"],
        [`/print/exercises/${variant}`, "pencil", "page-invent-sheet"],
      ]),
    ];
  }

  function draw() {
    if (view.sketch) return shop.drawSketch(editor, view.sketch, feedback);
    if (!view.trial) return;
    const { moves, still } = view.trial.board;
    // Why a move is refused is said under the board, and all else beside the rules.
    const isAboutAMove = (feedback?.refused.length ?? 0) > 0;
    fill(told, isAboutAMove ? feedbackCard(feedback) : [moves === 0 && element("p", "how", label("page-invent-try")), trial.story]);
    fill(
      bar,
      trial.headline(),
      button({ id: "undo-move", icon: "undo", look: "round", disabled: moves === 0 }, label("page-invent-undo-move"), () => shop.send({ try: "undo" })),
      button({ id: "restart", icon: "rematch", look: "round", disabled: moves === 0 }, label("page-invent-restart"), () => shop.send({ try: "restart" })),
    );
    const form = { rules: () => rules.form(view), "if-then": ifThenForm, start: startForm, verdict: verdictForm, finish: finishForm }[part]();
    shop.draw({ part: builder.part ?? part, board: bench, family: still.family, top: [tabs()], form, tools: [], feedback: isAboutAMove ? null : feedback });
    if (!trial.table.isMoving) offerWholeText(told);
  }

  return {
    name: "invent",
    element: shop.element,
    opening: { kind: "look" },
    details: () => ({ variant, ...trial.details() }),
    leave: () => trial.table.cancel(),
    show(next, said) {
      [view, feedback] = [next, said];
      context.entitle(view.title, "/invent");
      editor.show(view.sketch);
      trial.show(view.trial, feedback);
      redraw();
      if (awaitsGlance && view.verdict) {
        awaitsGlance = false;
        if (view.verdict.isGlance) shop.send("judge");
      }
    },
  };
}
