// Why a search has no result.

/** @import { Limit } from "../../library.d.ts" */

/**
 * @param {Limit | undefined} limit
 * @returns {string}
 */
export function stopped(limit) {
  return limit === "time" || limit === "memory" ? `Out of ${limit}` : "Gave up";
}
