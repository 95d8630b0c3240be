// The leader's desk: the way to each tool of a week of games.

import { child, classroom } from "../desk/class.js";
import { planning, tournaments } from "../desk/planning.js";
import { KINDS, PrintScreen } from "../desk/print.js";
import { tablets } from "../desk/tablets.js";
import { TournamentScreen, projector } from "../desk/tournament.js";
import { who } from "../desk/who.js";
import { element, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @type {{address: string, picture: import("../icons.js").IconName, name: string, about: string}[]} */
const TOOLS = [
  { address: "/class", picture: "two", name: "page-desk-class", about: "page-desk-class-about" },
  { address: "/tournament", picture: "trophy", name: "page-desk-tournament", about: "page-desk-tournament-about" },
  { address: "/print", picture: "print", name: "page-desk-print", about: "page-desk-print-about" },
  { address: "/dispute", picture: "scales", name: "page-desk-dispute", about: "page-desk-dispute-about" },
  { address: "/invent", picture: "hint", name: "page-desk-invent", about: "page-desk-invent-about" },
  { address: "/write", picture: "pencil", name: "page-desk-write", about: "page-desk-write-about" },
  { address: "/tablets", picture: "screen", name: "page-tablets", about: "page-tablets-about" },
];

/**
 * A screen of large cards, each of which leads somewhere.
 * @param {import("../types.js").Context} context
 * @param {[string, string]} heading The id of its title, and the address before it.
 * @param {typeof TOOLS} tools
 * @returns {import("../types.js").Screen<null>}
 */
function shelf(context, [title, back], tools) {
  const cards = tools.map(({ address, picture, name, about }) =>
    link(address, "game-card desk-card", icon(picture), element("span", "game-name", label(name), element("small", {}, label(about)))),
  );
  context.entitle(label(title), back);
  const sheet = element("div", { class: "sheet", "data-read": "" }, element("div", `game-cards ${tools.length > 6 ? "many" : ""}`, cards));
  return { name: "none", element: sheet, opening: { kind: "look" }, show() {} };
}

/**
 * The desk, or one of its screens about the class or printing, if the address is theirs.
 * @param {import("../types.js").Context} context
 * @param {string} place The address's first word.
 * @param {string} name The rest of it.
 * @returns {import("../types.js").Screen<any> | null}
 */
export function deskScreen(context, place, name) {
  const isId = /^[\da-f]{16}$/.test(name);
  if (place === "desk") return shelf(context, ["page-desk", "/"], TOOLS);
  if (place === "tablets") return tablets(context);
  if (place === "who") return who(context);
  if (place === "child" && isId) return child(context, name);
  if (place === "class" || place === "child") return classroom(context);
  if (place === "standings" && isId) return projector(context, name);
  if (place === "tournament" && isId) return new TournamentScreen(context, name);
  if (place === "tournament") return name === "new" ? planning(context) : tournaments(context);
  if (place !== "print") return null;
  const [first, ...subject] = name.split("/");
  const [page, ...themes] = first.split("+");
  if (Object.hasOwn(KINDS, page)) return new PrintScreen(context, page, subject.join("/"), themes);
  return shelf(context, ["page-desk-print", "/desk"], Object.entries(KINDS).map(([word, kind]) => ({ ...kind, address: `/print/${word}` })));
}
