// A game: the board, the engine's narration beside it, and the ending.

import { button, debounced, element, fill, link, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { settings } from "../memory.js";
import { announce } from "../speech.js";
import { Table } from "../table.js";
import { celebration, feedbackCard, headline, moverBadge, narration, offerWholeText, statusBadge } from "../talk.js";

/**
 * @typedef {object} PlayView
 * @property {string} address
 * @property {string} variant
 * @property {string} title
 * @property {import("../types.js").BoardView} board
 * @property {import("../types.js").Standing} standing
 * @property {string[]} comments
 * @property {boolean} canUndo
 * @property {{versus: string, tournament: string | null} | null} fixture When two children of the class play each other.
 */

/** The address of the tournament that the game is part of. @param {PlayView} view */
const tournamentOf = ({ fixture }) => (fixture?.tournament ? `/tournament/${fixture.tournament}` : null);

export class PlayScreen {
  name = "play";
  #far = element("div", { class: "far-side", "aria-hidden": "true" });
  #headline = element("div", { class: "headline", "data-read": "", role: "status" });
  #words = element("div", { class: "words", "data-read": "", "aria-live": "polite", tabindex: "0", role: "log" });
  #tools = element("div", "tools");
  /** @type {PlayView | null} */
  #view = null;
  /** @type {import("../types.js").Feedback | null} */
  #feedback = null;
  /** Whether the game has been seen going on, so that its end is news. */
  #wasGoingOn = false;
  #undo = debounced(() => this.#context.act({ kind: "undo" }));
  #context;
  #table;

  /**
   * @param {import("../types.js").Context} context
   * @param {string} variant
   * @param {boolean} isReturn
   */
  constructor(context, variant, isReturn) {
    this.#context = context;
    this.#table = new Table({
      onPick: (tapped) => context.act({ kind: "move", tapped }),
      onMove: (mover) => this.#introduce(mover),
      onCaption: (lines) => this.#narrate(lines),
      onRest: () => this.#rest(),
    });
    this.#words.ariaLabel = label("page-story");
    this.opening = { kind: "open", variant, isReturn };
    this.element = element("div", "table game", this.#far, this.#table.element, element("div", "panel", this.#headline, this.#words, this.#tools));
  }

  details() {
    return { shown: this.#table.shown, tally: this.#table.showsTally };
  }

  leave() {
    this.#table.cancel();
  }

  /**
   * @param {PlayView} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    const { players, isDue, isComputersTurn } = view.standing;
    // On arrival, the computer takes up a move that a reload or a stop had cut short.
    const asksComputer = isDue || (isComputersTurn && !this.#view);
    this.#view = view;
    this.#feedback = feedback;
    this.#context.correct(view.address);
    this.#context.entitle(view.fixture ? `${view.title} · ${view.fixture.versus}` : view.title, tournamentOf(view) ?? "/");
    const faceToFace = settings.value.faceToFace && players.every((player) => !player.isComputer);
    this.element.dataset.family = view.board.still.family;
    this.element.classList.toggle("face-to-face", faceToFace);
    this.#table.board.setView({ flipped: players[0].isComputer, faceToFace });
    this.#table.present(view.board, feedback?.shots);
    if (asksComputer) this.#context.act({ kind: "reply" });
  }

  /** @param {0 | 1} mover */
  #introduce(mover) {
    if (!this.#view) return;
    this.element.classList.remove("over");
    for (const holder of [this.#headline, this.#far]) holder.querySelector(".status")?.replaceWith(moverBadge(this.#view.standing, mover));
    this.#drawTools();
  }

  /** @param {string[]} lines */
  #narrate(lines) {
    // A screen reader is told the whole move once it is over, not each seed.
    this.#words.ariaBusy = "true";
    fill(this.#words, lines.map(sentence));
  }

  #rest() {
    if (!this.#view) return;
    const { board, standing, comments } = this.#view;
    const feedback = feedbackCard(this.#feedback);
    const said = narration(board, standing, { isCounted: this.#table.showsTally, comments });
    const opening = board.moves === 0 && !standing.isOver && sentence(label(`page-how-${board.still.family}`));
    this.#table.signal(this.#feedback);
    this.element.classList.toggle("over", standing.isOver);
    fill(this.#headline, headline(standing, board.still));
    fill(this.#far, statusBadge(standing, board.still.turn));
    fill(this.#words, feedback ?? [opening, ...said, !standing.isOver && element("div", "earlier", board.earlier.map(sentence))]);
    this.#words.ariaBusy = "false";
    this.#words.scrollTop = 0;
    this.#drawTools();
    offerWholeText(this.#words);
    if (feedback) announce(this.#words);
    else if (!standing.isComputersTurn) announce(this.#headline);
    const isPersonsWin = standing.winner !== null && !standing.players[standing.winner].isComputer;
    if (this.#wasGoingOn && isPersonsWin) this.element.append(celebration());
    this.#wasGoingOn = !standing.isOver;
  }

  #drawTools() {
    if (!this.#view) return;
    const { standing, canUndo, variant } = this.#view;
    const act = (/** @type {string} */ kind) => () => this.#context.act({ kind });
    const isAtRest = !this.#table.isMoving;
    const isOver = standing.isOver && isAtRest;
    const isOwnTurn = isAtRest && !standing.isOver && !standing.isComputersTurn;
    const tournament = tournamentOf(this.#view);
    const leading = [
      ...(isOwnTurn ? this.#table.moveButtons((tapped) => this.#context.act({ kind: "move", tapped })) : []),
      isAtRest && standing.isComputersTurn && !standing.isDue && button({ id: "reply", icon: "robot", look: "primary" }, label("page-let-computer"), act("reply")),
      isOver && tournament && link(tournament, "button primary", icon("trophy"), element("span", "label", label("page-tournament-back"))),
      isOver && !tournament && button({ id: "rematch", icon: "rematch", look: "primary" }, label("page-rematch"), act("rematch")),
    ];
    fill(
      this.#tools,
      leading,
      !isOver && button({ id: "hint", icon: "hint", look: "tool", disabled: !isOwnTurn }, label("page-hint"), act("hint")),
      button({ id: "undo", icon: "undo", look: "tool", disabled: !canUndo }, label("page-undo"), this.#undo),
      this.#table.replayButton(act("again")),
      !isOver && this.#table.tallyButton(act("look")),
      isOver && link("/print/game", "button tool", icon("print"), element("span", "label", label("page-souvenir"))),
      !isOver && button({ id: "rules", icon: "rules", look: "tool" }, label("page-rules"), () => this.#context.showRules(variant)),
      isOver && link("/study/analysis", "button tool", icon("curve"), element("span", "label", label("page-study-analyse"))),
      link(`/new/${variant}`, "button tool", icon("plus"), element("span", "label", label("page-new-game"))),
    );
  }
}
