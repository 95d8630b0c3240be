// Each test has its own program and its own browser profile. It also fails on a script error, on a breach of the
// content security policy, and on a request for anything outside the program.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { launch } from "../chromium.js";
import { FileProgram, PAGE_FILE } from "./file.js";
import { installProbe } from "./probe.js";
import { Program, pageLabels } from "./program.js";
import { PATIENCE_MS, Tab } from "./tab.js";

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1024, height: 768 };

/**
 * @typedef {object} Setting
 * @property {string} [at] The address to open, after the `#`.
 * @property {{width: number, height: number}} [viewport]
 * @property {string} [lang]
 * @property {boolean} [isAnimated] Moves are played out at normal speed, instead of at once.
 * @property {Record<string, string | object>} [files] In the program's folder.
 * @property {() => void} [script] Runs in the page before its own.
 * @property {boolean} [isServed] The page is served even where PAGE_FILE is set.
 * @property {boolean} [isMirrored] False to keep the storage of semoir.html apart from the program's folder.
 */

/** @type {Promise<import("playwright-core").Browser>} */
let browser;

/**
 * The tests of one file. They run two at a time, since each spends half of its time waiting for frames.
 * @param {string} name
 * @param {() => void} declare
 */
export function suite(name, declare) {
  describe(name, { concurrency: 2 }, () => {
    browser = launch();
    after(async () => (await browser).close());
    declare();
  });
}

/**
 * @param {string} name
 * @param {Setting} setting
 * @param {(tab: Tab, newTab: () => Promise<Tab>) => Promise<void>} body
 */
export function scenario(name, setting, body) {
  it(name, () => onDevice(setting, body));
}

/**
 * A device of its own for as long as `body` lasts. A scenario calls it if it needs a second one.
 * @param {Setting} setting
 * @param {(tab: Tab, newTab: () => Promise<Tab>) => Promise<void>} body
 */
export async function onDevice({ at = "/", viewport = PHONE, lang = "fr", isAnimated = false, files, script, isServed, isMirrored = true }, body) {
  const context = await (await browser).newContext({ viewport, hasTouch: true, reducedMotion: isAnimated ? "no-preference" : "reduce" });
  const program = PAGE_FILE && !isServed ? Object.assign(new FileProgram(context, files), { isMirrored }) : new Program(files);
  /** @type {string[]} */
  const incidents = [];
  try {
    await program.start(lang);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(installProbe, isAnimated ? {} : { speed: 0 });
    if (script) await context.addInitScript(script);
    // A Blob is in the page's own memory.
    const served = new Set(["blob:", new URL("blank.html", import.meta.url).href]);
    context.on("request", (request) => {
      served.add(program.address);
      if (![...served].some((address) => request.url().startsWith(address))) incidents.push(request.url());
    });
    context.on("weberror", (error) => incidents.push(String(error.error().stack)));
    // The browser logs that a program that a test has stopped refuses connections, and that a Blob was revoked.
    const isExpected = (/** @type {import("playwright-core").ConsoleMessage} */ said) =>
      /net::ERR_(CONNECTION|EMPTY|SOCKET)/.test(said.text()) || (said.location().url.startsWith("blob:") && /ERR_FILE_NOT_FOUND/.test(said.text()));
    context.on("console", (said) => said.type() === "error" && !isExpected(said) && incidents.push(said.text()));
    const labels = await pageLabels();
    const newTab = async () => new Tab(await context.newPage(), program, labels, lang);
    const tab = await newTab();
    await tab.open(at);
    await body(tab, newTab);
  } finally {
    await context.close();
    await program.remove();
    // An incident comes first, as the likely cause of any other failure.
    assert.deepEqual(incidents, []);
  }
}
