// The server's JSON API. Every rule of every game is behind this door.

/** @import * as Library from "../library.d.ts" */
/** @import { ErrorInfo, GameInfo, Message } from "../server.d.ts" */

/**
 * What each verb finds.
 * @typedef {object} Findings
 * @property {Library.Turn} play
 * @property {Partial<Library.PuzzleSolution & Library.Decision> & {status: Library.Status}} solve
 * @property {Library.Analysis & Partial<Library.Review>} analyze
 * @property {Library.Hint} hint
 * @property {{status: Library.Status, length: number, shortest?: Library.Count}} verify
 * @property {{positions: Library.Drawn[]}} random
 * @property {Library.Graph} graph
 * @property {Library.Comparison} compare Asked only about puzzles.
 */

/**
 * @template {keyof Findings} V
 * @typedef {object} Reply
 * @property {Findings[V] & {position: string, limit?: Library.Limit} & Record<string, unknown>} answer
 * @property {Library.Presentation} presentation
 * @property {string | null} picture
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
export async function games() {
  return (await reach("api/games", {})).json();
}

/**
 * Runs one request. Aborting the signal stops the search on the server too.
 * @template {keyof Findings} V
 * @param {V} verb
 * @param {Question} question
 * @param {Asking} asking
 * @returns {Promise<Reply<V>>}
 */
export async function ask(verb, question, { signal, seconds, onProgress } = {}) {
  const response = await reach(seconds ? `api/run?seconds=${seconds}` : "api/run", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...question, verb }),
    signal,
  });
  let warning = "";
  for await (const message of messages(response)) {
    signal?.throwIfAborted();
    if (message.type === "error")
      throw ["input", "illegal"].includes(message.kind) ? new Refusal(message) : new Error(message.message);
    if (message.type === "answer") return /** @type {Reply<V>} */ (/** @type {unknown} */ (message));
    if (message.type === "warning") warning = message.message;
    onProgress?.(message.message || warning);
  }
  throw new Error("the server stopped before it answered");
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function reach(path, options) {
  try {
    return await fetch(path, options);
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw new Error("the server does not answer: is knobel serve still running?", { cause });
  }
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<Message>}
 */
async function* messages(response) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const lines = decoder.decode(piece.value, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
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
