// The analysis board. Its values are held against the solver's, and its records against the command line.

import assert from "node:assert/strict";

import { PROJECTOR, scenario, suite } from "./scenario.js";
import { TINY, TINY_GAME, download, fileOf, write } from "./study.js";

/** @import {Tab} from "./tab.js" */

const files = { "tiny.yaml": TINY, "game.ogn": TINY_GAME };

/** In one North may swap, and in the other each pit is sown either way. */
const choices = {
  "pie.yaml": { ...TINY, rules: { ...TINY.rules, pie: true } },
  "both.yaml": { ...TINY, rules: { pits: 2, seeds: 2, choose_direction: true } },
};

/**
 * What is written on each place of the board.
 * @param {Tab} tab
 * @returns {Promise<Record<string, string>>}
 */
async function tags(tab) {
  return Object.fromEntries(await tab.find("[data-tagged]").evaluateAll((all) => all.map((tag) => [tag.dataset.tagged, tag.textContent])));
}

/**
 * The final margin of the side to move, with perfect play after each of its moves.
 * @param {Tab} tab
 * @param {string[]} line
 */
async function margins(tab, ...line) {
  const { moves, position } = await tab.program.replay("tiny.yaml", ...line);
  const margin = async (/** @type {string} */ move) => {
    const [{ margin: value }] = await tab.program.json("solve", "tiny.yaml", "--from", (await tab.program.replay("tiny.yaml", ...line, move)).position);
    return /** @type {[string, number]} */ ([move, position.endsWith("S") ? value : -value]);
  };
  return Promise.all(moves.map(margin));
}

