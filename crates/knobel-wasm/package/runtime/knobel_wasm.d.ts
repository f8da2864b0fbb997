// What wasm-bindgen makes of src/lib.rs. The build puts that script and its module here.

/** src/host.rs has the other side. */
export interface Host {
  /** Progress or a warning, as a line of JSON. */
  hear(line: string): void;
  building(name: string): void;
  built(): void;
  size(name: string): number | undefined;
  read(name: string, start: number, end: number): Uint8Array;
  /** Both parts are views of the module's memory, good only during the call. */
  write(name: string, front: Uint8Array<ArrayBuffer>, data: Uint8Array<ArrayBuffer>): void;
  remove(name: string): void;
}

export class Session {
  constructor(memoryLimit: number, host: Host);
  readonly freeMemory: number;
  run(request: string, seconds?: number): string;
  reply(request: string, seconds?: number): string;
  games(): string;
  free(): void;
}

export default function init(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;
