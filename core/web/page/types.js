// What the program sends, as `web/protocol.rs` and `web/views/` build it.

/** @typedef {import("./board/types.js").Still} Still */
/** @typedef {"fr" | "en"} Lang */
/** @typedef {{kind: string, [detail: string]: unknown}} Action */

/** A move as it is tapped, or the text of its button. @typedef {string[] | string} Tapped */

/**
 * @template View
 * @typedef {object} Reply
 * @property {View | null} view
 * @property {number} revision
 * @property {Problem | null} problem
 * @property {Problem[]} warnings
 * @property {Feedback | null} feedback
 * @property {Transcript | null} console
 * @property {string | null} address Where to go now.
 * @property {Lang} lang
 */

/**
 * @typedef {object} Problem
 * @property {string} cause
 * @property {boolean} isStop Whether the work was only stopped.
 * @property {string | null} place
 * @property {string | null} quote
 * @property {string[]} advice
 */

/**
 * @typedef {object} Feedback
 * @property {"plain" | "right" | "wrong" | "refused" | "hint"} tone
 * @property {string | null} heading
 * @property {string[]} sentences
 * @property {Shot[]} shots Moves to play out, after which the board goes back to the view's position.
 * @property {string[]} refused The place that is refused, then those that show why.
 * @property {string[]} pointed The places to point at.
 * @property {any} [result] What the action was asked to give back.
 */

/** @typedef {{blocks: {text: string, kind: string}[], invitation: string, hasQuit: boolean}} Transcript */
/** A move to play out, the position after it, and its narration. @typedef {{film: import("./board/types.js").Film, after: Still, story: string[]}} Shot */

/**
 * @typedef {object} BoardView
 * @property {Still} still
 * @property {number} moves
 * @property {Shot[]} shots The moves played since the position that the page said it showed.
 * @property {string[]} story
 * @property {string[]} earlier The story of the move before the last.
 * @property {string[]} constraint What binds the next move, in sentences.
 * @property {string[]} pieces Where a move starts, when it takes two taps.
 * @property {{text: string, label: string}[]} buttons
 * @property {Record<string, Way[] | undefined>} ways By pit, where a tap on it leaves the way round to be chosen.
 * @property {Record<string, import("./board/types.js").Preview>} previews
 */

/**
 * @typedef {object} Standing
 * @property {{name: string, isComputer: boolean, score: number | null}[]} players
 * @property {string} status
 * @property {boolean} isOver
 * @property {0 | 1 | null} winner
 * @property {string[]} count How the score is made up, in sentences.
 * @property {boolean} isComputersTurn
 * @property {boolean} isDue Whether the computer waits to be asked for its move.
 */

/**
 * @typedef {{prompt: string | null} & ({kind: "place" | "move" | "moves"} | {kind: "number", most: number}
 *   | {kind: "digits", fields: string[], isSigned: boolean} | {kind: "counts", counts: Record<string, number>}
 *   | {kind: "choice", options: string[]})} Question
 */

/**
 * What the rest of the page does for a screen.
 * @typedef {object} Context
 * @property {(action: Action) => Promise<void>} act Its reply comes back through the screen's `show`.
 * @property {(title: string, back: string | null) => void} entitle Sets the title, and the address that the back button leads to.
 * @property {(address: string) => void} go
 * @property {(address: string) => void} correct Changes the address without leaving the screen.
 * @property {(variant: string) => void} showRules An empty name is the lesson's game.
 * @property {(line: string) => void} runInConsole
 */

/**
 * @template View
 * @typedef {object} Screen
 * @property {string} name A `ScreenName` of `web/protocol.rs`: it chooses the view that replies bring.
 * @property {HTMLElement} element
 * @property {Action} opening The action that is sent on arrival.
 * @property {() => object} [details] What goes with each of its calls.
 * @property {(view: View, feedback: Feedback | null) => void} show
 * @property {() => void} [leave]
 */

/**
 * A pit sown one way round, and the pit that it sows first.
 * @typedef {{text: string, label: string, towards: string}} Way
 */

export {};
