// A solution's frames. A long one is fetched in windows, as the player comes to them.

import { ask } from "../../core/api.js";

/** @import { Asking, Question, Reply } from "../../core/api.js" */
/** @import { Scene, Step } from "../../library.d.ts" */

/** @typedef {{steps: Step[], frames: Scene[]}} Move One move, which in peg solitaire may be several jumps. */
/** @typedef {{skip: bigint, moves: Move[]}} Chunk */

const WINDOW = 200;
/** A window starts a little early, so that stepping back does not fetch one for each move. */
const LEAD = 20n;
const MAX_KEPT = 6;

export class Solution {
  #question;
  #signal;
  /** @type {Chunk[]} */
  #kept;
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();

  /**
   * @param {Question} question
   * @param {Reply<"solve">} reply
   * @param {AbortSignal | undefined} signal
   */
  constructor(question, reply, signal) {
    this.#question = question;
    this.#signal = signal;
    this.reply = reply;
    const opening = chunkOf(0n, reply);
    this.opening = opening.moves;
    this.#kept = [opening];
    this.length = BigInt(
      /** @type {string | number | undefined} */ (reply.answer.length) ?? opening.moves.length,
    );
  }

  /**
   * @param {Question} question
   * @param {boolean} windowed Whether the game lists its solutions in windows.
   * @param {Asking} asking
   * @returns {Promise<Solution>}
   */
  static async solve(question, windowed, asking) {
    const whole = { ...question, steps: true, ...(windowed && { take: WINDOW }) };
    return new Solution(whole, await ask("solve", whole, asking), asking.signal);
  }

  /**
   * @param {bigint} number From 1.
   * @returns {Promise<Move>}
   */
  async move(number) {
    const found = this.#find(number) ?? (await this.#fetch(number));
    if (!found) throw new Error(`the server did not send move ${number}`);
    // A failure here comes up again when that move is really needed.
    if (number + 2n * LEAD <= this.length) this.#fetch(number + 2n * LEAD).catch(() => {});
    return found;
  }

  /**
   * @param {bigint} number
   * @returns {Move | undefined}
   */
  #find(number) {
    return this.#kept
      .map(({ skip, moves }) =>
        number > skip && number - skip <= moves.length ? moves[Number(number - skip) - 1] : undefined,
      )
      .find(Boolean);
  }

  /**
   * @param {bigint} number
   * @returns {Promise<Move | undefined>}
   */
  #fetch(number) {
    const fetched = this.#fetching.then(async () => {
      if (this.#find(number)) return this.#find(number);
      const skip = number > LEAD ? number - 1n - LEAD : 0n;
      const reply = await ask("solve", { ...this.#question, skip: String(skip) }, { signal: this.#signal });
      this.#kept = [chunkOf(skip, reply), ...this.#kept.slice(0, MAX_KEPT - 1)];
      return this.#find(number);
    });
    this.#fetching = fetched.catch(() => {});
    return fetched;
  }
}

/**
 * @param {bigint} skip
 * @param {Reply<"solve">} reply
 * @returns {Chunk}
 */
function chunkOf(skip, { answer, presentation }) {
  /** @type {Move[]} */
  const moves = [];
  for (const [index, step] of (answer.steps ?? []).entries()) {
    const at = Number(BigInt(step.number) - skip) - 1;
    const move = moves[at] ?? { steps: [], frames: [] };
    moves[at] = move;
    move.steps.push(step);
    move.frames.push(...presentation.frames.slice(index, index + 1));
  }
  return { skip, moves };
}
