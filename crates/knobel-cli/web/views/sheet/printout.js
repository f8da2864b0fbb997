// Makes the browser's own Print give the whole sheet while a solution is open.

import { Paper } from "./paper.js";

/** @import { Reply } from "../../core/api.js" */
/** @import { Session } from "../../core/session.js" */

export class Printout {
  #paper;
  #listening = new AbortController();

  /** @param {Session} session */
  constructor(session) {
    const paper = new Paper(session, () => {});
    const { signal } = this.#listening;
    this.#paper = paper;
    paper.element.classList.add("printout");
    const insert = () => {
      paper.show(paper.query.reply?.sheet);
      if (paper.query.reply) document.body.append(paper.element);
    };
    addEventListener("beforeprint", insert, { signal });
    addEventListener("afterprint", () => paper.element.remove(), { signal });
  }

  /**
   * Printing cannot wait for a request, so the sheet is fetched as soon as there is a solution.
   * @param {boolean} isShown Whether there is one.
   * @param {Reply<"solve">["answer"] | undefined} found What the search said of it.
   * @returns {void}
   */
  update(isShown, found) {
    if (isShown) this.#paper.follow(found);
    else this.#paper.query.follow();
  }

  /** @returns {void} */
  close() {
    this.#listening.abort();
    this.#paper.query.follow();
    this.#paper.element.remove();
  }
}
