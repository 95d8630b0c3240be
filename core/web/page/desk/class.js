// The class, and one child of it.

import { card, starRow } from "../cards.js";
import { askBefore } from "../dialogs.js";
import { button, element, fill, link, sentence } from "../dom.js";
import { field } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { feedbackCard } from "../talk.js";
import { ask, badge } from "./parts.js";
import { troubleList } from "./troubles.js";

/** @typedef {import("./troubles.js").Troubles} Troubles */
/** @typedef {import("./parts.js").Tag & {stars: number, troubles: number, doing: string, age: string | null}} Pupil */
/** @typedef {{heading: string, children: Pupil[], troubles: Troubles[], setAside: string | null}} ClassView */

/**
 * @typedef {object} ChildView
 * @property {string} title The name, with a number if another child has it too.
 * @property {string} name
 * @property {number | null} age
 * @property {number[]} ages
 * @property {number} badge
 * @property {string[]} feats
 * @property {{name: string, title: string, stars: number, step: string | null}[]} lessons
 * @property {Troubles[]} troubles
 * @property {string} removal
 */

/** @param {Pupil} pupil */
function pupilLink({ id, name, badge: number, stars, troubles, doing, age }) {
  /**
   * @param {number} count
   * @param {"star" | "puzzle"} picture
   * @param {string} words
   */
  const tally = (count, picture, words) => count > 0 && element("span", { class: `tally tally-${picture}`, role: "img", "aria-label": `${count} ${words}`, title: words }, icon(picture), String(count));
  const words = element("div", {}, element("b", {}, name), element("small", {}, age ? `${age} · ${doing}` : doing));
  const tallies = [tally(troubles, "puzzle", label("page-class-troubles")), tally(stars, "star", label("page-class-stars"))];
  return element("li", {}, link(`/child/${id}`, "desk-line pupil", badge(number), words, tallies));
}

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<ClassView>}
 */
export function classroom(context) {
  // The form is made once, so that what is being typed outlives each new view.
  const list = element("textarea", { rows: "4", "data-id": "names", autocomplete: "off", spellcheck: "false" });
  const add = button({ id: "add", icon: "plus", look: "primary" }, label("page-class-add-go"), () => list.value.trim() && ask(context, { do: "enrol", list: list.value }));
  const outcome = element("div", { role: "status" });
  const form = card(label("page-class-add"), field(label("page-class-add-how"), list), add, outcome, element("p", "quiet-note", label("page-class-private")));
  const [roll, troubles] = [card(null), card(null)];
  const sheet = element("div", { class: "sheet desk-columns", "data-read": "", hidden: "" }, roll, element("div", "desk-column", troubles, form));
  return {
    name: "desk",
    element: sheet,
    opening: { kind: "look" },
    details: () => ({ desk: { at: "class" } }),
    show(view, feedback) {
      context.entitle(label("page-desk-class"), "/desk");
      if (feedback) list.value = "";
      const isEmpty = view.children.length === 0;
      const tools = [link("/who", "button", icon("one"), label("page-who")), link("/print/diploma", "button", icon("print"), label("page-class-diplomas"))];
      fill(outcome, feedbackCard(feedback));
      fill(
        roll,
        element("h2", {}, view.heading),
        view.setAside && element("p", "quiet-note", view.setAside),
        !isEmpty && [element("div", "buttons", tools), element("ul", "desk-list", view.children.map(pupilLink))],
      );
      fill(troubles, element("h2", {}, label("page-class-troubles")), troubleList(view.troubles, context.go));
      troubles.hidden = isEmpty;
      sheet.hidden = false;
    },
  };
}

/**
 * @param {import("../types.js").Context} context
 * @param {string} id
 * @returns {import("../types.js").Screen<ChildView>}
 */
export function child(context, id) {
  const name = element("input", { type: "text", "data-id": "name", autocomplete: "off", spellcheck: "false" });
  const age = element("select", { "data-id": "age" });
  const outcome = element("div", { role: "status" });
  const [done, troubles, removal] = [card(null), card(null), element("div", "buttons")];
  const describe = () => ask(context, { do: "describe", child: id, name: name.value, age: Number(age.value) || null });
  const save = button({ id: "save", icon: "check" }, label("page-class-save"), describe);
  const form = card(null, element("div", "desk-fields", field(label("page-class-name"), name), field(label("page-class-age"), age), save), outcome, removal);
  const sheet = element("div", { class: "sheet desk-columns", "data-read": "", hidden: "" }, done, element("div", "desk-column", troubles, form));
  let isRemoved = false;

  /** What is done next is noted for this child. @param {string} address */
  async function open(address) {
    await ask(context, { do: "seat", children: [id] });
    context.go(address);
  }

  async function remove() {
    isRemoved = true;
    await ask(context, { do: "remove", child: id });
    isRemoved = false;
  }

  /** @param {ChildView["lessons"][0]} lesson */
  function lessonLine({ title, stars, step }) {
    return element("li", "desk-line", element("div", {}, element("b", {}, title), step && element("small", {}, step)), stars > 0 && starRow(stars));
  }

  return {
    name: "desk",
    element: sheet,
    opening: { kind: "look" },
    details: () => ({ desk: isRemoved ? { at: "who" } : { at: "child", id } }),
    show(view, feedback) {
      // Back must not lead to a child who is gone.
      if (isRemoved) return feedback ? location.replace("#/class") : undefined;
      context.entitle(view.title, "/class");
      if (sheet.hidden) {
        name.value = view.name;
        fill(age, new Option("—", ""), view.ages.map((years) => new Option(String(years), String(years), false, years === view.age)));
      }
      const isBlank = view.feats.length + view.lessons.length === 0;
      fill(outcome, feedback && sentence(label("page-class-saved")));
      fill(
        done,
        element("div", "chapter-head", badge(view.badge), element("h2", {}, label("page-class-done"))),
        isBlank ? element("p", "quiet-note", label("page-class-nothing")) : view.feats.map((feat) => element("p", {}, feat)),
        view.lessons.length > 0 && element("ul", "desk-list", view.lessons.map(lessonLine)),
        element(
          "div",
          "buttons",
          button({ id: "seat", icon: "play", look: "primary" }, label("page-class-seat"), () => open("/")),
          link(`/print/diploma/${id}`, "button", icon("print"), label("page-class-diploma")),
        ),
      );
      fill(troubles, element("h2", {}, label("page-class-troubles")), troubleList(view.troubles, open));
      fill(removal, button({ id: "remove", icon: "trash" }, label("page-class-remove"), () => askBefore(label("page-class-remove"), view.removal, remove)));
      sheet.hidden = false;
    },
  };
}
