// A game's page: its title, the tabs, and the view that is open.

import { addressOf, writeAddress } from "../core/address.js";
import { fill, html } from "../core/dom.js";
import { EditView } from "./edit/view.js";
import { GraphView } from "./graph/view.js";
import { PlayView } from "./play/view.js";
import { SearchView } from "./search/view.js";

/** @import { Address } from "../core/address.js" */
/** @import { Shortcuts } from "../core/keys.js" */
/** @import { Session } from "../core/session.js" */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(before?: Address) => void} update Shows the session's position.
 * @property {() => Shortcuts} shortcuts
 * @property {() => void} close Stops all its work.
 */

/** @type {{name: string, title: string, key: string, verb: string, make: new (session: Session) => View}[]} */
const VIEWS = [
  { name: "play", title: "Play", key: "p", verb: "play", make: PlayView },
  { name: "edit", title: "Edit", key: "e", verb: "play", make: EditView },
  { name: "graph", title: "Graph", key: "g", verb: "graph", make: GraphView },
  { name: "search", title: "Search", key: "f", verb: "compare", make: SearchView },
];

export class GamePage {
  #tabs = html("nav", { class: "tabs", "aria-label": "Views" });
  #body = html("div", { class: "view" });
  /** @type {View | undefined} */
  #view;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.onChange = (before) => this.show(before);
    const heading = html(
      "div",
      { class: "heading" },
      html("h1", {}, session.entry.title),
      this.#tabs,
      this.#presets(),
    );
    this.element = html("div", { class: "game-page" }, heading, this.#body);
  }

  /**
   * @param {Address} [before]
   * @returns {void}
   */
  show(before) {
    const { address } = this.session;
    const views = this.#views();
    const make = views.find(({ name }) => name === address.view)?.make ?? PlayView;
    const tab = (/** @type {(typeof VIEWS)[number]} */ view) =>
      html(
        "a",
        { href: writeAddress({ ...address, view: view.name }), "aria-current": view.make === make && "page" },
        view.title,
      );
    fill(this.#tabs, ...views.map(tab));
    if (this.#view instanceof make) {
      this.#view.update(before);
      return;
    }
    this.#view?.close();
    this.#view = new make(this.session);
    fill(this.#body, this.#view.element);
    this.#view.update();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    const switches = this.#views().map(({ key, name }) => [
      key,
      () => location.assign(writeAddress({ ...this.session.address, view: name })),
    ]);
    return { ...Object.fromEntries(switches), ...this.#view?.shortcuts() };
  }

  /** @returns {void} */
  close() {
    this.#view?.close();
    this.session.close();
  }

  /** @returns {typeof VIEWS} */
  #views() {
    // The Search view replays frontiers, which the searches of a game for two do not have.
    const isPuzzle = this.session.info.players === 1;
    return VIEWS.filter(({ name, verb }) => this.session.offers(verb) && (isPuzzle || name !== "search"));
  }

  /** @returns {HTMLElement} */
  #presets() {
    const { entry, info } = this.session;
    const options = entry.presets.map(([name], index) => html("option", { value: index }, name));
    const select = html(
      "select",
      { "aria-label": "New game" },
      html("option", { value: "" }, "New game…"),
      ...options,
    );
    select.addEventListener("change", () => {
      const preset = entry.presets[Number.parseInt(select.value, 10)];
      select.value = "";
      if (preset)
        location.assign(
          writeAddress(addressOf(info.name, { ...preset[1], view: this.session.address.view })),
        );
    });
    return select;
  }
}
