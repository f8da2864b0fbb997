// The library's printable sheet for the solution that the address has open.

import { html } from "../../core/dom.js";
import { Query } from "../../core/query.js";
import { kindFor } from "../play/kind.js";

/** @import { Question, Reply } from "../../core/api.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Sheet } from "../../server.d.ts" */

export class Paper {
  #session;
  /** @type {Sheet | undefined} */
  #shown;
  element = html("div", { class: "paper" });
  /** The sheet brings its own style, which must not meet the page's. */
  #root = this.element.attachShadow({ mode: "open" });

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.query = new Query("sheet", "Making the sheet", onChange);
  }

  /**
   * Asks for the sheet of the moves in the address, or else of the solution that a search finds.
   * @param {Reply<"solve">["answer"] | undefined} found What a search said of those very moves.
   * @param {string} [skip] How many moves of a long solution to leave out.
   * @returns {Reply<"sheet"> | undefined}
   */
  follow(found, skip = this.#skip()) {
    const session = this.#session;
    const moves = session.address.choices["solution.moves"];
    /** @type {Question} */
    const question = moves
      ? { ...session.here, moves, lower_bound: found?.optimal ? found.length : found?.lower_bound }
      : { ...session.here, ...kindFor(session, "solve"), skip };
    return this.query.follow(question);
  }

  /**
   * @param {Sheet} [sheet] None to be empty.
   * @returns {void}
   */
  show(sheet) {
    if (sheet === this.#shown) return;
    this.#shown = sheet;
    // The page's policy forbids a style element, but not a style sheet that a script makes.
    const style = new CSSStyleSheet();
    style.replaceSync(sheet?.style ?? "");
    this.#root.adoptedStyleSheets = [style];
    // The library has escaped every text in it.
    this.#root.innerHTML = sheet?.body ?? "";
  }

  /** @returns {string | undefined} A long solution's sheet starts shortly before the step on the board. */
  #skip() {
    const [, thousands] = /^(\d+)\d{3}$/.exec(this.#session.address.choices["solution.step"] ?? "") ?? [];
    return thousands && `${thousands}000`;
  }
}
