// Who plays, and by which rule.

import { menu, textField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { seatNames } from "../../core/seats.js";
import { familyOf, heapsFor } from "./rules.js";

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
/** @type {Option[]} */
const ENDINGS = [
  ["true", "Loses (misère)"],
  ["false", "Wins (normal)"],
];

/**
 * @param {Session} session
 * @returns {HTMLElement[]}
 */
export function setup(session) {
  const { address, info } = session;
  const { rule = "", misere = "" } = address.settings;
  const { name = "", parameter } = familyOf(info, rule) ?? {};
  const seats = seatNames(address).map((seat, index) => /** @type {Option} */ ([index ? "2" : "", seat]));
  const families = info.rules.map(({ name, title }) => /** @type {Option} */ ([name, title]));
  // Each change is worked out in its turn, so that it keeps those made just before it.
  const restart = (/** @type {() => Partial<Address>} */ changes) =>
    session.inTurn(() => session.change({ moves: [], at: 0, ...changes() }));
  const set = (/** @type {Record<string, string>} */ settings) =>
    restart(() => ({ settings: { ...session.address.settings, ...settings } }));
  return [
    html(
      "div",
      { class: "fields" },
      menu("Computer", OPPONENTS, address.computer, (computer) =>
        session.inTurn(() => session.change({ computer })),
      ),
      menu("First move", seats, address.first, (first) => restart(() => ({ first }))),
      menu("Rule", families, name, (chosen) => restart(() => under(session, chosen))),
      menu("The last move", ENDINGS, misere, (misere) => set({ misere })),
      parameter &&
        textField(parameter.label, rule.slice(parameter.prefix.length), (text) =>
          set({ rule: parameter.prefix + text }),
        ),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {string} name
 * @returns {Partial<Address>} The same start under the usual rule of that family.
 */
function under({ address: { position, settings }, info }, name) {
  const family = info.rules.find((offered) => offered.name === name);
  if (!family) return {};
  const rule = family.parameter ? family.parameter.prefix + family.parameter.usual : name;
  return {
    position: heapsFor(position, familyOf(info, settings.rule), family),
    settings: { ...settings, rule },
  };
}
