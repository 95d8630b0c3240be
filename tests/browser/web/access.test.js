// Accessibility: axe-core on every screen, the width of a phone, and the keyboard alone.

import assert from "node:assert/strict";

import axe from "axe-core";

import { CLASS, TOM, TOURNAMENT, tapNames } from "./desk.js";
import { QUESTIONS, give, lessonOf, standing } from "./learner.js";
import { PHONE, PROJECTOR, scenario, suite } from "./scenario.js";
import { TINY, TINY_GAME, write } from "./study.js";

/** @import {Tab} from "./tab.js" */

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/**
 * What is wrong with the screen as it stands.
 * @param {Tab} tab
 */
async function faultsOf(tab) {
  if (!(await tab.page.evaluate(() => "axe" in window))) await tab.page.evaluate(axe.source);
  return tab.page.evaluate(async (tags) => {
    // A colour that is fading in has not yet its contrast.
    for (const animation of document.getAnimations()) if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    const { axe: injected } = /** @type {Window & typeof globalThis & {axe: typeof axe}} */ (window);
    const { violations, passes } = await injected.run({ runOnly: tags, resultTypes: ["violations"] });
    if (passes.length === 0) throw new Error("axe-core checked nothing");
    const wide = [...document.querySelectorAll("html, body, .bar, main, .sheet, .table, .panel, .analysis, .analysis-rest, .bench, .words, .tools, .notice, dialog, .dialog-body, .console")];
    const isOutside = (/** @type {DOMRect} */ { left, right }) => left < -1 || right > innerWidth + 1;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`)),
      ...wide.filter((box) => box.scrollWidth > box.clientWidth + 1 || isOutside(box.getBoundingClientRect())).map((box) => `${box.className || box.tagName} needs ${box.scrollWidth} pixels, and has ${box.clientWidth}`),
    ];
  }, WCAG_22_AA);
}

const files = {
  ...CLASS,
  "tiny.yaml": TINY,
  "game.ogn": TINY_GAME,
  "last.rhai": "fn choose(g) { g.moves[-1] }",
  "end.yaml": { extends: "awale", start: "1,0,0,0,0,2/1,2,0,0,0,1 20-21 S" },
  "anzen.yaml": { extends: "samourai", start: "F10,E11,G11,I11/C1,E1,G1,I1 R last=4" },
  "own.yaml": lessonOf(...QUESTIONS.map(({ step }) => ({ ...step, hints: ["Un indice"] })), { ask: "game" }),
};

/** Each leads through some screens, and has each looked at. @type {Record<string, (tab: Tab, look: (what: string) => Promise<void>) => Promise<void>>} */
const TOURS = {
  async "the menus"(tab, look) {
    for (const address of ["/", "/learn", "/new/kulami", "/new/samourai", "/play/nothing", "/new/awale"]) {
      await tab.open(address);
      await look(address);
    }
    await tab.choose("page-against", "club");
    await look("against the computer");
    for (const dialog of ["rules", "settings"]) {
      await tab.press(dialog);
      await look(dialog);
      await tab.press("close");
    }
  },
  async "a sowing game and the console"(tab, look) {
    await tab.open("/play/end.yaml");
    await tab.press("hint");
    await look("a hint");
    await tab.play("a");
    await look("a refusal");
    await tab.play("F");
    await look("the ending");
    await tab.set("page-face-to-face", true);
    await tab.open("/play/songo");
    await tab.play("D");
    await look("face to face");
    await tab.enter("moves\n1 +* 2");
    await look("the console");
    if (tab.program.isFile) return;
    await tab.program.kill();
    await tab.find(".notice-gone").waitFor();
    await look("a stopped program");
  },
  async "Kulami and Samouraï"(tab, look) {
    await tab.open("/pave/kulami");
    await tab.touch("A1", "B2", "C1");
    await look("laying tiles");
    await tab.press("complete");
    await tab.playAny(1);
    await tab.press("tally");
    await look("Kulami's tally");
    await tab.open("/play/anzen.yaml");
    await tab.play("F10-F6", "E11");
    await look("a chosen samurai, and a move's button");
  },
  async "the study"(tab, look) {
    for (const address of ["/study", "/study/edit", "/study/open"]) {
      await tab.open(address);
      await look(address);
    }
    for (const id of ["record game.ogn", "annotate", "find-better", "reveal", "game-menu", "save"]) {
      await tab.press(id);
      await look(`the analysis board, after ${id}`);
    }
    await tab.open("/study/edit/tiny.yaml");
    await write(tab, "editor", '# Note\nextends: tiny.yml\nname: "Un"');
    await look("a faulty text");
    await write(tab, "editor", "extends: kalah\nrules: {pits: 2}\ntests:\n- play: A\n- play: A A A");
    for (const name of ["board", "differences", "rules", "tests", "keys"]) {
      await tab.press(`tab ${name}`);
      await look(`the workbench's ${name}`);
    }
  },
  async "measuring a game"(tab, look) {
    await tab.open("/study/sweep/tiny.yaml");
    await write(tab, "games", "10");
    await tab.select("first", "random");
    await tab.press("changes add");
    for (const tool of ["sweep", "stats", "compare", "league"]) {
      await tab.open(`/study/${tool}`);
      await tab.press("run");
      await tab.find(".report-chart").first().waitFor();
      await look(`the result of ${tool}`);
    }
    await tab.open("/study/player");
    await look("one's own player");
  },
  async "the leader's desk"(tab, look) {
    const tournament = ["tournament", "standings", "print/standings"].map((screen) => `/${screen}/${TOURNAMENT}`);
    for (const address of ["/desk", "/class", `/child/${TOM}`, "/tournament", "/tournament/new", ...tournament, "/print", "/print/pairings", "/tablets", "/who"]) {
      await tab.open(address);
      await look(address);
    }
    await tapNames(tab, "Tom", "Zoé");
    await tab.press("seat");
    await look("the home screen, with names");
    await tab.open("/play/end.yaml");
    await tab.play("F");
    await look("a game between two of the class");
    await tab.open(tournament[0]);
    await tab.press("attendance");
    await look("arrivals and departures");
    await tab.open("/lesson/awale-1-semer");
    await tab.press("next", "next");
    await look("a question in pictures");
  },
  async "inventing a game"(tab, look) {
    await tab.open("/invent/tiny.yaml");
    const building = ["part if-then", "add-rule", "when makes", "then steal", "keep-rule", "code", "close"];
    for (const id of ["rule seeds", ...building, "part verdict", "part finish", "part start", "set-board"]) {
      await tab.press(id);
      await look(`after ${id}`);
    }
  },
  async "a lesson"(tab, look) {
    await tab.open("/lesson/atelier-2-programmer");
    await look("a text");
    await tab.open("/lesson/own.yaml");
    for (const [index, { kind, wrong }] of QUESTIONS.entries()) {
      await look(`a question of kind ${kind}`);
      if (index === 0) {
        await give(tab, kind, wrong);
        await look("a wrong answer");
      }
      await give(tab, kind, await tab.program.answer("own.yaml", index + 1, kind));
      if (index === 0) await look("a right answer");
      await tab.press("next");
    }
    await look("a game");
    await tab.press("next");
    await look("the end");
    await tab.follow("/learn");
    await look("the map, with stars");
  },
};

