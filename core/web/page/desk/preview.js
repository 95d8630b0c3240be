// Shows a classroom page inside this one. The content security policy allows no style or script in markup, so the styles go
// in through the CSS object model, and the slides load their script as a file.

import { element } from "../dom.js";
import { lang } from "../labels.js";
import { slidesScript } from "../line.js";

/** @typedef {{style: string, body: string}} Sheet The program has escaped all users' text in it. */

/**
 * @param {HTMLElement} body
 * @param {Sheet} sheet
 */
function pour(body, sheet) {
  body.innerHTML = sheet.body;
  for (const styled of body.querySelectorAll("[data-style]")) {
    /** @type {HTMLElement} */ (styled).style.cssText = styled.getAttribute("data-style") ?? "";
  }
}

/** A page for the printer, in a shadow tree. It is part of this document, so the browser's own Print prints it. */
export class Paper {
  element = element("div", "paper");
  #root = this.element.attachShadow({ mode: "open" });
  #styles = new CSSStyleSheet();
  /** `@page` counts only in the document's own style sheets. */
  #pageRules = new CSSStyleSheet();
  #watcher = new ResizeObserver(() => this.#fit());

  constructor() {
    this.#root.adoptedStyleSheets = [this.#styles];
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#pageRules];
    this.#watcher.observe(this.element);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    this.#styles.replaceSync(`${sheet.style} @media screen { html { zoom: var(--zoom); background: none; } }`);
    this.#pageRules.replaceSync([...this.#styles.cssRules].filter((rule) => rule instanceof CSSPageRule).map((rule) => rule.cssText).join("\n"));
    const body = element("body");
    pour(body, sheet);
    this.#root.replaceChildren(element("html", { lang: lang() }, body));
    this.#fit();
  }

  /** Shrinks the sheets to the width that there is. */
  #fit() {
    const widths = [...this.#root.querySelectorAll(".sheet")].slice(0, 4).map((sheet) => parseFloat(getComputedStyle(sheet).width));
    if (widths.length > 0) this.element.style.setProperty("--zoom", Math.min(1.2, (this.element.clientWidth - 1) / Math.max(...widths)).toFixed(3));
  }

  remove() {
    this.#watcher.disconnect();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((styles) => styles !== this.#pageRules);
  }
}

/**
 * Slides take a whole window, so they get a frame. It has no address, and so loads nothing.
 * @param {HTMLElement} holder
 * @param {Sheet} sheet
 * @param {string} title
 */
export function showSlides(holder, sheet, title) {
  const frame = element("iframe", { title, allow: "fullscreen" });
  holder.replaceChildren(frame);
  const inner = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  const styles = new inner.CSSStyleSheet();
  styles.replaceSync(sheet.style);
  inner.document.adoptedStyleSheets = [styles];
  inner.document.documentElement.lang = lang();
  pour(inner.document.body, sheet);
  inner.document.head.append(Object.assign(inner.document.createElement("script"), { type: "module" }, slidesScript));
  return frame;
}
