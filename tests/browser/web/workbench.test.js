// The workbench. What it saves is held against `semoir check`.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { PROJECTOR, scenario, suite } from "./scenario.js";
import { fileOf, write } from "./study.js";

/** @import {Tab} from "./tab.js" */

const MINE = "# La mienne\nextends: kalah\nrules:\n  pits: 3\n  seeds: 2\n";
const setting = { at: "/study/edit/mine.yaml", files: { "mine.yaml": MINE }, viewport: PROJECTOR };

/** @param {Tab} tab */
const typed = (tab) => tab.button("editor").inputValue();

/** @param {Tab} tab */
function faultyLines(tab) {
  return tab.find(".editor-copy > div").evaluateAll((lines) => lines.flatMap((line, index) => (line.dataset.fault === "error" ? [index + 1] : [])));
}

suite("workbench", () => {
  scenario("the board, the rules and the errors follow the text", setting, async (tab) => {
    await tab.play("A");
    await write(tab, "editor", MINE.replace("seeds: 2", "seeds: 1"));
    await tab.shows("mine.yaml", "A", "--set", "seeds=1");
    await tab.press("tab differences");
    assert.match(await tab.text(".pane"), /pits: 6 → 3 .*seeds: 4 → 1/);
    await tab.press("tab rules");
    assert.match(await tab.text(".pane"), /3 cases/);
    await write(tab, "editor", MINE.replace("seeds", "sedes"));
    assert.deepEqual(await faultyLines(tab), [5]);
    assert.match(await tab.text(".faults"), /sedes.*seeds/);
    await tab.shows("mine.yaml", "A", "--set", "seeds=1");
    await tab.press("fault 0");
    assert.equal(await tab.button("editor").evaluate((/** @type {HTMLTextAreaElement} */ area) => area.value.slice(area.selectionStart)), "sedes: 2\n");
  });

  scenario("one tap makes a test of a move or of a refusal, which fails when its rule changes", setting, async (tab) => {
    await tab.play("B");
    await tab.press("add-test");
    await tab.play("B");
    await tab.press("add-test", "tab tests");
    assert.equal(await tab.count(".test-passed"), 2);
    const text = await typed(tab);
    assert.ok(text.startsWith(MINE));
    await tab.press("save", "replace");
    assert.match(await tab.program.run(["check", "mine.yaml"]), /2 tests/);
    await write(tab, "editor", text.replace("seeds: 2", "seeds: 2\n  extra_turn: false"));
    assert.deepEqual([await tab.count(".test-failed"), (await faultyLines(tab)).length], [1, 1]);
    await tab.press("restart", "test 0");
    await tab.shows("mine.yaml", "B", "--set", "extra_turn=false");
  });

  scenario("nothing typed is lost, and no file is replaced unasked", setting, async (tab) => {
    const [first, second] = [`${MINE}name: Un\n`, `${MINE}name: Deux\n`];
    await tab.button("editor").fill(first);
    await tab.reload();
    assert.equal(await typed(tab), first);
    await tab.follow("/study/edit");
    assert.equal(await tab.text(".draft a"), "mine.yaml");
    await tab.page.goBack();
    await tab.rest();
    assert.equal(await typed(tab), first);
    await tab.press("save", "close");
    assert.equal(fileOf(tab, "mine.yaml"), MINE);
    await tab.press("save", "replace");
    await write(tab, "editor", second);
    await tab.press("save");
    assert.equal(fileOf(tab, "mine.yaml"), second);
    writeFileSync(join(tab.program.folder, "mine.yaml"), "extends: songo");
    await tab.press("save");
    assert.match(await tab.text("dialog"), /modifié ailleurs/);
    await write(tab, "file-name", "autre");
    await tab.press("to-folder");
    assert.deepEqual([fileOf(tab, "mine.yaml"), fileOf(tab, "autre.yaml"), await tab.address()], ["extends: songo", second, "/study/edit/autre.yaml"]);
  });

  scenario("a runaway hook is an error at its line, and the next text is read", setting, async (tab) => {
    await write(tab, "editor", `${MINE}hooks:\n  forbid: |\n    let n = 0;\n    loop {}\n`);
    assert.deepEqual(await faultyLines(tab), [9]);
    await tab.play("A");
    await write(tab, "editor", MINE);
    await tab.play("A");
    await tab.shows("mine.yaml", "A");
    assert.deepEqual(await faultyLines(tab), []);
  });

  scenario("a script is run, stopped with what it printed, and told its errors", { at: "/study/edit" }, async (tab) => {
    await tab.press("new-script");
    await write(tab, "editor", "let g = game(args[0]);\nprint(`<i>${g.moves.len()}</i>`);\nloop {}");
    await write(tab, "arguments", "songo");
    await tab.button("run").tap();
    await tab.find(".notice-busy").waitFor();
    await tab.press("run");
    assert.match(await tab.text(".pane"), /^<i>7<\/i> Calcul interrompu/);
    await write(tab, "editor", "print(1);\nlet = 2;");
    assert.deepEqual(await faultyLines(tab), [2]);
    await write(tab, "editor", 'print(1);\n\nthrow "non";');
    await tab.press("run");
    assert.deepEqual([await tab.text(".script-report"), await faultyLines(tab)], ["1", [3]]);
  });

  scenario("a draft is reverted or thrown away only after a question", { at: "/study/edit/own.yaml", files: { "own.yaml": "extends: kalah\n" } }, async (tab) => {
    await write(tab, "editor", "extends: awale\n");
    await tab.press("file-menu", "revert", "keep");
    assert.equal(await tab.button("editor").inputValue(), "extends: awale\n");
    await tab.press("file-menu", "revert", "agree");
    assert.equal(await tab.button("editor").inputValue(), "extends: kalah\n");
    await write(tab, "editor", "extends: songo\n");
    await tab.open("/study/edit");
    await tab.press("discard own.yaml", "agree");
    assert.equal(await tab.count(".draft"), 0);
  });
});
