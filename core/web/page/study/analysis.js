// The analysis board: the open game's tree, what each move is worth, the curve, and finding better moves.

import { button, element, link, sentence } from "../dom.js";
import { VERBATIM, dropDown, field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { stop } from "../program.js";
import { Table } from "../table.js";
import { feedbackCard, narration, note, scoreLine, statusBadge } from "../talk.js";
import { Curve } from "./curve.js";
import { refill, scroller, showMenu } from "./forms.js";
import { preferences } from "./memory.js";
import { MoveTree, ROOT } from "./moves.js";
import { CallQueue } from "./queue.js";
import { askToSave } from "./saving.js";
import { boardTags, valueRows } from "./values.js";

/** @typedef {import("../types.js").Feedback} Feedback */

/**
 * @typedef {object} AnalysisView
 * @property {number} serial Tells this game's nodes from another's.
 * @property {string} title
 * @property {string} variant
 * @property {import("../types.js").BoardView} board
 * @property {import("../types.js").Standing} standing
 * @property {[string, string][]} tags
 * @property {import("./moves.js").TreeNode[]} nodes
 * @property {number[]} path From the first position to the board's.
 * @property {string} sign
 * @property {string} comment
 * @property {string} valuesFor
 * @property {import("./values.js").MoveValue[]} values
 * @property {boolean} isFinal
 * @property {string[]} remark
 * @property {import("./curve.js").Review | null} review
 * @property {(Pick<Feedback, "tone" | "heading" | "sentences"> & {question: string, played: string[], isAsking: boolean, hasNext: boolean}) | null} exercise
 * @property {string | null} thought What the engine should work out next in the background, if anything.
 * @property {boolean} canGraft Whether a line that was cut can be put back.
 * @property {{number: number, count: number} | null} collection
 * @property {string} freeName A name to save it under, which no file has.
 */

const SIGNS = [
  ["!!", "page-study-sign-brilliant"],
  ["!", "page-study-sign-good"],
  ["!?", "page-study-sign-interesting"],
  ["?!", "page-study-sign-dubious"],
  ["?", "page-study-sign-mistake"],
  ["??", "page-study-sign-blunder"],
];

export class AnalysisScreen {
  name = "analysis";
  #headline = element("div", { class: "headline", role: "status" });
  #values = scroller("values", "page-study-values");
  #words = element("div", { class: "words", "data-read": "", "aria-live": "polite", tabindex: "0", role: "log", "aria-label": label("page-story") });
  #comment = element("textarea", { "data-id": "comment", rows: "2", maxlength: "20000", "aria-label": label("page-study-comment"), placeholder: label("page-study-comment") });
  #signs = element("div", "signs-row");
  #lineTools = element("div", "tools");
  #notes = element("div", "annotating", this.#signs, this.#comment, this.#lineTools);
  #steps = element("div", "tools steps");
  #tools = element("div", "tools");
  #curveHolder = element("div", "curve-holder");
  #turning = element("div", "turning-points");
  #tree = new MoveTree((node) => this.#visit(node));
  #curve = new Curve((node) => this.#visit(node));
  /** @type {AnalysisView | null} */
  #view = null;
  /** It stays until the user does something else. @type {Feedback | null} */
  #feedback = null;
  /** The node last asked for. Until the reply comes, the next step starts from it. @type {number | null} */
  #wanted = null;
  /** Whether the next position is shown at once. Only a step of one move forwards is played out. */
  #jumps = false;
  #isAnnotating = false;
  #isFlipped = false;
  #isReviewing = false;
  /** The name that the game was saved under, and what was then written. @type {import("./saving.js").Saved | null} */
  #saved = null;
  #listening = new AbortController();
  #context;
  #calls;
  #table;

  /**
   * @param {import("../types.js").Context} context
   * @param {string} variant Empty for the open game.
   */
  constructor(context, variant) {
    this.#context = context;
    this.#calls = new CallQueue(context, () => {
      const { thought, serial, path } = this.#view ?? {};
      return thought ? { action: { kind: "think", thought }, about: `${thought} ${serial} ${path}` } : null;
    });
    this.#table = new Table({
      onPick: (tapped) => this.#play(tapped),
      onRest: () => this.#rest(),
      onChoose: () => this.#tag(),
    });
    this.#comment.addEventListener("input", () => this.#annotate(this.#view?.sign ?? ""));
    this.#listenToKeys();
    this.opening = { kind: "analyse", variant: variant || null };
    const review = element("div", "review", this.#curveHolder, this.#turning);
    const rest = element("div", "analysis-rest", this.#headline, this.#words, this.#notes, this.#tree.element, review, this.#values);
    this.element = element("div", "analysis", this.#table.element, element("div", "analysis-bar", this.#steps, this.#tools), rest);
  }

  details() {
    return { shown: this.#jumps ? null : this.#table.shown };
  }

  leave() {
    this.#listening.abort();
    this.#calls.close(["annotate"]);
    this.#table.cancel();
    if (this.#isReviewing) stop();
  }

  /**
   * @param {AnalysisView} view
   * @param {Feedback | null} feedback
   */
  show(view, feedback) {
    const before = this.#view;
    const isElsewhere = view.serial !== before?.serial || view.path.at(-1) !== before.path.at(-1);
    if (view.serial !== before?.serial) this.#saved = null;
    this.#view = view;
    this.#feedback = feedback ?? (isElsewhere ? null : this.#feedback);
    this.#context.correct("/study/analysis");
    if (view.title !== before?.title) this.#context.entitle(view.title, "/study");
    this.element.dataset.family = view.board.still.family;
    // What is being typed is ahead of what the program has heard.
    const isTyping = this.#calls.isBehind || document.activeElement === this.#comment;
    if (isElsewhere || !isTyping) this.#comment.value = view.comment;
    this.#tree.show(view.nodes, view.tags, this.#here);
    this.#table.present(view.board, feedback?.shots);
    this.#draw();
    this.#calls.hear(feedback);
  }

  get #here() {
    return this.#view?.path.at(-1) ?? ROOT;
  }

  /**
   * @param {import("../types.js").Action} action
   * @param {string} [key]
   */
  #send(action, key) {
    this.#feedback = this.#wanted = null;
    return this.#calls.send(action, key);
  }

  /** @param {import("../types.js").Tapped} tapped */
  #play(tapped) {
    this.#jumps = false;
    this.#send({ kind: "explore", tapped });
  }

  /** @param {number | undefined} node */
  #visit(node) {
    if (node === undefined || !this.#view) return;
    if (this.#table.isMoving) this.#table.skip();
    this.#jumps = this.#tree.parent(node) !== this.#here;
    this.#send({ kind: "visit", serial: this.#view.serial, node }, "visit");
    this.#wanted = node;
  }

  /** @param {"first" | "previous" | "following" | "last" | "above" | "below"} way */
  #step(way) {
    const [tree, from] = [this.#tree, (this.#calls.isBehind ? this.#wanted : null) ?? this.#here];
    const siblings = tree.next(tree.parent(from) ?? -1);
    const rank = siblings.indexOf(from);
    const goals = { first: ROOT, previous: tree.parent(from), following: tree.next(from)[0], last: tree.end(from), above: siblings[rank - 1], below: siblings[rank + 1] };
    if (goals[way] !== from) this.#visit(goals[way]);
  }

  /** The arrows walk the tree, unless the keyboard has been taken into the board or a field. */
  #listenToKeys() {
    const ways = /** @type {const} */ ({ Home: "first", ArrowLeft: "previous", ArrowRight: "following", End: "last", ArrowUp: "above", ArrowDown: "below" });
    const options = { capture: true, signal: this.#listening.signal };
    let isByPointer = false;
    addEventListener("pointerdown", () => (isByPointer = true), options);
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      isByPointer &&= event.key !== "Tab";
      const way = ways[/** @type {keyof ways} */ (event.key)];
      const taken = `input, textarea, select, dialog, .console${isByPointer ? "" : ", [data-place]"}`;
      if (!way || event.altKey || event.ctrlKey || event.metaKey || !(event.target instanceof Element) || event.target.closest(taken)) return;
      if ((way === "above" || way === "below") && event.target.closest(".values, .words")) return;
      event.preventDefault();
      event.stopPropagation();
      this.#step(way);
    };
    addEventListener("keydown", onKey, options);
  }

  /** @param {string} sign */
  #annotate(sign) {
    const [view, node] = [this.#view, this.#here];
    if (!view) return;
    view.sign = sign;
    this.#send({ kind: "annotate", serial: view.serial, node, sign, comment: this.#comment.value }, `annotate ${node}`);
  }

  #rest() {
    const exercise = this.#view?.exercise;
    this.#table.signal(this.#feedback);
    if (exercise?.isAsking && !this.#feedback?.refused.length) this.#table.board.refuse([...exercise.played].reverse());
    this.#tag();
  }

  #tag() {
    this.#table.board.tag(this.#view && preferences.value.showsValues ? boardTags(this.#view.values, this.#table.piece) : []);
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const { board, standing, exercise } = view;
    const isAnnotating = this.#isAnnotating && !exercise;
    this.#notes.hidden = !isAnnotating;
    this.#words.hidden = isAnnotating && !this.#feedback?.sentences.length;
    refill(this.#headline, [standing, board.still.turn], () => [statusBadge(standing, board.still.turn), scoreLine(standing)]);
    if (refill(this.#words, [board.story, board.constraint, board.buttons, view.remark, exercise, this.#feedback, view.canGraft], () => this.#said(view))) this.#words.scrollTop = 0;
    this.#drawValues(view);
    this.#drawReview(view);
    this.#drawNotes(view);
    this.#drawTools(view);
  }

  /** @param {AnalysisView} view */
  #said({ board, standing, exercise, remark, canGraft }) {
    const act = (/** @type {string} */ kind) => () => this.#send({ kind });
    const moveButtons = this.#table.moveButtons((text) => this.#play(text));
    if (exercise) {
      const buttons = [
        ...(exercise.isAsking ? [...moveButtons, button({ id: "reveal", icon: "eye" }, label("page-reveal"), act("revealBetter"))] : []),
        exercise.hasNext && button({ id: "next-exercise", icon: "next", look: exercise.isAsking ? "" : "primary" }, label("page-next"), act("findBetter")),
        button({ id: "end-exercise", icon: "close" }, label("page-close"), () => this.#visit(this.#here)),
      ];
      return [exercise.isAsking && element("p", "instruction", exercise.question), feedbackCard(this.#feedback) ?? feedbackCard(exercise), element("div", "buttons", buttons)];
    }
    const buttons = [...moveButtons, canGraft && button({ id: "graft", icon: "undo" }, label("page-study-graft"), act("graftLine"))];
    return [
      feedbackCard(this.#feedback),
      buttons.some(Boolean) && element("div", "buttons", buttons),
      remark.length > 0 && note("hint", label("page-study-turning-point"), remark),
      board.moves === 0 && !standing.isOver && sentence(label("page-study-analysis-how")),
      narration(board, standing),
    ];
  }

  /** @param {AnalysisView} view */
  #drawValues({ values, valuesFor, isFinal, board, exercise, standing }) {
    this.#values.hidden = !preferences.value.showsValues || Boolean(exercise?.isAsking) || standing.isOver;
    const hover = (/** @type {string | null} */ text) => this.#table.board.preview((text && this.#view?.board.previews[text]) || null);
    refill(this.#values, [values, valuesFor, isFinal, board.still.position], () => [
      element("p", "values-head", element("b", {}, valuesFor), element("span", {}, label(isFinal ? "page-study-values-key" : "page-study-values-thinking"))),
      valueRows(values, (text) => this.#play(text), hover),
    ]);
  }

  /** @param {AnalysisView} view */
  #drawReview({ review, standing, path, nodes, exercise }) {
    const isEmpty = nodes.length === 1;
    refill(this.#curveHolder, [Boolean(review), isEmpty], () => [review ? this.#curve.element : sentence(label(isEmpty ? "page-study-curve-none" : "page-study-values-thinking"))]);
    if (review) this.#curve.show(review, standing.players.map(({ name }) => name), path);
    const { turningPoints = [], summary, isThorough } = review ?? {};
    refill(this.#turning, [turningPoints, summary, isThorough, this.#isReviewing, !exercise], () => {
      const points = turningPoints.map(({ node, side, heading, name }) => {
        const made = button({ id: `turning ${node}`, look: `turning-point side-${side}` }, [element("i", "turning-sign"), name], () => this.#visit(node));
        made.title = heading;
        return made;
      });
      return [
        points.length > 0 && !exercise && button({ id: "find-better", icon: "puzzle", look: "second" }, label("page-study-find-better"), () => this.#findBetter()),
        points.length > 0 ? points : summary && sentence(summary),
        review && !isThorough && button({ id: "review", icon: "robot", disabled: this.#isReviewing }, label("page-study-review"), () => this.#reviewThoroughly()),
      ];
    });
  }

  #findBetter() {
    this.#jumps = true;
    this.#send({ kind: "findBetter" });
    this.#words.scrollIntoView({ block: "nearest" });
  }

  async #reviewThoroughly() {
    this.#isReviewing = true;
    this.#draw();
    await this.#send({ kind: "review" });
    this.#isReviewing = false;
    this.#draw();
  }

  /** @param {AnalysisView} view */
  #drawNotes({ path, sign }) {
    const isRoot = path.length === 1;
    const isMain = path.slice(1).every((node, index) => this.#tree.next(path[index])[0] === node);
    refill(this.#signs, [sign, isRoot], () =>
      SIGNS.map(([text, id]) => {
        const made = button({ id: `sign ${text}`, pressed: text === sign, disabled: isRoot }, text, () => this.#annotate(text === sign ? "" : text));
        made.ariaLabel = made.title = `${text} ${label(id)}`;
        return made;
      }),
    );
    const cut = () => {
      this.#isAnnotating = false;
      this.#send({ kind: "cutLine" });
    };
    refill(this.#lineTools, [isRoot, isMain], () => [
      button({ id: "promote", icon: "promote", disabled: isMain }, label("page-study-promote"), () => this.#send({ kind: "promote" })),
      button({ id: "cut", icon: "trash", disabled: isRoot }, label("page-study-cut"), cut),
    ]);
  }

  /** @param {AnalysisView} view */
  #drawTools({ path, exercise }) {
    const [isFirst, isLast] = [path.length === 1, this.#tree.next(this.#here).length === 0];
    const ways = /** @type {const} */ ([["first", "page-study-first"], ["previous", "page-study-previous"], ["following", "page-study-following"], ["last", "page-study-last"]]);
    // They keep the focus at either end, so they are never disabled.
    refill(this.#steps, null, () => ways.map(([way, id]) => button({ id: way, icon: way, look: "round" }, label(id), () => this.#step(way))));
    [...this.#steps.children].forEach((step, index) => (step.ariaDisabled = String(index < 2 ? isFirst : isLast)));
    const { showsValues } = preferences.value;
    const toggleValues = () => {
      preferences.set({ showsValues: !showsValues });
      this.#tag();
      this.#draw();
    };
    const toggleNotes = () => {
      this.#isAnnotating = !this.#isAnnotating;
      this.#feedback = null;
      this.#draw();
      this.#notes.scrollIntoView({ block: "nearest" });
    };
    refill(this.#tools, [showsValues, this.#isAnnotating, !exercise], () => [
      button({ id: "values", icon: "eye", look: "tool", pressed: showsValues }, label("page-study-values"), toggleValues),
      button({ id: "annotate", icon: "pencil", look: "tool", pressed: this.#isAnnotating && !exercise, disabled: Boolean(exercise) }, label("page-study-annotate"), toggleNotes),
      button({ id: "game-menu", icon: "folder", look: "tool" }, label("page-study-game-menu"), () => this.#showMenu()),
    ]);
  }

  #showMenu() {
    if (!this.#view) return;
    const { variant, collection } = this.#view;
    const games = Array.from({ length: collection?.count ?? 0 }, (_, index) => new Option(String(index + 1)));
    const choose = (/** @type {string} */ number) => this.#send({ kind: "chooseGame", number: Number(number) });
    const flip = () => this.#table.board.setView({ flipped: (this.#isFlipped = !this.#isFlipped) });
    showMenu(
      label("page-study-game-menu"),
      collection && field(label("page-study-game-of-file"), dropDown("game-number", games, String(collection.number), choose)),
      button({ id: "save", icon: "save", look: "primary" }, label("page-study-save"), () => this.#save()),
      link("/study/open", "button", icon("folder"), label("page-study-open-another")),
      link("/print/game", "button", icon("print"), label("page-study-print-game")),
      button({ id: "play-from-here", icon: "play" }, label("page-study-play-from-here"), () => this.#send({ kind: "playFromHere" })),
      button({ id: "flip", icon: "rematch" }, label("page-study-flip"), flip),
      button({ id: "rules", icon: "rules" }, label("page-rules"), () => this.#context.showRules(variant)),
    );
  }

  async #save() {
    const record = (await this.#calls.send({ kind: "recordText" }))?.text;
    if (!this.#view || record === undefined) return;
    const shown = element("textarea", { "data-id": "record-text", rows: "6", readonly: "", ...VERBATIM }, record);
    askToSave({
      name: this.#saved?.file ?? this.#view.freeName,
      text: async () => record,
      more: field(label("page-study-record-text"), shown),
      save: async ({ name, replaces }) => {
        const saved = await this.#calls.send({ kind: "saveRecord", to: { name, replaces: replaces ?? (name === this.#saved?.file ? this.#saved.stamp : null) } });
        if (saved && !saved.question) this.#saved = saved;
        return saved;
      },
    });
  }
}
