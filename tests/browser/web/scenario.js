// Each test has its own program and its own browser profile. It also fails on a script error, on a breach of the
// content security policy, and on a request for anything outside the program.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { launch } from "../chromium.js";
import { installProbe } from "./probe.js";
import { Program } from "./program.js";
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
export function scenario(name, { at = "/", viewport = PHONE, lang = "fr", isAnimated = false, files, script }, body) {
  it(name, async () => {
    const context = await (await browser).newContext({ viewport, hasTouch: true, reducedMotion: isAnimated ? "no-preference" : "reduce" });
    const program = new Program(files);
    /** @type {string[]} */
    const incidents = [];
    try {
      await program.start(lang);
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(installProbe, isAnimated ? {} : { speed: 0 });
      if (script) await context.addInitScript(script);
      const served = new Set();
      context.on("request", (request) => {
        served.add(program.address);
        if (![...served].some((address) => request.url().startsWith(address))) incidents.push(request.url());
      });
      context.on("weberror", (error) => incidents.push(String(error.error().stack)));
      // A program that a test has stopped refuses connections, which the browser logs.
      context.on("console", (said) => said.type() === "error" && !/net::ERR_(CONNECTION|EMPTY|SOCKET)/.test(said.text()) && incidents.push(said.text()));
      const { labels } = await (await fetch(`${program.address}labels`)).json();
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
  });
}
