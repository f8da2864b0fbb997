// The library's families of rules, as the menu and the editor use them.

/** @import { RuleFamily } from "../../library.d.ts" */
/** @import { GameInfo } from "../../server.d.ts" */

/**
 * @param {GameInfo} info
 * @param {string} [rule] As an answer restates it.
 * @returns {RuleFamily | undefined}
 */
export function familyOf({ rules }, rule = "") {
  return rules.find(({ name, parameter }) => (parameter ? rule.startsWith(parameter.prefix) : rule === name));
}

/**
 * The same heaps, as far as another family allows.
 * @param {string} position As an answer restates it.
 * @param {RuleFamily | undefined} from
 * @param {RuleFamily} to
 * @returns {string} Empty to let the game choose.
 */
export function heapsFor(position, from, to) {
  const sign = from?.limit_sign !== to.limit_sign && from?.limit_sign;
  const heaps = position.split(" ").map((heap) => (sign ? heap.split(sign)[0] : heap));
  return heaps.length < to.min_cells ? "" : heaps.slice(-to.max_cells).join(" ");
}
