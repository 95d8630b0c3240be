// A draft's board, on which moves are tried for both sides.

import { element, fill, sentence } from "../dom.js";
import { Table } from "../table.js";
import { headline, narration } from "../talk.js";

/** @typedef {{board: import("../types.js").BoardView, standing: import("../types.js").Standing}} TrialView */

export class Trial {
  /** What the last move did, or what the one being shown is doing. */
  story = element("div", { class: "trial-story", "aria-live": "polite", role: "log" });
  /** @type {TrialView | null} */
  #view = null;
  /** @type {import("../types.js").Feedback | null} */
  #feedback = null;
  #context;

  /**
   * @param {import("../types.js").Context} context
   * @param {() => void} redraw Called when the board starts or stops moving.
   */
  constructor(context, redraw) {
    this.#context = context;
    this.table = new Table({
      onPick: (tapped) => context.act({ kind: "move", tapped }),
      onMove: redraw,
      onCaption: (lines) => {
        this.story.ariaBusy = "true";
        fill(this.story, lines.map(sentence));
      },
      onRest: () => {
        this.#tell();
        redraw();
      },
    });
    this.table.board.setView({ lying: true });
  }

  details() {
    return { shown: this.#view && this.table.shown, tally: this.table.showsTally };
  }

  /**
   * @param {TrialView | null} view Null when the board is put away.
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    this.#view = view;
    this.#feedback = feedback;
    if (view) return this.table.present(view.board, feedback?.shots);
    this.table.cancel();
    this.story.ariaBusy = "false";
  }

  #tell() {
    if (!this.#view) return;
    const { board, standing } = this.#view;
    this.table.signal(this.#feedback);
    fill(this.story, narration(board, standing, { isCounted: this.table.showsTally }));
    this.story.ariaBusy = "false";
  }

  /** Whose turn it is, and the moves that need a button. */
  headline() {
    if (!this.#view) return null;
    const { board, standing } = this.#view;
    const buttons = this.table.isMoving ? [] : this.table.moveButtons((tapped) => this.#context.act({ kind: "move", tapped }));
    return element("div", "headline", headline(standing, board.still), buttons);
  }

  replayButton() {
    return this.table.replayButton(() => this.#context.act({ kind: "again" }));
  }

  tallyButton() {
    return this.table.tallyButton(() => this.#context.act({ kind: "look" }));
  }
}
