// One good move, for as long as the address asks for it.

import { Query } from "../../core/query.js";
import { kindFor } from "./kind.js";

/** @import { Session } from "../../core/session.js" */

export class Hint {
  #session;
  #hint;
  /** For a kind of solution that only `solve` knows: its first step is the hint. */
  #solve;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#hint = new Query("hint", "Looking for a hint", onChange);
    this.#solve = new Query("solve", "Looking for a hint", onChange);
    this.waits = [this.#hint.element, this.#solve.element];
  }

  /** @returns {void} */
  ask() {
    this.#session.inTurn(() => {
      this.close();
      this.#session.choose({ "play.hint": "on", "solution.step": undefined });
    });
  }

  /** @returns {void} */
  dismiss() {
    this.#session.choose({ "play.hint": undefined });
  }

  /**
   * @param {boolean} isActive
   * @returns {{move?: string, words: string} | undefined}
   */
  update(isActive) {
    const session = this.#session;
    if (this.#hint.state === "cancelled" || this.#solve.state === "cancelled")
      queueMicrotask(() => this.dismiss());
    const isWanted = isActive && "play.hint" in session.address.choices;
    const question = isWanted ? { ...session.question, ...kindFor(session, "solve") } : undefined;
    const needsSolve = kindFor(session, "solve") && !kindFor(session, "hint");
    const hint = this.#hint.follow(needsSolve ? undefined : question)?.answer;
    const solution = this.#solve.follow(
      needsSolve && question ? { ...question, steps: true, take: 1 } : undefined,
    )?.answer;
    const { status, limit } = hint ?? solution ?? {};
    const move = hint?.move ?? solution?.steps?.[0]?.move;
    if (!status) return undefined;
    if (move && status === "loss") return { move, words: `Nothing wins against best play. Try ${move}.` };
    if (move)
      return { move, words: status === "unknown" ? `Not settled. Try ${move}.` : `Hint: play ${move}.` };
    if (status === "unsolvable")
      return { words: `No move wins from here.${session.address.at ? " Try going back." : ""}` };
    return {
      words: limit ? `No hint was found within the ${limit} limit.` : "There is nothing left to play.",
    };
  }

  /** @returns {void} */
  close() {
    this.#hint.follow();
    this.#solve.follow();
  }
}
