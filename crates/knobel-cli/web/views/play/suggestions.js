// Similar puzzles that can be solved, offered where this one cannot.

import { once } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";

/** @import { Session } from "../../core/session.js" */
/** @import { Suggestion } from "../../library.d.ts" */

export class Suggestions {
  #session;
  element = html("div", {
    class: "chips suggestions",
    role: "group",
    "aria-label": "Puzzles that can be solved",
  });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Suggestion[] | undefined} suggestions
   * @returns {void}
   */
  update(suggestions) {
    const session = this.#session;
    this.element.hidden = !suggestions?.length;
    redraw(this.element, [suggestions], () =>
      (suggestions ?? []).map(({ label, position, settings }) => {
        const onclick = once(() =>
          session.inTurn(() => session.change({ position, settings, moves: [], at: 0 })),
        );
        return html("button", { type: "button", class: "chip", onclick }, label);
      }),
    );
  }
}
