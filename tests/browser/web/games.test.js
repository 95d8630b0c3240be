// Playing by touch. Each position is held against the command line's for the same moves.

import assert from "node:assert/strict";

import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

/** More moves than this, and a game will never end. */
const MOST_MOVES = 400;

/** @type {Record<string, string>} */
const SIDES = { south: "Sud", north: "Nord", red: "Rouge", black: "Noir" };

/**
 * The game is shown as over, with its count, and a rematch starts it again.
 * @param {Tab} tab
 * @param {string} variant
 * @param {string[]} moves
 */
async function endsAndRestarts(tab, variant, moves) {
  const { end, score } = await tab.shows(variant, ...moves);
  assert.ok(end);
  assert.deepEqual(await tab.places(":has(.playable)"), []);
  assert.deepEqual((await tab.find(".headline .score b").allInnerTexts()).map(Number), score ?? []);
  const told = await tab.text(".words");
  for (const points of score ?? []) assert.match(told, new RegExp(`\\b${points}\\b`));
  if (!score) assert.match(told, /asphyxi/);
  await tab.press("rematch");
  await tab.shows(variant);
}

/**
 * The moves that lead from the start through these positions.
 * @param {Tab} tab
 * @param {string} variant
 * @param {string[]} positions
 */
async function retrace(tab, variant, positions) {
  /** @type {string[]} */
  const moves = [];
  for (const position of positions) {
    const { moves: legal } = await tab.program.replay(variant, ...moves);
    const states = await Promise.all(legal.map((move) => tab.program.replay(variant, ...moves, move)));
    moves.push(legal[states.findIndex((state) => state.position === position)] ?? assert.fail(`No legal move leads to ${position}`));
  }
  return moves;
}

