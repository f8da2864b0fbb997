// Who plays, and by which rule.

import { menu, textField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { seatNames } from "../../core/seats.js";
import { FAMILIES, heapsFor } from "./rules.js";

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

/**
 * @param {Session} session
 * @returns {HTMLElement[]}
 */
export function setup(session) {
  const change = (/** @type {Partial<Address>} */ changes) => session.inTurn(() => session.change(changes));
  const { address } = session;
  const [one, two] = seatNames(address);
  const afresh = { moves: [], at: 0 };
  const [family = "", detail = ""] = (address.settings.rule ?? "").split(":");
  const [detailLabel] = FAMILIES[family]?.detail ?? [];
  const set = (/** @type {Record<string, string>} */ settings, position = address.position) =>
    change({ ...afresh, position, settings: { ...address.settings, ...settings } });
  return [
    html(
      "div",
      { class: "fields" },
      menu("Computer", OPPONENTS, address.computer, (computer) => change({ computer })),
      menu(
        "First move",
        [
          ["", one],
          ["2", two],
        ],
        address.first,
        (first) => change({ ...afresh, first }),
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
    ),
  ];
}
