// What the engine's `stage` module sends. A place is a pit (`A`, `f`), a square (`F6`) or a store (`south_store`).

/**
 * A position, ready to be shown.
 * @typedef {object} Still
 * @property {string} svg
 * @property {string} position In its family's notation.
 * @property {0 | 1 | null} turn Null when the game is over.
 * @property {"sowing" | "kulami" | "samourai"} family
 * @property {{text: string, places: string[]}[]} moves The legal moves, each with the taps that name it.
 * @property {{pit: Heap, store: Heap} | null} heaps
 */

/**
 * A heap of n seeds is `arranged[n]`; past the last of those, the others come from `piled`, in order.
 * @typedef {{arranged: Spot[][], piled: Spot[]}} Heap
 */

/** @typedef {[x: number, y: number, degrees: number, percent: number]} Spot */

/**
 * A move, as timed cues.
 * @typedef {object} Film
 * @property {Still} before
 * @property {0 | 1} mover
 * @property {Cue[]} cues
 */

/**
 * @typedef {object} Cue
 * @property {Act} act
 * @property {number} ms How long it lasts at normal speed.
 * @property {string[]} places Where it happens.
 * @property {string | null} to Where the seeds or the samurai go.
 * @property {Record<string, number>} counts The seeds that it leaves in each place that it changes.
 * @property {number} hand The seeds that it leaves in the hand.
 * @property {string | null} text What is written on the board meanwhile.
 * @property {string | null} caption
 * @property {Still | null} then The board to draw once it is over, if it changes more than the seeds.
 */

/**
 * @typedef {"lift" | "relay" | "nda" | "drop" | "skip" | "bank" | "capture" | "miss" | "void" | "again" | "pass"
 *   | "leftovers" | "toll" | "refill" | "swap" | "announce" | "marble" | "step" | "call"} Act
 */

/**
 * What a move would do.
 * @typedef {object} Preview
 * @property {string[]} path The places that are sown or crossed.
 * @property {string | null} ends
 * @property {string[]} takes
 * @property {string[]} spares The pits of a void capture.
 */

/** @typedef {{x: number, y: number}} Point */

export {};