suite("games", () => {
  for (const variant of ["kalah", "awale-mini", "kulami", "samourai"]) {
    scenario(`two players play a whole game of ${variant}`, { at: `/play/${variant}` }, async (tab) => {
      /** @type {string[]} */
      const moves = [];
      let state = await tab.shows(variant);
      while (!state.end) {
        assert.ok(moves.length < MOST_MOVES);
        const starts = state.moves.filter((move) => move !== "pass").map((move) => move.split("-")[0]);
        assert.deepEqual(new Set(await tab.places(":has(.playable)")), new Set(starts));
        moves.push(await tab.playAny(moves.length));
        state = await tab.shows(variant, ...moves);
      }
      assert.match(await tab.text(".headline .status"), new RegExp(SIDES[state.winner ?? ""] ?? "nul"));
      await endsAndRestarts(tab, variant, moves);
    });
  }

  scenario("a whole game against the computer, from the home screen", { viewport: PROJECTOR }, async (tab) => {
    await tab.follow("/new/kalah");
    await tab.find("select").selectOption("kalah-mini");
    await tab.rest();
    await tab.choose("page-against", "beginner");
    await tab.choose("page-your-side", 1);
    await tab.press("begin");
    assert.equal(await tab.address(), "/play/kalah-mini");
    for (let turn = 0; (await tab.count('[data-id="rematch"]')) === 0; turn += 1) {
      assert.ok(turn < MOST_MOVES);
      assert.match(await tab.playAny(turn), /^[a-d]$/);
    }
    const [start, ...reached] = await tab.positions();
    assert.equal(start, (await tab.program.replay("kalah-mini")).position);
    const moves = await retrace(tab, "kalah-mini", reached);
    const { winner } = await tab.shows("kalah-mini", ...moves);
    assert.match(await tab.text(".headline .status"), { north: /Tu as gagné/, south: /ordinateur/ }[winner ?? ""] ?? /nul/);
    await tab.press("rematch");
    assert.equal((await tab.positions())[reached.length + 1], start);
    assert.match(await tab.text(".headline .status"), /À toi/);
  });

  for (const [variant, ...moves] of [["awale", "C", "f"], ["congklak", "A"], ["songo", "D"], ["kulami-mini", "C3", "C5"], ["samourai", "C11-C7"]]) {
    scenario(`moves of ${variant} are played out at normal speed`, { at: `/play/${variant}`, isAnimated: true }, async (tab) => {
      const watching = tab.find(".board-host").evaluate(
        (board) => new Promise((resolve) => new MutationObserver(() => board.querySelector(".playing") && resolve(board.dataset.position)).observe(board, { childList: true })),
      );
      const start = await tab.position();
      await tab.play(...moves);
      assert.equal(await watching, start, "the position is set only once the move has been shown");
      await tab.shows(variant, ...moves);
      assert.match(await tab.text(".words"), new RegExp(`\\b${moves.at(-1)?.split("-").at(-1)}\\b`));
    });
  }

  const longSowing = { "long.yaml": { extends: "awale", rules: { seeds: 20 } } };
  scenario("a move is skipped, and seen again", { at: "/play/long.yaml", files: longSowing, isAnimated: true }, async (tab) => {
    await tab.set("page-speed", 0.5);
    for (const start of [tab.place("A"), tab.button("replay")]) {
      await start.tap();
      await tab.find(".board-art.playing").waitFor();
      assert.equal(await tab.text('[data-id="replay"]'), tab.label("page-skip"));
      await tab.press("replay");
      await tab.shows("long.yaml", "A");
    }
  });

  scenario("undo takes back one move between two players", { at: "/play/awale" }, async (tab) => {
    assert.ok(await tab.button("undo").isDisabled());
    await tab.play("C", "f");
    await tab.press("undo");
    await tab.shows("awale", "C");
    await tab.play("a");
    await tab.shows("awale", "C", "a");
  });

  scenario("undo also takes back the computer's reply", { at: "/new/awale" }, async (tab) => {
    await tab.choose("page-against", "random");
    await tab.press("begin");
    await tab.play("C");
    assert.equal((await tab.positions()).length, 3);
    await tab.press("undo");
    await tab.shows("awale");
  });

  const lastChance = { "end.yaml": { extends: "awale", start: "1,0,0,0,0,2/1,2,0,0,0,1 20-21 S" } };
  scenario("a hint points at the winning move, and does not play it", { at: "/play/end.yaml", files: lastChance }, async (tab) => {
    await tab.press("hint");
    assert.match(await tab.text(".feedback-hint"), /\bF\b/);
    assert.deepEqual(await tab.signed("advice"), ["F"]);
    await tab.shows("end.yaml");
  });

  for (const { variant, played, refused, why } of [
    { variant: "awale", played: [], refused: "c", why: /Nord/ },
    { variant: "awale", played: ["A", "a"], refused: "A", why: /vide/ },
    { variant: "awale", played: [], refused: "south_store", why: /réserve/ },
    { variant: "kulami-mini", played: ["A1"], refused: "A2", why: /pièce/ },
    { variant: "kulami-mini", played: ["A1"], refused: "C3", why: /colonne/ },
    { variant: "samourai", played: [], refused: "C11-D9", why: /ligne/ },
  ]) {
    scenario(`${refused} is refused in ${variant}, in words and on the board`, { at: `/play/${variant}` }, async (tab) => {
      await tab.play(...played, refused);
      assert.match(await tab.text(".feedback-refused"), why);
      assert.deepEqual(await tab.signed("refusal"), refused.split("-").slice(-1));
      await tab.shows(variant, ...played);
      await tab.playAny(0);
      assert.equal(await tab.count(".feedback-refused, .signs .refusal"), 0);
    });
  }

  scenario("holding or hovering over a pit previews its move, unless that is turned off", { at: "/play/awale" }, async (tab) => {
    await tab.hold("C", async () => {
      await tab.find(".signs .preview").first().waitFor({ state: "attached" });
      assert.deepEqual(await tab.signed("preview"), ["a"]);
    });
    assert.equal(await tab.count(".signs .preview"), 0);
    await tab.place("A").hover();
    assert.deepEqual(await tab.signed("preview"), ["E"]);
    await tab.set("page-previews", false);
    await tab.reload();
    await tab.place("B").hover();
    assert.equal(await tab.count(".signs .preview"), 0);
    // A timer of the page's that is set after the hold's own, and is longer, ends after it.
    await tab.hold("C", async () => {
      await tab.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
      assert.equal(await tab.count(".signs .preview"), 0);
    });
    await tab.shows("awale");
  });

  scenario("a head start goes to the chosen side, in the rematch too", { at: "/new/kalah-mini" }, async (tab) => {
    await tab.choose("page-head-start", 4);
    await tab.choose("page-head-start-for", 1);
    await tab.press("begin");
    const start = await tab.position();
    assert.match(start, / 0-4 S$/);
    for (let turn = 0; (await tab.count('[data-id="rematch"]')) === 0; turn += 1) await tab.playAny(turn);
    await tab.press("rematch");
    assert.equal(await tab.position(), start);
  });

  scenario("face to face, the far player has their own numbers and status", { at: "/new/awale", viewport: PROJECTOR }, async (tab) => {
    await tab.choose("page-seating", true);
    await tab.press("begin");
    await tab.play("C");
    assert.equal(await tab.find(".board-art").getAttribute("data-facing"), "1");
    assert.match(await tab.text(".far-side:visible"), /Nord/);
    await tab.play("f");
    await tab.shows("awale", "C", "f");
    await tab.set("page-face-to-face", false);
    assert.equal(await tab.find(".board-art").getAttribute("data-facing"), "none");
    assert.equal(await tab.count(".far-side:visible"), 0);
  });

  scenario("Kulami's tiles are laid by hand", { at: "/new/kulami" }, async (tab) => {
    await tab.choose("page-paving", "byHand");
    await tab.press("begin");
    assert.equal(await tab.address(), "/pave/kulami");
    await tab.touch("A1", "C2");
    const stock = await tab.text(".stock");
    await tab.touch("C2", "D3");
    assert.equal(await tab.count(".feedback-refused"), 1);
    assert.deepEqual(await tab.signed("refusal"), ["D3"]);
    await tab.touch("A3", "B3");
    assert.notEqual(await tab.text(".stock"), stock);
    await tab.press("undo");
    assert.equal(await tab.text(".stock"), stock);
    const tiles = "D1-F2 G1-H2 A3-C4 D3-F4 G3-H4 A5-B6 C5-D6 E5-F6 G5-H5 G6-H6 A7-C7 D7-F7 G7-H7 A8-C8 D8-F8 H8-G8";
    await tab.touch(...tiles.split(/[ -]/));
    assert.equal(await tab.address(), "/play/kulami");
    const paved = await tab.position();
    assert.equal(paved.split(" ")[0], "aaabbbcc/aaabbbcc/dddeeeff/dddeeeff/gghhiijj/gghhiikk/lllmmmnn/ooopppqq");
    await tab.play("A1");
    await tab.shows("kulami", "--from", paved, "A1");
  });

  for (const paving of ["random", "byHand"]) {
    scenario(`Kulami's paving is drawn at random, from the choice ${paving}`, { at: "/new/kulami" }, async (tab) => {
      await tab.choose("page-paving", paving);
      await tab.press("begin");
      if (paving === "byHand") await tab.press("complete");
      const paved = await tab.position();
      assert.notEqual(paved, (await tab.program.replay("kulami")).position);
      assert.equal((await tab.places(":has(.playable)")).length, 64);
      await tab.shows("kulami", "--from", paved, await tab.playAny(1));
    });
  }

  const nearAnzen = { "anzen.yaml": { extends: "samourai", start: "F10,E11,G11,I11/C1,E1,G1,I1 R last=4" } };
  scenario("a samurai on Anzen may pass", { at: "/play/anzen.yaml", files: nearAnzen }, async (tab) => {
    assert.equal(await tab.count("[data-move]"), 0);
    await tab.play("F10-F6", "pass");
    await tab.shows("anzen.yaml", "F10-F6", "pass");
    assert.equal(await tab.count("[data-move]"), 0);
  });

  scenario("on a phone, a narration that does not fit can be opened whole", { at: "/play/congklak" }, async (tab) => {
    assert.equal(await tab.count(".read-all"), 0);
    await tab.play("B");
    const told = await tab.text(".words");
    await tab.press("read-all");
    assert.equal(await tab.text("dialog .whole-text"), told);
    assert.ok(await tab.find(".whole-text").evaluate((text) => text.scrollHeight <= text.clientHeight));
  });

  const heaped = { "heaped.yaml": { extends: "toguz-kumalak", start: "100,8,20,0,0,0,0,0,0/1,1,1,1,1,1,1,1,26 0-0 S" } };
  scenario("on a phone, every count fits in its ribbon", { at: "/play/heaped.yaml", files: heaped }, async (tab) => {
    const widths = (/** @type {string} */ selector) => tab.find(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().width));
    assert.equal(await tab.count('[data-layout="tall"]'), 1);
    const [ribbon] = await widths(".ribbon");
    for (const width of await widths(".seed-count:not(.on-medal *)")) assert.ok(width < 0.8 * ribbon, `${width} in ${ribbon}`);
  });
});
