// Loads the module that .ci/wasm has built, from the directory that KNOBEL_WASM names.

import { ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Session The exports of src/lib.rs and src/probes.rs.
 * @property {(request: string, timeLimit?: number) => string} run
 * @property {number} freeMemory
 * @property {(threads: number) => number} askForThreads
 * @property {(path: string) => void} askForWorkDirectory
 * @property {(path: string) => void} askForTableDirectory
 * @property {() => void} free
 */

/** @typedef {{ game: string, verb: string, position: string, [setting: string]: unknown }} Request */

ok(env.KNOBEL_WASM, "run these tests with .ci/wasm");
const bindings = await import(pathToFileURL(`${env.KNOBEL_WASM}/knobel_wasm.js`).href);
bindings.initSync({ module: readFileSync(`${env.KNOBEL_WASM}/knobel_wasm_bg.wasm`) });

/** A session, and what it has told its listener. */
class Client {
  /** @type {string[]} */
  progress = [];
  /** @type {string[]} */
  warnings = [];

  constructor(memoryLimit = 2 ** 31) {
    const hear = (/** @type {string} */ line) => {
      const { type, message } = JSON.parse(line);
      (type === "warning" ? this.warnings : this.progress).push(message);
    };
    // A host that keeps no table.
    const host = { hear, building() {}, built() {}, size() {}, write() {} };
    /** @type {Session} */
    this.session = new bindings.Session(memoryLimit, host);
  }

  /**
   * Each line of the answer.
   * @param {Request} request
   * @param {number} [timeLimit]
   * @returns {any[]}
   */
  lines(request, timeLimit) {
    const text = this.session.run(JSON.stringify(request), timeLimit).trimEnd();
    return text.split("\n").map((line) => JSON.parse(line));
  }

  /**
   * @param {string} game
   * @param {string} verb
   * @param {string} position
   * @param {Record<string, unknown>} [settings]
   * @param {number} [timeLimit]
   */
  ask(game, verb, position, settings, timeLimit) {
    return this.lines({ game, verb, position, ...settings }, timeLimit)[0];
  }

  /** The names of the tables that it has set out to build. */
  get builds() {
    return this.progress.flatMap((text) => /^building the table ([a-z0-9-]+)$/.exec(text)?.[1] ?? []);
  }
}

/**
 * A test with a session of its own, whose memory goes back to the module afterwards.
 * @param {string} name
 * @param {(client: Client) => void} body
 * @param {number} [memoryLimit]
 */
export function scenario(name, body, memoryLimit) {
  test(name, () => {
    const client = new Client(memoryLimit);
    body(client);
    client.session.free();
  });
}
