// Settling a dispute: a wooden board is copied by tapping, and the move in question is played out on the copy.

import assert from "node:assert/strict";

import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @param {number[]} digits */
const keys = (...digits) => digits.map((digit) => `digit ${digit}`);

suite("a dispute", () => {
  scenario("a copy that starts with the bottom row goes on with the top one", { at: "/dispute/awale" }, async (tab) => {
    await tab.touch("A");
    await tab.press(...keys(1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 0, 3, 4));
    assert.equal(await tab.position(), "1,2,3,4,5,6/0,2,3,4,5,6 4-3 S");
  });

  scenario("a copy has a claimed pit, or a round and closed pits, where the rules have them", { at: "/dispute/toguz-kumalak" }, async (tab) => {
    await tab.touch("A");
    await tab.press("digit 1", "claim", "digit 3");
    assert.match(await tab.position(), /^1,0,3,.* claimed=B$/);
    await tab.open("/dispute/congklak-rounds");
    assert.equal(await tab.count("[data-id=claim]"), 0);
    await tab.press("closed 1 more", "round more", "closed 1 more");
    assert.match(await tab.position(), / round=3 closed=ab$/);
  });

  scenario("an Awalé board is copied across a restart, and a capture is played out", { at: "/dispute" }, async (tab) => {
    await tab.follow("/dispute/awale");
    await tab.press(...keys(0, 0, 0, 5, 2, 1));
    await tab.program.kill();
    await tab.program.start();
    await tab.open("/dispute/awale");
    await tab.touch("A", "A", "F");
    await tab.press("digit 2", "ten", "digit 9", "ten");
    assert.match(await tab.text(".doubt"), /40 graines en tout, alors que ce jeu en a 48/);
    await tab.press("digit 8");
    const copy = "1,0,0,0,0,2/1,2,5,0,0,0 18-19 S";
    assert.deepEqual([await tab.position(), await tab.count(".doubt")], [copy, 0]);
    await tab.press("done");
    await tab.touch("B");
    assert.match(await tab.text(".feedback"), /pas permis.*vide/);
    await tab.touch("F");
    await tab.shows("awale", "--from", copy, "F");
    assert.match(await tab.text(".workshop-form"), /Ce coup est permis.*récolte/);
    await tab.press("another", "go-on");
    assert.deepEqual([await tab.address(), await tab.position()], ["/play/awale", copy]);
  });

  scenario("a Kulami position is set, and its last marbles close their tiles", { at: "/dispute/kulami", viewport: PROJECTOR }, async (tab) => {
    await tab.touch("F6");
    await tab.choose("page-sketch-tools", 1);
    await tab.touch("F3");
    assert.match(await tab.text(".doubt"), /dernière bille/);
    await tab.choose("page-sketch-tools", "last");
    await tab.touch("F3");
    await tab.choose("page-sketch-tools", "last-but-one");
    await tab.touch("F6");
    await tab.press("done");
    await tab.shows("kulami", "F6", "F3");
    await tab.touch("F7");
    assert.match(await tab.text(".feedback"), /pas permis.*pièce/);
  });

  scenario("a Samouraï board is drawn, saved without replacing a file, and played on", { at: "/dispute/samourai", files: { "ma-boîte.yaml": { extends: "awale" } } }, async (tab) => {
    await tab.press("redraw");
    await tab.choose("page-sketch-brushes", "ibis");
    await tab.touch("A1");
    await tab.choose("page-sketch-brushes", "shiro");
    await tab.touch("B1");
    await tab.press("done");
    assert.match(await tab.text(".feedback"), /autant de Shiro/);
    await tab.touch("B11");
    await tab.press("done");
    await tab.button("title").fill("Ma <boîte>");
    await tab.press("save");
    assert.match(await tab.text(".saving"), /Veux-tu le remplacer/);
    assert.equal((await tab.program.replay("ma-boîte.yaml")).moves.length, 6);
    await tab.press("replace");
    await tab.open("/");
    assert.match(await tab.text(".game-cards"), /Ma <boîte>/);
    await tab.open("/play/ma-boîte.yaml");
    assert.equal(await tab.position(), "B11,C11,E11,G11,I11/B1,C1,E1,G1,I1 R");
    assert.match(String(await tab.find('[data-place="A1"]').getAttribute("aria-label")), /Ibis/);
  });
});
