// The kind of solution that is chosen, which hints and the analysis follow too.

/** @import { Session } from "../../core/session.js" */

/**
 * @param {Session} session
 * @param {string} verb
 * @returns {Record<string, true> | undefined} Its flag, if it has one and the verb takes it.
 */
export function kindFor(session, verb) {
  const [flag] =
    session.game.solving.find(([name]) => name === session.address.choices["solution.kind"]) ?? [];
  return flag && session.offers(verb, flag) ? { [flag]: true } : undefined;
}