suite("analysis", () => {
  scenario("each move bears its proved value for the side to move", { files, viewport: PROJECTOR }, async (tab) => {
    await tab.follow("/study");
    await tab.follow("/study/open");
    await tab.button("variant").selectOption("tiny.yaml");
    await tab.press("begin");
    for (const line of [[], ["A"]]) {
      await tab.play(...line);
      const expected = (await margins(tab, ...line)).map(([move, margin]) => [move, margin ? `✓${margin > 0 ? "+" : "−"}${Math.abs(margin)}` : "✓nul"]);
      assert.deepEqual(await tags(tab), Object.fromEntries(expected));
    }
    await tab.press("values");
    assert.deepEqual(await tags(tab), {});
  });

  scenario("an estimate is marked as one, and a chosen samurai shows its goals' values", { at: "/study/analysis/samourai" }, async (tab) => {
    const { moves } = await tab.shows("samourai");
    assert.deepEqual(new Set(Object.keys(await tags(tab))), new Set(moves.map((move) => move.split("-")[0])));
    await tab.touch("C11");
    const goals = await tags(tab);
    assert.deepEqual(new Set(Object.keys(goals)), new Set(moves.filter((move) => move.startsWith("C11-")).map((move) => move.slice(4))));
    for (const text of Object.values(goals)) assert.match(text, /^≈/);
  });

  scenario("side lines, marks and comments outlast a reload, and are saved without replacing a file unasked", { at: "/study/open", files, viewport: PROJECTOR }, async (tab) => {
    await tab.press("record game.ogn");
    await tab.type("ArrowLeft", "ArrowLeft");
    await tab.shows("tiny.yaml", "A");
    await tab.play("c");
    await tab.press("annotate", "sign !?");
    await write(tab, "comment", "<b>Une idée</b>");
    await tab.reload();
    await tab.shows("tiny.yaml", "A", "c");
    assert.match(await tab.text(".side-line"), /^2\. c!\? ?<b>Une idée<\/b>$/);
    await tab.type("ArrowUp", "End");
    await tab.shows("tiny.yaml", "A", "a", "B");
    await tab.tap(tab.find(".side-line .tree-move"));
    await tab.press("annotate", "cut");
    assert.equal(await tab.count(".side-line"), 0);
    await tab.press("graft", "game-menu", "save");
    await write(tab, "file-name", "game");
    await tab.press("to-folder");
    assert.equal(fileOf(tab, "game.ogn"), TINY_GAME);
    await tab.press("replace");
    const saved = fileOf(tab, "game.ogn");
    assert.match(saved, /\[Event "Finale"\][^]*1\. A \{Trop tôt\.\} a \(1\.\.\. c!\? \{<b>Une idée<\/b>\}\) 2\. B/);
    await tab.press("game-menu", "save");
    assert.deepEqual(await download(tab, "to-device"), { name: "game.ogn", text: saved });
  });

  scenario("the curve leads to the turning point, whose better move is asked for", { at: "/study/open", files }, async (tab) => {
    await tab.press("record game.ogn");
    const remarks = await tab.program.json("review", "game.ogn");
    assert.equal(await tab.count(".curve .turning-sign"), remarks.filter((remark) => remark.turning_point).length);
    await tab.find(".curve").tap({ position: { x: 2, y: 20 } });
    await tab.comesToShow("tiny.yaml");
    await tab.press("find-better");
    assert.deepEqual([await tags(tab), await tab.count(".value-row:visible")], [{}, 0]);
    const [[best], , [worst]] = (await margins(tab)).sort(([, one], [, other]) => other - one);
    await tab.play(worst);
    assert.equal(await tab.count(".feedback-wrong"), 1);
    await tab.shows("tiny.yaml");
    await tab.play(best);
    assert.equal(await tab.count(".feedback-right"), 1);
    assert.match(await tab.text(".side-line"), new RegExp(`^1\\. ${best}`));
  });

  scenario("a record is pasted or taken from the device, and one that is wrong stays to be mended", { at: "/study/open", files }, async (tab) => {
    const wrong = TINY_GAME.replace("2. B", "2. Z");
    await write(tab, "pasted", wrong);
    await tab.press("read-pasted");
    assert.match(await tab.text(".notice"), /ligne 5/);
    await tab.reload();
    assert.equal(await tab.button("pasted").inputValue(), wrong);
    const buffer = Buffer.from(`${TINY_GAME}*\n\n${TINY_GAME.replace(/1\. A.*/, "1. C {Déjà mieux.} *")}`, "latin1");
    await tab.find('[data-id="device"]').setInputFiles({ name: "two.ogn", mimeType: "text/plain", buffer });
    await tab.comesToShow("tiny.yaml", "A", "a", "B");
    await tab.press("game-menu");
    await tab.button("game-number").selectOption("2");
    await tab.comesToShow("tiny.yaml", "C");
    assert.equal(await tab.text(".move-comment"), "Déjà mieux.");
  });

  scenario("a move that no single tap names has its value, and is played from the list", { at: "/study/analysis/pie.yaml", viewport: PROJECTOR, files: choices }, async (tab) => {
    await tab.play("A");
    await tab.press("value swap");
    await tab.shows("pie.yaml", "A", "swap");
    await tab.open("/study/analysis/both.yaml");
    assert.equal(await tab.count(".value-row"), 4);
    await tab.press("value B-");
    await tab.shows("both.yaml", "B-");
    await tab.press("first");
    await tab.touch("A");
    await tab.press("move A-");
    await tab.shows("both.yaml", "A-");
  });

  scenario("a finished game is analysed, and Back finds it finished", { at: "/play/tiny.yaml", files }, async (tab) => {
    /** @type {string[]} */
    const moves = [];
    while ((await tab.count('[data-id="rematch"]')) === 0) moves.push(await tab.playAny(moves.length));
    await tab.follow("/study/analysis");
    assert.equal(await tab.count(".tree-move"), moves.length + 1);
    await tab.press("first");
    await tab.playAny(1);
    await tab.page.goBack();
    await tab.comesToShow("tiny.yaml", ...moves);
    assert.equal(await tab.count('[data-id="rematch"]'), 1);
  });
});
