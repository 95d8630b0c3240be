// Printing from the desk: each classroom page has a preview, and the browser's Print gives that page alone.

import assert from "node:assert/strict";

import { CLASS, printed, restart, tapNames } from "./desk.js";
import { PROJECTOR, scenario, suite } from "./scenario.js";

const files = { ...CLASS, "short.yaml": { extends: "awale", name: "Fin de partie", start: "0,0,0,0,2,2/0,1,0,1,0,0 21-21 S", rules: { target: 24 } } };

/** Each page, what to make it of if not the first choice, and what its first sheet says. @type {[string, string | null, RegExp][]} */
const PAGES = [
  ["rules", "kalah-mini", /Semer/],
  ["simple", "kalah-mini", /Mettez \d graines dans chaque case/],
  ["board", "kalah-mini", /feuille 1 sur 2/],
  ["tiles", null, /10 cm/],
  ["worksheet", null, /Awalé 1 : semer/],
  ["exercises", "kalah-mini", /Exercices/],
  ["diploma", null, /Diplôme/],
  ["standings", null, /Tournoi 1 : Petit Awalé.*Tom/],
  ["pairings", null, /Tournoi.*N'Golo/],
];

suite("printing", () => {
  scenario("every page is reached from the desk, previewed and printed", { at: "/desk", files, viewport: PROJECTOR }, async (tab) => {
    for (const [page, subject, words] of PAGES) {
      await tab.follow("/print");
      await tab.follow(`/print/${page}`);
      if (subject) await tab.select("page-tournament-game", subject);
      assert.ok(await tab.button("print").isEnabled(), page);
      assert.ok(await tab.find(".paper .sheet").first().isVisible(), page);
      const sheets = await printed(tab);
      assert.match(sheets[0], words);
      assert.doesNotMatch(sheets.join(), /Papier A4, à l'échelle/);
      if (page === "simple") assert.equal(sheets.length, 1);
      if (page === "diploma") assert.equal(sheets.length, 5);
    }
  });

  scenario("a lesson's slides are stepped through in their preview", { at: "/print/slides", viewport: PROJECTOR }, async (tab) => {
    const deck = tab.page.frameLocator(".print-preview iframe");
    const slide = deck.locator(".slide:visible");
    await deck.getByText("1 / 12").waitFor();
    await deck.locator("#next").tap();
    await slide.getByText(/Chaque creux/).waitFor();
  });

  scenario("a game's souvenir has its players' names, and opens on the best move of each", { at: "/play/short.yaml", files }, async (tab) => {
    await tab.play("E");
    await restart(tab, "/");
    await tab.press("resume");
    await tab.open("/who");
    await tapNames(tab, "Tom", "N'Golo");
    await tab.press("seat");
    await tab.open("/play/short.yaml");
    for (let turn = 0; (await tab.count('[data-id="rematch"]')) === 0; turn += 1) await tab.playAny(turn);
    await tab.follow("/print/game");
    assert.ok(await tab.button("print").isEnabled());
    assert.match((await printed(tab))[0], /Tom \(Sud\) contre N'Golo \(Nord\) Tom : son meilleur coup.*N'Golo : son meilleur coup/);
    await tab.write("player 1", "<i>Mamie</i>");
    assert.match((await printed(tab))[0], /contre <i>Mamie<\/i> \(Nord\)/);
  });
});
