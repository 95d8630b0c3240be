// Writing a lesson, step by step: a board, a kind of question, a sentence. The engine supplies the answer.

import { Board } from "../board/board.js";
import { button, element, sentence } from "../dom.js";
import { dropDown, field } from "../fields.js";
import { label } from "../labels.js";
import { note } from "../talk.js";
import { chooser, linkList, menu } from "../workshop/chooser.js";
import { BoardEditor } from "../workshop/editor.js";
import { Workshop, savingForm } from "../workshop/frame.js";
import { doubt } from "../workshop/parts.js";

/** @typedef {import("../workshop/chooser.js").Entry} Entry */

/**
 * @typedef {object} StepView
 * @property {import("../types.js").Still} still
 * @property {{name: string, label: string}[]} tasks The kinds of question that the game allows.
 * @property {string | null} task Null for one that only a file can state.
 * @property {boolean} isAboutAMove
 * @property {string} say
 * @property {string} then
 * @property {string[]} hints
 * @property {{prompt?: string, answer?: string, story?: string[], options?: string[], right?: number} | null} question
 * @property {string | null} doubt
 * @property {boolean} hasHandwork
 */

/**
 * @typedef {object} WriteView
 * @property {string} title
 * @property {number} index
 * @property {string[]} steps The name of each.
 * @property {StepView | null} step
 * @property {import("../workshop/editor.js").SketchView | null} sketch While the step's board is being set.
 * @property {boolean} isSaved
 * @property {boolean} isChanged
 * @property {boolean} canUndo
 * @property {string | null} clash
 */

/** Saving leads to the file's own address, where the last form must still be the one in sight. */
let isFinishing = false;

/**
 * @param {import("../types.js").Context} context
 * @param {string} name A lesson, or the variant of a new one.
 * @returns {import("../types.js").Screen<any>}
 */
