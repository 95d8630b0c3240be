// Messages that are not about the game: a fault in a file, long work, a program that has stopped.

import { button, element, fill, link, sentence } from "./dom.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { stop } from "./program.js";

export class Notices {
  #problems = element("div", { role: "alert" });
  #state = element("div", { role: "status" });
  #alarm = element("div", { role: "status" });
  /** @type {string | null} */
  #alarmId = null;
  element = element("div", "notices", this.#alarm, this.#state, this.#problems);
  /** @type {"well" | "busy" | "gone"} */
  #shown = "well";
  #progress = element("progress");

  /** @param {import("./types.js").Problem[]} problems They stay until they are closed, or the screen is left. */
  report(problems) {
    const notice = (/** @type {import("./types.js").Problem} */ { cause, place, quote, advice }) => {
      const details = [place && sentence(place), quote && element("pre", {}, quote), ...advice.map(sentence)];
      const close = button({ id: "dismiss", icon: "close", look: "round" }, label("page-close"), () => made.remove());
      const made = element("div", "notice", icon("warning"), element("div", { "data-read": "" }, sentence(cause), details), close);
      return made;
    };
    fill(this.#problems, problems.slice(0, 2).map(notice));
  }

  /** @param {string | null} id Of the label that says why work is not being kept. It stays on every screen until it is closed. */
  setAlarm(id) {
    if (id === this.#alarmId) return;
    this.#alarmId = id;
    if (!id) return fill(this.#alarm);
    const close = button({ id: "dismiss-alarm", icon: "close", look: "round" }, label("page-close"), () => fill(this.#alarm));
    const words = element("div", { "data-read": "" }, sentence(label(id)), link("/tablets", "button", icon("download"), label("page-tablets-work-save")));
    fill(this.#alarm, element("div", "notice notice-alarm", icon("warning"), words, close));
  }

  /**
   * @param {"well" | "busy" | "gone"} state
   * @param {number | null} done The share of the work that is done, if it is known.
   */
  setState(state, done = null) {
    if (done === null) this.#progress.removeAttribute("value");
    else this.#progress.value = done;
    if (state === this.#shown) return;
    this.#shown = state;
    this.#progress.ariaLabel = label("page-busy");
    const content = {
      well: null,
      busy: [element("div", {}, sentence(label("page-busy")), this.#progress), button({ id: "stop", icon: "stop" }, label("page-stop"), stop)],
      gone: [icon("warning"), element("div", { "data-read": "" }, sentence(label("page-gone")))],
    }[state];
    fill(this.#state, content && element("div", `notice notice-${state}`, content));
  }
}
