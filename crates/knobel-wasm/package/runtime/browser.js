// Workers in a browser. Bundlers recognise both `new URL` expressions as they are written here.

import { archive } from "./archive.js";

/** @import { Platform } from "./protocol.d.ts" */

const UNREACHABLE = "the solver could not be loaded";

/** @type {Platform} */
export const browser = {
  archive,

  async compile() {
    /** @type {(cause: unknown) => never} */
    const fail = (cause) => {
      if (cause instanceof WebAssembly.CompileError)
        throw new Error(`this browser cannot run the solver (${cause})`, { cause });
      throw new Error(`${UNREACHABLE}: is this device offline?`, { cause });
    };
    const response = await fetch(new URL("./knobel_wasm_bg.wasm", import.meta.url)).catch(fail);
    if (!response.ok) throw new Error(`${UNREACHABLE}: ${response.url} gave status ${response.status}`);
    // Not every host knows this type, and compiling while the rest arrives insists on it.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(response.body, { headers })).catch(fail);
  },

  start(hear) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    const message = `${UNREACHABLE}: this device is offline, or the host lacks browser-worker.js`;
    worker.onerror = () => hear({ type: "failed", message });
    return worker;
  },
};
