// The page's transport on the static site: the library as WebAssembly, in workers.

import { browser } from "../package/runtime/browser.js";
import { Pool } from "../package/runtime/pool.js";

/** @import { Transport } from "../../knobel-cli/web/transports/index.js" */

/** For each search. A phone ends a page that takes much more, and says nothing. */
const memoryLimit = 256 * 2 ** 20;

const pool = new Pool(browser);
pool.warm();

/** @type {Transport} */
export const transport = {
  games: async () => JSON.parse(await pool.call(undefined, { method: "games", request: "", memoryLimit })),

  async send(request, { signal, seconds, hear }) {
    const call = { request: JSON.stringify(request), memoryLimit, seconds: seconds || undefined };
    return JSON.parse(await pool.call(request.verb, { method: "reply", ...call }, { signal, hear }));
  },
};
