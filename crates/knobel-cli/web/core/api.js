// The library, by whichever transport. Every rule of every game is behind this door.

import { transport } from "../transports/index.js";

/** @import * as Library from "../library.d.ts" */
/** @import { ErrorInfo, GameInfo, Sheet } from "../server.d.ts" */

/**
 * What each verb finds.
 * @typedef {object} Findings
 * @property {Library.Turn} play
 * @property {Partial<Library.PuzzleSolution & Library.Decision> & {status: Library.Status}} solve
 * @property {Findings["solve"]} sheet
 * @property {Library.Analysis & Partial<Library.Review>} analyze
 * @property {Library.Hint} hint
 * @property {Library.Verification & Library.Marks} verify
 * @property {{positions: Library.Drawn[]}} random
 * @property {Library.Graph} graph
 * @property {Library.Comparison | Library.TreeComparison} compare
 */

/**
 * @template {keyof Findings} V
 * @typedef {object} Reply
 * @property {Findings[V] & {position: string, limit?: Library.Limit, warnings?: string[]} & Record<string, unknown>} answer
 * @property {Library.Presentation} presentation
 * @property {string | null} picture
 * @property {Sheet} [sheet]
 */

/** @typedef {{game: string, position: string} & Record<string, unknown>} Question */
/** @typedef {{signal?: AbortSignal, seconds?: number, onProgress?: (doing: string) => void}} Asking */

/** The library's "no" to a position, a setting or a move. Unlike a failure, it is not worth a retry. */
export class Refusal extends Error {
  /** @param {ErrorInfo} info */
  constructor({ message, setting, place }) {
    super(message);
    this.setting = setting;
    this.place = place;
  }
}

/** @returns {Promise<GameInfo[]>} */
export function games() {
  return transport.games();
}

/**
 * Runs one request. Aborting the signal stops the search too.
 * @template {keyof Findings} V
 * @param {V} verb
 * @param {Question} question
 * @param {Asking} asking
 * @returns {Promise<Reply<V>>}
 */
export async function ask(verb, question, { signal, seconds, onProgress } = {}) {
  let warning = "";
  const hear = (/** @type {{type: string, message: string}} */ { type, message }) => {
    if (type === "warning") warning = message;
    onProgress?.(message || warning);
  };
  const last = await transport.send({ ...question, verb }, { signal, seconds, hear });
  signal?.throwIfAborted();
  if (last.type === "answer") return /** @type {Reply<V>} */ (/** @type {unknown} */ (last));
  throw ["input", "illegal"].includes(last.kind) ? new Refusal(last) : new Error(last.message);
}

/** Work of which only the latest matters: starting it again stops the one before. */
export class Latest {
  #controller = new AbortController();

  /** @returns {AbortSignal} */
  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  /** @returns {void} */
  stop() {
    this.#controller.abort();
  }
}
