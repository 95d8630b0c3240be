// The first screen: go on, choose a game, or learn.

import { button, drawing, element, fill, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {{name: string, title: string, icon: string | null}} GameCard */
/** @typedef {{games: GameCard[], own: GameCard[], unfinished: {text: string, address: string | null} | null}} HomeView */

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<HomeView>}
 */
export function home(context) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  /**
   * @param {string} id
   * @param {GameCard[]} games
   */
  const shelf = (id, games) => [
    element("h2", {}, label(id)),
    element("div", "game-cards", games.map((game) => link(`/new/${game.name}`, "game-card", drawing(game.icon), element("span", "game-name", game.title)))),
  ];
  return {
    name: "home",
    element: sheet,
    opening: { kind: "look" },
    show({ games, own, unfinished }) {
      context.entitle("semoir", null);
      const goOn = () => (unfinished?.address ? context.go(unfinished.address) : context.act({ kind: "resume" }));
      fill(
        sheet,
        unfinished && button({ id: "resume", icon: "play", look: "primary large wide" }, unfinished.text, goOn),
        shelf("page-choose-game", games),
        element(
          "div",
          "buttons home-doors",
          link("/learn", "button second large", icon("learn"), label("page-learn-to-play")),
          link("/desk", "button large", icon("desk"), label("page-desk")),
        ),
        own.length > 0 && shelf("page-own", own),
        link("/study", "button quiet study-door", icon("curve"), label("page-study")),
      );
    },
  };
}
