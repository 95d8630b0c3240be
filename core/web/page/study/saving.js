// Saving a file in the folder, which asks before it replaces one; or on the device.

import { openDialog } from "../dialogs.js";
import { button, element, fill, sentence } from "../dom.js";
import { download } from "../download.js";
import { field, textInput } from "../fields.js";
import { label } from "../labels.js";
import { form, submitButton } from "./forms.js";

/** `replaces` stands for the content that the user has agreed to replace. @typedef {{name: string, replaces: string | null}} Destination */

/** With a `question`, nothing has been written. @typedef {{file: string, stamp: string | null, question: string | null}} Saved */

/**
 * Asks for a name, then for leave to replace a file if there is one.
 * @param {object} request
 * @param {string} request.name
 * @param {(to: Destination) => Promise<Saved | null>} request.save Null if it fails: the page's notice says why.
 * @param {() => Promise<string | null>} request.text What the device is given.
 * @param {Saved} [request.refusal] The answer to a first try.
 * @param {HTMLElement} [request.more]
 */
export function askToSave({ name, save, text, refusal, more }) {
  const input = textInput("file-name", name, () => ask(null));
  const answers = element("div", { class: "save-answers", role: "status" });
  /** @param {string | null} replaces */
  async function send(replaces) {
    const saved = await save({ name: input.value, replaces });
    if (saved?.question) ask(saved);
    else answers.closest("dialog")?.close();
  }
  async function toDevice() {
    const content = await text();
    const extension = name.slice(name.lastIndexOf("."));
    if (content !== null) download(input.value.endsWith(extension) ? input.value : input.value + extension, content);
  }
  /** @param {Saved | null} found */
  function ask(found) {
    const buttons = found
      ? [
          button({ id: "keep", look: "primary" }, label("page-study-other-name"), () => (ask(null), input.select())),
          button({ id: "replace", icon: "warning" }, label("page-study-replace"), () => send(found.stamp)),
        ]
      : [submitButton({ id: "to-folder", icon: "save", look: "primary" }, label("page-study-to-folder")), button({ id: "to-device", icon: "download" }, label("page-study-to-device"), toDevice)];
    const hadFocus = answers.contains(document.activeElement);
    fill(answers, found?.question && sentence(found.question), element("div", "buttons", buttons));
    if (hadFocus) buttons[0].focus();
  }
  ask(refusal ?? null);
  openDialog(label("page-study-save"), form("dialog-body", () => send(null), field(label("page-study-file-name"), input), answers, more));
}
