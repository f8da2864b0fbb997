// The inside of a worker: the module, and one call after another.

import init, { Session } from "./knobel_wasm.js";
import { sizeOf } from "./tables.js";

/** @import { Host } from "./knobel_wasm.js" */
/** @import { Call, Order, Report, TableFile, WorkerPlatform } from "./protocol.d.ts" */

/** Some searches report far more often than anybody can read. */
const MAX_NOTES_AT_ONCE = 20;
const BURST_MILLISECONDS = 100;

/**
 * @template {TableFile} File
 * @param {WorkerPlatform<File>} platform
 * @returns {(order: Order) => Promise<void>} The handler of the pool's messages.
 */
export function serve({ post, join, read }) {
  /** @type {Map<string, TableFile>} */
  let files = new Map();
  /** @type {WebAssembly.Memory} */
  let memory;
  /** @type {{session: Session, memoryLimit: number} | undefined} */
  let open;
  let burst = { began: 0, notes: 0 };

  /** @type {Host} */
  const host = {
    hear(line) {
      const [note, now] = [JSON.parse(line), performance.now()];
      if (now - burst.began > BURST_MILLISECONDS) burst = { began: now, notes: 0 };
      burst.notes += 1;
      if (note.type === "warning" || burst.notes <= MAX_NOTES_AT_ONCE) post(note);
    },
    building: (name) => post({ type: "building", name }),
    built: () => post({ type: "built" }),
    size(name) {
      const file = files.get(name);
      return file && sizeOf(file);
    },
    read(name, start, end) {
      post({ type: "reading" });
      return read(/** @type {File} */ (files.get(name)), start, end);
    },
    write(name, front, data) {
      const file = join([front, data]);
      files.set(name, file);
      post({ type: "write", name, file });
    },
    remove(name) {
      files.delete(name);
      post({ type: "remove", name });
    },
  };

  /**
   * @param {Call} call
   * @returns {Report}
   */
  function answer({ method, request, memoryLimit, seconds }) {
    if (open?.memoryLimit !== memoryLimit) {
      open?.session.free();
      open = { session: new Session(memoryLimit, host), memoryLimit };
    }
    const { session } = open;
    const spare = () => memory.buffer.byteLength - (memoryLimit - session.freeMemory);
    try {
      return { type: "done", text: session[method](request, seconds), spareBytes: spare() };
    } catch (error) {
      if (!(error instanceof Error && "kind" in error)) throw error;
      return { type: "refused", message: error.message, fields: { ...error }, spareBytes: spare() };
    }
  }

  return async (order) => {
    try {
      if ("module" in order) {
        ({ memory } = await init({ module_or_path: order.module }));
        post({ type: "ready" });
      } else {
        files = order.files ?? files;
        post(answer(order.call));
      }
    } catch (error) {
      post({ type: "failed", message: `the solver broke off, perhaps for want of memory (${error})` });
    }
  };
}
