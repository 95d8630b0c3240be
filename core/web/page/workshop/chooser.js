// Choosing what a draft starts from: a game, a version of one, or a file.

import { gameCards } from "../cards.js";
import { element, fill, link } from "../dom.js";
import { dropDown, field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../types.js").Context} Context */
/** @typedef {{name: string, title: string, icon?: string | null}} Entry */
/** @typedef {{games: Entry[], world: Entry[], versions: Entry[], own: Entry[], unsaved?: Entry[]}} GamesView */

/**
 * The screen on which a draft's starting point is chosen.
 * @template {GamesView} View
 * @param {Context} context
 * @param {"dispute" | "write" | "invent"} kind
 * @param {{title: string, question: string}} labels
 * @param {(view: View) => Child[]} [more] What comes after the games.
 * @returns {import("../types.js").Screen<View>}
 */
export function chooser(context, kind, labels, more) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  return {
    name: kind,
    element: sheet,
    opening: { kind: "look" },
    show(view) {
      context.entitle(label(labels.title), "/desk");
      const [own, world] = [gameCards("page-own", view.own, kind), gameCards("page-world", view.world, kind)];
      fill(sheet, linkList(kind, "page-draft-unsaved", view.unsaved ?? [], "second"), gameCards(labels.question, view.games, kind), menu(context, kind, "page-draft-versions", view.versions), own, more?.(view), world);
    },
  };
}

/**
 * A short list of starting points.
 * @param {string} kind
 * @param {string} id Of its heading.
 * @param {Entry[]} entries
 */
export function linkList(kind, id, entries, look = "") {
  const links = entries.map(({ name, title }) => link(`/${kind}/${name}`, `button ${look}`, icon("pencil"), element("span", "label", title)));
  return entries.length > 0 ? [element("h2", {}, label(id)), element("div", "buttons", links)] : [];
}

/**
 * A long list of starting points.
 * @param {Context} context
 * @param {string} kind
 * @param {string} id Of its label.
 * @param {Entry[]} entries
 */
export function menu(context, kind, id, entries) {
  const options = [new Option("…", ""), ...entries.map(({ name, title }) => new Option(title, name))];
  return field(label(id), dropDown(id, options, "", (name) => name && context.go(`/${kind}/${name}`)));
}
