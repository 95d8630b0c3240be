// Before a game: who plays, who starts, a head start, Kulami's paving, and the version of the rules.

import { button, choiceOf, drawing, element, fill, link, sentence } from "../dom.js";
import { dropDown, field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { settings } from "../memory.js";

/**
 * @typedef {object} SetupView
 * @property {string} name
 * @property {string} title
 * @property {string | null} about
 * @property {string} icon
 * @property {string} family
 * @property {[string, string]} sides
 * @property {{name: string, label: string}[]} levels From the weakest.
 * @property {string[]} players The user's own, by their files.
 * @property {{name: string, title: string}[]} versions
 * @property {string | null} chapter The part of the course that teaches it.
 */

const HEAD_STARTS = [0, 2, 4, 6];

/** The opponent and the side stay from one game to the next. An empty `level` is a game between two people. */
const chosen = { level: "", side: 0, seeds: 0, paving: "ready" };

/**
 * @param {import("../types.js").Context} context
 * @param {string} variant
 * @returns {import("../types.js").Screen<SetupView>}
 */
export function setup(context, variant) {
  const sheet = element("div", { class: "sheet setup", "data-read": "" });
  chosen.seeds = 0;
  chosen.paving = "ready";

  /** @param {SetupView} view */
  function begin({ name, family }) {
    const { level, side, seeds, paving } = chosen;
    const computer = level ? [level, 1 - side] : null;
    const headStart = family === "sowing" && seeds > 0 ? [seeds, side] : null;
    context.act({ kind: "begin", variant: name, computer, headStart, paving });
  }

  /** @param {SetupView} view */
  function choices(view) {
    /** @param {Partial<typeof chosen>} changes */
    const set = (changes) => {
      Object.assign(chosen, changes);
      show(view);
    };
    const stars = (/** @type {number} */ count) => element("span", "stars", Array.from({ length: count }, () => icon("star")));
    const opponents = [
      { value: "", icon: /** @type {const} */ ("two"), label: label("page-two-players"), look: "broad" },
      ...view.levels.map((level, rank) => ({ value: level.name, icon: /** @type {const} */ ("robot"), label: [stars(rank + 1), level.label] })),
      ...view.players.map((file) => ({ value: file, icon: /** @type {const} */ ("code"), label: file, look: "broad" })),
    ];
    const sides = view.sides.map((name, side) => ({ value: side, icon: /** @type {const} */ ("one"), label: name, look: `side-${side}` }));
    const seats = [
      { value: false, label: label("page-side-by-side") },
      { value: true, label: label("page-facing") },
    ];
    const pavings = /** @type {const} */ ([
      { value: "ready", icon: "check", label: label("page-paving-ready") },
      { value: "random", icon: "dice", label: label("page-paving-random") },
      { value: "byHand", icon: "tiles", label: label("page-paving-by-hand") },
    ]);
    const headStarts = HEAD_STARTS.map((seeds) => ({ value: seeds, label: seeds ? `+${seeds}` : label("page-no") }));
    const sit = (/** @type {boolean} */ faceToFace) => {
      settings.set({ faceToFace });
      show(view);
    };
    return [
      choiceOf(label("page-against"), opponents, chosen.level, (level) => set({ level })),
      chosen.level
        ? choiceOf(label("page-your-side"), sides, chosen.side, (side) => set({ side }))
        : choiceOf(label("page-seating"), seats, settings.value.faceToFace, sit),
      view.family === "sowing" && choiceOf(label("page-head-start"), headStarts, chosen.seeds, (seeds) => set({ seeds })),
      !chosen.level && chosen.seeds > 0 && choiceOf(label("page-head-start-for"), sides, chosen.side, (side) => set({ side })),
      view.family === "kulami" && choiceOf(label("page-paving"), [...pavings], chosen.paving, (paving) => set({ paving })),
    ];
  }

  /** @param {SetupView} view */
  function versionList({ name, versions }) {
    const select = dropDown("version", versions.map((version) => new Option(version.title, version.name)), name, (picked) => {
      variant = picked;
      context.correct(`/new/${variant}`);
      context.act({ kind: "look" });
    });
    return versions.length > 1 && field(label("page-version"), select);
  }

  /** @param {SetupView} view */
  function show(view) {
    if (![...view.levels.map(({ name }) => name), ...view.players].includes(chosen.level)) chosen.level = "";
    context.entitle(view.title, "/");
    sheet.dataset.family = view.family;
    const others = [
      view.chapter && link(`/learn/${view.chapter}`, "button", icon("learn"), label("page-learn")),
      link(`/exercises/${view.name}`, "button", icon("puzzle"), label("page-exercises")),
      button({ id: "rules", icon: "rules" }, label("page-rules"), () => context.showRules(view.name)),
    ];
    fill(
      sheet,
      element("div", "setup-picture", drawing(view.icon), view.about && sentence(view.about)),
      element("div", "setup-choices", choices(view)),
      element("div", "setup-others", versionList(view), element("div", "buttons", others)),
      element("div", "setup-start", button({ id: "begin", icon: "play", look: "primary large wide" }, label("page-play"), () => begin(view))),
    );
  }

  return { name: "setup", element: sheet, opening: { kind: "look" }, details: () => ({ variant }), show };
}
