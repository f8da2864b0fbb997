// Plays a solution on the board, without changing the game until the person asks.

import { button, iconButton } from "../../core/controls.js";
import { announce, html, pause } from "../../core/dom.js";
import { Stepper } from "../../core/stepper.js";
import { counted, grouped } from "../../core/words.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Solution } from "./solution.js" */

export class Player {
  #session;
  #board;
  #solution;
  #listeners;
  #last = html("span", { class: "now" });
  #shown = 0n;
  #closed = false;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Solution} solution
   * @param {{close: () => void, fail: (error: unknown) => void}} listeners
   */
  constructor(session, board, solution, listeners) {
    this.#session = session;
    this.#board = board;
    this.#solution = solution;
    this.#listeners = listeners;
    this.stepper = new Stepper(solution.length, "Move", (...step) =>
      this.#show(...step).catch((error) => this.#fail(error)),
    );
    const keep = button("Play on from here", () => this.#keep().catch((error) => this.#fail(error)));
    const actions = html(
      "div",
      { class: "row" },
      keep,
      iconButton("close", "Close the solution", listeners.close),
    );
    const heading = html(
      "div",
      { class: "row spread" },
      html("p", {}, html("strong", {}, this.#title()), " ", this.#last),
      actions,
    );
    this.element = html(
      "div",
      { class: "player stack", role: "group", "aria-label": "Solution" },
      heading,
      this.stepper.element,
    );
  }

  /** @returns {void} */
  close() {
    this.#closed = true;
    this.stepper.stop();
  }

  /** @returns {string} */
  #title() {
    const { answer } = this.#solution.reply;
    const moves = counted(this.#solution.length, "move");
    if ("winning_moves" in answer) return `Best play: ${moves}`;
    if (typeof answer.pegs_left === "number" && answer.pegs_left > 1)
      return `${counted(answer.pegs_left, "peg")} left after ${moves}`;
    return answer.optimal ? `${moves}, the fewest possible` : `${moves}, not proved shortest`;
  }

  /**
   * @param {bigint} at
   * @param {number} milliseconds
   * @param {() => boolean} isStale
   * @returns {Promise<void>}
   */
  async #show(at, milliseconds, isStale) {
    const move = at === 0n ? undefined : await this.#solution.move(at);
    const frames = move?.frames ?? [this.#session.scene];
    const forwards = at === this.#shown + 1n && milliseconds > 0;
    for (const [index, frame] of (forwards ? frames : frames.slice(-1)).entries()) {
      if (index > 0) await pause(milliseconds);
      if (isStale() || this.#closed) return;
      this.#board.show(frame, milliseconds);
    }
    this.#shown = at;
    this.#last.textContent = move?.steps.map((step) => step.move).join(", ") ?? "";
    if (milliseconds > 100) announce(move ? `Move ${grouped(at)}: ${this.#last.textContent}` : "The start");
  }

  /**
   * Adds the moves so far to the game. If they are too many for an address, their end becomes a
   * new start.
   * @returns {Promise<void>}
   */
  async #keep() {
    this.stepper.stop();
    const { at } = this.stepper;
    const { opening } = this.#solution;
    if (at <= opening.length) {
      await this.#session.play(
        opening.slice(0, Number(at)).flatMap(({ steps }) => steps.map((step) => step.move)),
      );
    } else {
      await this.#session.change({
        position: (await this.#solution.move(at)).steps.at(-1)?.position,
        moves: [],
        at: 0,
      });
    }
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  #fail(error) {
    if (!this.#closed) this.#listeners.fail(error);
  }
}
