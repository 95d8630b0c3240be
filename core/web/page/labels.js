// The page's labels, which come from the program's messages in both languages.

import { tab } from "./memory.js";

/** @type {{lang: import("./types.js").Lang, labels: Record<string, Record<string, string>>}} */
const given = await (await fetch("labels")).json();

export function lang() {
  return tab.value.lang ?? given.lang;
}

/** @param {string} id */
export function label(id) {
  return given.labels[lang()][id];
}
