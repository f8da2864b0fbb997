// Workers in a browser. Bundlers recognise both `new URL` expressions as they are written here.

import { archive } from "./archive.js";

/** @import { Platform } from "./protocol.d.ts" */

const UNREACHABLE = "the solver could not be loaded: is this device offline?";

/** @type {Platform} */
export const browser = {
  archive,

  async compile() {
    try {
      const response = await fetch(new URL("./knobel_wasm_bg.wasm", import.meta.url));
      if (!response.ok) throw new Error(`status ${response.status}`);
      // Not every host knows this type, and compiling while the rest arrives insists on it.
      const headers = { "Content-Type": "application/wasm" };
      return await WebAssembly.compileStreaming(new Response(response.body, { headers }));
    } catch (cause) {
      const isRefused = cause instanceof WebAssembly.CompileError;
      throw new Error(isRefused ? `this browser cannot run the solver (${cause})` : UNREACHABLE, { cause });
    }
  },

  start(hear) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ type: "failed", message: UNREACHABLE });
    return worker;
  },
};
