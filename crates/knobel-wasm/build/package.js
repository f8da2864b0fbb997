// `npm run package -- DIR`: the npm tarball.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CRATE, command, licences, REPOSITORY, readFiles, writeFiles } from "./files.js";
import { moduleFiles } from "./module.js";

/**
 * @param {string} directory
 * @returns {string} The tarball's path.
 */
export function writePackage(directory) {
  const files = new Map([...readFiles(join(CRATE, "package")), ...licences()]);
  for (const [name, contents] of moduleFiles()) files.set(`runtime/${name}`, contents);
  files.set("answers.d.ts", readFileSync(join(REPOSITORY, "crates/knobel/answers.d.ts")));
  const version = /^version = "(.+)"/m.exec(readFileSync(join(REPOSITORY, "Cargo.toml"), "utf8"))?.[1];
  const { name, ...rest } = JSON.parse(String(files.get("package.json")));
  files.set("package.json", Buffer.from(`${JSON.stringify({ name, version, ...rest }, null, 2)}\n`));

  const unpacked = mkdtempSync(join(tmpdir(), "knobel-"));
  try {
    writeFiles(unpacked, files);
    mkdirSync(directory, { recursive: true });
    // npm is a script on some systems, so it is run as it runs itself.
    const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
    const [program = "", ...words] = [...npm, "pack", "--silent", "--pack-destination", directory];
    execFileSync(program, words, { cwd: unpacked });
    return join(directory, `${name}-${version}.tgz`);
  } finally {
    rmSync(unpacked, { recursive: true });
  }
}

await command(import.meta.url, async (directory) => writePackage(directory));
