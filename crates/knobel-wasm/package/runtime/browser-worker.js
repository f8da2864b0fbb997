// A worker in a browser. A table's file is a Blob.

import { serve } from "./serve.js";

/** @type {{readAsArrayBuffer: (blob: Blob) => ArrayBuffer}} */
// @ts-expect-error: the typings are those of a window.
const reader = new FileReaderSync();

const obey = serve({
  post: (report) => postMessage(report),
  join: (parts) => new Blob(parts),
  read: (file, start, end) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end))),
});
addEventListener("message", ({ data }) => obey(data));
