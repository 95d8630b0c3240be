// The first screen: go on, choose a game, or learn.

import { gameCards } from "../cards.js";
import { seatButton } from "../desk/who.js";
import { button, element, fill, link, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {import("../cards.js").GameCard} GameCard */
/** @typedef {{games: GameCard[], world: GameCard[], own: GameCard[], unreadable: string | null, seat: import("../desk/who.js").Seat | null, unfinished: {text: string, address: string | null} | null}} HomeView */

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<HomeView>}
 */
export function home(context) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  return {
    name: "home",
    element: sheet,
    opening: { kind: "look" },
    show({ games, world, own, unreadable, seat, unfinished: inSession }) {
      const unfinished = seat?.unfinished ?? inSession;
      context.entitle("semoir", null);
      const goOn = () => (unfinished?.address ? context.go(unfinished.address) : context.act({ kind: "resume" }));
      fill(
        sheet,
        (seat || unfinished) && element("div", "buttons home-seat", seatButton(seat), unfinished && button({ id: "resume", icon: "play", look: "primary large wide" }, unfinished.text, goOn)),
        gameCards("page-choose-game", games, "new"),
        element(
          "div",
          "buttons home-doors",
          link("/learn", "button second large", icon("learn"), label("page-learn-to-play")),
          link("/desk", "button large", icon("desk"), label("page-desk")),
        ),
        gameCards("page-own", own, "new"),
        unreadable && element("div", "quiet-note", sentence(unreadable)),
        gameCards("page-world", world, "new"),
        link("/study", "button quiet study-door", icon("curve"), label("page-study")),
      );
    },
  };
}
