// The console, the two languages, reading aloud, and users' text.

import assert from "node:assert/strict";

import { CLASS, TOM, TOURNAMENT } from "./desk.js";
import { give, lessonOf } from "./learner.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

/** @import {Tab} from "./tab.js" */

/** @typedef {Window & typeof globalThis & {spoken: {text: string, voice: string}[]}} Listened */

const STUDY_SCREENS = ["", "/open", "/analysis/kalah-mini", "/edit", "/stats", "/compare", "/sweep", "/league", "/player"].map((place) => `/study${place}`);

/** Runs in the page: a device that has French offline, and English only through the network. */
function stubSpeech() {
  const voices = [
    { name: "remote French", lang: "fr-FR", localService: false, default: true },
    { name: "remote English", lang: "en-GB", localService: false },
    { name: "local French", lang: "fr-FR", localService: true },
  ];
  /** @type {Listened["spoken"]} */
  const spoken = [];
  const speak = (/** @type {SpeechSynthesisUtterance} */ { text, voice }) => spoken.push({ text, voice: voice?.name ?? "the default" });
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), { getVoices: () => voices, cancel() {}, speak }) });
  class Utterance {
    constructor(text = "") {
      this.text = text;
    }
  }
  Object.assign(window, { spoken, SpeechSynthesisUtterance: Utterance });
}

/**
 * What has been read since the last time, which must be in the offline voice.
 * @param {Tab} tab
 */
async function heard(tab) {
  const spoken = await tab.page.evaluate(() => /** @type {Listened} */ (window).spoken.splice(0));
  assert.deepEqual(spoken.filter(({ voice }) => voice !== "local French"), []);
  return spoken.map(({ text }) => text).join(" ");
}

/** @param {string} name It tells this text from the others. */
const markup = (name) => `"'></svg><img src=x class=intruder><b class=intruder>${name}</b>&amp;`;

const marked = {
  "own.yaml": {
    extends: "awale",
    name: markup("name"),
    about: markup("about"),
    notes: { seeds: markup("note") },
    hooks: { forbid: `if move == "A" { ${JSON.stringify(markup("reason"))} }` },
  },
  "faulty.yaml": { extends: "awale", hooks: { again: `if move == "B" { throw ${JSON.stringify(markup("thrown"))} }` } },
  "<img src=x class=intruder>.yaml": { extends: "kulami-mini" },
  "lesson.yaml": {
    ...lessonOf({
      say: `${markup("say")}\n  // ${markup("code")}`,
      ask: "choice",
      options: [markup("first"), markup("second")],
      answer: 2,
      hints: [markup("hint")],
      wrong: { 1: markup("wrong") },
      then: markup("then"),
    }),
    title: markup("title"),
    next: "lesson.yaml",
  },
};

/**
 * These texts are shown letter for letter, and have made no element.
 * @param {Tab} tab
 * @param {string} where
 * @param {string[]} names
 */
async function showsAsText(tab, where, ...names) {
  assert.equal(await tab.count(".intruder"), 0);
  const shown = await tab.text(where);
  for (const name of names) assert.ok(shown.includes(markup(name)), `${name} is not in ${where}: ${shown}`);
}

