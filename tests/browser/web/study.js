// What the tests of the study screens share.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @import {Tab} from "./tab.js" */

/** A Kalah small enough for every value to be proved at once. */
export const TINY = { extends: "kalah", name: "Minus", rules: { pits: 3, seeds: 2 } };

/** A game of it, in which South's first move throws a win away. */
export const TINY_GAME = '[Variant "kalah"]\n[Rules "pits=3; seeds=2"]\n[Event "Finale"]\n\n1. A {Trop tôt.} a 2. B\n';

/**
 * Replaces the text of a field, and waits for what follows.
 * @param {Tab} tab
 * @param {string} id
 * @param {string} text
 */
export async function write(tab, id, text) {
  await tab.button(id).fill(text);
  await tab.rest();
}

/**
 * @param {Tab} tab
 * @param {string} name
 */
export function fileOf(tab, name) {
  return readFileSync(join(tab.program.folder, name), "utf8");
}

/**
 * Presses a button that downloads a file, and returns that file.
 * @param {Tab} tab
 * @param {string} id
 */
export async function download(tab, id) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(id)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}
