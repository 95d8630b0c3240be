// Inventing a game: rules, if-then rules, a start, a verdict; then the game is saved, played, printed and opened again.

import assert from "node:assert/strict";

import { printed, restart } from "./desk.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

const AGAIN = "Quand ma dernière graine fait 5 dans une case, alors je rejoue.";

suite("inventing a game", () => {
  scenario("a game is invented across a restart, saved, played, printed and changed again", { at: "/invent" }, async (tab) => {
    await tab.follow("/invent/awale");
    await tab.press("rule pits", "pits less");
    assert.equal(await tab.position(), "4,4,4,4,4/4,4,4,4,4 0-0 S");
    await tab.press("part if-then", "add-rule", "when makes", "detail more", "then again", "keep-rule");
    await tab.touch("A");
    assert.equal(await tab.position(), "0,5,5,5,5/4,4,4,4,4 0-0 S");
    assert.ok((await tab.text(".trial-told")).includes(AGAIN));
    await tab.write("words 0", "On joue <debout> & en chantant");

    await restart(tab, "/invent");
    await tab.tap(tab.find('.buttons a[href="#/invent/awale"]'));
    await tab.press("part if-then", "code");
    assert.match(await tab.text("dialog"), /if seeds == 5/);
    await tab.press("close", "part start", "set-board");
    await tab.touch("a");
    await tab.press("digit 1", "done", "part finish", "save");
    assert.match(await tab.text(".feedback"), /Écris d'abord un nom/);
    await tab.write("title", "Le jeu de Zoé");
    await tab.press("save");
    assert.match(await tab.program.run(["check", "le-jeu-de-zoé.yaml"]), /^ok/m);
    const links = await tab.find(".workshop-form a").evaluateAll((all) => all.map((link) => decodeURIComponent(String(link.getAttribute("href")))));
    assert.deepEqual(links, ["new", "print/rules", "print/simple", "exercises", "print/exercises"].map((screen) => `#/${screen}/le-jeu-de-zoé.yaml`));
    await tab.tap(tab.find('a[href*="/print/rules/"]'));
    assert.match((await printed(tab)).join(), /fait 5 dans une case, alors je rejoue.*<debout>.*ne vérifie pas/);

    await tab.open("/");
    await tab.tap(tab.find(".game-card").filter({ hasText: "Le jeu de Zoé" }));
    await tab.press("begin");
    assert.equal(await tab.position(), "4,4,4,4,4/1,4,4,4,4 0-0 S");
    await tab.press("rules");
    const rules = await tab.text("dialog");
    assert.ok(rules.includes(AGAIN) && rules.includes("On joue <debout> & en chantant (L'ordinateur ne vérifie pas"), rules);

    await tab.open("/invent/le-jeu-de-zoé.yaml");
    await tab.press("part if-then", "change 0", "effect", "then forbid", "keep-rule");
    await tab.touch("A");
    assert.match(await tab.text(".trial-told"), /fait 5 dans une case, alors ce coup est interdit/);
  });

  scenario("an unfair game gets a verdict, and a remedy that makes it fair", { at: "/invent/kalah", viewport: PROJECTOR }, async (tab) => {
    await tab.press("rule pits", "pits less", "pits less", "pits less", "rule seeds", "seeds less", "seeds less", "part verdict");
    const glance = tab.find(".workshop-form").evaluate(
      (form) => new Promise((resolve) => new MutationObserver(() => /coup d.œil/.test(String(form.textContent)) && resolve(form.textContent)).observe(form, { childList: true, subtree: true })),
    );
    await tab.press("judge");
    assert.match(String(await glance), /dure environ/);
    assert.match(await tab.text(".workshop-form"), /n'est pas équitable.*jusqu'au bout.*dure environ.*remèdes/);
    await tab.press("remedy 0");
    assert.match(await tab.text(".workshop-form"), /tient debout.*match nul/);
  });

  scenario("a game of the world's rules is built from Awalé, and its card in pictures has the children's rule", { at: "/invent/awale", viewport: PROJECTOR }, async (tab) => {
    await tab.press("rule relay", "relay next");
    assert.match(await tab.text(".rule.open .rule-head"), /regarde la case suivante/);
    await tab.press("undo", "rule leave_one", "leave_one true");
    await tab.press("part if-then", "add-rule", "when own_pit", "then bank", "keep-rule", "part finish");
    await tab.write("title", "Castors");
    await tab.press("save");
    await tab.follow("/print/simple/castors.yaml");
    const sheets = await printed(tab);
    assert.equal(sheets.length, 1);
    assert.match(sheets[0], /sauf une.*Quand ma dernière graine tombe chez moi en C ou c, alors je mets dans ma réserve/);
  });

  scenario("no rule shows the name of a key", { at: "/invent/songo", viewport: PROJECTOR }, async (tab) => {
    for (const game of ["songo", "pallanguzhi", "toguz-kumalak", "kulami", "samourai"]) {
      await tab.open(`/invent/${game}`);
      if (await tab.count('[data-id="more-rules"]')) await tab.press("more-rules");
      assert.doesNotMatch(await tab.text("main"), /[_`]|\b(true|false|none)\b/);
    }
  });
});
