// The Search view: two textbook searches side by side, stepped through together.

import { fill, html } from "../../core/dom.js";
import { Stepper } from "../../core/stepper.js";
import { SearchPanel } from "./panel.js";

/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */

const KEYS = [
  ["current", "being expanded"],
  ["expanded", "expanded"],
  ["waiting", "on the frontier"],
  ["dropped", "cut off"],
  ["found", "goal"],
];

export class SearchView {
  #panels;
  #bar = html("div", { class: "card search-bar" });
  /** @type {Stepper | undefined} */
  #stepper;

  /** @param {Session} session */
  constructor(session) {
    const panel = (/** @type {string} */ name, /** @type {string} */ search) =>
      new SearchPanel(session, name, search, () => this.#rewind());
    this.#panels = [panel("First search", "astar"), panel("Second search", "bfs")];
    this.element = html(
      "div",
      { class: "stack" },
      this.#bar,
      html("div", { class: "pair" }, ...this.#panels.map(({ element }) => element)),
    );
  }

  /** @returns {void} */
  update() {
    for (const panel of this.#panels) panel.load();
    this.#stepper?.stop();
    this.#stepper = undefined;
    this.#rewind();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return this.#stepper?.shortcuts() ?? {};
  }

  /** @returns {void} */
  close() {
    this.#stepper?.stop();
    for (const panel of this.#panels) panel.close();
  }

  /**
   * Fits the controls to the longer trace, staying at the same step if it has one.
   * @returns {void}
   */
  #rewind() {
    const at = this.#stepper?.at ?? 0n;
    this.#stepper?.stop();
    this.#stepper = new Stepper(
      BigInt(Math.max(...this.#panels.map(({ length }) => length))),
      "Expansion",
      (steps) => {
        for (const panel of this.#panels) panel.show(Number(steps));
      },
    );
    const legend = html(
      "ul",
      { class: "legend inline" },
      ...KEYS.map(([kind, text]) => html("li", {}, html("span", { class: `dot ${kind}` }), text)),
    );
    fill(this.#bar, this.#stepper.element, legend);
    this.#stepper.seek(at <= this.#stepper.length ? at : 0n);
  }
}
