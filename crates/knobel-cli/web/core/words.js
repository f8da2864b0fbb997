// Numbers and sentences for people.

/** @typedef {number | string | bigint} Whole */

/**
 * @param {Whole} number
 * @returns {string}
 */
export function grouped(number) {
  const digits = String(number);
  if (digits.length <= 24) return BigInt(number).toLocaleString("en");
  return `${digits[0]}.${digits.slice(1, 4)} × 10^${digits.length - 1}`;
}

/**
 * @param {Whole} number
 * @param {string} noun
 * @returns {string}
 */
export function counted(number, noun) {
  return `${grouped(number)} ${noun}${String(number) === "1" ? "" : "s"}`;
}

/**
 * @param {number} share From 0 to 1.
 * @returns {string}
 */
export function percent(share) {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A message from the server as a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}
