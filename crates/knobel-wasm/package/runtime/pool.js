// The module in workers. Checking a move has a worker to itself, so that it never waits for a search.

import { Job } from "./job.js";
import { Lane } from "./lane.js";
import { Tables } from "./tables.js";

/** @import { Caller } from "./job.js" */
/** @import { Call, Platform } from "./protocol.d.ts" */

/** As many as `knobel serve` lets run for long. */
const MAX_SEARCHES = 3;

export class Pool {
  #quick;
  #searches;

  /** @param {Platform} platform */
  constructor(platform) {
    /** @type {Promise<WebAssembly.Module> | undefined} */
    let compiled;
    const compile = () => {
      compiled ??= platform.compile().catch((error) => {
        compiled = undefined;
        throw error;
      });
      return compiled;
    };
    this.#quick = new Lane({ ...platform, compile }, new Tables(), 1);
    this.#searches = new Lane({ ...platform, compile }, new Tables(platform.archive), MAX_SEARCHES);
  }

  /**
   * Gets the module and a worker of each kind ready.
   * @returns {void}
   */
  warm() {
    this.#quick.warm();
    this.#searches.warm();
  }

  /**
   * @param {unknown} verb
   * @param {Call} call
   * @param {Caller} caller
   * @returns {Promise<string>} What the module's method returns.
   */
  async call(verb, call, caller = {}) {
    caller.signal?.throwIfAborted();
    const job = new Job(call, caller);
    (verb === "play" || call.method === "games" ? this.#quick : this.#searches).add(job);
    return job.result;
  }
}
