// Where a game is chosen for the analysis board, a file for the workbench, and a player of one's own to play against.

import { card } from "../cards.js";
import { askBefore } from "../dialogs.js";
import { button, choiceOf, element, fill, link, sentence } from "../dom.js";
import { VERBATIM, dropDown, field, textInput } from "../fields.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { fitsInCall, form, refill, submitButton, variantOptions } from "./forms.js";
import { draftNames, drafts, fields } from "./memory.js";

/**
 * @typedef {object} Shelf
 * @property {import("./forms.js").VariantGroup[]} variants
 * @property {string | null} open The open game.
 * @property {{index: number, title: string}[]} earlier Those that it replaced.
 * @property {string[]} records
 * @property {string[]} ownVariants
 * @property {string[]} ownScripts
 * @property {string[]} ownPlayers
 * @property {{name: string, title: string}[]} scripts
 */

/** @param {string} name */
const remember = (name) => (/** @type {string} */ value) => fields.set({ [name]: value });

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<Shelf>}
 */
export function gameShelf(context) {
  const sheet = element("div", { class: "sheet shelves", "data-read": "" });
  context.entitle(label("page-study-analysis"), "/study");

  /** @param {Shelf} shelf */
  function fresh({ variants }) {
    const variant = dropDown("variant", variantOptions(variants), fields.value.variant ?? "", remember("variant"));
    const position = textInput("position", fields.value.position ?? "", remember("position"));
    const begin = () => context.act({ kind: "analyse", variant: variant.value, position: position.value });
    return form("study-form", begin, field(label("page-study-variant"), variant), field(label("page-study-from-position"), position), submitButton({ id: "begin", icon: "plus", look: "primary" }, label("page-study-empty-board")));
  }

  const tooLarge = element("div", { role: "alert" });
  /**
   * @param {import("../types.js").Action} action
   * @param {string} content
   */
  function read(action, content) {
    fill(tooLarge, !fitsInCall(content) && sentence(label("page-study-too-large")));
    if (fitsInCall(content)) context.act(action);
  }

  function fromDevice() {
    const input = element("input", { type: "file", "data-id": "device", hidden: "" });
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (!file) return;
      // The program finds the file's encoding. One byte more than fits is enough to refuse it.
      const bytes = Array.from(new Uint8Array(await file.slice(0, 2 ** 20).arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
      input.value = "";
      read({ kind: "analyseBytes", name: file.name, bytes }, bytes);
    });
    return [input, button({ id: "from-device", icon: "folder" }, label("page-study-from-device"), () => input.click())];
  }

  function pasted() {
    const text = element("textarea", { "data-id": "pasted", rows: "5", ...VERBATIM }, fields.value.pasted);
    text.addEventListener("input", () => fitsInCall(text.value) && fields.set({ pasted: text.value }));
    const open = () => read({ kind: "analyseText", text: text.value }, text.value);
    return form("study-form", open, field(label("page-study-record-text"), text), submitButton({ id: "read-pasted", icon: "check", look: "primary" }, label("page-study-open")));
  }

  return {
    name: "shelf",
    element: sheet,
    opening: { kind: "look" },
    show(shelf) {
      const { open, earlier, records } = shelf;
      refill(sheet, shelf, () => [
        open && card(label("page-study-this-session"), element("div", "file-list", link("/study/analysis", "button primary capitalised", icon("curve"), element("span", "label", open)), earlier.map(({ index, title }) => button({ id: `earlier ${index}`, look: "capitalised" }, title, () => context.act({ kind: "analyseEarlier", index }))))),
        card(label("page-study-new-analysis"), fresh(shelf)),
        card(label("page-study-records"), records.length === 0 && sentence(label("page-study-no-record")), element("div", "file-list", records.map((file) => button({ id: `record ${file}` }, file, () => context.act({ kind: "analyseFile", file }))), fromDevice()), tooLarge),
        card(label("page-study-paste"), pasted()),
      ]);
    },
  };
}

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<Shelf>}
 */
