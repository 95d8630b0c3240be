// A short run of semoir.html in the two other browser engines.

import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { PAGE_FILE } from "../web/file.js";
import { Program } from "../web/program.js";
import { firefox, until, webkit } from "./drivers.js";
import { serveSite } from "./site.js";

/** The page takes two taps within half a second for one. */
const BETWEEN_TAPS_MS = 600;

/** On `file://`, WebKit's Worker cannot hear a stop and is ended. An iPad has the site. */
const RUNS = [
  { name: "Firefox, from the file,", launch: firefox, isSite: false, keepsVariables: true },
  { name: "WebKit, from the file,", launch: webkit, isSite: false, keepsVariables: false },
  { name: "WebKit, from the site,", launch: webkit, isSite: true, keepsVariables: true },
];

for (const { name, launch, isSite, keepsVariables } of RUNS) {
  it(`${name} plays, keeps the game, stops a script and shows a printed page`, async () => {
    const program = new Program();
    const { send, quit } = await launch(program.folder);
    const run = (/** @type {string} */ script, /** @type {unknown[]} */ ...args) => send("run", { script, args });
    const find = (/** @type {string} */ selector) => until(() => run("return document.querySelector(arguments[0])", selector), selector);
    const click = async (/** @type {string} */ selector) => {
      await sleep(BETWEEN_TAPS_MS);
      const middle = "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)";
      const [x, y] = await run(middle, await find(selector));
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    const shows = async (/** @type {string[]} */ ...moves) => find(`[data-position="${(await program.replay("awale", ...moves)).position}"]`);
    const enter = async (/** @type {string} */ line) => {
      await run('document.querySelector(".console textarea").value = arguments[0]', line);
      await click('[data-id="send"]');
    };
    const site = await serveSite();
    try {
      await send("go", { url: `${isSite ? site.address : pathToFileURL(String(PAGE_FILE))}?lang=en#/play/awale` });
      await click('[data-place="C"] .target');
      await shows("C");
      await send("reload", {});
      await shows("C");
      await click('[data-place="f"] .target');
      await shows("C", "f");
      await click('[data-id="console"]');
      await enter("let kept = 6 * 7;\nloop {}");
      await click('[data-id="stop"]');
      await until(() => run("return !document.body.dataset.waiting"), "the stop");
      await enter(`print(g.position + " " + ${keepsVariables ? "kept" : 42})`);
      const said = `${(await program.replay("awale", "C", "f")).position} 42`;
      await until(() => run('return document.querySelector(".console-log").lastChild.textContent.includes(arguments[0])', said), said);
      assert.equal(await run('return document.querySelector(".notice-alarm")'), null);
      await run('location.hash = "#/print/rules/awale"');
      await until(() => run('return document.querySelector(".paper").shadowRoot.querySelector(".sheet svg").getBoundingClientRect().width > 0'), "the card");
    } finally {
      site.shut();
      await quit();
      await program.remove();
    }
  });
}
