// The class: its names, who is at the screen, what each child has done, and its file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { CLASS, TOM, enrol, printed, restart, tapNames } from "./desk.js";
import { QUESTIONS, give, lessonOf, standing } from "./learner.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

const SPREADSHEET = "Nom\tPrénom\tÂge\r\nMartin\tLéa\t7\r\nDiallo\tLéa\t9\r\nKoné\tN'Golo\t10\r\nPetit\t<b class=intruder>Zoé</b>\t6\r\n";

const [LANDING, HARVEST] = QUESTIONS;
const files = { "own.yaml": lessonOf(LANDING.step, HARVEST.step, { say: "Fin." }) };

/**
 * @param {Tab} tab
 * @param {string[]} names With none, nobody is at the screen.
 */
async function sit(tab, ...names) {
  await tab.open("/who");
  await tapNames(tab, ...names);
  await tab.press(names.length > 0 ? "seat" : "nobody");
}

const read = (/** @type {Tab} */ tab, /** @type {string} */ name) => readFileSync(join(tab.program.folder, name), "utf8");

suite("the class", () => {
  scenario("a list is pasted once, and its names stay text across a restart", { at: "/desk" }, async (tab) => {
    await enrol(tab, SPREADSHEET);
    await restart(tab, "/class");
    await enrol(tab, SPREADSHEET);
    assert.match(await tab.text(".feedback"), /Personne n'a été ajouté.*4 prénoms/);
    await enrol(tab, "N'Golo");
    assert.equal(await tab.text(".pupil b"), "<b class=intruder>Zoé</b> Léa D. Léa M. N'Golo (1) N'Golo (2)");
    assert.match(await tab.text(".pupil small"), /^6 ans.*9 ans.*7 ans/);
    await sit(tab, "Zoé");
    assert.match(await tab.text(".seat"), /<b class=intruder>Zoé<\/b>/);
    await tab.open("/print/diploma");
    assert.match((await printed(tab))[0], /<b class=intruder>Zoé<\/b>/);
    assert.equal(await tab.count(".intruder"), 0);
  });

  scenario("a pair takes a lesson up after a restart; the leader sees their trouble, has it practised, and prints a diploma", { files, viewport: PROJECTOR }, async (tab) => {
    await enrol(tab, "Léa, Tom et Zoé");
    await sit(tab, "Léa", "Tom");
    await tab.open("/lesson/own.yaml");
    await give(tab, LANDING.kind, LANDING.wrong);
    await tab.press("reveal", "next");

    await restart(tab, "/");
    await sit(tab, "Zoé");
    await tab.open("/lesson/own.yaml");
    assert.equal((await standing(tab)).step, 1);
    await sit(tab, "Tom", "Léa");
    await tab.press("resume");
    assert.equal((await standing(tab)).step, 2);
    await give(tab, HARVEST.kind, await tab.program.answer("own.yaml", 2, HARVEST.kind));
    await tab.press("next", "next");

    await tab.open("/class");
    assert.match(await tab.text(".pupil"), /Léa Une leçon terminée, 2 étoiles.*Tom Une leçon terminée.*Zoé Rien/);
    assert.equal(await tab.text(".troubles :is(b, small)"), "Voir où tombe la dernière graine Léa et Tom");
    await tab.press("/exercises+landing/awale");
    for (let question = 0; question < 3; question += 1) {
      assert.equal((await standing(tab)).kind, "place");
      await tab.press("reveal", "next");
    }
    await tab.open("/class");
    await tab.tap(tab.find(".pupil").filter({ hasText: "Tom" }));
    assert.match(await tab.text("main"), /3 exercices.*4 questions manquées sur 4/);
    await tab.tap(tab.find('a[href^="#/print/diploma/"]'));
    assert.deepEqual((await printed(tab)).map((sheet) => /Diplôme.*Tom.*Une leçon terminée.*Essai/.test(sheet)), [true]);
  });

  scenario("with no name, a lesson works and nothing is noted", { files: { ...files, ...CLASS } }, async (tab) => {
    await sit(tab, "Tom");
    await sit(tab);
    await tab.open("/lesson/own.yaml");
    await tab.press("reveal", "next");
    assert.equal((await standing(tab)).step, 2);
    assert.equal(read(tab, "semoir-classe.json"), CLASS["semoir-classe.json"]);
  });

  scenario("a child is renamed, then removed with all that they did", { at: `/child/${TOM}`, files: CLASS }, async (tab) => {
    await tab.button("name").fill("Thomas");
    await tab.press("save");
    assert.equal(await tab.text("h1"), "Thomas");
    await tab.press("remove", "keep", "remove", "agree");
    assert.equal(await tab.address(), "/class");
    assert.match(await tab.text("main"), /4 enfants/);
    assert.doesNotMatch(read(tab, "semoir-classe.json"), /Thomas|kalah-1-reserve/);
  });

  const damaged = CLASS["semoir-classe.json"].slice(0, 300);
  scenario("a damaged file is set aside, and the leader is told", { at: "/class", files: { "semoir-classe.json": damaged } }, async (tab) => {
    await enrol(tab, "Lou");
    await restart(tab, "/class");
    assert.match(await tab.text("main"), /Un enfant.*abîmé.*semoir-classe\.1\.bak.*Lou/);
    assert.equal(read(tab, "semoir-classe.1.bak"), damaged);
  });
});
