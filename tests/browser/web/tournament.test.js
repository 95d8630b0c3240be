// A tournament: planned, run with a restart in the middle, projected and printed.

import assert from "node:assert/strict";

import { LAST_MOVE, enrol, printed, restart, tapNames } from "./desk.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

const TWELVE = "Ali,6\nBéa,6\nCal,7\nDan,7\nEva,8\nFlo,8\nGus,10\nHugo,10\nIda,11\nJo,11\nKim,12\nLou,12";

/** The names of each game of the round that is shown. @param {Tab} tab */
const games = (tab) => tab.find(".pairing").evaluateAll((lines) => lines.map((line) => [...line.querySelectorAll(".name-tag")].map((tag) => String(tag.textContent))));

/** Each line of the standings, as "rank name points". @param {Tab} tab */
const standings = (tab) =>
  tab.find(".standings tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent).join(" ")));

/**
 * Gives each game of the round to the name that comes first in the alphabet, and returns the games.
 * @param {Tab} tab
 */
async function decide(tab) {
  const pairs = (await games(tab)).map((pair) => pair.sort());
  await tapNames(tab, ...pairs.map(([winner]) => winner));
  return pairs.map((pair) => pair.join("-"));
}

/**
 * @param {Tab} tab
 * @param {string} list
 * @param {string} game
 */
async function plan(tab, list, game) {
  await enrol(tab, list);
  await tab.open("/desk");
  await tab.follow("/tournament");
  await tab.follow("/tournament/new");
  await tab.select("page-tournament-game", game);
}

suite("a tournament", () => {
  scenario("the format follows from the time, the boards and the ages; twelve fit the projector", { viewport: PROJECTOR }, async (tab) => {
    await plan(tab, TWELVE, "kalah-mini");
    const minutes = Number((await tab.text("main")).match(/environ (\d+) minutes par partie/)?.[1]);
    const advised = async (/** @type {number} */ rounds) => {
      await tab.write("page-tournament-minutes", String(rounds * minutes));
      return tab.find(".proposal:has(.advised)").getAttribute("data-id");
    };
    assert.deepEqual([await advised(11), await advised(6), await advised(2)], ["round_robin", "pools", "swiss"]);
    await tab.write("page-tournament-boards", "1");
    assert.match(await tab.text("main"), /Aucune formule ne tient/);
    await tab.write("page-tournament-boards", "6");
    await tab.choose("page-tournament-age-groups", 2);
    assert.equal(await advised(5), "round_robin");
    await tab.press("begin");
    assert.equal(await tab.text("caption"), "6 à 8 ans 10 à 12 ans");
    assert.ok((await games(tab)).every(([one, other]) => one < "G" === other < "G"));
    await tab.follow((await tab.address()).replace("tournament", "standings"));
    assert.ok(await tab.find(".projected").evaluate((sheet) => [...sheet.children].every((card) => card.getBoundingClientRect().bottom <= innerHeight)));
  });

  scenario("stopping in the middle of a round asks first", {}, async (tab) => {
    await plan(tab, "Béa, Cal, Dan, Eva", "kalah-mini");
    await tab.press("begin");
    await tapNames(tab, "Béa");
    await tab.press("close-tournament");
    assert.match(await tab.text("dialog"), /pas de résultat/);
    await tab.press("keep");
    assert.equal(await tab.count(".standings .icon-trophy"), 0);
    await tab.press("close-tournament", "agree");
    assert.equal(await tab.count(".standings .icon-trophy"), 1);
  });

  scenario("a round robin runs to its end through a mistake, a restart, a latecomer and a leaver", {}, async (tab) => {
    await plan(tab, "Béa, Cal, Dan, Eva", "kalah-mini");
    await tab.press("begin");
    const address = await tab.address();
    assert.ok(await tab.button("next").isDisabled());
    const [[, mistaken]] = (await games(tab)).map((pair) => pair.sort());
    await tapNames(tab, mistaken);
    assert.equal((await standings(tab))[0], `1 ${mistaken} 2`);
    const met = await decide(tab);
    const before = await standings(tab);
    assert.ok(before.includes(`3 ${mistaken} 0`));

    await restart(tab, address);
    assert.deepEqual(await standings(tab), before);
    await tab.press("attendance");
    await tab.button("newcomer").fill("Ali");
    await tab.press("welcome");
    await tapNames(tab, "Eva");
    await tab.press("close");
    while (await tab.count('[data-id="next"]')) {
      await tab.press("next");
      met.push(...(await decide(tab)));
    }
    assert.deepEqual(met.filter((game) => !game.includes("Eva")).sort(), ["Ali-Béa", "Ali-Cal", "Ali-Dan", "Béa-Cal", "Béa-Dan", "Cal-Dan"]);
    assert.deepEqual(await standings(tab), ["1 Ali 8", "2 Béa 6", "3 Cal 4", "4 Dan 2", "5 Evaa quitté le tournoi 0"]);

    await tab.follow(address.replace("tournament", "print/standings"));
    assert.match((await printed(tab))[0], /1 Ali 8.*2 Béa 6.*le 1er départage additionne les points gagnés entre les ex æquo/);
    await tab.open("/print/diploma");
    const [ali, , , dan] = await printed(tab);
    assert.match(ali, /Ali.*1re place sur 5, avec 8 points/);
    assert.match(dan, /Dan Tournoi 1 : Petit Kalah — \d parties jouées/);
  });

  scenario("a game on the screen gives its own result, which a second window projects", { files: { "end.yaml": LAST_MOVE }, viewport: PROJECTOR }, async (tab, newTab) => {
    await plan(tab, "Léa, Tom", "end.yaml");
    await tab.press("begin");
    const [address, [[south, north]]] = [await tab.address(), await games(tab)];
    const projector = await newTab();
    await projector.open(address.replace("tournament", "standings"));
    await tab.tap(tab.find('[data-id^="play "]'));
    assert.equal(await tab.text("h1"), `Dernier coup · ${south} (Sud) contre ${north} (Nord)`);
    await tab.play("F");
    await tab.follow(address);
    assert.deepEqual(await standings(tab), [`1 ${south} 2`, `2 ${north} 0`]);
    await projector.find(".standing-name .icon-trophy").waitFor();
    assert.deepEqual(await standings(projector), await standings(tab));
  });
});
