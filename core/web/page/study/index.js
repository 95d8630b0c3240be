// The study: its menu of tools for looking into a game or a rule, and the screen that each address names.

import { toolMenu } from "../cards.js";
import { link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { AnalysisScreen } from "./analysis.js";
import { MeasureScreen } from "./measure.js";
import { fileShelf, gameShelf, playerShelf } from "./shelves.js";
import { WorkbenchScreen } from "./workbench.js";

/** @type {import("../cards.js").Tool[]} */
const TOOLS = [
  { address: "/study/open", picture: "curve", name: "page-study-analysis", about: "page-study-analysis-about" },
  { address: "/study/edit", picture: "code", name: "page-study-workbench", about: "page-study-workbench-about" },
  { address: "/study/stats", picture: "bars", name: "page-study-stats", about: "page-study-stats-about" },
  { address: "/study/compare", picture: "scales", name: "page-study-compare", about: "page-study-compare-about" },
  { address: "/study/sweep", picture: "tiles", name: "page-study-sweep", about: "page-study-sweep-about" },
  { address: "/study/league", picture: "trophy", name: "page-study-league", about: "page-study-league-about" },
];

/**
 * @param {import("../types.js").Context} context
 * @param {string} address What follows `/study/`.
 * @returns {import("../types.js").Screen<any>}
 */
export function study(context, address) {
  const [place, ...rest] = address.split("/");
  const name = rest.join("/");
  if (place === "open") return gameShelf(context);
  if (place === "analysis") return new AnalysisScreen(context, name);
  if (place === "edit") return name ? new WorkbenchScreen(context, name) : fileShelf(context);
  if (place === "stats" || place === "compare" || place === "sweep" || place === "league") return new MeasureScreen(context, place, name);
  if (place === "player") return playerShelf(context, name);
  return toolMenu(context, ["page-study", "/"], TOOLS, link("/study/player", "button wide", icon("robot"), label("page-study-own-player")));
}
