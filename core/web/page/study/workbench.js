// The workbench: a variant or a script on one side, and on the other what the engine makes of it, as it is typed.

import { askBefore } from "../dialogs.js";
import { button, element, sentence } from "../dom.js";
import { field, textInput } from "../fields.js";
import { label } from "../labels.js";
import { stop } from "../program.js";
import { Table } from "../table.js";
import { feedbackCard, narration, scoreLine, statusBadge } from "../talk.js";
import { Editor } from "./editor.js";
import { differenceCard, faultList, keyList, ruleCard, testList } from "./findings.js";
import { fitsInCall, form, refill, scroller, showMenu, submitButton } from "./forms.js";
import { drafts, fields } from "./memory.js";
import { CallQueue } from "./queue.js";
import { blockElement, chartWidth, saveButtons } from "./report.js";
import { askToSave } from "./saving.js";

/**
 * @typedef {object} BenchView
 * @property {"read" | "tested" | "done"} stage How far the text has been checked.
 * @property {import("./findings.js").Fault[]} faults
 * @property {boolean} isCurrent Whether the board and the rules are those of the present text.
 * @property {{board: import("../types.js").BoardView, standing: import("../types.js").Standing | null, addTest: string} | null} table
 * @property {import("./findings.js").Rules | null} rules
 * @property {import("./findings.js").Tests} tests
 * @property {{report: import("./report.js").Report, notes: string[]} | null} run
 * @property {boolean} isPlayer Whether the script defines `choose`.
 */

/** A pause in typing, after which the text is read. */
const PAUSE_MS = 220;

const TABS = { board: "page-study-tab-board", differences: "page-study-tab-differences", rules: "page-rules", tests: "page-study-tab-tests", keys: "page-study-tab-keys" };

export class WorkbenchScreen {
  name = "workbench";
  #state = element("p", { class: "bench-state", role: "status" });
  #faults = scroller("faults", "page-study-faults");
  #tabs = element("div", "tabs");
  #pane = scroller("pane rule-card", "page-study-findings");
  #boardTools = element("div", "tools");
  /** @type {BenchView | null} */
  #view = null;
  /** @type {import("../types.js").Feedback | null} */
  #feedback = null;
  /** What the file holds; null if there is none yet. @type {{text: string | null, stamp: string | null}} */
  #file = { text: null, stamp: null };
  /** The content that the user has written there or agreed to replace. @type {string | null} */
  #agreed = null;
  /** On a narrow screen, the text is a tab like the others. */
  #isOnText = true;
  /** @type {keyof typeof TABS} */
  #tab = "board";
  #timer = 0;
  #isRunning = false;
  /** Whether the next position is shown at once, instead of the moves that lead to it being played out. */
  #jumps = false;
  #listening = new AbortController();
  #context;
  #name;
  #isScript;
  #editor;
  #calls;
  #table;
  #entry;

