// A lesson or a set of exercises: a step's words beside the board, its question, and the end.

import { starRow } from "../cards.js";
import { button, element, fill, link, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { lessons } from "../memory.js";
import { announce } from "../speech.js";
import { Table } from "../table.js";
import { celebration, feedbackCard, scoreLine, statusBadge } from "../talk.js";
import { answerer } from "./answers.js";
import { pictogram } from "./pictograms.js";

/**
 * @typedef {object} LessonView
 * @property {string} address
 * @property {string | null} name Null for exercises.
 * @property {string} title
 * @property {string | null} learners The children in whose names it is taken.
 * @property {boolean} isPictured Whether it is for children who cannot read.
 * @property {import("./pictograms.js").Task | null} task
 * @property {number} number
 * @property {number} count
 * @property {string} step
 * @property {"asking" | "playing" | "reading" | "finished"} phase
 * @property {string | null} say
 * @property {import("../types.js").Shot[]} intro The moves that the step plays.
 * @property {string[]} facts
 * @property {boolean} hasHint
 * @property {boolean} showsRules
 * @property {import("../types.js").Question | null} question
 * @property {string | null} then
 * @property {import("../types.js").BoardView} board
 * @property {import("../types.js").Standing | null} standing
 * @property {Ending | null} ending
 */

/** @typedef {{heading: string, summary: string[], stars: number, next: {name: string, title: string} | null}} Ending */

/** A tap that comes sooner than this after a step appears was meant for the step before. */
const SETTLING_MS = 300;

export class LessonScreen {
  name = "lesson";
  #progress = element("progress");
  /** The end of the lesson, the home screen and the class all name steps by this number. */
  #step = element("span", { "aria-hidden": "true" });
  #text = element("div", { "data-read": "" });
  #reaction = element("div", { "data-read": "", "aria-live": "polite" });
  #words = element("div", { class: "words", tabindex: "0", role: "group" }, this.#text, this.#reaction);
  #pad = element("div", { class: "answering", "data-read": "" });
  #tools = element("div", "tools");
  /** @type {LessonView | null} */
  #view = null;
  /** @type {import("../types.js").Feedback | null} */
  #feedback = null;
  /** @type {import("./answers.js").Answerer | null} */
  #answerer = null;
  #changedAt = -Infinity;
  #context;
  #table;

  /**
   * @param {import("../types.js").Context} context
   * @param {"lesson" | "exercises"} kind
   * @param {string} name The lesson's, or that of the exercises' variant.
   * @param {boolean} isReturn
   * @param {string[]} themes Of the exercises, unless they are on all.
   */
  constructor(context, kind, name, isReturn, themes = []) {
    this.#context = context;
    this.#table = new Table({
      onPick: (places) => this.#answerer?.pick?.(places),
      onMove: () => this.#drawTools(),
      onCaption: (lines) => this.#narrate(lines),
      onRest: () => this.#rest(),
    });
    this.#table.board.setView({ lying: true });
    this.opening = { kind, name, variant: name, themes, isReturn, step: (isReturn && lessons.value[name]?.step) || 1 };
    this.element = element("div", "table lesson", this.#table.element, element("div", "panel", element("div", "lesson-progress", this.#progress, this.#step), this.#words, this.#pad, this.#tools));
  }

  details() {
    return { shown: this.#table.shown };
  }

  leave() {
    this.#table.cancel();
  }

  /**
   * @param {LessonView} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    const before = this.#view;
    const isNewStep = view.address !== before?.address || view.number !== before.number;
    const isNewPhase = isNewStep || view.phase !== before?.phase;
    const isAsked = view.phase === "asking" || view.phase === "playing";
    this.#view = view;
    // What was said of a right answer stays until the next step.
    this.#feedback = feedback ?? (view.phase === "reading" && !isNewStep ? this.#feedback : null);
    this.#context.correct(view.address);
    this.#context.entitle(view.learners ? `${view.title} · ${view.learners}` : view.title, "/learn");
    this.#remember(view);
    this.element.dataset.family = view.board.still.family;
    this.element.classList.toggle("pictured", view.isPictured);
    this.element.dataset.phase = view.phase;
    this.element.dataset.step = String(view.number);
    Object.assign(this.#progress, { max: view.count, value: view.number - (view.phase === "finished" ? 0 : 0.5), ariaLabel: view.step });
    this.#words.ariaLabel = this.#step.textContent = view.step;
    if (isNewPhase) {
      this.#changedAt = performance.now();
      this.#answerer = isAsked && view.question ? answerer(view.question, this.#table, this.#context.act) : null;
      this.#table.picksPieces = this.#answerer?.picksPieces ?? true;
      fill(this.#pad, isAsked && view.task && pictogram(view.task), this.#answerer?.element);
      this.#drawText(view);
    }
    if (isNewStep) {
      this.#table.cancel();
      this.#words.scrollTop = 0;
      announce(this.#text, this.#pad);
    }
    if (isNewPhase && view.ending && before) this.element.append(celebration());
    const shots = isNewStep ? view.intro : feedback?.shots;
    this.#table.present(isNewStep ? { ...view.board, shots: [] } : view.board, shots);
    if (this.#table.isMoving) this.#react([]);
    if (view.standing?.isDue) this.#context.act({ kind: "reply" });
  }

  /** @param {LessonView} view */
  #remember({ name, learners, number, ending }) {
    if (!name || learners) return;
    const stars = Math.max(lessons.value[name]?.stars ?? 0, ending?.stars ?? 0);
    lessons.set({ [name]: { step: ending ? 1 : number, stars } });
  }

  /** @param {LessonView} view */
  #drawText({ say, facts, question, ending, phase }) {
    if (ending) {
      const stars = starRow(ending.stars);
      return fill(this.#text, element("div", "lesson-end", element("h2", {}, ending.heading), stars, ending.summary.map(sentence)));
    }
    const prompt = phase !== "reading" && question?.prompt;
    fill(this.#text, say && this.#prose(say), element("div", "facts", facts.map(sentence)), prompt && element("div", "instruction", sentence(prompt)));
  }

  /**
   * An author's text. Its indented lines are for the console, and a tap runs them there.
   * @param {string} text
   */
  #prose(text) {
    const pieces = text.split(/((?:^ .*\n?)+)/m);
    const run = (/** @type {string} */ code, /** @type {number} */ index) =>
      element("div", "snippet", element("pre", {}, code), button({ id: `run ${index}`, icon: "console" }, label("page-run"), () => this.#context.runInConsole(code)));
    const lines = (/** @type {string} */ piece) => piece.split("\n").filter((line) => line.trim());
    return pieces.flatMap((piece, index) => (index % 2 ? [run(piece.trimEnd().replace(/^ {1,2}/gm, ""), index)] : lines(piece).map(sentence)));
  }

  /** @param {string[]} lines */
  #narrate(lines) {
    this.#reaction.ariaBusy = "true";
    this.#react(lines);
  }

  /**
   * Shows the verdict on the last answer, and `lines` under it. Only its heading comes while the move is played out.
   * @param {string[]} lines
   */
  #react(lines) {
    const feedback = this.#feedback && this.#table.isMoving ? { ...this.#feedback, sentences: [] } : this.#feedback;
    fill(this.#reaction, feedbackCard(feedback), element("div", "facts", lines.map(sentence)));
  }

  #rest() {
    if (!this.#view) return;
    const { board, standing, phase, then, question } = this.#view;
    const told = standing && phase !== "finished" ? [...(board.moves > 0 && !this.#feedback?.sentences.length ? board.story : []), ...(standing.isOver ? standing.count : [])] : [];
    this.#react(told);
    if (standing && phase === "playing") this.#reaction.prepend(element("div", "headline", statusBadge(standing, board.still.turn), scoreLine(standing)));
    if (then) this.#reaction.append(element("div", "afterword", this.#prose(then)));
    if (phase === "asking" && !this.#feedback && this.#answerer) {
      const { family } = board.still;
      const how = question?.kind === "move" ? family : question?.kind === "moves" ? `moves-${family}` : question?.kind;
      this.#reaction.append(element("p", "how", label(`page-how-${how}`)));
    }
    this.#reaction.ariaBusy = "false";
    this.#answerer?.draw?.();
    this.#table.signal(this.#feedback);
    this.#drawTools();
    if (this.#feedback || phase === "playing") this.#reaction.scrollIntoView({ block: "nearest" });
    if (this.#feedback) announce(this.#reaction);
  }

  #drawTools() {
    if (!this.#view) return;
    const { phase, number, ending, intro, address, board, hasHint, showsRules } = this.#view;
    const act = (/** @type {string} */ kind) => () => performance.now() - this.#changedAt > SETTLING_MS && this.#context.act({ kind });
    if (ending) {
      const more = () => this.#context.act({ ...this.opening, isReturn: false, step: 1 });
      return fill(
        this.#tools,
        link("/learn", "button tool", icon("learn"), element("span", "label", label("page-map"))),
        button({ id: "restart", icon: "rematch", look: ending.next ? "tool" : "primary" }, label(address.startsWith("/exercises") ? "page-more" : "page-start-again"), more),
        ending.next && link(`/lesson/${ending.next.name}`, "button primary", element("span", "label", label("page-next-lesson")), icon("next")),
      );
    }
    const showIntro = () => this.#table.present(board, intro);
    const replay = this.#table.isMoving || intro.length > 0 || phase === "playing";
    fill(
      this.#tools,
      button({ id: "back", icon: "back", look: "tool", disabled: number === 1 }, label("page-back"), act("back")),
      replay && this.#table.replayButton(phase === "playing" ? act("again") : showIntro),
      showsRules && button({ id: "rules", icon: "rules", look: "tool" }, label("page-rules"), () => this.#context.showRules("")),
      phase !== "reading" && hasHint && button({ id: "hint", icon: "hint", look: "tool" }, label("page-hint"), act("hint")),
      phase === "asking" && button({ id: "reveal", icon: "eye", look: "tool" }, label("page-reveal"), act("reveal")),
      phase !== "asking" && button({ id: "next", icon: "next", look: phase === "reading" ? "primary" : "tool" }, label("page-next"), act("next")),
    );
  }
}
