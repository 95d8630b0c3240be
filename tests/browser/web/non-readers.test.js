// For children who cannot read: the first lessons, done by pictures alone, and worksheets that are answered by drawing.

import assert from "node:assert/strict";

import { printed, restart } from "./desk.js";
import { give, standing } from "./learner.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

/**
 * Taps places until the question is answered or a finger on the board shows the way, which is then followed.
 * @param {Tab} tab
 */
async function guessThenFollow(tab) {
  const guess = (await tab.places(":has(.playable)"))[0];
  for (let miss = 0; miss < 2; miss += 1) {
    await tab.touch(guess);
    if ((await standing(tab)).phase !== "asking") return;
  }
  const shown = await tab.signed("advice");
  assert.equal(shown.length, 1);
  await tab.touch(String(shown[0]));
}

suite("without reading", () => {
  for (const lesson of ["awale-1-semer", "kalah-1-reserve"]) {
    scenario(`each question of ${lesson} is a picture, and a finger helps after two misses`, { at: `/lesson/${lesson}`, viewport: PROJECTOR }, async (tab) => {
      for (let now = await standing(tab); now.phase !== "finished"; now = await standing(tab)) {
        if (now.phase !== "reading") {
          const isWhole = await tab.find(".answering").evaluate((box) => box.scrollHeight <= box.clientHeight + 1);
          const drawn = await tab.find(".pictogram .sign").evaluateAll((signs) => signs.filter((sign) => sign.getBoundingClientRect().width > 0).length);
          assert.ok(isWhole && drawn > 0, `step ${now.step}`);
        }
        if (now.phase === "asking") {
          if (["place", "move"].includes(now.kind)) await guessThenFollow(tab);
          else await give(tab, now.kind, await tab.program.answer(lesson, now.step, now.kind));
          assert.equal(await tab.count(".feedback-right .icon"), 1, `step ${now.step}`);
        }
        await tab.press("next");
        if (now.step !== 4) continue;
        await restart(tab, "/");
        await tab.press("resume");
        assert.equal((await standing(tab)).step, 5);
      }
      assert.ok((await tab.count(".lesson-end .earned")) > 0);
    });
  }

  scenario("a worksheet asks to draw the seeds", { at: "/print/exercises/awale", viewport: PROJECTOR }, async (tab) => {
    assert.doesNotMatch((await printed(tab)).join(), /Dessine les graines semées/);
    await tab.choose("page-print-answering", true);
    assert.equal((await printed(tab)).join().match(/Dessine les graines semées/g)?.length, 6);
  });
});