/**
 * Presses Tab until the focus is on that.
 * @param {Tab} tab
 * @param {string} selector
 */
async function tabTo(tab, selector) {
  for (let presses = 0; (await tab.count(`${selector}:focus-visible`)) === 0; presses += 1) {
    assert.ok(presses < 60, `the Tab key does not reach ${selector}`);
    await tab.page.keyboard.press("Tab");
  }
}

/**
 * Goes to a pit with the arrows, on a board that lies down, and plays it.
 * @param {Tab} tab
 * @param {string} pit
 */
async function keyIn(tab, pit) {
  const corner = async (/** @type {string} */ selector) => (await tab.find(`${selector} .outline`).boundingBox()) ?? assert.fail(selector);
  const goal = await corner(`[data-place="${pit}"]`);
  for (let presses = 0; (await tab.count(`[data-place="${pit}"]:focus`)) === 0; presses += 1) {
    assert.ok(presses < 12, `the arrows do not reach ${pit}`);
    const { x, y } = await corner("[data-place]:focus");
    const [across, down] = [goal.x - x, goal.y - y];
    await tab.type(Math.abs(across) > goal.width / 2 ? (across > 0 ? "ArrowRight" : "ArrowLeft") : down > 0 ? "ArrowDown" : "ArrowUp");
  }
  await tab.type("Enter");
}

suite("accessibility", () => {
  for (const viewport of [PHONE, PROJECTOR]) {
    for (const [name, tour] of Object.entries(TOURS)) {
      scenario(`WCAG 2.2 AA, and nothing wider than ${viewport.width} pixels: ${name}`, { viewport, files }, async (tab) => {
        /** @type {string[]} */
        const faults = [];
        await tour(tab, async (what) => void faults.push(...(await faultsOf(tab)).map((fault) => `${what}: ${fault}`)));
        assert.deepEqual(faults, []);
      });
    }
  }

  scenario("a whole game by keyboard", { at: "/new/kalah-mini", viewport: PROJECTOR }, async (tab) => {
    await tabTo(tab, '[data-id="begin"]');
    await tab.type("Enter");
    await tabTo(tab, "[data-place]");
    /** @type {string[]} */
    const moves = [];
    for (let state = await tab.shows("kalah-mini"); !state.end; state = await tab.shows("kalah-mini", ...moves)) {
      moves.push(state.moves[0]);
      await keyIn(tab, state.moves[0]);
    }
    await tabTo(tab, '[data-id="rematch"]');
    await tab.type("Space");
    await tab.shows("kalah-mini");
  });

  scenario("a lesson's steps by keyboard", { at: "/lesson/own.yaml", viewport: PROJECTOR, files }, async (tab) => {
    await tabTo(tab, "[data-place]");
    await keyIn(tab, "a");
    assert.equal(await tab.count(".feedback-right"), 1);
    for (const id of ["next", "number 5"]) {
      await tabTo(tab, `[data-id="${id}"]`);
      await tab.type("Enter");
    }
    assert.deepEqual(await standing(tab), { phase: "reading", step: 2, kind: "" });
  });

  scenario("a dialog takes the focus, and Escape gives it back", { at: "/play/awale" }, async (tab) => {
    await tabTo(tab, '[data-id="rules"]');
    await tab.type("Enter");
    assert.equal(await tab.count("dialog :focus"), 1);
    await tab.type("Escape");
    await tab.find("dialog").waitFor({ state: "detached" });
    assert.equal(await tab.count('[data-id="rules"]:focus'), 1);
  });
});
