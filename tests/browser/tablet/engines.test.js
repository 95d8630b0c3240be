// A short run of semoir.html in the two other browser engines.

import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { PAGE_FILE } from "../web/file.js";
import { Program } from "../web/program.js";
import { firefox, until, webkit } from "./drivers.js";

/** The page takes two taps within half a second for one. */
const BETWEEN_TAPS_MS = 600;

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  it(`${name} plays, keeps the game, stops a script and shows a printed page`, async () => {
    const program = new Program();
    const { send, quit } = await launch(program.folder);
    const run = (/** @type {string} */ script, /** @type {string[]} */ ...args) => send("run", { script, args });
    const find = (/** @type {string} */ selector) => until(() => run("return document.querySelector(arguments[0])", selector), selector);
    const click = async (/** @type {string} */ selector) => {
      await sleep(BETWEEN_TAPS_MS);
      await send("click", { id: String(Object.values(await find(selector))[0]) });
    };
    const shows = async (/** @type {string[]} */ ...moves) => find(`[data-position="${(await program.replay("awale", ...moves)).position}"]`);
    const enter = async (/** @type {string} */ line) => {
      await run('document.querySelector(".console textarea").value = arguments[0]', line);
      await click('[data-id="send"]');
    };
    try {
      await send("go", { url: `${pathToFileURL(String(PAGE_FILE))}?lang=en#/play/awale` });
      await click('[data-place="C"] .target');
      await shows("C");
      await send("reload", {});
      await shows("C");
      await click('[data-place="f"] .target');
      await shows("C", "f");
      await click('[data-id="console"]');
      await enter("let kept = 6 * 7;\nloop {}");
      await click('[data-id="stop"]');
      await enter("kept");
      await until(() => run('return document.querySelector(".console-log").lastChild.textContent.trim() === "42"'), "the variable");
      assert.equal(await run('return document.querySelector(".notice-alarm")'), null);
      await run('location.hash = "#/print/rules/awale"');
      await until(() => run('return document.querySelector(".paper").shadowRoot.querySelector(".sheet svg").getBoundingClientRect().width > 0'), "the card");
    } finally {
      await quit();
      await program.remove();
    }
  });
}
