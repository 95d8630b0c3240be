// semoir.html in the place of the served page, when PAGE_FILE names it.
//
// The program's folder and the browser's storage are kept alike, so a test reads and writes the folder in either case,
// and the command line that the page is held against is still the native one.

import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { Program } from "./program.js";

/** @import {BrowserContext, Page} from "playwright-core" */

export const PAGE_FILE = process.env.PAGE_FILE;

/**
 * Runs in a page. Writes to the storage as another tab would, and returns all that it holds unless that is `known`.
 * @param {{changes: [string, string | null][], known: number}} given
 * @returns {Promise<{version: number, files: [string, string][]} | null>}
 */
async function exchange({ changes, known }) {
  const result = (/** @type {IDBRequest} */ request) =>
    new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
  const opening = indexedDB.open("semoir", 1);
  opening.onupgradeneeded = () => ["files", "meta"].forEach((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  const transaction = database.transaction(["files", "meta"], changes.length > 0 ? "readwrite" : "readonly");
  const done = new Promise((resolve) => (transaction.oncomplete = resolve));
  const [files, meta] = [transaction.objectStore("files"), transaction.objectStore("meta")];
  const version = ((await result(meta.get("version"))) ?? 0) + changes.length;
  for (const [name, text] of changes) await result(text === null ? files.delete(name) : files.put(text, name));
  if (changes.length > 0) meta.put(version, "version");
  const [names, texts] = version === known ? [] : await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
  await done;
  database.close();
  return names ? { version, files: names.map((/** @type {string} */ name, /** @type {number} */ index) => [name, texts[index]]) } : null;
}

/**
 * @param {Map<string, string>} before
 * @param {Map<string, string>} after
 * @returns {[string, string | null][]}
 */
function differences(before, after) {
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name)).map((name) => [name, after.get(name) ?? null]);
}

export class FileProgram extends Program {
  isFile = true;
  /** False for a test of the storage itself, or of a device that has no folder. */
  isMirrored = true;
  #context;
  /** What the folder and the storage both held when they were last made alike. @type {Map<string, string>} */
  #alike = new Map();
  #version = 0;

  /**
   * @param {BrowserContext} context
   * @param {Record<string, string | object>} [files]
   */
  constructor(context, files) {
    super(files);
    this.#context = context;
  }

  async start(lang = "fr") {
    this.address = `${pathToFileURL(String(PAGE_FILE))}?seed=1&lang=${lang}`;
  }

  /** The program ends with its pages. */
  async kill() {
    for (const page of this.#context.pages()) await page.goto("about:blank");
  }

  /** @param {Page} page */
  async mirror(page) {
    if (!this.isMirrored) return;
    const isShown = (/** @type {string} */ name) => !name.startsWith(".");
    const names = readdirSync(this.folder, { withFileTypes: true }).filter((entry) => entry.isFile()).map(({ name }) => name);
    const written = new Map(names.filter(isShown).map((name) => [name, readFileSync(join(this.folder, name), "utf8")]));
    const given = { changes: differences(this.#alike, written), known: this.#version };
    const isOpen = page.url().startsWith("file:");
    if (!isOpen && given.changes.length === 0) return;
    // In Chromium, all local files share one storage.
    const local = isOpen ? page : await this.#context.newPage();
    if (!isOpen) await local.goto(new URL("blank.html", import.meta.url).href);
    const stored = await local.evaluate(exchange, given);
    if (!isOpen) await local.close();
    if (!stored) return;
    [this.#alike, this.#version] = [new Map(stored.files.filter(([name]) => isShown(name))), stored.version];
    for (const [name, text] of differences(written, this.#alike)) {
      if (text === null) rmSync(join(this.folder, name));
      else writeFileSync(join(this.folder, name), text);
    }
  }
}
