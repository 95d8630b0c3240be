// An instance of the engine, and JSON in and out of it. `core/tablet/exports.rs` is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} obey
 * @property {() => void} stop
 * @property {() => number} is_urgent
 * @property {() => number} is_interruptible
 */

/** JavaScript Promise Integration, by which the engine can wait for a promise. Only recent browsers have it. */
const { Suspending, promising } = /** @type {any} */ (WebAssembly);
export const canSuspend = Boolean(Suspending);

/**
 * @param {WebAssembly.Module} module
 * @param {{listen: () => void | Promise<unknown>, progress: (done: number) => void}} lent `listen` may give a promise if `canSuspend`.
 */
export async function instantiate(module, { listen, progress }) {
  const page = { listen: canSuspend ? new Suspending(listen) : listen, progress, now: () => performance.now(), random: () => crypto.getRandomValues(new Uint32Array(1))[0] };
  const exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { page })).exports);
  /** @param {number} length */
  const buffer = (length) => {
    // Making room may replace the memory's own buffer, which must be taken afterwards.
    const start = exports.buffer(length) >>> 0;
    return new Uint8Array(exports.memory.buffer, start, length);
  };
  /** @param {object} value */
  const put = (value) => {
    // Half of a surrogate pair, which a text field can hold, is no character to the engine.
    const text = JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part));
    const bytes = new TextEncoder().encode(text);
    buffer(bytes.length).set(bytes);
    return exports;
  };
  return {
    stop: exports.stop,
    /** @param {object} order */
    async obey(order) {
      const { obey } = put(order);
      return JSON.parse(new TextDecoder().decode(buffer(await (canSuspend ? promising(obey) : obey)())));
    },
    isUrgent: (/** @type {object} */ call) => Boolean(put(call).is_urgent()),
    isInterruptible: (/** @type {object} */ call) => Boolean(put(call).is_interruptible()),
  };
}
