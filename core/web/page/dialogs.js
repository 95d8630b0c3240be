// What opens over a screen: the rules, the settings, and a question before something is lost.

import { button, choiceOf, element, fill, sentence } from "./dom.js";
import { label } from "./labels.js";
import { settings } from "./memory.js";
import { hush, speakButton } from "./speech.js";

/** @typedef {{title: string, about: string | null, sections: {heading: string, sentences: string[]}[]}} RulesView */

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
export function openDialog(title, content) {
  document.querySelector("dialog")?.remove();
  const dialog = element("dialog", { "aria-labelledby": "dialog-title" });
  const close = button({ id: "close", icon: "close", look: "round" }, label("page-close"), () => dialog.close());
  const heading = element("h2", { id: "dialog-title", "data-read": "" }, title);
  fill(dialog, element("div", "dialog-bar", heading, speakButton(dialog), close), content);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    hush();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {RulesView} rules */
export function showRules({ title, about, sections }) {
  const parts = sections.flatMap(({ heading, sentences }) => [
    element("h3", {}, heading),
    element("ul", {}, sentences.map((text) => element("li", {}, sentence(text)))),
  ]);
  const attributes = { class: "dialog-body rule-card", tabindex: "0", role: "group", "aria-label": title, "data-read": "" };
  openDialog(title, element("div", attributes, about && sentence(about), parts));
}

/**
 * @param {() => void} onChange
 * @param {HTMLElement} languageButton
 */
export function showSettings(onChange, languageButton) {
  const body = element("div", { class: "dialog-body", "data-read": "" });
  /** @param {Partial<typeof settings.value>} changes */
  const set = (changes) => {
    settings.set(changes);
    draw();
    onChange();
  };
  /**
   * @param {string} id
   * @param {"previews" | "faceToFace" | "readsAloud"} name
   */
  const toggle = (id, name) => {
    const choices = [{ value: true, label: label("page-yes") }, { value: false, label: label("page-no") }];
    return choiceOf(label(id), choices, settings.value[name], (value) => set({ [name]: value }));
  };
  const speeds = [
    { value: 0.5, label: label("page-slow") },
    { value: 1, label: label("page-normal") },
    { value: 2.2, label: label("page-fast") },
    { value: 0, label: label("page-instant") },
  ];
  const draw = () =>
    fill(
      body,
      choiceOf(label("page-speed"), speeds, settings.value.speed, (speed) => set({ speed })),
      toggle("page-previews", "previews"),
      toggle("page-face-to-face", "faceToFace"),
      element("div", "needs-voice", toggle("page-reads-aloud", "readsAloud")),
      languageButton,
    );
  draw();
  openDialog(label("page-settings"), body);
}

/**
 * Asks before something is lost for good.
 * @param {string} action The words of the button that does it.
 * @param {string} question
 * @param {() => void} onAgree
 * @param {"trash" | "stop"} sign
 */
export function askBefore(action, question, onAgree, sign = "trash") {
  const close = () => document.querySelector("dialog")?.close();
  const agree = button({ id: "agree", icon: sign, look: "danger" }, action, () => {
    close();
    onAgree();
  });
  const keep = button({ id: "keep" }, label("page-class-keep"), close);
  openDialog(action, element("div", "dialog-body", sentence(question), element("div", "buttons", keep, agree)));
}
