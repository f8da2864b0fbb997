// The card that says what is being played, with the game's own controls for its rules and players.

import { thumbnail } from "../../board/board.js";
import { card } from "../../core/controls.js";
import { html, redraw, revise } from "../../core/dom.js";

/** @import { Session } from "../../core/session.js" */

/** A larger goal would be a smudge. */
const MAX_GOAL_CELLS = 49;

export class SetupPanel {
  #session;
  #summary = html("div", { class: "summary" });
  #controls = html("div", { class: "stack" });
  element = card("Game", this.#summary, this.#controls);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {void} */
  update() {
    const session = this.#session;
    const { description, goal } = session.turn.presentation;
    redraw(this.#summary, [description, JSON.stringify(goal)], () => [
      html("p", { class: "note" }, description),
      goal &&
        goal.cells.length <= MAX_GOAL_CELLS &&
        html(
          "figure",
          { class: "goal" },
          thumbnail(session.game.look, goal, "The goal"),
          html("figcaption", {}, "Goal"),
        ),
    ]);
    // After a change that was not made, the menus go back to what is in force.
    revise(this.#controls, ...(session.game.setup?.(session) ?? []));
  }
}
