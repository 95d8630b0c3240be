// What only a browser can tell of the classroom pages. `run` sets SEMOIR and CHROMIUM, then starts this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { HtmlValidate } from "html-validate";

import { launch } from "./chromium.js";

const PIXELS_PER_MM = 96 / 25.4;

const folder = mkdtempSync(join(tmpdir(), "semoir-pages-"));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
const tally = { passed: 0, failed: 0 };

/** @type {string[]} Script errors, and requests for anything but the page itself. */
const incidents = [];
page.on("pageerror", (error) => incidents.push(error.message));
page.on("request", (request) => request.isNavigationRequest() || incidents.push(request.url()));
await page.clock.install();
await page.clock.pauseAt(Date.now() + 60_000);

/**
 * @param {string} name
 * @param {() => Promise<void>} body
 */
async function test(name, body) {
  try {
    await body();
    assert.deepEqual(incidents.splice(0), []);
    tally.passed += 1;
  } catch (error) {
    console.error(`FAILED ${name}\n${error}`);
    tally.failed += 1;
  }
}

/** @param {string[]} words */
const semoir = (...words) => execFileSync(process.env.SEMOIR ?? "semoir", words, { encoding: "utf8", stdio: "pipe" });

/** @param {string} kind */
function shipped(kind) {
  const items = semoir("list", "--json").trim().split("\n").map((line) => JSON.parse(line));
  return items.filter((item) => item.kind === kind).map((item) => String(item.name));
}

let printed = 0;

/**
 * Prints a page, opens it, and returns its file.
 * @param {string[]} words
 */
async function open(...words) {
  const file = join(folder, `${(printed += 1)}.html`);
  semoir("print", ...words, "-o", file);
  await page.goto(pathToFileURL(file).href);
  return file;
}

