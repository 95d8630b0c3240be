// The ideas that gave trouble, each with the way to work on it.

import { button, element, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @typedef {{label: string, detail: string, theme: string | null, lesson: string | null}} Idea */
/** Those of one game. @typedef {{name: string, title: string, ideas: Idea[]}} Troubles */

/**
 * The address of exercises on just these ideas, if they have any.
 * @param {string} game
 * @param {Idea[]} ideas
 */
export function exercisesOn(game, ideas) {
  const themes = ideas.flatMap(({ theme }) => theme ?? []);
  return themes.length > 0 ? `/${["exercises", ...themes].join("+")}/${game}` : null;
}

/**
 * @param {Troubles[]} troubles
 * @param {(address: string) => void} open Leads to a lesson or to exercises.
 */
export function troubleList(troubles, open) {
  if (troubles.length === 0) return [element("p", "quiet-note", label("page-class-no-trouble"))];
  /**
   * @param {string} address
   * @param {[string, string]} ids Of the labels of its two buttons.
   * @param {string} look
   */
  const exercises = (address, [practise, print], look) => [
    button({ id: address, icon: "puzzle", look }, label(practise), () => open(address)),
    link(`/print${address}`, "button", icon("print"), label(print)),
  ];
  return troubles.flatMap(({ name, title, ideas }) => {
    const line = (/** @type {Idea} */ idea) => {
      const address = exercisesOn(name, [idea]);
      const lesson = `/lesson/${idea.lesson}`;
      const ways = address
        ? exercises(address, ["page-class-practise", "page-class-sheet"], "")
        : idea.lesson && button({ id: `${lesson} ${idea.label}`, icon: "learn" }, label("page-class-lesson"), () => open(lesson));
      return element("li", "desk-line", element("div", {}, element("b", {}, idea.label), element("small", {}, idea.detail)), element("div", "line-tools", ways));
    };
    const all = ideas.filter(({ theme }) => theme).length > 1 && exercisesOn(name, ideas);
    return [
      element("h3", {}, title),
      element("ul", "desk-list troubles", ideas.map(line)),
      all && element("div", "buttons", exercises(all, ["page-class-practise-all", "page-class-sheet-all"], "second")),
    ];
  });
}
