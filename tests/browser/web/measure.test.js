// Measuring a game: the four forms, their charts and files, and the user's own players.

import assert from "node:assert/strict";

import { PROJECTOR, scenario, suite } from "./scenario.js";
import { TINY, download, fileOf, write } from "./study.js";

const files = {
  "tiny.yaml": TINY,
  "last.rhai": "fn choose(g) { g.moves[-1] }",
  "<b>faulty.rhai": 'fn choose(g) {\n  throw "non";\n}',
  "no-player.rhai": "print(1);",
};

/**
 * The cells of the report's first table, by row.
 * @param {import("./tab.js").Tab} tab
 */
const rowsOf = (tab) => tab.find(".report table").first().locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => String(cell.textContent))));

suite("measuring", () => {
  scenario("a sweep is solved, charted and saved, and a reload keeps it", { at: "/study/sweep/kalah-empty-capture", files }, async (tab) => {
    await write(tab, "varied value 0", "1, 2");
    await tab.press("varied add");
    await tab.select("varied key 1", "pits");
    await write(tab, "varied value 1", "0..2");
    await tab.choose("page-study-method", true);
    await tab.press("run");
    // A report is in the program's memory, which in semoir.html ends with the page.
    if (!tab.program.isFile) await tab.reload();
    const results = ["impossible", "match nul", "Sud gagne de 2", "impossible", "Nord gagne de 2", "Nord gagne de 2"];
    assert.deepEqual((await rowsOf(tab)).map((row) => row[2]), results);
    assert.match(String(await tab.find(".report-chart svg").textContent()), /Sud \+2/);
    await tab.press("save csv");
    const { name, text } = await download(tab, "to-device");
    assert.equal(name, "balayage.csv");
    assert.match(text, /^\ufeffseeds;pits;Gagnant;.*\n2;2;Nord;-2;/s);
    await tab.press("close", "save page", "to-folder");
    assert.match(fileOf(tab, "balayage.html"), /<svg class="chart"/);

    await write(tab, "varied value 1", "5..1");
    await tab.press("run");
    assert.match(await tab.text(".notices"), /5\.\.1 n'est pas un intervalle/);
  });

  scenario("a sweep that is stopped keeps what it has", { at: "/study/sweep/kalah", viewport: PROJECTOR }, async (tab) => {
    await tab.select("varied key 0", "pits");
    await write(tab, "varied value 0", "1, 11, 12");
    await tab.choose("page-study-method", true);
    await tab.button("run").tap();
    await tab.find(".notice-busy").waitFor();
    await tab.press("run");
    const [done, ...stopped] = await rowsOf(tab);
    assert.match(done[1], /gagne|nul/);
    assert.ok(stopped.length > 0);
    for (const row of stopped) assert.match(row[1], /^interrompu/);
  });

  scenario("statistics are the command line's, and a changed rule is compared", { at: "/study/stats/tiny.yaml", lang: "en", files }, async (tab) => {
    await tab.select("first", "last.rhai");
    await tab.select("second", "random");
    await write(tab, "games", "20");
    await tab.press("run");
    const [stats] = await tab.program.json("stats", "tiny.yaml", "--players", "last.rhai,random", "--games", "20");
    assert.match(await tab.text(".report table"), new RegExp(`South wins ${5 * stats.wins.south}\\.0`));
    assert.ok((await tab.count(".report-chart .margin")) >= 3);

    await tab.open("/study/compare");
    await tab.press("changes add");
    await tab.select("changes key 0", "seeds");
    await write(tab, "changes value 0", "3");
    await tab.press("run");
    assert.match((await rowsOf(tab))[0].join("|"), /^seeds\|.* 2 seeds.*\|.* 3 seeds/);
  });

  scenario("a league ranks one's own players, and tells where one failed", { at: "/study/league/tiny.yaml", files }, async (tab) => {
    assert.equal(await tab.count('[data-id="entrant no-player.rhai"]'), 0);
    await write(tab, "games", "4");
    await tab.press("entrant club", "entrant last.rhai", "entrant <b>faulty.rhai", "run");
    const games = Object.fromEntries((await rowsOf(tab)).map((row) => [row[1], row[3]]));
    assert.deepEqual(games, { hasard: "8", débutant: "8", "last.rhai": "8", "<b>faulty.rhai": "0" });
    assert.match(await tab.text(".notices"), /<b>faulty\.rhai, ligne 2.*position.*\d,\d,\d\/\d/s);
  });

  scenario("one's own player is written, saved and played against", { at: "/study/player", files: { "tiny.yaml": TINY } }, async (tab) => {
    await tab.press("new-player");
    await write(tab, "editor", `${files["last.rhai"]}\nprint(chart(["x", "y"], [["un", [2, 1]]]));`);
    await tab.press("run");
    assert.equal(await tab.count(".script-report .report-chart .margin"), 1);
    await tab.press("save", "to-folder", "file-menu", "against");
    await tab.select("variant", "tiny.yaml");
    await tab.press("begin");
    await tab.play("A");
    await tab.comesToShow("tiny.yaml", "A", "c");
  });
});
