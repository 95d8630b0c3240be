// What only semoir.html has to face: a Worker that must be stopped, a browser's limits, and its storage.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { it } from "node:test";

import { PAGE_FILE } from "../web/file.js";
import { scenario, suite } from "../web/scenario.js";
import { download } from "../web/study.js";

/**
 * Sends a line that will not end by itself, and presses Stop.
 * @param {import("../web/tab.js").Tab} tab
 * @param {string} line
 */
async function stopped(tab, line) {
  const [said] = await Promise.all([tab.enter(line), tab.button("stop").click()]);
  return said;
}

suite("the file", () => {
  it("is under 6 MB", () => assert.ok(statSync(String(PAGE_FILE)).size < 6e6));

  scenario("stopping a search or a script keeps the game and the variables", { at: "/play/awale", lang: "en" }, async (tab) => {
    await tab.play("C", "f");
    await tab.enter("let kept = 6 * 7;");
    for (const line of ["solve", "loop {}"]) assert.match(await stopped(tab, line), /interrupted|stopped/i);
    assert.equal(await tab.enter("kept"), "42");
    await tab.shows("awale", "C", "f");
    assert.equal(await tab.text(".notices"), "");
  });

  const deaf = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {any} */ message) {
      if (!message.isStop) post.call(this, message);
    };
  };
  scenario("a Worker that does not stop is ended, and the game goes on", { at: "/play/awale", lang: "en", script: deaf }, async (tab) => {
    await tab.play("C", "f");
    await stopped(tab, "loop {}");
    assert.match(await tab.text(".notices"), /The game and the files are kept/);
    await tab.press("close-console");
    await tab.play("A");
    await tab.shows("awale", "C", "f", "A");
  });

  const files = {
    "endless.rhai": "loop {}",
    "hog.rhai": 'let s = ""; s.pad(900000, "x"); let all = #{}; let n = 0; loop { n += 1; all[s + n] = n; }',
    "deep.rhai": "fn down(n) { [n].map(|it| down(it + 1)) } down(0)",
    "chain.rhai": "let f = || 0; for n in 0..300000 { let g = f; f = || g.call(); }",
    "slow.yaml": "extends: awale\nhooks:\n  again: |\n    loop {}\n",
  };
  scenario("a script's limits of time, memory and depth hold", { at: "/play/awale", lang: "en", files }, async (tab) => {
    await tab.play("C");
    await tab.enter("let start = timestamp();");
    assert.match(await tab.enter("run endless.rhai"), /time limit \(30 s\)/);
    assert.match(await tab.enter("run hog.rhai"), /256 MiB/);
    assert.match(await tab.enter("run deep.rhai"), /deep\.rhai/);
    assert.match(await tab.enter("check slow.yaml"), /operations/);
    assert.equal(await tab.enter("start.elapsed > 30.0 && start < timestamp() + 1"), "true");
    // Freeing this chain takes more stack than a browser gives.
    await tab.enter("run chain.rhai");
    await tab.press("close-console");
    await tab.play("f");
    await tab.shows("awale", "C", "f");
  });

  const noStorage = () => Object.defineProperty(window, "indexedDB", { get: () => undefined });
  scenario("with no storage, it says so at once, and the work can be saved", { script: noStorage, isMirrored: false }, async (tab) => {
    await tab.find(".notice-alarm").waitFor();
    assert.match(await tab.text(".notice-alarm"), /ne garde rien/);
    await tab.enter("open awale\nC\nsave partie");
    await tab.follow("/tablets");
    assert.match(JSON.parse((await download(tab, "page-tablets-work-save")).text).files["partie.ogn"], /1\. C/);
    const [dialog] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
    assert.equal(dialog.type(), "beforeunload");
  });

  scenario("a full storage is told, and what waited is stored once there is room", { at: "/play/awale", isMirrored: false }, async (tab) => {
    const mend = await tab.page.evaluateHandle(() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
      return () => void (IDBObjectStore.prototype.put = put);
    });
    await tab.enter("C\nsave partie");
    await tab.find(".notice-alarm").waitFor();
    assert.match(await tab.text(".notice-alarm"), /est pleine/);
    await mend.evaluate((mend) => mend());
    await tab.enter("f");
    await tab.find(".notice-alarm").waitFor({ state: "detached" });
    await tab.reload();
    await tab.shows("awale", "C", "f");
    await tab.open("/tablets");
    assert.match((await download(tab, "save partie.ogn")).text, /1\. C/);
    await tab.press("erase partie.ogn", "agree");
    await tab.find(".kept-files").waitFor({ state: "detached" });
    await tab.reload();
    assert.equal(await tab.count(".kept-files"), 0);
  });
});
