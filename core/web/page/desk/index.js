// The leader's desk: its menu of tools, and the screen that each address names.

import { toolMenu } from "../cards.js";
import { child, classroom } from "./class.js";
import { planning, tournaments } from "./planning.js";
import { KINDS, PrintScreen } from "./print.js";
import { tablets } from "./tablets.js";
import { TournamentScreen, projector } from "./tournament.js";
import { who } from "./who.js";

/** @type {import("../cards.js").Tool[]} */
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
 * The desk, or one of its screens about the class or printing, if the address is theirs.
 * @param {import("../types.js").Context} context
 * @param {string} place The address's first word.
 * @param {string} name The rest of it.
 * @returns {import("../types.js").Screen<any> | null}
 */
export function deskScreen(context, place, name) {
  const isId = /^[\da-f]{16}$/.test(name);
  if (place === "desk") return toolMenu(context, ["page-desk", "/"], TOOLS);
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
  return toolMenu(context, ["page-desk-print", "/desk"], Object.entries(KINDS).map(([word, kind]) => ({ ...kind, address: `/print/${word}` })));
}
