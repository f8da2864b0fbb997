// Hint and Solve: the searches that a person asks for, with their progress and a way to cancel.

import { ask, Latest } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { sentence } from "../../core/words.js";
import { Solution } from "./solution.js";

/** @import { Asking } from "../../core/api.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { StatusLine } from "./status.js" */

export class Adviser {
  #session;
  #status;
  #asking = new Latest();

  /**
   * @param {Session} session
   * @param {StatusLine} status
   */
  constructor(session, status) {
    this.#session = session;
    this.#status = status;
  }

  /**
   * @param {string} flag A flag of `solve`, or empty.
   * @returns {Promise<Solution | undefined>} The solution; otherwise the status line says why not.
   */
  solve(flag) {
    const question = { ...this.#session.question, ...(flag && { [flag]: true }) };
    return this.#consult("Solving", async (asking) => {
      const solution = await Solution.solve(question, this.#session.offers("solve", "take"), asking);
      const { status, reason, limit } = solution.reply.answer;
      if (solution.length > 0n) return solution;
      if (status === "unsolvable")
        this.#status.say(
          "bad",
          `There is no solution. ${typeof reason === "string" ? reason.split(/(?<=\.) /)[0] : ""}`,
        );
      else
        this.#status.say(
          "plain",
          limit ? `No solution was found within the ${limit} limit.` : "There is nothing left to play.",
        );
      return undefined;
    });
  }

  /** @returns {Promise<string | undefined>} One move; otherwise the status line says why not. */
  hint() {
    return this.#consult("Looking for a hint", async (asking) => {
      const { status, move } = (await ask("hint", this.#session.question, asking)).answer;
      if (move)
        this.#status.say(
          "plain",
          status === "loss" ? `Nothing wins against best play. Try ${move}.` : `Hint: play ${move}.`,
        );
      else
        this.#status.say(
          "plain",
          status === "unsolvable" ? "No move wins from here. Try going back." : "There is no hint to give.",
        );
      return move ?? undefined;
    });
  }

  /** @returns {void} */
  stop() {
    this.#asking.stop();
  }

  /**
   * @template T
   * @param {string} task
   * @param {(asking: Asking) => Promise<T | undefined>} work
   * @returns {Promise<T | undefined>}
   */
  async #consult(task, work) {
    const signal = this.#asking.start();
    const doing = html("span", { class: "quiet" });
    const cancel = () => {
      this.stop();
      this.#status.say("plain", "Cancelled.");
    };
    let working = true;
    const onProgress = (/** @type {string} */ text) => {
      doing.textContent = text;
      if (working && !doing.isConnected)
        this.#status.say("busy", `${task}… `, doing, button("Cancel", cancel));
    };
    try {
      return await work({ signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.#status.say("bad", sentence(error));
      return undefined;
    } finally {
      working = false;
    }
  }
}
