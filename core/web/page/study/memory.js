// What the browser remembers for the study screens: drafts above all, which are written at each key.

import { remembered } from "../memory.js";

export const preferences = remembered(() => localStorage, "semoir-study", { showsValues: true });

/** What has been typed in forms, by field. */
export const fields = remembered(() => localStorage, "semoir-study-fields", /** @type {Record<string, string | undefined>} */ ({}));

/** The form of the tools that measure a game, which they share. */
export const measures = remembered(() => localStorage, "semoir-measures", {
  variant: "",
  /** Keys and their values. @type {[string, string][]} */
  changes: [],
  /** Keys and their lists of values. @type {[string, string][]} */
  varied: [],
  from: "",
  other: "",
  solves: false,
  games: "",
  pair: ["", ""],
  entrants: ["random", "beginner", "club"],
});

/**
 * Texts that are in no file yet, by the name of their file. `stamp` stands for what that file held when the draft began.
 */
export const drafts = remembered(
  () => localStorage,
  "semoir-drafts",
  /** @type {Record<string, {text: string, stamp: string | null} | null | undefined>} */ ({}),
);

export function draftNames() {
  return Object.keys(drafts.value).filter((name) => drafts.value[name]);
}
