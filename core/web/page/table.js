// A board on a screen: it plays moves out one after the other, and turns taps into moves.

import { Board } from "./board/board.js";
import { DOUBLE_TAP_MS, button, element } from "./dom.js";
import { label } from "./labels.js";
import { settings } from "./memory.js";
import { WayChooser } from "./ways.js";

/** @typedef {import("./types.js").BoardView} BoardView */
/** @typedef {import("./types.js").Shot} Shot */

/** At normal speed: the rest between two moves, and the time to look at a move that is then taken back. */
const BREATH_MS = 450;
const LOOK_MS = 1200;

/**
 * @typedef {object} Listener
 * @property {(places: string[]) => void} onPick A place, with `-` after a pit that is sown the other way round; or a piece, then its goal.
 * @property {(mover: 0 | 1) => void} [onMove] A move starts to be played out.
 * @property {(lines: string[]) => void} [onCaption] What is happening, while a move is played out.
 * @property {() => void} [onChoose] A piece has been chosen, or put back.
 * @property {() => void} onRest The board has come to rest on the latest view.
 */

export class Table {
  element = element("div", "table-board");
  /** Whether a move takes two taps where the view has pieces. Off when any place is an answer. */
  picksPieces = true;
  showsTally = false;
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Shot[]} */
  #queue = [];
  /** Identifies the playback under way, which stops when it finds this changed. Null at rest. @type {object | null} */
  #run = null;
  /** The piece that waits for its goal. @type {string | null} */
  #piece = null;
  #lastTap = { place: "", at: -Infinity };
  #ways = new WayChooser(this.element);
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.board = new Board(this.element, { onTap: (place) => this.#tap(place), onHold: (place) => this.#hold(place) });
  }

  get isMoving() {
    return this.#run !== null;
  }

  get piece() {
    return this.#piece;
  }

  /** The position on the board. It goes with each call, so that the reply can bring the moves played since. */
  get shown() {
    return this.#view && { moves: this.#view.moves, position: this.#view.still.position };
  }

  /**
   * Plays out the view's new moves, then `extra`, and comes to rest on the view.
   * @param {BoardView} view
   * @param {Shot[]} extra
   */
  present(view, extra = []) {
    const isSame = view.moves === this.#view?.moves && view.still.position === this.#view.still.position;
    const isRedrawn = view.still.svg !== this.#view?.still.svg;
    // Two replies in a row may both bring the same moves.
    const unseen = view.shots.slice(Math.max(0, view.shots.length - (view.moves - (this.#view?.moves ?? 0))));
    if (!isSame && unseen.length === 0) this.cancel();
    this.#view = view;
    this.#queue.push(...(isSame ? [] : unseen), ...extra);
    if (this.isMoving) return;
    if (this.#queue.length > 0) this.#playQueue();
    else this.#rest(isRedrawn || !isSame);
  }

  /** Jumps to the end of all that is being played out. */
  skip() {
    this.cancel();
    this.#rest(true);
  }

  cancel() {
    this.#queue = [];
    this.#run = null;
    this.board.skip();
  }

  /**
   * Shows on the board what a reply has to point out.
   * @param {import("./types.js").Feedback | null} feedback
   */
  signal(feedback) {
    this.board.refuse(feedback?.refused ?? []);
    this.board.point(feedback?.pointed ?? []);
  }

  /**
   * A button for each move that no tap names.
   * @param {(text: string) => void} onMove
   */
  moveButtons(onMove) {
    return (this.#view?.buttons ?? []).map(({ text, label: words }) => {
      const made = button({ id: `move ${text}`, icon: text === "swap" ? "rematch" : "skip", look: "primary capitalised" }, words, () => onMove(text));
      made.dataset.move = text;
      return made;
    });
  }

  /**
   * Skips the move that is being shown, or else asks to see the last one again.
   * @param {() => void} onAgain
   */
  replayButton(onAgain) {
    return this.isMoving
      ? button({ id: "replay", icon: "skip", look: "tool" }, label("page-skip"), () => this.skip())
      : button({ id: "replay", icon: "again", look: "tool", disabled: !this.#view?.moves }, label("page-again"), onAgain);
  }

  /**
   * For Kulami: asks for the score to be shown tile by tile, or hidden again.
   * @param {() => void} onToggle
   */
  tallyButton(onToggle) {
    const toggle = () => {
      this.showsTally = !this.showsTally;
      onToggle();
    };
    return this.#view?.still.family === "kulami" && button({ id: "tally", icon: "tally", look: "tool", pressed: this.showsTally }, label("page-tally"), toggle);
  }

  async #playQueue() {
    const run = (this.#run = {});
    this.#piece = null;
    this.#ways.close();
    for (let shot; this.#run === run && (shot = this.#queue.shift()); ) {
      const { speed } = settings.value;
      this.#listener.onMove?.(shot.film.mover);
      this.#listener.onCaption?.(shot.film.cues[0]?.caption ? [] : shot.story.slice(0, 1));
      await this.board.play(shot.film, shot.after, { speed, onCaption: (caption) => this.#listener.onCaption?.([caption]) });
      const isTakenBack = shot.after.position !== this.#view?.still.position;
      if (this.#run !== run || (this.#queue.length === 0 && !isTakenBack)) break;
      this.#listener.onCaption?.(shot.story);
      const pause = this.#queue.length > 0 ? BREATH_MS : LOOK_MS;
      await new Promise((resolve) => setTimeout(resolve, speed > 0 ? pause / speed : 0));
    }
    if (this.#run !== run) return;
    this.#run = null;
    this.#rest(true);
  }

  /** @param {boolean} redraws */
  #rest(redraws) {
    if (!this.#view) return;
    if (redraws) {
      this.#piece = null;
      this.#ways.close();
      this.board.show(this.#view.still);
    }
    this.#listener.onRest();
  }

  /** @param {string} place */
  #tap(place) {
    const now = performance.now();
    const isRepeat = place === this.#lastTap.place && now - this.#lastTap.at < DOUBLE_TAP_MS;
    if (isRepeat && this.picksPieces) return;
    this.#lastTap = { place, at: now };
    if (this.isMoving) return this.skip();
    const view = this.#view;
    if (!view || !this.picksPieces) return this.#listener.onPick([place]);
    const piece = this.#piece;
    this.signal(null);
    this.#ways.close();
    if (view.ways[place]) return this.#offerWays(place, view.ways[place]);
    if (!view.pieces.includes(place)) {
      this.#choose(null, []);
      return this.#listener.onPick(piece && !view.ways[piece] ? [piece, place] : [place]);
    }
    const goals = view.still.moves.filter(({ places }) => places[0] === place).map(({ places }) => places[1]);
    // Where the legal moves are shown and this piece has none, the program says why.
    const isStuck = goals.length === 0 && view.still.moves.length > 0;
    if (isStuck || place === piece) this.#choose(null, []);
    else this.#choose(place, goals);
    if (isStuck) this.#listener.onPick([place]);
  }

  /**
   * @param {string} pit
   * @param {import("./types.js").Way[]} ways
   */
  #offerWays(pit, ways) {
    if (pit === this.#piece) return this.#choose(null, []);
    this.#choose(pit, []);
    const onChoose = (/** @type {string} */ move) => {
      this.#ways.close();
      this.#choose(null, []);
      this.#listener.onPick([move]);
    };
    this.#ways.open(pit, ways, onChoose, (move) => this.#preview(move));
  }

  /** @param {string | null | undefined} move */
  #preview(move) {
    this.board.preview((move && settings.value.previews && this.#view?.previews[move]) || null);
  }

  /**
   * @param {string | null} piece
   * @param {string[]} goals
   */
  #choose(piece, goals) {
    if (piece === null && this.#piece === null) return;
    this.#piece = piece;
    this.board.select(piece ? [piece] : []);
    this.board.offer(goals);
    this.#listener.onChoose?.();
  }

  /** @param {string | null} place */
  #hold(place) {
    const taps = [this.#piece, place].filter(Boolean).join();
    const isOneMove = place && !this.#view?.ways[place];
    this.#preview(isOneMove ? this.#view?.still.moves.find(({ places }) => places.join() === taps)?.text : null);
  }
}
