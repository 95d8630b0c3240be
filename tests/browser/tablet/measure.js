// Measures semoir.html beside the native program, on Linux. It is not a test: docs/performance.md has its figures.
// Usage: SEMOIR=BINARY PAGE_FILE=HTML CHROMIUM=BROWSER node tablet/measure.js

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { launch } from "../chromium.js";
import { PAGE_FILE } from "../web/file.js";
import { Program } from "../web/program.js";

const GAMES = ["awale", "kalah", "kulami", "samourai"];
const address = `${pathToFileURL(String(PAGE_FILE))}?seed=1&lang=en`;
const median = (/** @type {number[]} */ values) => Math.round([...values].sort((a, b) => a - b)[values.length >> 1]);

/**
 * Lends a fresh browser's page. A slowed one is paused for three quarters of the time, all its threads alike: the
 * developer tools' own slowing leaves Workers and compilers at full speed.
 * @template Result
 * @param {boolean} isSlowed
 * @param {(page: import("playwright-core").Page, renderers: number[]) => Promise<Result>} work
 */
async function inBrowser(isSlowed, work) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });
  await page.goto(new URL("../web/blank.html", import.meta.url).href);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const group = -Number(processInfo.find(({ type }) => type === "browser")?.id);
  await sleep(1000);
  let isDone = !isSlowed;
  const slowing = (async () => {
    while (!isDone) {
      const start = performance.now();
      await sleep(10);
      process.kill(group, "SIGSTOP");
      await sleep(3 * (performance.now() - start));
      process.kill(group, "SIGCONT");
    }
  })();
  try {
    return await work(page, processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id));
  } finally {
    isDone = true;
    await slowing;
    await browser.close();
  }
}

/** @param {import("playwright-core").Page} page */
async function firstScreen(page) {
  await page.goto(address, { waitUntil: "commit" });
  return Number(await (await page.waitForFunction(() => document.querySelector(".game-card") && performance.now())).jsonValue());
}

/**
 * Rhai that prints the milliseconds of a level's first moves, against random ones.
 * @param {string} game
 * @param {string} level
 */
const moves = (game, level) =>
  `let m = game("${game}"); let ms = []; for n in 0..3 { let t = timestamp(); m.play(m.best("${level}")); ms.push(to_int(1000.0 * t.elapsed)); m.play(m.best("random")); } print(ms)`;

/**
 * @param {import("playwright-core").Page} page
 * @param {string[]} lines
 * @returns {Promise<number[][]>}
 */
async function typed(page, lines) {
  await firstScreen(page);
  await page.click('[data-id="console"]');
  await page.fill(".console textarea", lines.join("\n"));
  await page.keyboard.press("Enter");
  await page.waitForSelector(".console-said", { timeout: 0 });
  return (await page.locator(".console-said").allTextContents()).map((text) => JSON.parse(text));
}

for (const isSlowed of [false, true]) {
  const times = [];
  for (let run = 0; run < 5; run += 1) times.push(await inBrowser(isSlowed, firstScreen));
  console.log(`first screen${isSlowed ? ", slowed" : ""}: median ${median(times)} ms, worst ${Math.round(Math.max(...times))} ms`);
}
for (const level of ["beginner", "club"]) {
  const times = await inBrowser(true, (page) => typed(page, GAMES.map((game) => moves(game, level))));
  console.log(`${level}, slowed: worst ms in ${GAMES}: ${times.map((ms) => Math.max(...ms))}`);
}
const [lines, program] = [GAMES.map((game) => moves(game, "expert")), new Program()];
const native = (await program.run(["--threads", "1"], `${lines.join("\n")}\n`).finally(() => program.remove())).trim().split("\n");
await inBrowser(false, async (page, renderers) => {
  const sum = (/** @type {number[]} */ ms) => ms.reduce((a, b) => a + b);
  (await typed(page, lines)).forEach((ms, index) => console.log(`expert, ${GAMES[index]}: ${sum(ms)} ms, native ${sum(JSON.parse(native[index]))} ms`));
  const status = renderers.map((id) => readFileSync(`/proc/${id}/status`, "utf8"));
  const largest = (/** @type {string} */ field) => Math.max(...status.map((text) => Number(text.split(`${field}:`)[1].match(/\d+/)))) >> 10;
  console.log(`the page's process: peak ${largest("VmHWM")} MiB, of which ${largest("RssFile")} MiB are the browser's own code`);
});
