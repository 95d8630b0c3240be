// The map of the course: a path of lessons for each game, with the stars earned and the one that comes next.

import { starRow } from "../cards.js";
import { exercisesOn } from "../desk/troubles.js";
import { seatButton } from "../desk/who.js";
import { element, fill, lazyDrawing, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { lessons } from "../memory.js";

/** @typedef {{name: string, title: string, length: string | null}} Entry */
/** @typedef {{title: string, game: string | null, icon: string | null, isOfTheWorld?: boolean, lessons: Entry[]}} Chapter */

/**
 * @param {import("../types.js").Context} context
 * @param {string} game The game whose lessons to show first, if any.
 * @returns {import("../types.js").Screen<{chapters: Chapter[], seat: import("../desk/who.js").Seat | null}>}
 */
export function course(context, game) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  let isFirstShow = true;
  return {
    name: "course",
    element: sheet,
    opening: { kind: "look" },
    show({ chapters, seat }) {
      // Children who have given their names have the stars of the class, and the others those of the browser.
      const starsOf = (/** @type {Entry} */ { name }) => (seat?.names ? seat.stars[name] : lessons.value[name]?.stars) ?? 0;
      context.entitle(label("page-learn"), "/");
      const asked = chapters.find((chapter) => chapter.game === game);
      const candidates = [...(asked?.lessons ?? []), ...chapters.flatMap((chapter) => chapter.lessons)];
      const next = candidates.find((entry) => starsOf(entry) === 0);
      const stone = (/** @type {Entry} */ entry, /** @type {number} */ index) => {
        const stars = starsOf(entry);
        const disc = element("span", "stone-disc", entry === next ? icon("play") : stars > 0 ? icon("check") : String(index + 1));
        const note = stars > 0 ? starRow(stars) : element("span", "stone-note", entry === next ? label("page-start-here") : entry.length);
        const look = `stone ${entry === next ? "stone-next" : ""} ${stars > 0 ? "stone-done" : ""}`;
        return element("li", {}, link(`/lesson/${entry.name}`, look, disc, element("span", "stone-title", entry.title), note));
      };
      const sections = chapters.map((chapter) => {
        const own = seat?.troubles.find(({ name }) => name === chapter.game);
        const tailored = own && exercisesOn(own.name, own.ideas);
        const practice = chapter.game && link(tailored ?? `/exercises/${chapter.game}`, tailored ? "button second" : "button", icon("puzzle"), label(tailored ? "page-class-for-you" : "page-exercises"));
        const head = element("div", "chapter-head", chapter.icon && lazyDrawing(chapter.icon), element("h2", {}, chapter.title), practice);
        return element("section", "chapter", head, element("ol", "trail", chapter.lessons.map(stone)));
      });
      const world = chapters.findIndex((chapter) => chapter.isOfTheWorld);
      const heading = element("h2", "world-heading", label("page-world"));
      fill(sheet, seatButton(seat), sections.flatMap((section, index) => (index === world ? [heading, section] : [section])));
      if (isFirstShow) sheet.querySelector(".stone-next")?.closest("section")?.scrollIntoView({ block: "nearest" });
      isFirstShow = false;
    },
  };
}
