// The study: the way to each tool for looking into a game or a rule, and the screen that each address names.

import { element, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { AnalysisScreen } from "./analysis.js";
import { fileShelf, gameShelf } from "./shelves.js";
import { WorkbenchScreen } from "./workbench.js";

/** @type {{address: string, picture: import("../icons.js").IconName, name: string, about: string}[]} */
const TOOLS = [
  { address: "/study/open", picture: "curve", name: "page-study-analysis", about: "page-study-analysis-about" },
  { address: "/study/edit", picture: "code", name: "page-study-workbench", about: "page-study-workbench-about" },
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
  const cards = TOOLS.map(({ address, picture, name, about }) =>
    link(address, "game-card desk-card", icon(picture), element("span", "game-name", label(name), element("small", {}, label(about)))),
  );
  context.entitle(label("page-study"), "/");
  return { name: "none", element: element("div", { class: "sheet", "data-read": "" }, element("div", "game-cards", cards)), opening: { kind: "look" }, show() {} };
}