export function fileShelf(context) {
  const sheet = element("div", { class: "sheet shelves", "data-read": "" });
  context.entitle(label("page-study-workbench"), "/study");
  const create = (/** @type {string | object} */ template) => context.act({ kind: "newFile", template, taken: draftNames() });
  const files = (/** @type {string[]} */ names) => names.length > 0 && element("div", "file-list", names.map((name) => link(`/study/edit/${name}`, "button", icon("code"), name)));

  /** @param {Shelf} shelf */
  function draw(shelf) {
    const { variants, ownVariants, ownScripts, scripts } = shelf;
    const parent = dropDown("parent", variantOptions(variants.filter(({ origin }) => origin !== "open")), fields.value.parent ?? "awale", remember("parent"));
    const script = dropDown("script", scripts.map(({ name, title }) => new Option(`${name} · ${title}`, name)), fields.value.script ?? "", remember("script"));
    const draft = (/** @type {string} */ name) => {
      const discard = () =>
        askBefore(label("page-study-discard"), label("page-study-discard-question"), () => {
          drafts.set({ [name]: null });
          draw(shelf);
        });
      return element("div", "draft", link(`/study/edit/${name}`, "button primary", icon("pencil"), name), button({ id: `discard ${name}`, icon: "trash", look: "round" }, `${label("page-study-discard")} ${name}`, discard));
    };
    refill(sheet, [shelf, draftNames()], () => [
      draftNames().length > 0 && card(label("page-study-drafts"), element("div", "file-list", draftNames().map(draft))),
      card(
        label("page-study-variants"),
        files(ownVariants),
        field(label("page-study-start-from"), parent),
        element(
          "div",
          "buttons",
          button({ id: "new-child", icon: "plus", look: "primary" }, label("page-study-new-child"), () => create({ child: parent.value })),
          button({ id: "copy-variant" }, label("page-study-copy"), () => create({ variantCopy: parent.value })),
        ),
        button({ id: "new-variant", icon: "learn" }, label("page-study-new-example"), () => create("variant")),
      ),
      card(
        label("page-study-scripts"),
        files(ownScripts),
        element(
          "div",
          "buttons",
          button({ id: "new-script", icon: "plus", look: "primary" }, label("page-study-new-script"), () => create("script")),
          button({ id: "new-player", icon: "robot" }, label("page-study-new-player"), () => create("player")),
        ),
        field(label("page-study-shipped-script"), script),
        button({ id: "copy-script" }, label("page-study-copy"), () => create({ scriptCopy: script.value })),
      ),
    ]);
  }

  return {
    name: "shelf",
    element: sheet,
    opening: { kind: "look" },
    show: (shelf, feedback) => (feedback?.result ? openDraft(context, feedback.result) : draw(shelf)),
  };
}

/**
 * @param {import("../types.js").Context} context
 * @param {{file: string, text: string}} created
 */
function openDraft(context, { file, text }) {
  drafts.set({ [file]: { text, stamp: null } });
  context.go(`/study/edit/${file}`);
}

/**
 * @param {import("../types.js").Context} context
 * @param {string} file The player to offer first, if any.
 * @returns {import("../types.js").Screen<Shelf>}
 */
export function playerShelf(context, file) {
  const sheet = element("div", { class: "sheet shelves", "data-read": "" });
  context.entitle(label("page-study-own-player"), "/study");
  let side = 0;

  /** @param {Shelf} shelf */
  function draw(shelf) {
    const player = dropDown("player", shelf.ownPlayers.map((name) => new Option(name)), file, (name) => (file = name));
    const variant = dropDown("variant", variantOptions(shelf.variants), fields.value.variant ?? "", remember("variant"));
    const starts = [{ value: 0, label: label("page-yes") }, { value: 1, label: label("page-no") }];
    const choose = (/** @type {number} */ chosen) => {
      side = chosen;
      draw(shelf);
    };
    const begin = () => context.act({ kind: "begin", variant: variant.value, computer: [player.value, 1 - side], headStart: null, paving: "ready" });
    const create = () => context.act({ kind: "newFile", template: "player", taken: draftNames() });
    refill(sheet, [shelf, side], () => [
      shelf.ownPlayers.length > 0 &&
        form("chapter", begin, field(label("page-against"), player), field(label("page-study-variant"), variant), choiceOf(label("page-study-you-start"), starts, side, choose), submitButton({ id: "begin", icon: "play", look: "primary" }, label("page-play"))),
      element("div", "chapter", sentence(label("page-study-player-how")), button({ id: "new-player", icon: "plus" }, label("page-study-new-player"), create)),
    ]);
  }

  return {
    name: "shelf",
    element: sheet,
    opening: { kind: "look" },
    show: (shelf, feedback) => (feedback?.result ? openDraft(context, feedback.result) : draw(shelf)),
  };
}
