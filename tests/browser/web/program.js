// The program under test, in a folder of its own: its server, and its command line, which the page is held against.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const BINARY = process.env.SEMOIR ?? "semoir";

/** With one seed, the computer's moves and the exercises are the same in every run. */
const SEED = ["--seed", "1"];

/** @typedef {{position: string, moves: string[], score: number[] | null, winner: string | null, end: string | null}} State */

export class Program {
  folder = mkdtempSync(join(tmpdir(), "semoir-web-"));
  address = "";
  /** Whether the page is semoir.html: see file.js. */
  isFile = false;
  #surroundings = { cwd: this.folder, env: { HOME: this.folder, PATH: process.env.PATH } };
  /** @type {import("node:child_process").ChildProcess | null} */
  #server = null;

  /** @param {Record<string, string | object>} files An object is written as JSON, which is also YAML. */
  constructor(files = {}) {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(this.folder, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
    }
  }

  async start(lang = "fr") {
    const words = ["web", "--no-open", "--port", "0", "--lang", lang, ...SEED];
    const server = (this.#server = spawn(BINARY, words, { ...this.#surroundings, stdio: ["ignore", "pipe", "inherit"] }));
    const lines = createInterface(server.stdout);
    [this.address] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    assert.match(String(this.address), /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
  }

  get pid() {
    return this.#server?.pid;
  }

  /** As a crash would: the program has no time to save anything. */
  async kill() {
    if (this.#server?.kill("SIGKILL")) await once(this.#server, "exit");
    this.#server = null;
  }

  /**
   * Brings the page's files and the folder's in step. A server has only the folder.
   * @param {import("playwright-core").Page} page
   */
  async mirror(page) {
    void page;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }

  /**
   * What a command prints, in English.
   * @param {string[]} words
   */
  async run(words, input = "") {
    const running = promisify(execFile)(BINARY, [...words, "--lang", "en", ...SEED], this.#surroundings);
    // A command may end without reading its input.
    running.child.stdin?.on("error", () => {}).end(input);
    return (await running).stdout;
  }

  /**
   * @param {string[]} words A command that prints JSON.
   * @returns {Promise<any[]>}
   */
  async json(...words) {
    return (await this.run([...words, "--json"])).trim().split("\n").map((line) => JSON.parse(line));
  }

  /**
   * The state after these moves.
   * @param {string} variant
   * @param {string[]} words Moves, and options.
   * @returns {Promise<State>}
   */
  async replay(variant, ...words) {
    return (await this.json("replay", variant, ...words)).at(-1);
  }

  /**
   * The answer that the terminal gives to a step's question, in pieces. Of several right moves, it is the one that the
   * lesson goes on from.
   * @param {string} lesson
   * @param {number} step
   * @param {string} kind How the page asks the question.
   */
  async answer(lesson, step, kind) {
    const said = await this.run(["lesson", lesson, "--step", String(step)], "answer\n");
    const [, answer, sequel] = said.match(/The answer: (.*(?:(?:(?<=,| or)\n|\n(?=or )).*)*)\n([^:.\n]*)/) ?? assert.fail(said);
    const pieces = answer.split(/[\s,/]+/).filter((piece) => piece !== "or");
    if (kind !== "move" || pieces.length === 1) return pieces;
    const isNarrated = (/** @type {string} */ move) => move.split("-").every((place) => sequel.split(/\W+/).includes(place));
    return [pieces.find(isNarrated) ?? assert.fail(said)];
  }
}

/** @type {Promise<Record<string, Record<string, string>>> | undefined} */
let knownLabels;

/** The page's labels, by language. */
export function pageLabels() {
  const ask = async (/** @type {Program} */ program) => {
    await program.start();
    return (await (await fetch(`${program.address}labels`)).json().finally(() => program.remove())).labels;
  };
  return (knownLabels ??= ask(new Program()));
}

/** @param {"lesson" | "variant"} kind */
export async function shipped(kind) {
  const program = new Program();
  const items = await program.json("list").finally(() => program.remove());
  return items.filter((item) => item.kind === kind).map((item) => String(item.name));
}