export function write(context, name) {
  if (!name) {
    isFinishing = false;
    /** @param {import("../workshop/chooser.js").GamesView & {ownLessons: Entry[], lessons: Entry[]}} view */
    const lessons = (view) => [...linkList("write", "page-write-own", view.ownLessons), menu(context, "write", "page-write-shipped", view.lessons)];
    return chooser(context, "write", { title: "page-write-title", question: "page-write-which" }, lessons);
  }
  const shop = new Workshop(context, "write");
  const redraw = () => shop.whenFree(draw);
  const change = (/** @type {string | object} */ change) => shop.send({ change });
  const editor = new BoardEditor((touch) => shop.send({ touch }), redraw, false);
  const surface = element("div", "table-board");
  const board = new Board(surface, { onTap: (move) => view.step?.isAboutAMove && change({ move }) });
  board.setView({ lying: true });
  /** @type {WriteView} */
  let view;
  /** @type {import("../types.js").Feedback | null} */
  let feedback = null;

  /** @param {boolean} finishes */
  function turnTo(finishes) {
    isFinishing = finishes;
    feedback = null;
    redraw();
  }

  function stepButtons() {
    const buttons = view.steps.map((words, step) => {
      const made = button({ id: `step ${step}`, look: "key", pressed: step === view.index && !isFinishing }, String(step + 1), () => {
        isFinishing = false;
        shop.send({ step });
      });
      made.ariaLabel = words;
      return made;
    });
    const add = button({ id: "add", icon: "plus", look: "round" }, label("page-write-add"), () => {
      isFinishing = false;
      change("add");
    });
    return element("div", { class: "step-list", role: "group", "aria-label": label("page-write-steps") }, buttons, add);
  }

  /** @param {StepView} step */
  function taskList({ tasks, task }) {
    const options = tasks.map(({ name: value, label: words }) => new Option(words, value));
    if (task === null) options.unshift(new Option(label("page-write-own-task"), ""));
    return field(label("page-write-task"), dropDown("task", options, task ?? "", (ask) => ask && change({ ask })));
  }

  /**
   * @param {string} id
   * @param {string} legend
   * @param {string} value
   * @param {(text: string) => object} edit
   */
  function text(id, legend, value, edit, rows = 2) {
    return shop.field({ id, legend, value, rows }, (typed) => change(edit(typed)));
  }

  /**
   * @param {string[]} options
   * @param {number | undefined} right
   */
  function optionFields(options, right) {
    return [...options, ""].map((option, rank) =>
      element(
        "div",
        "field-row",
        text(`option ${rank}`, `${label("page-write-option")} ${rank + 1}`, option, (typed) => ({ option: [rank, typed] }), 0),
        button({ id: `right ${rank}`, icon: "check", look: "round", pressed: rank === right, disabled: rank === options.length }, label("page-write-right"), () => change({ rightOption: rank })),
      ),
    );
  }

  /** @param {StepView} step */
  function stepForm(step) {
    const { task, question, hints } = step;
    const asks = task !== "nothing";
    const sayLabel = asks ? (task === "choice" ? "page-write-say-choice" : "page-write-say") : "page-write-say-only";
    const hint = (/** @type {string} */ words, /** @type {number} */ rank) =>
      text(`hint ${rank}`, label(rank ? "page-write-another-hint" : "page-write-hint"), words, (typed) => ({ hint: [rank, typed] }));
    const bringForward = () => {
      shop.send({ step: view.index - 1 });
      change("postpone");
      shop.send({ step: view.index - 1 });
    };
    return [
      button({ id: "set-board", icon: "pencil" }, label("page-write-board"), () => shop.send("setBoard")),
      taskList(step),
      doubt(step.doubt),
      question?.prompt && element("div", "instruction", sentence(question.prompt)),
      question?.answer && note("right", question.answer, question.story),
      step.isAboutAMove && element("p", "how", label("page-write-tap-move")),
      text("say", label(sayLabel), step.say, (say) => ({ say }), 3),
      question?.options && optionFields(question.options, question.right),
      asks && [...hints, ""].map(hint),
      asks && text("then", label("page-write-then"), step.then, (then) => ({ then })),
      step.hasHandwork && element("p", "how", label("page-write-handwork")),
      view.steps.length > 1 &&
        element(
          "div",
          "tools",
          button({ id: "earlier", icon: "back", look: "tool", disabled: view.index === 0 }, label("page-write-earlier"), bringForward),
          button({ id: "later", icon: "next", look: "tool", disabled: view.index === view.steps.length - 1 }, label("page-write-later"), () => change("postpone")),
          button({ id: "remove", icon: "trash", look: "tool" }, label("page-write-remove"), () => change("remove")),
        ),
    ];
  }

  function lastForm() {
    return [
      text("title", label("page-write-name"), view.title, (title) => ({ title }), 0),
      savingForm(shop, view, [
        [`/lesson/${name}`, "learn", "page-write-try"],
        [`/print/worksheet/${name}`, "print", "page-write-print"],
      ]),
    ];
  }

  function draw() {
    const { sketch, step } = view;
    if (sketch) {
      shop.drawSketch(editor, sketch, feedback);
    } else if (step) {
      const tools = [
        button({ id: "undo", icon: "undo", look: "tool", disabled: !view.canUndo }, label("page-undo"), () => shop.send("undo")),
        !isFinishing && button({ id: "finish", icon: "check", look: "primary" }, label("page-write-finish"), () => turnTo(true)),
        isFinishing && button({ id: "steps", icon: "back", look: "tool" }, label("page-write-steps"), () => turnTo(false)),
      ];
      const [part, form] = isFinishing ? ["last", lastForm()] : [`step ${view.index}`, stepForm(step)];
      shop.draw({ part, board: surface, family: step.still.family, top: [stepButtons()], form, tools, feedback });
      shop.element.querySelector('.step-list [aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }

  return {
    name: "write",
    element: shop.element,
    opening: { kind: "look" },
    details: () => ({ variant: name }),
    show(/** @type {WriteView} */ next, said) {
      if (next.step && next.step.still.svg !== view?.step?.still.svg) board.show(next.step.still);
      [view, feedback] = [next, said];
      // A lesson that cannot be saved comes back on the step at fault.
      if (feedback?.tone === "refused" && view.step?.doubt) isFinishing = false;
      context.entitle(view.title, "/write");
      editor.show(view.sketch);
      redraw();
    },
  };
}