suite("words", () => {
  scenario("the console and the board play one game", { at: "/play/awale", viewport: PROJECTOR }, async (tab) => {
    assert.match(await tab.enter("C"), /Sud sème/);
    await tab.shows("awale", "C");
    await tab.play("f");
    assert.equal(await tab.enter("g.moves.len() * 1000 + 7"), `${(await tab.program.replay("awale", "C", "f")).moves.length}007`);
    await tab.enter('g.play("A")');
    await tab.shows("awale", "C", "f", "A");
    await tab.type("ArrowUp");
    assert.equal(await tab.find(".console textarea").inputValue(), 'g.play("A")');
  });

  scenario("several lines are pasted into the console", { at: "/play/awale" }, async (tab) => {
    assert.match(await tab.enter("fn triple(n) {\n  3 * n\n}\nC f\ntriple(1234)"), /3702$/);
    await tab.shows("awale", "C", "f");
  });

  scenario("a game opened in the console is shown", {}, async (tab) => {
    await tab.enter("play kulami-mini");
    assert.equal(await tab.address(), "/play/kulami-mini");
    await tab.shows("kulami-mini");
  });

  scenario("an endless loop is stopped, and the game survives", { at: "/play/awale" }, async (tab) => {
    await tab.enter("C");
    await tab.page.keyboard.insertText("loop {}");
    await tab.button("send").tap();
    await tab.press("stop");
    assert.equal(await tab.count(".console-problem"), 1);
    await tab.find(".notice-busy").waitFor({ state: "detached" });
    assert.equal(await tab.enter("6 * 7"), "42");
    await tab.play("f");
    await tab.shows("awale", "C", "f");
  });

  scenario("`lang` in the console changes the page's language", { at: "/play/awale" }, async (tab) => {
    await tab.play("C");
    await tab.enter("lang en");
    assert.equal(await tab.find("html").getAttribute("lang"), "en");
    assert.match(await tab.text(".words"), /South sows the 4 seeds of C/);
  });

  scenario("a button changes the language, which a reload keeps", {}, async (tab) => {
    assert.match(await tab.text("main"), /Apprendre à jouer/);
    await tab.press("language");
    await tab.reload();
    assert.equal(await tab.find("html").getAttribute("lang"), "en");
    assert.ok((await tab.text("main")).includes(tab.labels.en["page-learn-to-play"]));
  });

  scenario("in English, no screen has a word of French", { lang: "en" }, async (tab) => {
    assert.deepEqual(Object.keys(tab.labels.en), Object.keys(tab.labels.fr));
    for (const address of ["/", "/learn", "/new/awale", "/pave/kulami", "/lesson/kalah-3-graines", "/exercises/awale", ...STUDY_SCREENS, "/play/samourai", "/play/songo"]) {
      await tab.open(address);
      if (address.startsWith("/play")) await tab.playAny(1);
      // As a screen reader has it, with the names of the places.
      const said = await tab.find("body").ariaSnapshot();
      assert.doesNotMatch(said.replace(/\/url: .*/g, ""), /\b(les?|la|des|une|graines?|cases?|Sud|Nord|Rouge|Noir|jouer|undefined|null)\b/, address);
    }
    assert.match(await tab.text(".words"), /South sows/);
  });

  for (const [lang, foreign] of /** @type {const} */ ([["en", /\b(les?|la|des|une|graines?|enfants?|tour|ans)\b/i], ["fr", /\b(the|and|seeds?|round|true|false|none|yaml)\b|_/i]])) {
    scenario(`the leader's desk speaks one language, and names no key: ${lang}`, { lang, files: CLASS }, async (tab) => {
      const tournament = ["tournament", "standings"].map((screen) => `/${screen}/${TOURNAMENT}`);
      for (const address of ["/desk", "/class", "/who", `/child/${TOM}`, "/tournament/new", ...tournament, "/print", "/print/standings", "/invent/ba-awa"]) {
        await tab.open(address);
        // A game that a class has invented keeps its name in both languages.
        const said = (await tab.find("body").first().ariaSnapshot()).replace(/\/url: .*|Le jeu des castors/g, "");
        assert.doesNotMatch(said, foreign, address);
        assert.doesNotMatch(said, /undefined|null|NaN|\bpage-|[{}]/, address);
      }
    });
  }

  scenario("texts are read aloud by an offline voice, and never by another", { at: "/lesson/awale-1-semer", script: stubSpeech }, async (tab) => {
    assert.equal(await heard(tab), "");
    await tab.press("speak");
    assert.ok((await heard(tab)).includes(await tab.find(".words p").first().innerText()));
    await tab.open("/play/awale");
    await tab.press("rules", "speak");
    assert.ok((await heard(tab)).includes(await tab.find("dialog li").first().innerText()));
    await tab.press("close");
    await tab.set("page-reads-aloud", true);
    await heard(tab);
    await tab.play("a");
    assert.ok((await heard(tab)).includes(await tab.find(".feedback p").first().innerText()));
    await tab.press("settings", "language");
    await tab.play("a");
    assert.equal(await heard(tab), "");
    assert.equal(await tab.count('[data-id="speak"]:visible'), 0);
  });

  scenario("a variant's texts stay text", { files: marked }, async (tab) => {
    await showsAsText(tab, "main", "name");
    await tab.follow("/new/own.yaml");
    await showsAsText(tab, "body", "name", "about");
    await tab.press("begin");
    await showsAsText(tab, "h1", "name");
    await tab.play("A");
    await showsAsText(tab, ".feedback", "reason");
    await tab.play("C");
    await tab.enter(`comment ${markup("comment")}`);
    await showsAsText(tab, ".words", "comment");
    await tab.enter(`print(${JSON.stringify(markup("printed"))})`);
    await showsAsText(tab, ".console-said", "printed");
    await tab.follow("/");
    await showsAsText(tab, '[data-id="resume"]', "name");
  });

  scenario("a variant's rule card stays text", { at: "/play/own.yaml", files: marked }, async (tab) => {
    await tab.press("rules");
    await showsAsText(tab, "dialog", "name", "about", "note");
  });

  scenario("a variant's texts stay text in a study", { at: "/study/sweep/own.yaml", files: marked }, async (tab) => {
    await tab.write("varied value 0", `1, ${markup("x").slice(3, 35)}`);
    await tab.select("first", "random");
    await tab.write("games", "2");
    await tab.press("run");
    await showsAsText(tab, ".report", "name");
    assert.match(String(await tab.find(".report-chart svg").first().textContent()), /<img/);
  });

  scenario("a file's name, an address and a hook's error stay text", { files: marked }, async (tab) => {
    await tab.tap(tab.find('a[href*="intruder"]'));
    await tab.press("begin");
    await tab.play("A1");
    assert.equal(await tab.text("h1"), "<img src=x class=intruder>");
    await tab.open("/play/<b class=intruder>");
    assert.match(await tab.text(".notices"), /<b class=intruder>/);
    await showsAsText(tab, "body");
    await tab.open("/play/faulty.yaml");
    await tab.play("B");
    await showsAsText(tab, ".notices", "thrown");
  });

  scenario("a lesson's texts stay text", { at: "/learn", files: marked }, async (tab) => {
    await showsAsText(tab, "main", "title");
    await tab.follow("/lesson/lesson.yaml");
    await showsAsText(tab, "body", "title", "say", "code", "first", "second");
    await tab.press("hint");
    await showsAsText(tab, ".feedback", "hint");
    await give(tab, "choice", ["1"]);
    await showsAsText(tab, ".feedback", "wrong");
    await tab.press("reveal");
    await showsAsText(tab, ".words", "second", "then");
    await tab.open("/");
    await showsAsText(tab, '[data-id="resume"]', "title");
    await tab.press("resume", "next");
    await showsAsText(tab, "h1", "title");
  });
});