  /**
   * @param {import("../types.js").Context} context
   * @param {string} name The file's.
   */
  constructor(context, name) {
    this.#context = context;
    this.#name = name;
    this.#isScript = name.toLowerCase().endsWith(".rhai");
    this.#editor = new Editor(this.#isScript ? "script" : "variant", name, () => this.#typed());
    this.#calls = new CallQueue(context, () => {
      const stage = this.#view?.stage ?? "done";
      return stage === "done" || this.#timer ? null : { action: { kind: "checkFile" }, about: stage };
    });
    this.#table = new Table({ onPick: (tapped) => this.#act({ kind: "benchMove", tapped }), onRest: () => this.#table.signal(this.#feedback) });
    const draft = drafts.value[name]?.text ?? null;
    this.#editor.text = draft ?? "";
    this.opening = { kind: "openFile", draft: draft !== null && fitsInCall(draft) ? draft : null };
    this.#entry = this.#isScript
      ? textInput("arguments", fields.value[`arguments ${name}`] ?? "", (words) => fields.set({ [`arguments ${name}`]: words }))
      : textInput("position", "");
    const entry = this.#isScript
      ? form("bench-entry", () => this.#run(), field(label("page-study-arguments"), this.#entry), this.#boardTools)
      : form("bench-entry", () => this.#jump({ kind: "benchPosition", position: this.#entry.value }), field(label("page-study-position"), this.#entry), submitButton({ id: "set-up", icon: "check", look: "round" }, label("page-study-set-up")));
    const text = element("div", "bench-text", this.#editor.element);
    const result = this.#isScript ? [entry, this.#pane] : [element("div", "bench-board", this.#table.element, this.#boardTools), this.#pane, entry];
    const save = button({ id: "save", icon: "save", look: "tool" }, label("page-study-save"), () => this.#save());
    const more = button({ id: "file-menu", icon: "folder", look: "tool" }, label("page-study-file-menu"), () => this.#showMenu());
    const bar = element("div", "bench-bar", element("div", "tools", save, more), this.#state);
    this.element = element("div", `bench ${this.#isScript ? "bench-script" : "bench-variant"}`, bar, !this.#isScript && this.#tabs, text, this.#faults, element("div", "bench-result", result));
    this.element.hidden = true;
    this.#listen();
    context.entitle(name, "/study/edit");
  }

  details() {
    return { variant: this.#name, width: chartWidth(this.#pane), shown: this.#jumps ? null : this.#table.shown };
  }

  leave() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#calls.close();
    this.#table.cancel();
    if (this.#isRunning) stop();
  }

  /**
   * @param {BenchView} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    if (!this.#view && feedback?.result) this.#opened(feedback.result);
    const position = view.table?.board.still.position;
    if (position && position !== this.#view?.table?.board.still.position) this.#entry.value = position;
    this.#view = view;
    this.#feedback = feedback ?? this.#feedback;
    this.element.hidden = false;
    if (view.table) this.#table.present(view.table.board);
    this.#draw();
    this.#calls.hear(feedback);
  }

  /** @param {{text: string | null, stamp: string | null}} file */
  #opened(file) {
    this.#file = file;
    const draft = drafts.value[this.#name];
    if (!draft) this.#editor.text = file.text ?? "";
    else if (draft.text === file.text) drafts.set({ [this.#name]: null });
  }

  #listen() {
    const options = { signal: this.#listening.signal };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const act = { s: () => this.#save(), Enter: this.#isScript ? () => this.#run() : undefined }[event.key];
      if (!act || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey, options);
    // The same file may be open in another tab.
    const onStorage = () => {
      const text = drafts.value[this.#name]?.text;
      if (text === undefined || text === this.#editor.text) return;
      this.#editor.text = text;
      this.#readSoon();
    };
    addEventListener("storage", onStorage, options);
    // Where the browser has no room for the draft, it asks before the page is closed.
    addEventListener("beforeunload", (event) => this.#isUnsaved && !drafts.isKept() && event.preventDefault(), options);
  }

  get #isUnsaved() {
    return this.#editor.text !== this.#file.text;
  }

  #typed() {
    const stamp = (drafts.value[this.#name] ?? this.#file).stamp;
    drafts.set({ [this.#name]: this.#isUnsaved ? { text: this.#editor.text, stamp } : null });
    this.#readSoon();
  }

  #readSoon() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#read(), PAUSE_MS);
    this.#pane.ariaBusy = "true";
    this.#drawState();
  }

  /** Sends the text, if it waits to be. */
  #read() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#pane.ariaBusy = "false";
    if (this.#feedback?.tone === "refused") this.#feedback = null;
    if (fitsInCall(this.#editor.text)) this.#calls.send({ kind: "edit", text: this.#editor.text }, "edit");
  }

  /** @param {import("../types.js").Action} action It is about the text as it now is. */
  #act(action, jumps = false) {
    this.#read();
    this.#feedback = null;
    this.#jumps = jumps;
    return this.#calls.send(action);
  }

  /** @param {import("../types.js").Action} action It leads to a position that is shown at once. */
  #jump(action) {
    return this.#act(action, true);
  }

  async #addTest() {
    const before = this.#editor.text;
    const added = await this.#act({ kind: "addTest" });
    // What has been typed meanwhile comes first.
    if (added && this.#editor.text === before) this.#editor.change(added.text);
    this.#read();
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#draw();
    await this.#act({ kind: "runScript", arguments: this.#entry.value });
    this.#isRunning = false;
    this.#draw();
  }

  /** @param {(variant: string) => string} address */
  async #leaveFor(address) {
    const adopted = await this.#act({ kind: "adopt" });
    if (adopted) this.#context.go(address(adopted.variant));
  }

  /** A file that this screen has written is written again at once, unless something else has changed it. */
  async #save(asksName = false) {
    if (!fitsInCall(this.#editor.text)) return;
    /** @param {import("./saving.js").Destination} to */
    const save = async (to) => {
      const text = this.#editor.text;
      const saved = await this.#act({ kind: "saveFile", to });
      if (saved && !saved.question) this.#saved(saved, text);
      return saved;
    };
    const request = { name: this.#name, save, text: async () => this.#editor.text };
    if (asksName || this.#file.text === null) return askToSave(request);
    const refusal = await save({ name: this.#name, replaces: this.#agreed });
    if (refusal?.question) askToSave({ ...request, refusal });
  }

  /**
   * @param {import("./saving.js").Saved} saved
   * @param {string} text
   */
  #saved({ file, stamp }, text) {
    const typedSince = this.#editor.text === text ? null : { text: this.#editor.text, stamp };
    drafts.set({ [this.#name]: null, [file]: typedSince });
    if (file !== this.#name) return location.replace(`#/study/edit/${encodeURIComponent(file)}`);
    this.#file = { text, stamp };
    this.#agreed = stamp;
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    this.#drawState();
    this.#editor.mark(view.faults);
    refill(this.#faults, view.faults, () => faultList(view.faults, (line, column) => this.#goTo(line, column)));
    this.#faults.hidden = view.faults.length === 0;
    if (this.#isScript) this.#drawScript(view);
    else this.#drawVariant(view);
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #goTo(line, column) {
    this.#isOnText = true;
    this.#draw();
    this.#editor.goTo(line, column);
  }

  #drawState() {
    const draft = drafts.value[this.#name];
    const isOutdated = draft && draft.stamp !== this.#file.stamp && this.#file.text !== null;
    const state = !fitsInCall(this.#editor.text) ? "page-study-too-large" : isOutdated ? "page-study-draft-outdated" : this.#isUnsaved ? "page-study-draft" : "page-study-saved";
    refill(this.#state, state, () => [label(state)]);
  }

  #showMenu() {
    const isBroken = !this.#view?.isCurrent;
    /**
     * @param {import("../icons.js").IconName} picture
     * @param {string} id
     * @param {(variant: string) => string} address
     */
    const door = (picture, id, address) => !this.#isScript && button({ id: picture, icon: picture, disabled: isBroken }, label(id), () => this.#leaveFor(address));
    showMenu(
      this.#name,
      button({ id: "save-as", icon: "download" }, label("page-study-save-as"), () => this.#save(true)),
      button({ id: "revert", icon: "undo", disabled: !this.#isUnsaved || this.#file.text === null }, label("page-study-revert"), () => this.#revert()),
      this.#view?.isPlayer && button({ id: "against", icon: "robot", disabled: this.#isUnsaved }, label(this.#isUnsaved ? "page-study-save-to-play" : "page-study-play-against"), () => this.#context.go(`/study/player/${this.#name}`)),
      door("play", "page-play", (variant) => `/new/${variant}*`),
      door("curve", "page-study-analyse", () => "/study/analysis"),
      door("bars", "page-study-measure", (variant) => `/study/stats/${variant}*`),
    );
  }

  #revert() {
    askBefore(label("page-study-revert"), label("page-study-revert-question"), () => this.#editor.change(this.#file.text ?? ""));
  }

  /** @param {BenchView} view */
  #drawScript({ run }) {
    refill(this.#boardTools, this.#isRunning, () => [
      this.#isRunning ? button({ id: "run", icon: "stop" }, label("page-stop"), stop) : button({ id: "run", icon: "play", look: "primary" }, label("page-study-run"), () => this.#run()),
    ]);
    refill(this.#pane, [run, this.#isRunning], () => {
      if (this.#isRunning) return [sentence(label("page-busy"))];
      if (!run) return [sentence(label("page-study-script-how"))];
      const { blocks } = run.report;
      return [
        blocks.length > 0 ? element("div", "report script-report", blocks.map(blockElement)) : sentence(label("page-study-printed-nothing")),
        run.notes.map(sentence),
        blocks.length > 0 && saveButtons(run.report, (action) => this.#act(action)),
      ];
    });
  }

  /** @param {BenchView} view */
  #drawVariant({ table, rules, tests, isCurrent, stage }) {
    const { element: screen } = this;
    Object.assign(screen.dataset, { tab: this.#tab, onText: this.#isOnText, stage, family: table?.board.still.family ?? "" });
    screen.classList.toggle("outdated", !isCurrent);
    const failed = tests.list.filter(({ causes }) => causes.length > 0).length;
    const counts = { differences: rules?.differences?.sentences.length, tests: tests.list.length > 0 && `${failed ? "✗" : "✓"} ${tests.list.length - failed}/${tests.list.length}` };
    /** @param {keyof typeof TABS | null} tab */
    const choose = (tab) => () => {
      this.#isOnText = tab === null;
      this.#tab = tab ?? this.#tab;
      this.#draw();
      this.#pane.scrollTop = 0;
    };
    refill(this.#tabs, [this.#tab, this.#isOnText, counts], () => [
      button({ id: "tab text", look: "tab tab-text", pressed: this.#isOnText }, label("page-study-tab-text"), choose(null)),
      /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS)).map((tab) => {
        const count = counts[/** @type {keyof counts} */ (tab)];
        return button({ id: `tab ${tab}`, look: "tab", pressed: tab === this.#tab }, [label(TABS[tab]), count ? element("small", {}, String(count)) : null], choose(tab));
      }),
    ]);
    refill(this.#boardTools, [table?.addTest, table?.board.moves, isCurrent], () => [
      table && button({ id: "add-test", icon: "plus", look: "primary", disabled: !isCurrent }, table.addTest, () => this.#addTest()),
      table && button({ id: "undo", icon: "undo", look: "tool", disabled: table.board.moves === 0 }, label("page-undo"), () => this.#act({ kind: "benchUndo" })),
      table && button({ id: "restart", icon: "first", look: "tool" }, label("page-study-start"), () => this.#jump({ kind: "benchPosition", position: "" })),
    ]);
    const shown = { board: [table?.board.story, table?.board.buttons, table?.standing, this.#feedback], tests, rules, differences: rules, keys: rules }[this.#tab];
    refill(this.#pane, [this.#tab, shown, isCurrent], () => [!isCurrent && element("p", "outdated-note", label(rules ? "page-study-outdated" : "page-study-no-variant")), ...this.#findings()]);
  }

  #findings() {
    const { table, rules, tests } = this.#view ?? {};
    if (!rules || !tests) return [];
    if (this.#tab === "tests") {
      const show = (/** @type {number | null} */ index) => {
        this.#tab = "board";
        this.#jump({ kind: "showTest", index });
      };
      return testList(tests, show, (line, column) => this.#goTo(line, column));
    }
    if (this.#tab !== "board") return { rules: ruleCard, differences: differenceCard, keys: keyList }[this.#tab](rules);
    if (!table) return [];
    const { board, standing } = table;
    const buttons = element("div", "buttons", this.#table.moveButtons((tapped) => this.#act({ kind: "benchMove", tapped })));
    return [standing && element("div", "headline", statusBadge(standing, board.still.turn), scoreLine(standing)), feedbackCard(this.#feedback), board.buttons.length > 0 && buttons, narration(board, standing)];
  }
}
