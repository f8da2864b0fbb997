// The card that says what is being played, and in a game for two, by whom.

import { thumbnail } from "../../board/board.js";
import { card, keepingFocus, menu, textField } from "../../core/controls.js";
import { fill, html } from "../../core/dom.js";
import { seatNames } from "../../core/seats.js";
import { discRules } from "../../games/hanoi/rules.js";
import { FAMILIES, heapsFor } from "../../games/nim/rules.js";

/** @import { Address } from "../../core/address.js" */
/** @import { Option } from "../../core/controls.js" */
/** @import { Session } from "../../core/session.js" */

/** @type {Option[]} */
const OPPONENTS = [
  ["", "Off: two people"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["perfect", "Perfect"],
];
/** A larger goal would be a smudge. */
const MAX_GOAL_CELLS = 49;

export class SetupPanel {
  #session;
  #change;
  #body = html("div", { class: "stack" });
  element = card("Game", this.#body);

  /**
   * @param {Session} session
   * @param {(changes: Partial<Address>) => void} change
   */
  constructor(session, change) {
    this.#session = session;
    this.#change = change;
  }

  /** @returns {void} */
  update() {
    const { description, goal } = this.#session.turn.presentation;
    const picture =
      goal &&
      goal.cells.length <= MAX_GOAL_CELLS &&
      html("figure", { class: "goal" }, thumbnail(goal, "The goal"), html("figcaption", {}, "Goal"));
    const summary = html("div", { class: "summary" }, html("p", { class: "note" }, description), picture);
    const { info, address } = this.#session;
    const rules =
      this.#session.scene.look === "discs" &&
      discRules(this.#session.address, (problem) => this.#change({ ...problem, moves: [], at: 0 }));
    keepingFocus(this.#body, () =>
      fill(
        this.#body,
        info.players === 2 && this.#players(),
        address.settings.rule !== "nim" && summary,
        rules,
      ),
    );
  }

  /** @returns {HTMLElement} */
  #players() {
    const { address } = this.#session;
    const [one, two] = seatNames(address);
    const afresh = { moves: [], at: 0 };
    const [family = "", detail = ""] = (address.settings.rule ?? "").split(":");
    const [detailLabel] = FAMILIES[family]?.detail ?? [];
    const set = (/** @type {Record<string, string>} */ settings, position = address.position) =>
      this.#change({ ...afresh, position, settings: { ...address.settings, ...settings } });
    return html(
      "div",
      { class: "fields" },
      menu("Computer", OPPONENTS, address.computer, (computer) => this.#change({ computer })),
      menu(
        "First move",
        [
          ["", one],
          ["2", two],
        ],
        address.first,
        (first) => this.#change({ ...afresh, first }),
      ),
      menu(
        "Rule",
        Object.entries(FAMILIES).map(([name, { title }]) => [name, title]),
        family,
        (name) => {
          const [, usual] = FAMILIES[name]?.detail ?? [];
          set({ rule: usual ? `${name}:${usual}` : name }, heapsFor(address.position, name));
        },
      ),
      menu(
        "The last move",
        [
          ["true", "Loses (misère)"],
          ["false", "Wins (normal)"],
        ],
        address.settings.misere ?? "",
        (misere) => set({ misere }),
      ),
      detailLabel !== undefined &&
        textField(detailLabel, detail, (text) => set({ rule: `${family}:${text}` })),
    );
  }
}
