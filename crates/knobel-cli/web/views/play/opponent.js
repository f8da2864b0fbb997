// The computer's side of a game for two. It moves whenever the address says that it is its turn.

import { track } from "../../core/activity.js";
import { Refusal } from "../../core/api.js";
import { pause } from "../../core/dom.js";
import { Query } from "../../core/query.js";
import { isComputersTurn } from "../../core/seats.js";

/** @import { Session } from "../../core/session.js" */

/** Long enough to see one's own move land before the computer replies. */
const REPLY_MILLISECONDS = 700;
const THINKING_SECONDS = 10;

export class Opponent {
  #session;
  #onChange;
  #choice;
  /** The turn that it is taking, and whether it has waited long enough. @type {{key: string, isDue: boolean} | undefined} */
  #turn;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    this.#choice = new Query("hint", "The computer is thinking", onChange);
    this.wait = this.#choice.element;
  }

  /**
   * @param {boolean} isActive
   * @returns {void}
   */
  update(isActive) {
    const session = this.#session;
    const { address, error } = session;
    if (!isActive || !isComputersTurn(address) || session.turn.answer.status !== "incomplete") {
      this.close();
      return;
    }
    const question = { ...session.question, level: address.computer };
    const turn = this.#begin(JSON.stringify(question));
    // Where it has replied before it does so again, or looking back would cost the rest of the game.
    const recorded = error instanceof Refusal ? undefined : address.moves[address.at];
    const chosen = this.#choice.follow(recorded ? undefined : question, THINKING_SECONDS)?.answer.move;
    const move = recorded ?? chosen;
    // After a failure, "Try again" makes the move.
    const mayMove = () => turn === this.#turn && (!session.error || session.error instanceof Refusal);
    // It replaces the entry in the history, so that Back does not land on the computer's turn.
    if (move && turn.isDue && mayMove()) session.inTurn(() => mayMove() && session.play([move], "replace"));
  }

  /** @returns {void} */
  close() {
    this.#turn = undefined;
    this.#choice.follow();
  }

  /**
   * @param {string} key
   * @returns {{key: string, isDue: boolean}}
   */
  #begin(key) {
    if (this.#turn?.key === key) return this.#turn;
    const turn = { key, isDue: false };
    this.#turn = turn;
    track(pause(REPLY_MILLISECONDS)).then(() => {
      turn.isDue = true;
      if (turn === this.#turn) this.#onChange();
    });
    return turn;
  }
}
