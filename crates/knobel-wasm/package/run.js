// `run`, on either platform. knobel.d.ts describes it.

import { Pool } from "./runtime/pool.js";

/** @import { Options, Request } from "./knobel.d.ts" */
/** @import { Note, Platform } from "./runtime/protocol.d.ts" */

const DEFAULT_MEMORY_LIMIT = 2 ** 30;
/** Half of what 32 bits can address. */
const MAX_MEMORY_LIMIT = 2 ** 31;

/**
 * @param {Platform} platform
 * @returns {(request: Request, options?: Options) => Promise<unknown>}
 */
export function runOn(platform) {
  const pool = new Pool(platform);
  return async (request, options = {}) => {
    const { signal, seconds, memoryLimit = DEFAULT_MEMORY_LIMIT, onProgress, ...unknown } = options;
    const [stranger] = Object.keys(unknown);
    check(request && typeof request === "object" && !Array.isArray(request), "a request is one object");
    check(!stranger, `"${stranger}" is not signal, seconds, memoryLimit or onProgress`);
    check(signal === undefined || signal instanceof AbortSignal, "signal is an AbortSignal");
    check(onProgress === undefined || typeof onProgress === "function", "onProgress is a function");
    check(
      seconds === undefined || (Number.isFinite(seconds) && seconds >= 0),
      "seconds is a number, 0 or more",
    );
    check(
      Number.isInteger(memoryLimit) && memoryLimit > 0 && memoryLimit <= MAX_MEMORY_LIMIT,
      `memoryLimit is a number of bytes from 1 to ${MAX_MEMORY_LIMIT}`,
    );

    let last = "";
    const hear = (/** @type {Note} */ { message }) => {
      if (!message || message === last) return;
      last = message;
      onProgress?.(message);
    };
    const call = { request: JSON.stringify(request, exactly), memoryLimit, seconds };
    const text = await pool.call(request.verb, { method: "run", ...call }, { signal, hear });
    const answers = text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    return answers.length === 1 ? answers[0] : answers;
  };
}

/**
 * JSON has no BigInt, writes NaN as null, a typed array as an object and a Set as an empty one, and
 * would pass on a number that has already lost digits.
 * @this {Record<string, unknown>}
 * @param {string} name
 * @param {unknown} value
 * @returns {unknown}
 */
function exactly(name, value) {
  // Not `value`, which a Buffer's `toJSON` has already changed.
  const given = this[name];
  check(
    !(given instanceof Map || given instanceof ArrayBuffer),
    `"${name}" must be text, a number or an array`,
  );
  if (given && typeof given === "object" && Symbol.iterator in given)
    return [.../** @type {Iterable<unknown>} */ (given)];
  check(!Number.isNaN(value), "the request holds NaN");
  if (typeof value === "number")
    check(Math.abs(value) <= Number.MAX_SAFE_INTEGER, `${value} is not exact; give a BigInt or a string`);
  return typeof value === "bigint" ? value.toString() : value;
}

/**
 * @param {unknown} holds
 * @param {string} message
 * @returns {void}
 */
function check(holds, message) {
  if (!holds) throw Object.assign(new TypeError(message), { kind: "input" });
}
