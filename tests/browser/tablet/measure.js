// Measures semoir.html beside the native program, on Linux. It is not a test: docs/performance.md has its figures.
// Usage: SEMOIR=BINARY PAGE_FILE=HTML CHROMIUM=BROWSER node tablet/measure.js [--slowed]
//
// On a busy machine only the CPU times mean anything. They count all the browser's processes and threads.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { launch } from "../chromium.js";
import { PAGE_FILE } from "../web/file.js";
import { Program } from "../web/program.js";

const GAMES = ["awale", "kalah", "kulami", "samourai"];
const address = `${pathToFileURL(String(PAGE_FILE))}?seed=1&lang=en`;
const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b);
const median = (/** @type {number[]} */ values) => Math.round([...values].sort((a, b) => a - b)[values.length >> 1]);

/**
 * Lends a fresh browser's page. A slowed one is paused for three quarters of the time, all its threads alike: the
 * developer tools' own slowing leaves Workers and compilers at full speed.
 * @template Result
 * @param {boolean} isSlowed
 * @param {(page: import("playwright-core").Page, usage: () => Promise<{cpu: number, renderers: number[]}>) => Promise<Result>} work
 */
async function inBrowser(isSlowed, work) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });
  await page.goto(new URL("../web/blank.html", import.meta.url).href);
  const session = await browser.newBrowserCDPSession();
  const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const group = -Number((await processes()).find(({ type }) => type === "browser")?.id);
  const usage = async () => {
    const all = await processes();
    return { cpu: 1000 * sum(all.map(({ cpuTime }) => cpuTime)), renderers: all.filter(({ type }) => type === "renderer").map(({ id }) => id) };
  };
  await sleep(3000);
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
    return await work(page, usage);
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
 * Rhai for a level's first three moves, against random ones.
 * @param {string} game
 * @param {string} level
 */
const moves = (game, level) => `let m = game("${game}"); for n in 0..3 { m.play(m.best("${level}")); m.play(m.best("random")); } print(1)`;

/** The CPU milliseconds of this process's children that have ended. */
const childrenCpu = () => 10 * sum(readFileSync("/proc/self/stat", "utf8").split(" ").slice(15, 17).map(Number));

const isSlowed = process.argv.includes("--slowed");

const starts = [];
for (let run = 0; run < 3; run += 1) {
  starts.push(
    await inBrowser(isSlowed, async (page, usage) => {
      const before = await usage();
      return { clock: await firstScreen(page), cpu: (await usage()).cpu - before.cpu };
    }),
  );
}
console.log(`first screen: ${median(starts.map(({ clock }) => clock))} ms, ${median(starts.map(({ cpu }) => cpu))} ms of CPU`);

await inBrowser(isSlowed, async (page, usage) => {
  await firstScreen(page);
  await page.click('[data-id="console"]');
  const sayMemory = async (/** @type {string} */ after) => {
    const status = (await usage()).renderers.map((id) => readFileSync(`/proc/${id}/status`, "utf8"));
    const largest = (/** @type {string} */ field) => Math.max(...status.map((text) => Number(text.split(`${field}:`)[1].match(/\d+/)))) >> 10;
    console.log(`after ${after}, the page's process: peak ${largest("VmHWM")} MiB, of which ${largest("RssFile")} MiB are the browser's own code`);
  };
  for (const level of ["club", "expert"]) {
    await page.fill(".console textarea", `play awale --vs ${level}\nA\nB\nC\nD`);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => !document.body.dataset.waiting, null, { polling: 100, timeout: 0 });
    await sayMemory(`four moves against ${level}`);
  }
  const program = new Program();
  for (const level of ["beginner", "club", "expert"]) {
    for (const game of GAMES) {
      await page.fill(".console textarea", moves(game, level));
      const [before, start, nativeBefore] = [await usage(), performance.now(), childrenCpu()];
      await page.keyboard.press("Enter");
      await page.waitForFunction(() => !document.body.dataset.waiting, null, { polling: 100, timeout: 0 });
      const [clock, cpu] = [performance.now() - start, (await usage()).cpu - before.cpu];
      await program.run(["--threads", "1"], `${moves(game, level)}\n`);
      const [each, eachCpu, native] = [clock, cpu, childrenCpu() - nativeBefore].map((ms) => Math.round(ms / 3));
      console.log(`${level}, ${game}: ${each} ms a move, ${eachCpu} ms of CPU; native, ${native} ms of CPU`);
    }
  }
  await program.remove();
  await sayMemory("Rhai");
});
