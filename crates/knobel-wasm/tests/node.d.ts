// The little of Node that these tests use. Its full typings would declare globals that the page,
// which is checked in the same run, must not see.

declare module "node:assert/strict" {
  export function ok(value: unknown, message?: string): asserts value;
  export function equal(actual: unknown, expected: unknown): void;
  export function deepEqual(actual: unknown, expected: unknown): void;
  export function notDeepEqual(actual: unknown, expected: unknown): void;
  export function match(text: string, pattern: RegExp): void;
  export function throws(action: () => unknown, pattern: RegExp): void;
}

declare module "node:fs" {
  export function readFileSync(path: string | URL): Uint8Array;
  export function readFileSync(path: string | URL, encoding: "utf8"): string;
}

declare module "node:process" {
  export const env: Record<string, string | undefined>;
}

declare module "node:test" {
  export function test(name: string, body: () => void): void;
}

declare module "node:url" {
  export function pathToFileURL(path: string): URL;
}