/** The text of each sheet of paper that the open page takes. */
async function sheets() {
  const input = await page.pdf({ preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
}

/** @param {string[]} keys */
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const shown = () => page.locator(".slide:visible").innerText();
const counts = async () => (await page.locator(".frame:visible .count").allTextContents()).join(" ");

await test("a deck is stepped through by keyboard", async () => {
  await open("slides", "lesson.yaml", "--lang", "en");
  assert.match(await shown(), /Browser test/);
  await press("ArrowLeft", "ArrowRight");
  assert.match(await shown(), /Watch the sowing/);
  await press("End", "ArrowRight");
  assert.match(await shown(), /<\/script>/);
  assert.equal(await page.title(), "Browser test");
  await press("ArrowLeft");
  assert.equal(await page.locator("#count").innerText(), "3 / 4");
});

await test("a sowing goes seed by seed, by hand or by itself", async () => {
  await open("slides", "lesson.yaml", "--lang", "en");
  await press("ArrowRight", "ArrowDown", "ArrowDown");
  assert.match(await counts(), /0 5 4 4 4 4 0$/);
  await page.clock.runFor(10_000);
  await press("ArrowDown");
  assert.match(await counts(), /0 5 5 4 4 4 0$/);
  await press("v");
  assert.match(await counts(), /4 4 4 4 4 4 0$/);
  await page.clock.runFor(10_000);
  assert.match(await counts(), /0 5 5 5 5 4 0$/);
});

await test("hints and the answer wait until they are asked for", async () => {
  await open("slides", "lesson.yaml", "--lang", "en");
  await press("ArrowRight", "ArrowRight", "ArrowDown", "v");
  await page.clock.runFor(10_000);
  assert.doesNotMatch(await shown(), /hint|7 seeds|chain/i);
  assert.match(await counts(), / 17$/);
  await press("h");
  assert.match(await shown(), /First hint/);
  assert.doesNotMatch(await shown(), /Second hint/);
  await press("Space");
  await page.clock.runFor(20_000);
  assert.match(await shown(), /7 seeds[^]*A chain of three/);
  assert.match(await counts(), / 24$/);
  await press("Space", "ArrowLeft");
  assert.doesNotMatch(await shown(), /7 seeds/);
});

await test("Enter presses the button that has the focus, however often", async () => {
  await open("slides", "lesson.yaml", "--lang", "en");
  await press("ArrowRight", "ArrowRight");
  await page.locator("#hint").focus();
  await press("Enter", "Space", "Enter", "Enter");
  assert.match(await shown(), /Second hint/);
  assert.doesNotMatch(await shown(), /7 seeds/);
  await press("ArrowLeft", "ArrowRight");
  await page.locator("#hint").click();
  await press("Space");
  assert.match(await shown(), /7 seeds/);
});

await test("a key that is held down gives no answer away", async () => {
  await open("slides", "lesson.yaml", "--lang", "en");
  await press("ArrowRight");
  for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  assert.equal(await page.locator("#count").innerText(), "3 / 4");
  assert.doesNotMatch(await shown(), /7 seeds/);
});

await test("a long caption stays long enough to be read", async () => {
  const lesson = join(folder, "two-moves.yaml");
  writeFileSync(lesson, "variant: awale\nsteps:\n  - play: A a\n");
  await open("slides", lesson, "--lang", "en");
  await press("ArrowRight");
  /** @type {Map<string, number>} */
  const seconds = new Map();
  for (let tick = 0; tick < 120; tick += 1) {
    const caption = await page.locator("figcaption:visible").innerText();
    seconds.set(caption, (seconds.get(caption) ?? 0) + 0.25);
    await page.clock.runFor(250);
  }
  const long = [...seconds].slice(0, -1).filter(([caption]) => caption.length > 60);
  assert.ok(long.length > 0);
  for (const [caption, shownFor] of long) assert.ok(shownFor > caption.length / 30, caption);
});

for (const lesson of shipped("lesson")) {
  await test(`the slides of ${lesson} fit the screen in large type`, async () => {
    await open("slides", lesson, "--lang", "fr");
    const faults = await page.evaluate(() => {
      const press = (/** @type {string} */ key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      const SMALLEST_TYPE = innerHeight / 36;
      const found = new Set();
      for (let slide = 1; slide <= document.querySelectorAll(".slide").length; slide += 1) {
        for (const key of ["h", "h", "a", "ArrowRight"]) {
          for (const text of document.querySelectorAll(".slide:not([hidden]) :is(.words, figcaption, .legend, .warning)")) {
            // A program to copy, which is indented, may be as long as it must.
            const isProse = text.matches(".words") && !text.querySelector(".say")?.textContent?.includes("\n  ");
            const isSmall = (isProse || text.matches(".legend, .warning")) && parseFloat(getComputedStyle(text).fontSize) < SMALLEST_TYPE;
            if (isSmall || text.scrollHeight > text.clientHeight + 1) found.add(`${text.tagName} of slide ${slide}`);
          }
          press(key);
          for (let frame = 0; frame < document.querySelectorAll(".slide:not([hidden]) .frame").length; frame += 1) {
            press("ArrowDown");
          }
        }
      }
      return [...found];
    });
    assert.deepEqual(faults, []);
  });
}

const unusual = [
  ["songo", "--set", "pits=12", "--set", "extra_turn_on_capture=true", "--set", "grand_slam=forbidden"],
  ["congklak", "--set", "pits=1", "--set", "seeds=100"],
  ["samourai", "--set", "board=X../S.D/D.S/SAD/D.S/S.D/..X"],
];
for (const variant of [...shipped("variant").map((name) => [name]), ...unusual]) {
  await test(`the rule card of ${variant.join(" ")} takes one sheet`, async () => {
    for (const lang of ["fr", "en"]) {
      await open("rules", ...variant, "--lang", lang);
      assert.ok((await sheets()).length <= 2, `more than two pages in ${lang}`);
    }
  });
  await test(`the rules in pictures of ${variant.join(" ")} are five or six large ones on a page`, async () => {
    await open("rules", ...variant, "--simple", "--lang", "fr");
    const heights = await page.locator("figure").evaluateAll((figures) => figures.map((figure) => figure.clientHeight));
    assert.ok([5, 6].includes(heights.length) && Math.min(...heights) > 40 * PIXELS_PER_MM, String(heights));
    assert.equal((await sheets()).length, 1);
  });
}

for (const variant of ["kalah-mini", "awale", "songo", "kulami", "kulami-mini", "samourai"]) {
  await test(`each part of the board of ${variant} has its page`, async () => {
    await open("board", variant, "--lang", "en");
    assert.equal((await sheets()).length, await page.locator(".sheet").count());
  });
}

await test("the ruler measures ten centimetres, and nothing is wide enough to make the printer shrink it", async () => {
  await open("tiles", "kulami", "--hole", "30");
  const ruler = await page.locator(".ruler svg").evaluate((svg) => svg.getBoundingClientRect().width);
  assert.ok(Math.abs(ruler / PIXELS_PER_MM - 100) < 0.1);
  assert.ok(await page.locator(".tiles").evaluate((tiles) => tiles.scrollWidth <= tiles.clientWidth));
});

await test("the rounds of eleven or twelve players take one page", async () => {
  for (const length of [11, 12]) {
    await open("tournament", ...Array.from({ length }, (_, index) => `Joueur${index}`), "--lang", "fr");
    assert.equal((await sheets()).length, 2);
  }
});

await test("long names are printed whole, and wrap between words only", async () => {
  const twins = ["A", "B"].map((initial) => `Marie-Charlotte de La Rochefoucauld ${initial}`);
  await open("tournament", ...twins, "Andrianampoinimerina", "MOHAMMED-AMINE", "--lang", "fr");
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll("td")].flatMap((cell) => {
      const text = cell.querySelector("span")?.firstChild ?? cell.lastChild;
      if (!text) return [];
      const broken = [...(text.textContent ?? "").matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      });
      return broken.length > 0 || cell.scrollWidth > cell.clientWidth ? [cell.textContent] : [];
    }),
  );
  assert.deepEqual(faults, []);
});

