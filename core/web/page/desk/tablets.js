// The tablets: a kit that goes to them, and the files that come and go.

import { card } from "../cards.js";
import { askBefore } from "../dialogs.js";
import { button, element, fill, sentence } from "../dom.js";
import { download } from "../download.js";
import { label } from "../labels.js";
import { folder, request } from "../line.js";
import { feedbackCard } from "../talk.js";

/** Where semoir.html holds its kit. */
const KIT = /(<script type="application\/json" id="kit">)([^<]*)/;

/** With JSON's escapes, a larger file could be more than the program takes in one call. */
const MOST_BYTES = 30 << 20;

/**
 * A file's text if that is UTF-8, or else its bytes, of which the program finds the encoding. Of a kit, only what it carries.
 * @param {File} file
 */
async function contentOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return KIT.exec(text)?.[2] ?? text;
  } catch {
    // One byte more than such a file may have is enough to refuse it.
    return Array.from(bytes.subarray(0, 2 ** 20 + 1));
  }
}

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<null>}
 */
export function tablets(context) {
  const [kitNews, workNews, receiveNews] = [0, 1, 2].map(() => element("div", { role: "status" }));
  const files = element("div");
  /** @type {import("../types.js").Feedback[]} */
  const heard = [];

  /**
   * Returns what the request gives back, once it has shown how it went.
   * @param {{do: string, name?: string, content?: string | number[]}} transfer
   * @param {HTMLElement} news
   */
  async function ask(transfer, news) {
    await context.act({ kind: "transfer", request: transfer, identity: `${transfer.do} ${transfer.name}` });
    const feedback = heard.pop() ?? null;
    news.append(feedbackCard(feedback) ?? "");
    drawFiles();
    return feedback;
  }

  async function saveKit() {
    fill(kitNews);
    const html = await request("tablet-file").catch(() => null);
    if (!KIT.test(html ?? "")) return fill(kitNews, element("div", "notice", element("div", {}, sentence(label("page-tablets-no-file")))));
    const parcel = (await ask({ do: "packKit" }, kitNews))?.result?.replaceAll("<", "\\u003c");
    if (parcel) download("semoir-kit.html", html.replace(KIT, (/** @type {string} */ _, /** @type {string} */ tag) => tag + parcel));
  }

  async function saveWork() {
    fill(workNews);
    const parcel = (await ask({ do: "packWork" }, workNews))?.result;
    // The time tells apart the files of several tablets, once they are on one stick.
    const time = new Date().toLocaleString("sv").replace(/\D/g, "-");
    if (parcel) download(`${label("page-tablets-work-name")}-${time}.json`, parcel);
  }

  const input = element("input", { type: "file", multiple: "", "data-id": "device", hidden: "" });
  input.addEventListener("change", async () => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    fill(receiveNews);
    receiveNews.ariaBusy = "true";
    try {
      for (const file of chosen) {
        if (file.size > MOST_BYTES) receiveNews.append(sentence(`${label("page-tablets-too-large")} ${file.name}`));
        // The page's notice says why a file was refused, and the next file would clear it.
        else if (!(await ask({ do: "receive", name: file.name, content: await contentOf(file) }, receiveNews))) break;
      }
    } finally {
      receiveNews.ariaBusy = null;
    }
  });

  function drawFiles() {
    const kept = folder;
    if (!kept) return;
    const row = (/** @type {string} */ name) => {
      const erase = () => askBefore(label("page-tablets-file-remove"), `${label("page-tablets-file-sure")} ${name}`, () => kept.remove(name).then(drawFiles));
      return element(
        "li",
        {},
        element("span", {}, name),
        button({ id: `save ${name}`, icon: "download", look: "round" }, `${label("page-tablets-file-save")} ${name}`, () => download(name, kept.read(name))),
        button({ id: `erase ${name}`, icon: "trash", look: "round" }, `${label("page-tablets-file-remove")} ${name}`, erase),
      );
    };
    const rows = kept.names().map(row);
    fill(files, rows.length > 0 && card(label("page-tablets-files"), element("ul", "kept-files", rows)));
  }

  /**
   * @param {[heading: string, about: string, action: string]} ids Of its labels.
   * @param {import("../icons.js").IconName} picture
   * @param {() => void} onTap
   * @param {HTMLElement} news
   */
  const part = ([heading, about, action], picture, onTap, news) =>
    card(label(heading), sentence(label(about)), element("div", "buttons", button({ id: action, icon: picture, look: "primary" }, label(action), onTap)), news);

  context.entitle(label("page-tablets"), "/desk");
  drawFiles();
  const sheet = element(
    "div",
    { class: "sheet tablets", "data-read": "" },
    folder && part(["page-tablets-work", "page-tablets-work-about", "page-tablets-work-save"], "download", saveWork, workNews),
    part(["page-tablets-kit", "page-tablets-kit-about", "page-tablets-kit-save"], "screen", saveKit, kitNews),
    part(["page-tablets-receive", "page-tablets-receive-about", "page-tablets-receive-choose"], "folder", () => input.click(), receiveNews),
    files,
    input,
  );
  return { name: "desk", details: () => ({ desk: { at: "tablets" } }), element: sheet, opening: { kind: "look" }, show: (_, feedback) => void (feedback && heard.push(feedback)) };
}
