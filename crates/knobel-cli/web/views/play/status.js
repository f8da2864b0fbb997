// The line under the board: whose turn it is, why a move was refused, how the game ended.

import { announce, fill, html } from "../../core/dom.js";
import { seatNames, seatToMove, winner } from "../../core/seats.js";
import { counted } from "../../core/words.js";
import { howToMove } from "../../games/nim/rules.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Session } from "../../core/session.js" */

export class StatusLine {
  element = html("div", { class: "status" });

  /**
   * @param {"plain" | "quiet" | "good" | "bad" | "busy"} kind
   * @param {string} text
   * @param {Child[]} more
   * @returns {void}
   */
  say(kind, text, ...more) {
    this.element.className = `status ${kind}`;
    fill(this.element, html("span", {}, text), ...more);
    if (kind !== "quiet") announce(text);
  }

  /**
   * Says how the game stands.
   * @param {Session} session
   * @returns {string} The same for a screen reader, where it is news.
   */
  describe({ address, entry, info, turn }) {
    const { status } = turn.answer;
    if (status === "solved")
      this.say(
        "good",
        address.at ? `Solved in ${counted(address.at, turn.presentation.step_noun)}!` : "This is the goal.",
      );
    else if (status === "unsolvable") this.say("bad", "No move is left.");
    else if (status !== "incomplete") this.say("good", `${winner(address, status === "win", true)}!`);
    else if (info.players === 1) this.say("quiet", entry.howTo);
    else {
      const name = seatNames(address)[seatToMove(address)];
      const turnOf = name === "You" ? "Your move." : `${name} to move.`;
      const howTo = howToMove(address.settings.rule) ?? entry.howTo;
      this.say("plain", turnOf, name !== "The computer" && html("span", { class: "quiet" }, howTo));
      return turnOf;
    }
    return status === "incomplete" ? "" : (this.element.textContent ?? "");
  }
}
