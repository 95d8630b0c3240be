// Times the first verdict on invented games, from the tap to its words. It is a measurement, not a test.
// Usage: SEMOIR=target/release/semoir CHROMIUM=/usr/bin/chromium node tests/browser/verdict.js

import { it } from "node:test";

import { PROJECTOR, onDevice, suite } from "./web/scenario.js";

const IF_THEN = ["part if-then", "add-rule", "when makes", "detail more"];

/** Each game, with the taps that change it. @type {[string, string[]][]} */
const GAMES = [
  ["kalah", ["rule pits", "pits less"]],
  ["awale", ["rule seeds", "seeds more"]],
  ["awale", [...IF_THEN, "then again", "keep-rule"]],
  ["awale", [...IF_THEN, "then forbid", "keep-rule"]],
  ["awale", ["rule relay", "relay next"]],
  ["songo", ["rule pits", "pits more"]],
  ["congklak", ["rule seeds", "seeds less"]],
  ["kulami", []],
  ["samourai", []],
];

/** Runs in the page: the milliseconds from the next tap until the form holds a verdict. @param {Element} form */
function timeToVerdict(form) {
  return new Promise((resolve) => {
    // The probe moves the clock of `performance` forward at each tap.
    let tapped = 0;
    document.addEventListener("pointerdown", () => (tapped = Date.now()), { once: true, capture: true });
    const look = () => /coup d.œil|dure environ/.test(String(form.textContent)) && resolve(Date.now() - tapped);
    new MutationObserver(look).observe(form, { childList: true, subtree: true });
  });
}

suite("the first verdict", () => {
  it("on each game in turn", async () => {
    for (const [game, taps] of GAMES) {
      await onDevice({ at: `/invent/${game}`, viewport: PROJECTOR }, async (tab) => {
        await tab.press(...taps, "part verdict");
        const milliseconds = tab.find(".workshop-form").evaluate(timeToVerdict);
        await tab.press("judge");
        console.log(`${Math.round(Number(await milliseconds))} ms  ${game}  ${taps.join(", ")}`);
      });
    }
  });
});
