// The page's side of the Worker: it sends one order at a time, and can stop it.

import { instantiate } from "./instance.js";

/** How long work may go on after it was asked to stop, before its Worker is ended. */
const GRACE_MS = 5000;

/** @param {string} text As `base85` in `pack/main.rs` writes it. */
function decode(text) {
  const [first, skipped] = ["#", "<"].map((letter) => letter.charCodeAt(0));
  const words = new Uint32Array(text.length / 5);
  for (let index = 0; index < words.length; index += 1) {
    let word = 0;
    for (let at = 5 * index; at < 5 * index + 5; at += 1) {
      const code = text.charCodeAt(at);
      word = (Math.imul(word, 85) + code - first - ((skipped - code) >>> 31)) | 0;
    }
    words[index] = word;
  }
  return new Uint8Array(words.buffer, 4, words[0]);
}

/** @param {string} zipped The engine, in gzip and base 85. */
export async function compile(zipped) {
  const stream = new Blob([decode(zipped)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * An instance on the page's own thread. While the Worker is busy, it says whether a new call should interrupt that work.
 * @param {WebAssembly.Module} module
 */
export function priorityJudge(module) {
  return instantiate(module, { listen() {}, progress() {} });
}

export class Engine {
  /** The share of the order in hand that is done, if that is known. @type {number | null} */
  done = null;
  #worker;
  /** Until the Worker has been given it. @type {WebAssembly.Module | null} */
  #module;
  /** @type {{lifeline: string, timer: number, settle: (answer: any) => void} | null} */
  #job = null;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script The address of the Worker's script.
   */
  constructor(module, script) {
    this.#module = module;
    this.#worker = new Worker(script);
    this.#worker.addEventListener("error", () => this.#end());
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.hasCrashed) this.#end();
      else if ("done" in data) this.done = data.done;
      else this.#job?.settle(data.answer);
    });
  }

  /**
   * @param {object} order
   * @returns {Promise<any>} Undefined if the Worker has had to be ended. It then takes no other order.
   */
  async obey(order) {
    const job = { lifeline: URL.createObjectURL(new Blob()), timer: 0, settle: (/** @type {any} */ answer) => answer };
    const answer = await new Promise((settle) => {
      this.#job = Object.assign(job, { settle });
      this.#worker.postMessage({ module: this.#module, order, lifeline: job.lifeline });
    });
    URL.revokeObjectURL(job.lifeline);
    clearTimeout(job.timer);
    this.#job = this.#module = this.done = null;
    return answer;
  }

  stop() {
    // The first order is short, and the engine may not be there yet.
    if (!this.#job || this.#module) return;
    URL.revokeObjectURL(this.#job.lifeline);
    this.#worker.postMessage({ isStop: true });
    this.#job.timer ||= window.setTimeout(() => this.#end(), GRACE_MS);
  }

  #end() {
    this.#worker.terminate();
    this.#job?.settle(undefined);
  }
}
