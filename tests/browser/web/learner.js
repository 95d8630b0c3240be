// Taking a lesson by taps.

import assert from "node:assert/strict";

/** @import {Tab} from "./tab.js" */

/** More moves than this in a lesson's game, and it will never end. */
const MOST_MOVES = 300;

/**
 * Where the lesson is, and how its question is answered.
 * @param {Tab} tab
 */
export function standing(tab) {
  return tab.find("[data-phase]").evaluate((screen) => ({
    phase: screen.dataset.phase,
    step: Number(screen.dataset.step),
    kind: screen.querySelector(".pad")?.className.match(/pad-(\w+)/)?.[1] ?? "",
  }));
}

/**
 * Sets the seeds of each pit.
 * @param {Tab} tab
 * @param {string[]} counts North's row then South's, from left to right.
 */
async function setSeeds(tab, counts) {
  const pits = await tab.find('[data-place]:not([data-place$="_store"])').evaluateAll((places) =>
    places
      .map(({ dataset: { place, x, y } }) => ({ name: String(place), x: Number(x), y: Number(y) }))
      .sort((one, other) => one.y - other.y || one.x - other.x)
      .map(({ name }) => name),
  );
  // A position has the pits in the order of their names, capitals first.
  const written = (await tab.position()).split(" ")[0].split(/[,/]/).map(Number);
  const held = pits.map((pit) => written[[...pits].sort().indexOf(pit)]);
  const wanted = counts.map(Number);
  await tab.press("empty");
  await tab.touch(...pits.filter((_, index) => wanted[index] < held[index]));
  await tab.press("plus");
  const missing = wanted.map((seeds, index) => (seeds < held[index] ? seeds : seeds - held[index]));
  await tab.touch(...pits.flatMap((pit, index) => Array(missing[index]).fill(pit)));
}

/**
 * Gives an answer.
 * @param {Tab} tab
 * @param {string} kind
 * @param {string[]} answer As the terminal writes it.
 */
export async function give(tab, kind, answer) {
  const [first] = answer;
  if (kind === "number") return tab.press(`number ${first}`);
  if (kind === "choice") return tab.press(`choice ${Number(first) - 1}`);
  if (kind === "move") return tab.play(first);
  if (kind === "place") return tab.touch(first === "store" ? `${/ S\b/.test(await tab.position()) ? "south" : "north"}_store` : first);
  if (kind === "moves") await tab.play(...answer);
  else if (kind === "counts") await setSeeds(tab, answer);
  else if (kind !== "digits") assert.fail(`An unknown kind of question: ${kind}`);
  else for (const [index, number] of answer.entries()) await tab.press(`field ${index}`, ...[...number].map((digit) => `digit ${digit}`));
  await tab.press("check");
}

/**
 * Takes the open lesson to its end. Each question is answered rightly at first try, and each game is played out.
 * @param {Tab} tab
 * @param {string} lesson What the terminal knows it as.
 */
export async function takeLesson(tab, lesson) {
  for (let number = 1; ; number += 1) {
    const { phase, step, kind } = await standing(tab);
    if (phase === "finished") break;
    assert.equal(step, number);
    if (phase === "asking") {
      const answer = await tab.program.answer(lesson, step, kind);
      await give(tab, kind, answer);
      assert.equal(await tab.count(".feedback-right"), 1, `step ${step}, ${answer.join(" ")}: ${await tab.text(".words")}`);
    }
    for (let turn = 0; phase === "playing" && (await standing(tab)).phase === "playing"; turn += 1) {
      assert.ok(turn < MOST_MOVES, `the game of step ${step} does not end`);
      await tab.playAny(turn);
    }
    if (phase === "playing") assert.equal(await tab.count('.board-art[data-turn="none"]'), 1, `the game of step ${step} is not over`);
    assert.equal((await standing(tab)).phase, "reading");
    assert.equal(await tab.text(".notices"), "");
    await tab.press("next");
  }
  assert.equal(await tab.count(".lesson-end .earned"), 3, await tab.text(".lesson-end"));
}

const NEAR_END = "2,0,0,0,2,2/1,2,0,5,0,1 16-17 S";

/**
 * A question of each kind that the page has, with a wrong answer; `shows` is the move that it plays out.
 * @type {{kind: string, step: object, wrong: string[], shows?: string}[]}
 */
export const QUESTIONS = [
  { kind: "place", step: { ask: "landing", move: "E" }, wrong: ["b"], shows: "E" },
  { kind: "number", step: { ask: "harvest", move: "F" }, wrong: ["2"], shows: "F" },
  { kind: "counts", step: { ask: "board", move: "E" }, wrong: "1 0 5 0 2 1 2 0 0 0 0 3".split(" "), shows: "E" },
  { kind: "moves", step: { ask: "legal" }, wrong: ["A", "B"] },
  { kind: "digits", step: { ask: "score" }, wrong: ["17", "16"] },
  { kind: "choice", step: { ask: "choice", say: "Qui joue ?", options: ["Nord", "Sud"], answer: 2 }, wrong: ["1"] },
  { kind: "move", step: { ask: "move", goal: "most_captured" }, wrong: ["E"], shows: "E" },
];

/** @param {object[]} steps They all start from one position of Awalé. */
export function lessonOf(...steps) {
  return { format: 1, title: "Essai", variant: "awale", steps: steps.map((step) => ({ position: NEAR_END, ...step })) };
}
