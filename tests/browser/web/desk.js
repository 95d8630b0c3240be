// What the tests of the leader's desk share: a class, its name tags, and paper.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @import {Tab} from "./tab.js" */

/** Five children, with lessons, troubles and a tournament in its second round. */
export const CLASS = { "semoir-classe.json": readFileSync(new URL("../../frozen/2/semoir-classe.json", import.meta.url), "utf8") };
export const TOM = "3f07c2e9a15b6d44";
export const TOURNAMENT = "b5d09c2741e8f3a6";

/** A game that South wins in one move. */
export const LAST_MOVE = { extends: "awale", name: "Dernier coup", start: "1,0,0,0,0,2/1,2,0,0,0,1 20-21 S" };

/**
 * @param {Tab} tab
 * @param {string} list
 */
export async function enrol(tab, list) {
  await tab.open("/class");
  await tab.button("names").fill(list);
  await tab.press("add");
}

/**
 * @param {Tab} tab
 * @param {string[]} names
 */
export async function tapNames(tab, ...names) {
  for (const name of names) await tab.tap(tab.find(".name-tag:visible").filter({ hasText: name }).last());
}

/**
 * As a crash would, then at that address again.
 * @param {Tab} tab
 * @param {string} address
 */
export async function restart(tab, address) {
  await tab.program.kill();
  await tab.program.start(tab.lang);
  await tab.open(address);
}

/**
 * The text of each sheet that the browser's Print gives, with plain spaces and apostrophes.
 * @param {Tab} tab
 */
export async function printed(tab) {
  const input = await tab.page.pdf({ preferCSSPageSize: true });
  const sheets = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
  return sheets.map((text) => text.replace(/\s+/g, " ").replaceAll("’", "'"));
}
