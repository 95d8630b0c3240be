// The same lines, typed with the same seed in semoir.html and in the native program, give the same results.

import assert from "node:assert/strict";

import { shipped } from "../web/program.js";
import { scenario, suite } from "../web/scenario.js";

/** What a line of JSON says, but for how long it took. @param {string} text */
const results = (text) => text.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line, (key, value) => (/seconds/.test(key) ? 0 : value)));

const variants = await shipped("variant");

const SAMPLES = {
  "whole games of every variant": variants.map(
    (name) => `let m = game("${name}"); let n = 0; while !m.over && n < 60 { m.play(m.best(if n % 4 == 0 { "beginner" } else { "random" })); n += 1; } print(#{ n: n, at: m.position }.to_json())`,
  ),
  "the levels' moves": ["awale", "kalah", "kulami", "samourai"].flatMap((name) =>
    ["club", "expert"].map((level) => `print(#{ best: game("${name}").best("${level}") }.to_json())`),
  ),
  solves: ["solve kalah-mini --each --json", "solve kalah --set pits=4 --set seeds=3 --json", "solve awale --set pits=3 --set seeds=2 --json"],
  statistics: ["awale", "songo", "congklak", "kulami", "samourai"].map((name) => `stats ${name} --games 20 --players beginner,club --json`),
};

suite("the native program's results", () => {
  for (const [name, lines] of Object.entries(SAMPLES)) {
    scenario(name, { lang: "en" }, async (tab) => {
      const [native] = await Promise.all([tab.program.run([], `${lines.join("\n")}\n`), tab.enter(lines.join("\n"))]);
      assert.ok(results(native).length >= lines.length, native);
      assert.deepEqual(results((await tab.find(".console-said").allTextContents()).join("\n")), results(native));
    });
  }
});
