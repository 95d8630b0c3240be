// The page's labels, which come from the program's messages in both languages.

import { request } from "./line.js";
import { tab } from "./memory.js";

/** @type {{lang: import("./types.js").Lang, labels: Record<string, Record<string, string>>}} */
const given = await request("labels");

export function lang() {
  return tab.value.lang ?? given.lang;
}

/** @param {string} id */
export function label(id) {
  return given.labels[lang()][id];
}
