// What a pool and its workers say to each other, and what each needs of its platform.

/** A table's file, in a form that goes to a worker without being copied. */
export type TableFile = Blob | SharedArrayBuffer;

/** A method of the module's `Session`, and what it may spend. */
export type Call = {
  method: "run" | "reply" | "games";
  request: string;
  memoryLimit: number;
  seconds?: number;
};

/** `files` is sent only if it has changed. */
export type Order = { module: WebAssembly.Module } | { call: Call; files?: Map<string, TableFile> };

/** Progress or a warning. */
export type Note = { type: "progress" | "warning"; message: string };

export type Report =
  | Note
  | { type: "ready" }
  | { type: "reading" }
  | { type: "building"; name: string }
  | { type: "built" }
  | { type: "write"; name: string; file: TableFile }
  | { type: "remove"; name: string }
  /** `spareBytes` is the memory that the worker holds and no longer uses. */
  | { type: "done"; text: string; spareBytes: number }
  /** The library's own error, with the fields of an `ErrorInfo`. */
  | { type: "refused"; message: string; fields: object; spareBytes: number }
  /** The worker is of no more use. */
  | { type: "failed"; message: string };

export type Thread = { postMessage(order: Order): void; terminate(): void };

/** Where files outlive the page. Any call may fail. */
export type Archive = {
  /** The oldest first. */
  all(): Promise<[string, TableFile][]>;
  /** Gives the stored copy, which takes no memory. */
  put(name: string, file: TableFile): Promise<TableFile>;
  delete(name: string): Promise<unknown>;
};

export type Platform = {
  compile(): Promise<WebAssembly.Module>;
  start(hear: (report: Report) => void): Thread;
  archive?: Archive;
};

export type WorkerPlatform<File extends TableFile> = {
  post(report: Report): void;
  join(parts: [Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]): File;
  read(file: File, start: number, end: number): Uint8Array;
};
