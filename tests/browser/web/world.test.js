// The sowing games' rarer keys, by touch: two ways round, the pie rule, claimed pits, rounds and long relays.

import assert from "node:assert/strict";

import { scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

/**
 * What a screen reader says of a place.
 * @param {Tab} tab
 * @param {string} place
 */
const spoken = async (tab, place) => String(await tab.find(`[data-place="${place}"]`).getAttribute("aria-label"));

suite("the world's games", () => {
  scenario("they stand under one heading, after the six games, each with its home", {}, async (tab) => {
    const headings = await tab.find("h2").allInnerTexts();
    assert.equal(headings.at(-1), "Autour du monde");
    assert.equal(await tab.find(".game-cards").first().locator(".game-card").count(), 6);
    assert.match(await tab.text('a[href="#/new/toguz-kumalak"] .game-home'), /Kazakhstan/);
  });

  scenario("a tap on a pit offers both ways round", { at: "/play/awale-both-ways" }, async (tab) => {
    const moves = [];
    for (const move of ["C-", "a", "F"]) {
      await tab.touch(move[0]);
      assert.equal(await tab.count(".way"), 2);
      await tab.shows("awale-both-ways", ...moves);
      await tab.tap(tab.find(`[data-move="${move}"]`));
      moves.push(move);
      await tab.shows("awale-both-ways", ...moves);
    }
    assert.equal(await tab.count(".way"), 0);
  });

  scenario("North may swap, and only at once", { at: "/play/kalah-pie", isAnimated: true }, async (tab) => {
    const canSwap = async () => (await tab.count('[data-move="swap"]')) === 1;
    assert.ok(!(await canSwap()));
    await tab.play("C", "F", "swap");
    await tab.shows("kalah-pie", "C", "F", "swap");
    assert.ok(!(await canSwap()));
    await tab.press("undo");
    assert.ok(await canSwap());
  });

  const claim = { "claim.yaml": { extends: "toguz-kumalak", start: "1,0,0,0,0,0,0,0,3/1,2,0,0,0,0,0,0,2 0-0 S" } };
  scenario("a claimed pit is marked, and passes its seeds on", { at: "/play/claim.yaml", files: claim, isAnimated: true }, async (tab) => {
    await tab.play("I");
    assert.match((await tab.shows("claim.yaml", "I")).position, /claimed=b/);
    assert.deepEqual(await tab.places(":has(.out-of-play)"), ["b"]);
    assert.match(await spoken(tab, "b"), /Sud/);
    await tab.play("a");
    await tab.shows("claim.yaml", "I", "a");
  });

  const round = { "round.yaml": { extends: "congklak-rounds", start: "0,0,0,0,0,0,1/0,0,0,0,0,0,0 58-39 S" } };
  scenario("the rows are refilled between rounds, and a closed pit is refused", { at: "/play/round.yaml", files: round, isAnimated: true }, async (tab) => {
    await tab.play("G");
    assert.match((await tab.shows("round.yaml", "G")).position, /round=2 closed=ab/);
    assert.deepEqual((await tab.places(":has(.out-of-play)")).sort(), ["a", "b"]);
    await tab.touch("a");
    assert.match(await tab.text(".words"), /fermée/);
    await tab.shows("round.yaml", "G");
  });

  const relay = { "relay.yaml": { extends: "ayoayo", rules: { seeds: 9 } } };
  scenario("a long relay is skipped, and told in a few lines", { at: "/play/relay.yaml", files: relay, isAnimated: true }, async (tab) => {
    await tab.set("page-speed", 0.5);
    await tab.place("A").tap();
    await tab.find(".board-art.playing").waitFor();
    await tab.press("replay");
    await tab.shows("relay.yaml", "A");
    assert.match(await tab.text(".words"), /\d+ autres relais/);
    assert.ok((await tab.count(".words p")) <= 8);
  });
});
