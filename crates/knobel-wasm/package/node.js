// The package in Node.js.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { runOn } from "./run.js";

export const run = runOn({
  async compile() {
    return WebAssembly.compile(await readFile(new URL("./runtime/knobel_wasm_bg.wasm", import.meta.url)));
  },

  start(hear) {
    // Some of the program's own flags, such as --input-type, would stop a worker from starting.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", hear);
    worker.on("error", ({ message }) => hear({ type: "failed", message }));
    worker.unref();
    return worker;
  },
});
