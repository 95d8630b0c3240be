// Sends a screen's actions one after the other, so that none is dropped. When the queue is empty, it asks for background
// work (a chore), such as rating moves or running a variant's tests.

import { stop } from "../program.js";

/** @typedef {import("../types.js").Action} Action */

/** `about` tells one piece of background work from another of the same kind. @typedef {{action: Action, about: string}} Chore */

export class CallQueue {
  /** @type {{action: Action, key: string | undefined, onDone: (result: any) => void}[]} */
  #queue = [];
  #isSending = false;
  #isOnChore = false;
  #isClosed = false;
  /** A chore that failed or was stopped is not started again until the user has done something. */
  #lastChore = "";
  /** @type {unknown} */
  #result = null;
  #context;
  #nextChore;

  /**
   * @param {import("../types.js").Context} context
   * @param {() => Chore | null} nextChore
   */
  constructor(context, nextChore) {
    this.#context = context;
    this.#nextChore = nextChore;
  }

  /** Whether the program has yet to answer something that the user did. */
  get isBehind() {
    return this.#isSending;
  }

  /**
   * It goes at once if only a chore is under way, which the program then cuts short.
   * @param {Action} action
   * @param {string} [key] It takes the place of the last action in the queue, if that has the same key.
   * @returns {Promise<any>} What the action gives back, or null.
   */
  send(action, key) {
    if (key !== undefined && this.#queue.at(-1)?.key === key) this.#queue.pop()?.onDone(null);
    const done = new Promise((onDone) => this.#queue.push({ action, key, onDone }));
    if (!this.#isSending) this.#sendQueue();
    return done;
  }

  /**
   * The screen calls it with each reply, once it has shown it.
   * @param {import("../types.js").Feedback | null} feedback
   */
  hear(feedback) {
    this.#result = feedback?.result ?? this.#result;
    this.#idle();
  }

  async #sendQueue() {
    this.#isSending = true;
    try {
      for (let next; (next = this.#queue.shift()); ) {
        this.#result = null;
        await this.#context.act(next.action);
        next.onDone(this.#result);
      }
    } finally {
      this.#isSending = false;
    }
    this.#lastChore = "";
    this.#idle();
  }

  /** Starts the next chore, if nothing else is under way. */
  async #idle() {
    const chore = this.#isSending || this.#isOnChore || this.#isClosed ? null : this.#nextChore();
    if (!chore || chore.about === this.#lastChore) return;
    this.#lastChore = chore.about;
    this.#isOnChore = true;
    await this.#context.act(chore.action).finally(() => (this.#isOnChore = false));
    this.#idle();
  }

  /**
   * The screen is left, and the next one must not wait for its work.
   * @param {string[]} kept The kinds of action that still go out.
   */
  close(kept = []) {
    this.#isClosed = true;
    this.#queue = this.#queue.filter(({ action }) => kept.includes(action.kind));
    if (this.#isOnChore) stop();
  }
}
