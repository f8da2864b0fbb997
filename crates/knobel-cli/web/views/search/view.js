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
  #session;
  #key = "";
  #stepper = new Stepper("Expansion", (at) => this.#session.choose({ "search.step": String(at) }));

  /** @param {Session} session */
  constructor(session) {
    const panel = (/** @type {string} */ name, /** @type {string} */ search) =>
      new SearchPanel(session, name, search, () => this.update());
    this.#session = session;
    const legend = html(
      "ul",
      { class: "legend inline" },
      ...KEYS.map(([kind, text]) => html("li", {}, html("span", { class: `dot ${kind}` }), text)),
    );
    fill(this.#bar, this.#stepper.element, legend);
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
    const key = JSON.stringify(this.#session.question);
    if (key !== this.#key) for (const panel of this.#panels) panel.load();
    this.#key = key;
    const length = Math.max(...this.#panels.map(({ length }) => length));
    const at = Math.min(length, Math.floor(Number(this.#session.address.choices["search.step"])) || 0);
    this.#stepper.show(BigInt(at), BigInt(length));
    for (const panel of this.#panels) panel.show(at);
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return this.#stepper.shortcuts();
  }

  /** @returns {void} */
  close() {
    this.#stepper.stop();
    for (const panel of this.#panels) panel.close();
  }
}
