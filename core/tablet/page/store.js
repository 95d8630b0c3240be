// The folder of semoir.html: texts by their names, in memory and in the browser's IndexedDB.
//
// Every write is one transaction, which also counts up a version. By that a tab knows that another has written.

/** Null stands for a file that was removed. @typedef {Map<string, string | null>} Changes */

const [DATABASE, FILES, META, VERSION] = ["semoir", "files", "meta", "version"];

/** Some browsers never answer, where storage is forbidden. */
const PATIENCE_MS = 10_000;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => [FILES, META].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
}

export class Store {
  /** @type {Map<string, string>} */
  files = new Map();
  /** Why what is written now will not outlive the page. @type {"missing" | "full" | null} */
  trouble = null;
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** Null when the files must be read again. @type {number | null} */
  #version = null;
  /** The files that are not stored as they are in memory. Each write tries them again. @type {Set<string>} */
  #unstored = new Set();

  /** Whether closing the page would lose a file. Hidden ones, such as the game under way, do not count. */
  get hasUnstoredWork() {
    return this.trouble !== null && [...this.#unstored].some((name) => !name.startsWith("."));
  }

  /**
   * Runs a transaction, and says whether it went through.
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, meta: IDBObjectStore, version: number) => void} work
   */
  async #transact(mode, work) {
    try {
      const database = await (this.#database ??= open());
      // Safari closes it under a page that has been in the background.
      database.onclose = () => (this.#database = null);
      const transaction = database.transaction([FILES, META], mode);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        const request = transaction.objectStore(META).get(VERSION);
        request.onsuccess = () => {
          try {
            work(transaction.objectStore(FILES), transaction.objectStore(META), request.result ?? 0);
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
      });
      return true;
    } catch (error) {
      this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "missing";
      this.#version = null;
      return false;
    }
  }

  /** Takes in what other tabs have written, and returns it. */
  async refresh() {
    /** @type {Changes} */
    const changes = new Map();
    await this.#transact("readonly", (files, _, version) => {
      if (version === this.#version) return;
      const [names, texts] = [files.getAllKeys(), files.getAll()];
      texts.onsuccess = () => {
        const stored = new Map(names.result.map((name, index) => [String(name), String(texts.result[index])]));
        // A browser that has emptied its storage has no version: the files are then put back rather than forgotten.
        if (version === 0) this.files.forEach((_, name) => this.#unstored.add(name));
        for (const name of [...stored.keys(), ...this.files.keys()]) {
          if (!this.#unstored.has(name) && stored.get(name) !== this.files.get(name)) changes.set(name, stored.get(name) ?? null);
        }
        this.#version = version;
      };
    });
    this.#apply(changes);
    return changes;
  }

  /** @param {Changes} changes */
  async write(changes) {
    this.#apply(changes);
    changes.forEach((_, name) => this.#unstored.add(name));
    if (this.#unstored.size === 0) return;
    const isStored = await this.#transact("readwrite", (files, meta, version) => {
      for (const name of this.#unstored) {
        if (this.files.has(name)) files.put(this.files.get(name), name);
        else files.delete(name);
      }
      meta.put(version + 1, VERSION);
      if (version === this.#version) this.#version = version + 1;
    });
    if (!isStored) return;
    this.#unstored.clear();
    this.trouble = null;
  }

  /** @param {Changes} changes */
  #apply(changes) {
    changes.forEach((text, name) => (text === null ? this.files.delete(name) : this.files.set(name, text)));
  }
}
