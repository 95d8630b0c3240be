// A leader's week with tablets: the kit goes out from the laptop, and the children's work comes back.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { PAGE_FILE } from "../web/file.js";
import { lessonOf } from "../web/learner.js";
import { onDevice, scenario, suite } from "../web/scenario.js";
import { download, fileOf } from "../web/study.js";

/** @import {Tab} from "../web/tab.js" */

const files = {
  "semoir.html": readFileSync(String(PAGE_FILE), "utf8"),
  "zoé.yaml": { extends: "awale", name: "Le jeu de $& </script><!--", rules: { seeds: 3 } },
  "own.yaml": lessonOf({ say: "Un" }, { say: "Deux" }),
  "broken.yaml": "extends: [",
};

/**
 * @param {Tab} tab
 * @param {{name: string, text: string}[]} chosen
 */
async function receive(tab, ...chosen) {
  await tab.find('[data-id="device"]').setInputFiles(chosen.map(({ name, text }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  await tab.rest();
  return tab.text("main .feedback, .notices");
}

/**
 * A child takes the leader's lesson and plays their game. Returns the tablet's work.
 * @param {Tab} tablet
 * @param {string} child
 * @param {string} move
 */
async function afternoon(tablet, child, move) {
  await tablet.open("/who");
  await tablet.tap(tablet.find(`.name-tag:has-text("${child}")`));
  await tablet.press("seat");
  await tablet.reload();
  await tablet.open("/lesson/own.yaml");
  await tablet.press("next", "next");
  await tablet.open("/play/zoé.yaml");
  await tablet.enter(`${move}\nsave partie`);
  await tablet.press("close-console");
  await tablet.open("/tablets");
  return download(tablet, "page-tablets-work-save");
}

suite("the kit", () => {
  for (const isServed of [true, false]) {
    const setting = { at: "/class", isServed, files: isServed ? files : Object.fromEntries(Object.entries(files).slice(1)) };
    scenario(`goes out from ${isServed ? "the program" : "the file"}, and two tablets' work comes back once`, setting, async (laptop) => {
      await laptop.write("names", "Léa\nTom");
      await laptop.press("add");
      await laptop.open("/desk");
      await laptop.follow("/tablets");
      const kit = await download(laptop, "page-tablets-kit-save");
      assert.match(await laptop.text("main .feedback"), /2 enfants et 2 jeux.*broken\.yaml/);
      /** @type {{name: string, text: string}[]} */
      const works = [];
      await onDevice({ isMirrored: false }, async (tablet) => {
        writeFileSync(join(tablet.program.folder, kit.name), kit.text);
        tablet.program.address = pathToFileURL(join(tablet.program.folder, kit.name)).href;
        works.push(await afternoon(tablet, "Léa", "A"));
      });
      // An iPad cannot open the kit, and receives it in the page that it has.
      await onDevice({ at: "/tablets", isMirrored: false }, async (tablet) => {
        assert.match(await receive(tablet, kit), /Enfants : 2/);
        works.push({ ...(await afternoon(tablet, "Tom", "B")), name: "other.json" });
      });
      assert.match(await receive(laptop, ...works), /exercices : 1.*exercices : 1.*partie-2\.ogn/);
      const runs = () => Object.values(JSON.parse(fileOf(laptop, "semoir-classe.json")).runs);
      const before = { runs: runs(), names: readdirSync(laptop.program.folder) };
      assert.deepEqual(before.runs.map((run) => run.stars), [3, 3]);
      assert.match(fileOf(laptop, "partie.ogn") + fileOf(laptop, "partie-2.ogn"), /1\. A[^]*1\. B/);
      assert.equal((await receive(laptop, ...works, kit)).match(/rien de nouveau/g)?.length, 3);
      assert.match(await receive(laptop, { name: "cut.json", text: works[0].text.slice(0, 200) }), /cut\.json.* est abîmé/);
      assert.deepEqual({ runs: runs(), names: readdirSync(laptop.program.folder) }, before);
    });
  }

  scenario("a program that lacks the file says how to get it", { at: "/tablets", isServed: true }, async (tab) => {
    await tab.page.route("**/tablet-file", (route) => route.fulfill({ body: "null" }));
    await tab.press("page-tablets-kit-save");
    assert.match(await tab.text("main .notice"), /semoir\.html.*cargo html/);
  });
});
