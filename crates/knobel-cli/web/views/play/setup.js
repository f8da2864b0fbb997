// The card that says what is being played, with the game's own controls for its rules and players.

import { thumbnail } from "../../board/board.js";
import { card } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";

/** @import { Session } from "../../core/session.js" */

/** A larger goal would be a smudge. */
const MAX_GOAL_CELLS = 49;

export class SetupPanel {
  #session;
  #body = html("div", { class: "stack" });
  element = card("Game", this.#body);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {void} */
  update() {
    const session = this.#session;
    const { position, settings, computer, first } = session.address;
    const { description, goal } = session.turn.presentation;
    // After a change that was not made, the menus go back to what is in force.
    redraw(
      this.#body,
      [position, JSON.stringify(settings), computer, first, description, session.error],
      () => {
        const picture =
          goal &&
          goal.cells.length <= MAX_GOAL_CELLS &&
          html(
            "figure",
            { class: "goal" },
            thumbnail(session.game.look, goal, "The goal"),
            html("figcaption", {}, "Goal"),
          );
        return [
          html("div", { class: "summary" }, html("p", { class: "note" }, description), picture),
          ...(session.game.setup?.(session) ?? []),
        ];
      },
    );
  }
}