await test("a card's sources are on the screen and not on the paper", async () => {
  await open("rules", "songo", "--lang", "fr");
  assert.match(await page.locator(".sources").innerText(), /Notre source/);
  assert.doesNotMatch((await sheets()).join(), /Notre source|lone_seed/);
});

await test("the front of Kulami's card says which tiles are closed", async () => {
  await open("rules", "kulami", "--lang", "fr");
  assert.match((await sheets())[0] ?? "", /deux derniers coups/);
});

await test("a worksheet's answers start on a page of their own", async () => {
  await open("worksheet", "lesson.yaml", "--lang", "en");
  const pages = await sheets();
  const first = pages.findIndex((text) => text.includes("Answers"));
  assert.ok(first > 0);
  assert.doesNotMatch(pages.slice(0, first).join(), /7 seeds|hint|chain/i);
  assert.doesNotMatch(pages.slice(first).join(), /Name|How many/);
});

await test("the words of a study's charts stay inside them, and off each other", async () => {
  const [record, file] = [join(folder, "studied.ogn"), join(folder, "study.html")];
  writeFileSync(record, '[Variant "kalah-mini"]\n\n1. A a 2. B b 3. C c 4. D *\n');
  for (const study of [
    "stats kalah-mini --games 40",
    "compare kalah-mini kalah --games 40 --players random",
    "sweep kalah --vary pits=1..3 --vary seeds=1,2 --solve",
    "sweep songo --vary seeds=4..6 --vary nda=none,single --games 40 --players random",
    "league kalah-mini random beginner club --games 4",
    "review",
  ]) {
    semoir(...(study === "review" ? [study, record, "--level", "club"] : study.split(" ")), "--seed", "1", "--lang", "fr", "-o", file, "--force");
    await page.goto(pathToFileURL(file).href);
    const faults = await page.locator(".chart").evaluateAll((charts) =>
      charts.flatMap((chart) => {
        const frame = chart.getBoundingClientRect();
        const words = [...chart.querySelectorAll("text")].map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }));
        const meets = (/** @type {DOMRect} */ one, /** @type {DOMRect} */ other) => one !== other && one.left < other.right && other.left < one.right && one.top + 2 < other.bottom && other.top + 2 < one.bottom;
        return words.filter(({ box }) => box.left < frame.left - 2 || box.right > frame.right + 2 || words.some((other) => meets(box, other.box))).map(({ text }) => text);
      }),
    );
    assert.ok((await page.locator(".chart text").count()) > 5, study);
    assert.deepEqual(faults, [], study);
  }
});

await test("every page is valid HTML", async () => {
  const record = join(folder, "game.ogn");
  writeFileSync(record, "1. F a 2. E c\n");
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const words of [
    ["rules", "samourai"],
    ["rules", "awale", "--simple"],
    ["board", "awale"],
    ["tiles", "kulami"],
    ["worksheet", "lesson.yaml"],
    ["slides", "lesson.yaml"],
    ["game", record],
    ["tournament", "Léa", "Tom", "Inès"],
  ]) {
    const { results } = await validator.validateString(readFileSync(await open(...words), "utf8"));
    assert.deepEqual(results.flatMap(({ messages }) => messages.map(({ message }) => `${words[0]}: ${message}`)), []);
  }
});

await browser.close();
rmSync(folder, { recursive: true });
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
