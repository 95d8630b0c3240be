// Lessons and exercises, by taps alone. The right answers are the terminal's.

import assert from "node:assert/strict";

import { QUESTIONS, give, lessonOf, standing, takeLesson } from "./learner.js";
import { shipped } from "./program.js";
import { scenario, suite } from "./scenario.js";

const lessons = await shipped("lesson");

suite("lessons", () => {
  for (const [index, lesson] of lessons.entries()) {
    scenario(`${lesson} is taken to its end`, { at: "/learn" }, async (tab) => {
      await tab.follow(`/lesson/${lesson}`);
      await takeLesson(tab, lesson);
      const sequel = lessons[index + 1];
      if (sequel) assert.equal(await tab.find(".tools a.primary").getAttribute("href"), `#/lesson/${sequel}`);
      await tab.follow("/learn");
      assert.equal(await tab.find(".stone-done").getAttribute("href"), `#/lesson/${lesson}`);
      assert.equal(await tab.count(".stone-done .earned"), 3);
      assert.equal(await tab.find(".stone-next").getAttribute("href"), `#/lesson/${lessons[index === 0 ? 1 : 0]}`);
    });
  }

  for (const variant of ["awale", "kulami-mini", "samourai"]) {
    scenario(`exercises of ${variant} are all solved`, { at: `/new/${variant}` }, async (tab) => {
      await tab.program.run(["puzzles", variant, "-o", "exercises.yaml"]);
      await tab.follow(`/exercises/${variant}`);
      await takeLesson(tab, "exercises.yaml");
      await tab.press("restart");
      assert.deepEqual({ ...(await standing(tab)), kind: "" }, { phase: "asking", step: 1, kind: "" });
    });
  }

  for (const { kind, step, wrong, shows } of QUESTIONS) {
    const files = { "own.yaml": lessonOf(step) };
    scenario(`a wrong answer to a question of kind ${kind} is refused`, { at: "/lesson/own.yaml", files }, async (tab) => {
      const posed = await tab.position();
      await give(tab, kind, wrong);
      assert.match(await tab.text(".feedback-wrong"), /Essaie encore/);
      assert.deepEqual(await standing(tab), { phase: "asking", step: 1, kind });
      const consequence = shows ? [(await tab.program.replay("awale", "--from", posed, shows)).position, posed] : [];
      assert.deepEqual(await tab.positions(), [posed, ...consequence]);
      if (kind === "moves") assert.deepEqual(await tab.signed("refusal"), ["B"]);

      // The wrong answer stays on the board, to be mended.
      if (kind === "moves") await tab.play(...wrong);
      if (kind === "counts") await tab.press("reset");
      if (kind === "digits") await tab.press("field 0", "erase", "field 1", "erase");
      await give(tab, kind, await tab.program.answer("own.yaml", 1, kind));
      assert.equal(await tab.count(".feedback-right"), 1);
      await tab.press("next");
      assert.equal(await tab.count(".lesson-end .earned"), 1);
    });
  }

  const hinted = lessonOf({ say: "Regarde." }, { ask: "harvest", move: "F", hints: ["Premier indice", "Second indice"], then: "Une chaîne." });
  scenario("hints, the solution, the step before, and a reload", { at: "/lesson/own.yaml", files: { "own.yaml": hinted } }, async (tab) => {
    await tab.press("next", "hint");
    assert.match(await tab.text(".feedback-hint"), /Premier indice/);
    assert.doesNotMatch(await tab.text("main"), /Second indice|Une chaîne/);
    await tab.press("hint");
    assert.match(await tab.text(".feedback-hint"), /Second indice/);
    await tab.reload();
    assert.deepEqual(await standing(tab), { phase: "asking", step: 2, kind: "number" });
    await tab.press("reveal");
    assert.match(await tab.text(".words"), /: 5\b.*Une chaîne/);
    await tab.press("back");
    assert.match(await tab.text(".words"), /Regarde/);
  });

  const asked = lessonOf(...QUESTIONS.map(({ step }) => step));
  scenario("a solution is shown on the board or in words, and the steps to look at again were numbered", { at: "/lesson/own.yaml", files: { "own.yaml": asked } }, async (tab) => {
    /** What is said, and how many places are ringed. @type {Record<string, [RegExp, number]>} */
    const solutions = {
      place: [/^La réponse : dans la case a /, 1],
      number: [/^La réponse : 5 graines /, 0],
      counts: [/^La réponse est sur le plateau/, 3],
      moves: [/^La réponse : A, E et F/, 3],
      digits: [/^La réponse : 16 pour Sud et 17 pour Nord$/, 0],
      choice: [/^La réponse : Sud$/, 0],
      move: [/^La réponse : F /, 0],
    };
    for (const [index, { kind }] of QUESTIONS.entries()) {
      assert.equal(await tab.text(".lesson-progress"), `Étape ${index + 1} sur ${QUESTIONS.length}`);
      await tab.press("reveal");
      assert.match(await tab.text(".feedback"), solutions[kind][0]);
      assert.equal(await tab.count(".advice .ring-line"), solutions[kind][1], kind);
      if (kind === "counts") await tab.shows("awale", "--from", (await tab.positions())[0], "E");
      await tab.press("next");
    }
    assert.match(await tab.text(".lesson-end"), /À revoir : les étapes 1, 2, 3, 4, 5, 6 et 7/);
  });

  scenario("no title can break before its number or its colon", { at: "/learn" }, async (tab) => {
    const titles = await tab.find(".stone-title").allTextContents();
    await tab.follow("/lesson/awale-1-semer");
    titles.push(...(await tab.find("h1").allTextContents()));
    assert.equal(titles.at(-1), "Awalé\u00a01\u00a0: semer");
    assert.deepEqual(titles.filter((title) => / [\d:]/.test(title)), []);
  });
});
