// An instance of the engine, and JSON in and out of it. `core/tablet/exports.rs` is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} obey
 * @property {() => void} stop
 * @property {() => number} is_urgent
 * @property {() => number} gives_way
 */

/**
 * @param {WebAssembly.Module} module
 * @param {{listen: () => void, progress: (done: number) => void}} lent
 */
export async function instantiate(module, lent) {
  const page = { ...lent, now: () => performance.now(), random: () => crypto.getRandomValues(new Uint32Array(1))[0] };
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
    obey: (/** @type {object} */ order) => JSON.parse(new TextDecoder().decode(buffer(put(order).obey()))),
    isUrgent: (/** @type {object} */ call) => Boolean(put(call).is_urgent()),
    givesWay: (/** @type {object} */ call) => Boolean(put(call).gives_way()),
  };
}
