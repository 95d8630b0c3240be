// A tournament under way: its round, where a tap gives a result, and its standings. The projector shows both, with no buttons.

import { card } from "../cards.js";
import { askBefore, openDialog } from "../dialogs.js";
import { button, element, fill, link } from "../dom.js";
import { field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { celebration } from "../talk.js";
import { ask, badge, memoized, nameButton } from "./parts.js";

/** @typedef {import("./parts.js").Tag} Tag */
/** @typedef {"first" | "draw" | "second"} Verdict */
/** @typedef {{board: number, label: string, waits: boolean, players: [Tag, Tag], verdict: Verdict | null}} Game */
/** @typedef {{child: Tag, rank: number, points: number, games: number, ties: number[], isPresent: boolean}} Standing */

/**
 * @typedef {object} TournamentView
 * @property {string} title
 * @property {number} round The one that is shown, from 1.
 * @property {number} rounds Those drawn so far.
 * @property {string} heading
 * @property {Game[]} games
 * @property {string[]} sittingOut
 * @property {{heading: string | null, lines: Standing[]}[]} tables
 * @property {string[]} ties The headings of the tie-breaks.
 * @property {string[]} scoring
 * @property {(Tag & {isPresent: boolean})[]} attendance The whole class.
 * @property {boolean} isOver
 * @property {boolean} isClosed Whether the leader has ended it early.
 * @property {boolean} isComplete Whether the last round has all its results.
 * @property {boolean} canExtend
 * @property {boolean} canTakeBack
 */

/** The room that a table's headings take, in lines of names. The tie-breaks' sentence takes as much. */
const HEADING_LINES = 2.5;

/**
 * @param {Standing} standing
 * @param {boolean} isOver
 * @returns {HTMLElement}
 */
function standingLine({ child, rank, points, games, ties, isPresent }, isOver) {
  const cell = (/** @type {string | number} */ content, look = "") => element("td", look, String(content));
  const name = element("div", "standing-name", badge(child.badge), element("span", {}, child.name, !isPresent && element("small", {}, label("page-has-left"))), isOver && rank === 1 && icon("trophy"));
  return element("tr", {}, cell(rank, "rank"), element("th", { scope: "row" }, name), cell(points, "points"), cell(games, "minor"), ties.map((value) => cell(value, "minor")));
}

/** @param {TournamentView} view */
function standings({ tables, ties, scoring, isOver }, line = standingLine) {
  const headings = [label("page-rank"), label("page-class-name"), label("page-points"), label("page-games"), ...ties];
  const table = (/** @type {TournamentView["tables"][0]} */ { heading, lines }) =>
    element(
      "table",
      "standings",
      element("caption", {}, heading ?? label("page-standings")),
      element("thead", {}, element("tr", {}, headings.map((text) => element("th", { scope: "col" }, text)))),
      element("tbody", {}, lines.map((standing) => line(standing, isOver))),
    );
  return [element("div", "tables", tables.map(table)), element("p", "quiet-note", scoring.join(" "))];
}

/** @param {Game} game */
function boardNumber({ board, label: words, waits }) {
  return element("span", { class: `board-number ${waits ? "waits" : ""}`, role: "img", "aria-label": words, title: words }, String(board));
}

/**
 * The games of a round. A line says which of them wait for their board.
 * @param {TournamentView} view
 * @param {(game: Game) => HTMLElement} line
 */
function pairings({ games, sittingOut }, line) {
  const lines = games.flatMap((game, index) => [game.waits && !games[index - 1]?.waits && element("li", "quiet-note", label("page-tournament-waiting")), line(game)]);
  return [element("ul", "pairings", lines), ...sittingOut.map((text) => element("p", "sitting-out", text))];
}

/**
 * @param {import("../types.js").Context} context
 * @param {string} id
 * @returns {import("../types.js").Screen<TournamentView>}
 */
export function projector(context, id) {
  const sheet = element("div", { class: "sheet desk-columns projected", "data-read": "" });
  const line = (/** @type {Game} */ game) => {
    const seat = (/** @type {Tag} */ { name, badge: number }, /** @type {Verdict} */ wins) => element("span", "paired", badge(number), name, game.verdict === wins && icon("trophy"));
    return element("li", "pairing", boardNumber(game), seat(game.players[0], "first"), element("b", {}, game.verdict === "draw" ? "=" : "–"), seat(game.players[1], "second"));
  };
  return {
    name: "desk",
    element: sheet,
    opening: { kind: "look" },
    details: () => ({ desk: { at: "tournament", id } }),
    show(view) {
      context.entitle(view.title, `/tournament/${id}`);
      // Nobody scrolls a projector, so the type shrinks as the lines grow in number.
      const lines = view.tables.reduce((count, table) => count + table.lines.length + HEADING_LINES, 0);
      sheet.style.setProperty("--lines", String(Math.max(lines, view.isOver ? 0 : view.games.length * 1.3) + HEADING_LINES));
      fill(sheet, card(null, standings(view)), !view.isOver && card(view.heading, pairings(view, line)));
    },
  };
}

export class TournamentScreen {
  name = "desk";
  opening = { kind: "look" };
  element = element("div", { class: "sheet desk-columns tournament", "data-read": "" });
  /** The round that is shown, unless it is the last. @type {number | null} */
  #round = null;
  /** @type {TournamentView | null} */
  #view = null;
  #isDeleted = false;
  /** These two are in the dialog of arrivals and departures. */
  #attendance = element("div", "name-tags");
  #newcomer = element("input", { type: "text", "data-id": "newcomer", autocomplete: "off", spellcheck: "false" });
  #standingLine = memoized(standingLine);
  #gameLine = memoized(this.#newGameLine.bind(this));
  #context;
  #id;

  /**
   * @param {import("../types.js").Context} context
   * @param {string} id
   */
  constructor(context, id) {
    this.#context = context;
    this.#id = id;
  }

  details() {
    return { desk: this.#isDeleted ? { at: "tournaments" } : { at: "tournament", id: this.#id, round: this.#round } };
  }

  /** @param {{do: string, [detail: string]: unknown}} request */
  #ask(request) {
    return ask(this.#context, { do: "tournament", id: this.#id, request });
  }

  /**
   * @param {TournamentView} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  show(view, feedback) {
    if (this.#isDeleted) return feedback ? location.replace("#/tournament") : undefined;
    if (view.isOver && !view.isClosed && this.#view?.isOver === false) document.querySelector(".scene")?.append(celebration());
    this.#view = view;
    this.#context.entitle(view.title, "/tournament");
    const showRound = (/** @type {number} */ round) => () => {
      this.#round = round < view.rounds ? round : null;
      this.#context.act({ kind: "look" });
    };
    const head = element(
      "div",
      "chapter-head round-head",
      button({ id: "earlier", icon: "back", look: "round", disabled: view.round === 1 }, label("page-tournament-earlier"), showRound(view.round - 1)),
      element("h2", {}, view.heading),
      button({ id: "later", icon: "next", look: "round", disabled: view.round === view.rounds }, label("page-tournament-later"), showRound(view.round + 1)),
    );
    const shows = element(
      "div",
      "buttons lesser",
      link(`/standings/${this.#id}`, "button", icon("eye"), label("page-tournament-project")),
      link(`/print/standings/${this.#id}`, "button", icon("print"), label("page-print-go")),
    );
    const games = pairings(view, (game) => this.#gameLine(game, view.round < view.rounds));
    fill(this.element, card(null, head, element("p", "quiet-note", label("page-tournament-how")), games, this.#tools(view), shows), card(null, standings(view, this.#standingLine)));
    const attend = (/** @type {TournamentView["attendance"][0]} */ child) => nameButton(child, child.isPresent, () => this.#ask({ do: "attend", child: child.id, isPresent: !child.isPresent }));
    if (this.#attendance.isConnected) fill(this.#attendance, view.attendance.map(attend));
  }

  /**
   * @param {Game} game
   * @param {boolean} isPast Whether a later round has been drawn.
   */
  #newGameLine(game, isPast) {
    const players = game.players.map(({ id }) => id);
    const record = (/** @type {Verdict | null} */ verdict) => () => this.#ask({ do: "record", players, verdict });
    const seat = (/** @type {Tag} */ child, /** @type {Verdict} */ wins) => {
      const made = nameButton(child, game.verdict === wins, record(wins));
      if (game.verdict === wins) made.firstElementChild?.replaceWith(child.badge === null ? made.firstElementChild : icon("trophy"));
      return made;
    };
    const draw = button({ id: `draw ${players[0]}`, icon: "equal", look: "round", pressed: game.verdict === "draw" }, label("page-tournament-draw"), record("draw"));
    const extra = game.verdict
      ? button({ id: `clear ${players[0]}`, icon: "erase", look: "round quiet", disabled: isPast }, label("page-tournament-clear"), record(null))
      : button({ id: `play ${players[0]}`, icon: "screen", look: "round quiet" }, label("page-tournament-on-screen"), () => this.#ask({ do: "play", players }));
    return element("li", "pairing", boardNumber(game), seat(game.players[0], "first"), draw, seat(game.players[1], "second"), extra);
  }

  /** @param {TournamentView} view */
  #tools({ round, rounds, games, isOver, isClosed, isComplete, canExtend, canTakeBack }) {
    const draw = () => this.#ask({ do: "draw", round: rounds + 1 });
    const toggle = () => this.#ask({ do: "close", isClosed: !isClosed });
    const isHalfPlayed = !isClosed && !isComplete && games.some((game) => game.verdict);
    const close = isHalfPlayed ? () => askBefore(label("page-tournament-close"), label("page-tournament-half-played"), toggle, "stop") : toggle;
    const remove = async () => {
      this.#isDeleted = true;
      await this.#ask({ do: "delete" });
      this.#isDeleted = false;
    };
    const lesser = [
      !isOver && button({ id: "attendance", icon: "two" }, label("page-tournament-attendance"), () => this.#openAttendance()),
      canExtend && button({ id: "extend", icon: "plus" }, label("page-tournament-extend"), draw),
      canTakeBack && !isClosed && button({ id: "take-back", icon: "undo" }, label("page-tournament-take-back"), () => this.#ask({ do: "takeBack", round: rounds })),
      (!isOver || isClosed) && button({ id: "close-tournament", icon: isClosed ? "play" : "stop" }, label(isClosed ? "page-tournament-reopen" : "page-tournament-close"), close),
      isOver && button({ id: "delete", icon: "trash" }, label("page-tournament-delete"), () => askBefore(label("page-tournament-delete"), label("page-tournament-deletion"), remove)),
    ];
    const next = isOver
      ? link("/print/diploma", "button second large wide", icon("trophy"), label("page-tournament-diplomas"))
      : button({ id: "next", icon: "next", look: "primary large wide", disabled: !isComplete }, label("page-tournament-next"), draw);
    return round === rounds ? [next, element("div", "buttons lesser", lesser)] : [];
  }

  #openAttendance() {
    const welcome = () => {
      if (this.#newcomer.value.trim()) this.#ask({ do: "welcome", list: this.#newcomer.value });
      this.#newcomer.value = "";
    };
    const add = button({ id: "welcome", icon: "plus" }, label("page-class-add-go"), welcome);
    const form = element("div", "desk-fields", field(label("page-tournament-newcomer"), this.#newcomer), add);
    openDialog(label("page-tournament-attendance"), element("div", "dialog-body", element("p", {}, label("page-tournament-attendance-how")), this.#attendance, form));
    if (this.#view) this.show(this.#view, null);
  }
}
