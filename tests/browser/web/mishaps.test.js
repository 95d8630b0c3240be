// What goes wrong in a classroom: each gets a plain message or simply works, and the game survives.

import assert from "node:assert/strict";

import { lessonOf, standing } from "./learner.js";
import { scenario, suite } from "./scenario.js";

suite("mishaps", () => {
  scenario("a stopped program says so, and the game resumes after a restart", { at: "/play/awale" }, async (tab) => {
    await tab.play("C", "f");
    await tab.program.kill();
    // semoir.html has no program that could stop without its page.
    if (!tab.program.isFile) {
      await tab.find(".notice-gone").waitFor();
      await tab.play("A");
      assert.match(await tab.text(".notices"), /semoir s'est arrêté/);
      await tab.shows("awale", "C", "f");
    }
    await tab.program.start();
    await tab.open("/");
    await tab.press("resume");
    await tab.shows("awale", "C", "f");
    await tab.play("A");
    await tab.shows("awale", "C", "f", "A");
  });

  scenario("a lesson resumes at its step after a restart", { at: "/lesson/awale-1-semer" }, async (tab) => {
    await tab.press("next", "next");
    await tab.program.kill();
    await tab.program.start();
    await tab.open("/");
    await tab.press("resume");
    assert.deepEqual(await standing(tab), { phase: "asking", step: 3, kind: "place" });
  });

  const longSowing = { "long.yaml": { extends: "awale", rules: { seeds: 20 } } };
  scenario("a reload in mid-move keeps the move", { at: "/play/long.yaml", files: longSowing, isAnimated: true }, async (tab) => {
    await tab.set("page-speed", 0.5);
    await tab.place("C").tap();
    await tab.find(".board-art.playing").waitFor();
    await tab.reload();
    await tab.shows("long.yaml", "C");
  });

  scenario("the computer still replies after a reload", { at: "/new/awale" }, async (tab) => {
    await tab.choose("page-against", "beginner");
    await tab.press("begin");
    // The page is left while it asks for the reply, which never reaches the program.
    const asked = new Promise((resolve) => {
      tab.page.route("**/call", (route) => (route.request().postDataJSON().action.kind === "reply" ? resolve(null) : route.continue()));
    });
    const dropped = await tab.page.evaluateHandle(() => {
      const post = Worker.prototype.postMessage;
      const held = new Promise((resolve) => {
        Worker.prototype.postMessage = function (/** @type {any} */ message) {
          if (message.order?.call.action.kind === "reply") resolve(null);
          else post.call(this, message);
        };
      });
      return { held };
    });
    await tab.place("C").tap();
    await (tab.program.isFile ? dropped.evaluate(({ held }) => held) : asked);
    await tab.page.goto("about:blank");
    await tab.page.unrouteAll();
    await tab.page.goBack();
    await tab.rest();
    const [found, replied] = await tab.positions();
    assert.equal(found, (await tab.program.replay("awale", "C")).position);
    assert.match(replied, / S$/);
  });

  scenario("a double tap on a pit is one move, with no refusal", { at: "/play/kalah" }, async (tab) => {
    await tab.doubleTap(tab.place("C"));
    await tab.shows("kalah", "C");
    assert.equal(await tab.count(".feedback"), 0);
  });

  scenario("a double tap on a samurai leaves it chosen", { at: "/play/samourai" }, async (tab) => {
    await tab.doubleTap(tab.place("C11"));
    await tab.touch("C7");
    await tab.shows("samourai", "C11-C7");
  });

  scenario("a double tap on undo takes back one move", { at: "/play/awale" }, async (tab) => {
    await tab.play("C", "f", "A");
    await tab.doubleTap(tab.button("undo"));
    await tab.shows("awale", "C", "f");
  });

  const texts = { "own.yaml": lessonOf({ say: "Un" }, { say: "Deux" }, { say: "Trois" }) };
  scenario("a double tap skips no step of a lesson", { at: "/lesson/own.yaml", files: texts }, async (tab) => {
    await tab.doubleTap(tab.button("next"));
    assert.equal((await standing(tab)).step, 2);
  });

  scenario("two tabs show one game", { at: "/play/awale" }, async (one, newTab) => {
    await one.play("C");
    const other = await newTab();
    await other.open("/play/awale");
    await other.shows("awale", "C");
    await other.play("f");
    await one.comesToShow("awale", "C", "f");
    await one.press("undo");
    await other.comesToShow("awale", "C");
  });

  scenario("a tap on a board that is out of date is not played", { at: "/play/awale" }, async (stale, newTab) => {
    // A tab that is hidden asks for no news.
    await stale.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    const other = await newTab();
    await other.open("/play/awale");
    await other.play("C", "f");
    await stale.play("A");
    await stale.shows("awale", "C", "f");
  });

  scenario("Back and Forward lose no game", {}, async (tab) => {
    await tab.follow("/new/awale");
    await tab.press("begin");
    await tab.play("C", "f");
    await tab.follow("/");
    await tab.follow("/new/kalah");
    await tab.press("begin");
    await tab.play("A");
    for (const address of ["/new/kalah", "/", "/play/awale"]) {
      await tab.page.goBack();
      await tab.rest();
      assert.equal(await tab.address(), address);
    }
    await tab.shows("awale", "C", "f");
    for (let step = 0; step < 3; step += 1) {
      await tab.page.goForward();
      await tab.rest();
    }
    await tab.shows("kalah", "A");
  });

  for (const hook of ["again", "forbid"]) {
    const files = { "faulty.yaml": `extends: awale\nhooks:\n  ${hook}: |\n    if move == "b" { nowhere(1) }\n` };
    scenario(`a failing \`${hook}\` hook names its line, and the game goes on`, { at: "/play/faulty.yaml", files }, async (tab) => {
      await tab.play("C", "b");
      assert.match(await tab.text('[role="alert"]'), /nowhere.*faulty\.yaml, ligne 4/);
      await tab.shows("awale", "C");
      await tab.play("f");
      await tab.shows("awale", "C", "f");
      assert.equal(await tab.text(".notices"), "");
    });
  }

  scenario("an address that names nothing says so, and leads home", { at: "/play/awale", files: { "bad.yaml": "extends: [" } }, async (tab) => {
    await tab.play("C");
    for (const address of ["/play/zzz", "/new/zzz", "/pave/zzz", "/lesson/zzz", "/exercises/zzz", "/play/bad.yaml"]) {
      await tab.open(address);
      assert.match(await tab.text('[role="alert"]'), /zzz|bad\.yaml/, address);
      await tab.tap(tab.find('main a[href="#/"]'));
    }
    for (const address of ["/zzz", "/play/", "%E0%"]) {
      await tab.open(address);
      assert.equal(await tab.count('main a[href="#/new/awale"]'), 1, address);
    }
    await tab.press("resume");
    await tab.shows("awale", "C");
  });
});
