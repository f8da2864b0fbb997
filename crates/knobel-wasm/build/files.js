// What the builds share: sets of files in memory, and their command line.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Map<string, Buffer>} Files Contents by relative path, with `/` between its parts. */

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const CRATE = join(REPOSITORY, "crates/knobel-wasm");

/**
 * The files under `directory`, in the order of their paths.
 * @param {string} directory
 * @param {string} prefix Put before each path.
 * @returns {Files}
 */
export function readFiles(directory, prefix = "") {
  const paths = readdirSync(directory, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(directory, path)).isFile());
  return new Map(files.map((it) => [prefix + it.replaceAll(sep, "/"), readFileSync(join(directory, it))]));
}

/**
 * @param {string} directory
 * @param {Files} files
 * @returns {void}
 */
export function writeFiles(directory, files) {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), contents);
  }
}

/** @returns {Files} */
export function licences() {
  return new Map(["LICENSE-APACHE", "LICENSE-MIT"].map((it) => [it, readFileSync(join(REPOSITORY, it))]));
}

/**
 * Runs `npm run NAME -- DIR`, if `url` is that of the script that Node was given.
 * @param {string} url
 * @param {(directory: string) => Promise<string>} build Returns what to tell the user.
 * @returns {Promise<void>}
 */
export async function command(url, build) {
  const [, script, directory, ...rest] = process.argv;
  if (script !== fileURLToPath(url)) return;
  try {
    if (!directory || directory.startsWith("-") || rest.length > 0) {
      throw new Error(`name one directory: npm run ${process.env.npm_lifecycle_event} -- DIR`);
    }
    // npm runs a script at the repository's root, wherever it was called.
    console.log(await build(resolve(process.env.INIT_CWD ?? "", directory)));
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
