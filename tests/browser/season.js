// Times the desk's screens with 300 children and a season of results. It is a measurement, not a test.
// Beside the clock it gives CPU times, which a busy machine disturbs less; the program's is read from Linux's /proc.
// Usage: SEMOIR=target/release/semoir CHROMIUM=/usr/bin/chromium node tests/browser/season.js

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { launch } from "./chromium.js";
import { installProbe } from "./web/probe.js";
import { Program, shipped } from "./web/program.js";

const [CHILDREN, LESSONS, EXERCISE_SETS, GAMES, TOURNAMENTS, ROUNDS, TRIES] = [300, 20, 20, 20, 10, 7, 9];

let clock = 0;
const freshId = () => (clock += 1).toString(16).padStart(16, "0");
const range = (/** @type {number} */ length) => [...Array(length).keys()];
const keyed = (/** @type {object[]} */ records) => Object.fromEntries(records.map((record) => [freshId(), { ...record, stamp: clock }]));
const subject = (/** @type {string} */ name) => ({ name, title: { fr: name, en: name } });

const lessons = await shipped("lesson");
const children = keyed(range(CHILDREN).map((rank) => ({ name: `Enfant ${rank}`, age: 6 + (rank % 7), badge: rank })));
const ids = Object.keys(children);
const [ideas, grades] = [["landing", "harvest", "safest", "feeding"], ["first_try", "later", "first_try", "first_try", "not_found"]];
const run = (/** @type {string} */ child, /** @type {number} */ rank) => ({
  by: [child],
  lesson: rank < LESSONS ? subject(lessons[rank]) : null,
  game: subject(["awale", "kalah", "songo", "congklak"][rank % 4]),
  ...{ step: 12, steps: 12, stars: 2 },
  answers: range(12).map((step) => [step + 1, ideas[step % 4], grades[(step + rank + parseInt(child, 16)) % 5]]),
});
const round = (/** @type {number} */ number) => ({
  byes: [],
  games: range(CHILDREN / 2).map((slot) => ({
    players: [ids[2 * slot], ids[(2 * (slot + number) + 1) % CHILDREN]],
    ...{ slot, verdict: ["first", "second", "draw"][(slot * slot + number) % 3], stamp: 1 },
  })),
});
const tournament = (/** @type {number} */ number) => ({
  ...{ number, game: subject("awale"), format: "swiss", boards: CHILDREN / 2, planned_rounds: ROUNDS + 1, has_final: false, is_closed: false },
  groups: [{ ages: null, pools: 1 }],
  entrants: ids.map((child) => ({ child, group: 0, pool: 0, is_present: true, has_missed: false, is_finalist: false })),
  rounds: range(ROUNDS).map(round),
});
const runs = keyed(ids.flatMap((child) => range(LESSONS + EXERCISE_SETS).map((rank) => run(child, rank))));
const games = keyed(ids.flatMap((child) => range(GAMES).map(() => ({ by: [child], game: subject("awale") }))));
const tournaments = keyed(range(TOURNAMENTS).map((rank) => tournament(rank + 1)));
const file = JSON.stringify({ format: 1, clock, children, runs, games, tournaments, removed: [] });

/**
 * Runs in the page: the milliseconds from a change of address, or a tap, to the frame that shows the last reply.
 * @param {{address: string} | {button: string}} deed
 */
async function time(deed) {
  const { probe } = /** @type {import("./web/probe.js").Probed} */ (window);
  const [start, pause] = [Date.now(), () => new Promise((resolve) => setTimeout(resolve))];
  if ("address" in deed) location.hash = deed.address;
  else /** @type {HTMLElement} */ (document.querySelector(deed.button)).click();
  while (probe.calls === 0) await pause();
  while (probe.calls > 0) await pause();
  // What is drawn only once it is seen to be in view comes a frame later.
  for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame).then(pause);
  return Date.now() - start;
}

const [program, browser] = [new Program({ "semoir-classe.json": file }), await launch()];
try {
  await program.start();
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  await page.addInitScript(installProbe, { speed: 0 });
  await page.goto(program.address);
  await page.locator(".seat").waitFor();
  const latest = Object.keys(tournaments).at(-1);
  const deeds = [
    ...["/who", "/", "/learn", "/class", `/child/${ids[0]}`, "/tournament", "/tournament/new", `/standings/${latest}`, `/tournament/${latest}`].map((address) => ({ address })),
    ...[".pairing .name-tag", '[data-id="next"]', '[data-id="take-back"]'].map((button) => ({ button })),
  ];
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Performance.enable", { timeDomain: "threadTicks" });
  /** The milliseconds that the program, and the page's main thread, have had so far. */
  const cpu = async () => {
    const [user, system] = readFileSync(`/proc/${program.pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
    const { metrics } = await inspector.send("Performance.getMetrics");
    return [10 * (user + system), 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value)];
  };
  const samples = deeds.map(() => /** @type {number[][]} */ ([]));
  for (let tries = 0; tries < TRIES; tries += 1) {
    for (const [index, deed] of deeds.entries()) {
      const [before, elapsed, after] = [await cpu(), await page.evaluate(time, deed), await cpu()];
      samples[index].push([elapsed, after[0] - before[0], after[1] - before[1]]);
    }
  }
  console.log(`${(statSync(join(program.folder, "semoir-classe.json")).size / 1e6).toFixed(1)} MB; medians of ${TRIES}, in ms\n   clock program    page`);
  for (const [index, deed] of deeds.entries()) {
    const median = (/** @type {number} */ column) => samples[index].map((sample) => sample[column]).sort((one, other) => one - other)[TRIES >> 1];
    console.log(range(3).map((column) => median(column).toFixed(0).padStart(8)).join(""), ...Object.values(deed));
  }
} finally {
  await browser.close();
  await program.remove();
}
