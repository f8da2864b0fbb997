// Numbered steps, each a button that goes there.

import { html, redraw } from "../../core/dom.js";
import { grouped } from "../../core/words.js";

/** Of more steps, only so many around the board's are listed. */
const MAX_LISTED = 300;

export class StepList {
  #goTo;

  /**
   * @param {string} name
   * @param {(at: bigint) => unknown} goTo Called with the number of steps to have on the board.
   */
  constructor(name, goTo) {
    this.#goTo = goTo;
    this.element = html("ol", { class: "moves", "aria-label": name });
  }

  /**
   * @param {string[]} steps
   * @param {bigint} at How many are on the board.
   * @param {{skip?: bigint, current?: bigint, mistake?: number}} options How many steps come before
   *   these, and the numbers of the one to highlight and of the first mistake.
   * @returns {void}
   */
  show(steps, at, { skip = 0n, current = at, mistake }) {
    const list = this.element;
    list.hidden = steps.length === 0;
    redraw(list, [steps.join(" "), at, skip, mistake], () => {
      // Asking for its place now would lay out a page that is about to change again.
      requestAnimationFrame(() => {
        const item = list.querySelector("[aria-current]");
        if (item instanceof HTMLElement) list.scrollTop = item.offsetTop - list.clientHeight / 2;
      });
      const from = Math.max(0, Math.min(Number(at - skip) - MAX_LISTED / 2, steps.length - MAX_LISTED));
      return steps.slice(from, from + MAX_LISTED).map((step, index) => {
        const number = skip + BigInt(from + index + 1);
        const isMistake = Number(number) === mistake;
        const attributes = {
          type: "button",
          class: ["move", number > at && "undone", isMistake && "mistake"].filter(Boolean).join(" "),
          "aria-current": number === current && "step",
          // The step that is pressed becomes the one highlighted.
          onclick: () => this.#goTo(number - (current - at)),
        };
        const flag = isMistake && html("b", { role: "img", "aria-label": "the mistake" }, "??");
        return html(
          "li",
          {},
          html("button", attributes, html("small", {}, `${grouped(number)}.`), ` ${step}`, flag),
        );
      });
    });
  }
}
