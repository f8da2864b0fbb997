// A worker in Node.js. A table's file is in shared memory.

import { parentPort } from "node:worker_threads";
import { serve } from "./runtime/serve.js";

const obey = serve({
  post: (report) => parentPort?.postMessage(report),
  join([front, data]) {
    const bytes = new Uint8Array(new SharedArrayBuffer(front.length + data.length));
    bytes.set(front);
    bytes.set(data, front.length);
    return bytes.buffer;
  },
  read: (file, start, end) => new Uint8Array(file, start, end - start),
});
parentPort?.on("message", obey);
