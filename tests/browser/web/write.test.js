// Writing a lesson in the page, and changing one that was written by hand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PROJECTOR, scenario, suite } from "./scenario.js";

const BY_HAND = `# Pour mardi
title: À la main
variant: kalah
steps:
  # La réserve
  - say: "Où ça ?" # à lire lentement
    mark: [C]
    ask: landing
    move: C
    answer: store
`;

suite("writing a lesson", () => {
  scenario("a lesson is written across a restart, saved, checked and taken", { at: "/write" }, async (tab) => {
    await tab.follow("/write/awale");
    await tab.press("set-board");
    await tab.touch("b");
    await tab.press("digit 2", "digit 1");
    await tab.touch("F");
    await tab.press("digit 2", "done");
    await tab.select("task", "harvest");
    await tab.touch("F");
    assert.match(await tab.text(".workshop-form"), /Sud joue F.*Réponse : 5/);
    await tab.write("say", "Regarde <b>bien</b> : c'est l'heure !");
    await tab.press("add");
    await tab.select("task", "choice");
    await tab.program.kill();
    await tab.program.start();
    await tab.open("/write");
    await tab.tap(tab.find('.buttons a[href="#/write/awale"]'));
    await tab.write("say", "Qui commence ?");
    await tab.write("option 2", "Sud");
    await tab.press("right 2", "finish");
    await tab.write("title", "L'heure de la récolte");
    await tab.press("save");
    assert.equal(await tab.address(), "/write/l-heure-de-la-récolte.yaml");
    assert.match(await tab.program.run(["check", "l-heure-de-la-récolte.yaml"]), /2 steps, 2 questions/);
    await tab.tap(tab.find(".workshop-form a.primary"));
    assert.match(await tab.text(".words"), /Regarde <b>bien<\/b> : c'est l'heure !/);
    await tab.press("number 5", "next", "choice 2");
    assert.equal(await tab.count(".feedback-right"), 1);
  });

  scenario("a lesson written by hand keeps its comments, and is not replaced unasked", { at: "/write", viewport: PROJECTOR, files: { "main.yaml": BY_HAND } }, async (tab) => {
    const file = () => readFileSync(join(tab.program.folder, "main.yaml"), "utf8");
    await tab.follow("/write/main.yaml");
    await tab.touch("A");
    // A click straight from a field both hands its text over and counts as a click.
    await tab.button("then").fill("Bravo");
    await tab.button("finish").click({ delay: 300 });
    await tab.rest();
    await tab.press("save");
    assert.equal(file(), BY_HAND);
    await tab.press("replace");
    assert.equal(file(), BY_HAND.replace("move: C", "move: A").replace("answer: store", "answer: E\n    then: Bravo"));
  });
});
