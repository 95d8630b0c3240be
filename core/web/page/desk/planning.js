// The list of tournaments, and planning a new one.

import { card } from "../cards.js";
import { button, choiceOf, element, fill, link, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { ask, memoized, nameButton, numberField, picker } from "./parts.js";

/** @typedef {{format: string, label: string, about: string, duration: string, fits: boolean}} Proposal */
/** @typedef {{sentences: string[], ageGroups: number[], proposals: Proposal[]}} Plan The best proposal first. */
/** @typedef {{children: import("./parts.js").Tag[], games: import("./parts.js").Group[], plan: Plan | null}} PlanningView */

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<{tournaments: {id: string, title: string, status: string}[], children: number}>}
 */
export function tournaments(context) {
  const sheet = element("div", { class: "sheet desk-narrow", "data-read": "" });
  return {
    name: "desk",
    element: sheet,
    opening: { kind: "look" },
    details: () => ({ desk: { at: "tournaments" } }),
    show(view) {
      context.entitle(label("page-tournaments"), "/desk");
      const lines = view.tournaments.map(({ id, title, status }) =>
        element("li", {}, link(`/tournament/${id}`, "desk-line", icon("trophy"), element("div", {}, element("b", {}, title), element("small", {}, status)), icon("next"))),
      );
      fill(
        sheet,
        view.children < 2
          ? card(null, sentence(label("page-tournament-needs-class")), link("/class", "button primary", icon("two"), label("page-desk-class")))
          : link("/tournament/new", "button primary large wide", icon("plus"), label("page-tournament-new")),
        lines.length > 0 && card(null, element("ul", "desk-list", lines)),
      );
    },
  };
}

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<PlanningView>}
 */
export function planning(context) {
  const [game, numbers, groups, players] = [element("div"), element("div", "desk-fields"), element("div"), element("div", "desk-column")];
  const advice = card(null);
  const sheet = element("div", { class: "sheet desk-columns", "data-read": "", hidden: "" }, card(null, game, numbers, groups, players), advice);
  const setup = { game: "awale", children: /** @type {string[]} */ ([]), boards: 1, minutes: 90, ageGroups: 1 };
  /** The format that the leader prefers to the advised one, until the settings change. @type {string | null} */
  let preferred = null;
  let isStarted = false;

  /** @param {Partial<typeof setup>} changes */
  function change(changes) {
    Object.assign(setup, changes);
    preferred = null;
    context.act({ kind: "look" });
  }

  const toggle = (/** @type {string} */ id) => () => change({ children: setup.children.includes(id) ? setup.children.filter((other) => other !== id) : [...setup.children, id] });
  const tag = memoized((/** @type {import("./parts.js").Tag} */ child, /** @type {boolean} */ isChosen) => nameButton(child, isChosen, toggle(child.id)));

  /** Everybody plays, and has a board. @param {PlanningView} view */
  function start(view) {
    isStarted = true;
    const boards = Math.max(1, Math.floor(view.children.length / 2));
    fill(game, picker("page-tournament-game", view.games, setup.game, (name) => change({ game: name })));
    fill(
      numbers,
      numberField("page-tournament-boards", { value: boards, step: 1, most: 1000 }, (value) => change({ boards: value })),
      numberField("page-tournament-minutes", { value: setup.minutes, step: 5, most: 600 }, (minutes) => change({ minutes })),
    );
    change({ boards, children: view.children.map(({ id }) => id) });
  }

  /** @param {Plan} plan */
  function drawAdvice(plan) {
    const format = preferred ?? plan.proposals[0]?.format;
    const option = (/** @type {Proposal} */ proposal, /** @type {number} */ rank) => {
      const title = element("b", {}, proposal.label, rank === 0 && proposal.fits && element("span", "advised", label("page-tournament-advised")));
      const duration = element("span", proposal.fits ? "duration" : "duration overrun", icon(proposal.fits ? "check" : "warning"), proposal.duration);
      return button({ id: proposal.format, look: "proposal", pressed: proposal.format === format }, [title, element("small", {}, proposal.about), duration], () => {
        preferred = proposal.format;
        drawAdvice(plan);
      });
    };
    const begin = () => ask(context, { do: "found", setup, format });
    fill(
      advice,
      element("h2", {}, label("page-tournament-format")),
      plan.sentences.map((text) => element("p", "quiet-note", text)),
      plan.proposals.map(option),
      button({ id: "begin", icon: "play", look: "primary large wide", disabled: !format }, label("page-tournament-begin"), begin),
    );
  }

  return {
    name: "desk",
    element: sheet,
    opening: { kind: "look" },
    details: () => ({ desk: { at: "planning", setup: isStarted ? setup : null } }),
    show(view) {
      context.entitle(label("page-tournament-new"), "/tournament");
      if (!isStarted) start(view);
      const chosen = new Set(setup.children);
      const everybody = chosen.size < view.children.length ? view.children.map(({ id }) => id) : [];
      const all = button({ id: "all" }, label(everybody.length > 0 ? "page-tournament-all" : "page-tournament-none"), () => change({ children: everybody }));
      fill(
        players,
        element("div", "chapter-head", element("h2", {}, `${label("page-tournament-players")} (${chosen.size})`), all),
        element("div", "name-tags", view.children.map((child) => tag(child, chosen.has(child.id)))),
      );
      sheet.hidden = false;
      if (!view.plan) return fill(advice, sentence(label("page-busy")));
      const { ageGroups } = view.plan;
      const counts = ageGroups.map((value) => ({ value, label: value === 1 ? label("page-no") : String(value) }));
      const grouping = ageGroups.includes(setup.ageGroups) ? setup.ageGroups : 1;
      fill(groups, ageGroups.length > 1 && choiceOf(label("page-tournament-age-groups"), counts, grouping, (value) => change({ ageGroups: value })));
      drawAdvice(view.plan);
    },
  };
}
