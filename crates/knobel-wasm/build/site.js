// `npm run site -- DIR`: the analysis board as static files.
//
//   index.html, manifest.webmanifest, service-worker.js    at addresses that never change
//   knobel-VERSION/                                        everything else, named by its contents

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { CRATE, command, licences, REPOSITORY, writeFiles } from "./files.js";
import { homeScreenLinks, icons, manifest } from "./home-screen.js";

/** @import { Files } from "./files.js" */

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";
/** Each file at the top names its version's folder, which is how a later build knows it for ours. */
const FOLDER = /\bknobel-[0-9a-f]{16}\b/;

/**
 * Writes the site over any that `directory` has, and leaves all other files alone.
 * @param {string} directory
 * @param {string} web The page's sources.
 * @returns {Promise<Files>}
 */
export async function writeSite(directory, web = join(REPOSITORY, "crates/knobel-cli/web")) {
  for (const name of ["index.html", "manifest.webmanifest", "service-worker.js"]) {
    const path = join(directory, name);
    if (existsSync(path) && !FOLDER.test(readFileSync(path, "utf8"))) {
      throw new Error(`${path} is not knobel's; move it, or choose another directory`);
    }
  }
  const files = await siteFiles(web);
  writeFiles(directory, files);
  for (const name of readdirSync(directory)) {
    const isOld = FOLDER.exec(name)?.[0] === name && !files.has(`${name}/main.js`);
    if (isOld) rmSync(join(directory, name), { recursive: true });
  }
  return files;
}

/**
 * @param {Files} files
 * @returns {number}
 */
export function gzippedBytes(files) {
  return [...files.values()].reduce((sum, contents) => sum + gzipSync(contents).length, 0);
}

/**
 * @param {string} web
 * @returns {Promise<Files>}
 */
async function siteFiles(web) {
  const [html, icon] = [readFileSync(join(web, "index.html"), "utf8"), readFileSync(join(web, "icon.svg"))];
  const assets = new Map([...(await bundle(web)), ["icon.svg", icon], ...icons(icon), ...licences()]);
  const version = createHash("sha256").update(html);
  for (const [path, contents] of assets) version.update(path + digest(contents));
  const folder = `knobel-${version.digest("hex").slice(0, 16)}`;
  const files = new Map([...assets].map(([path, contents]) => [`${folder}/${path}`, contents]));

  const page = pageOf(html, folder, [...assets.keys()]);
  const digests = Object.fromEntries([...files].map(([path, contents]) => [path, digest(contents)]));
  const site = `const SITE = ${JSON.stringify({ version: folder, page, digests }, null, 2)};\n\n`;
  // These come last, so that they never name a file that is not yet there.
  files.set("manifest.webmanifest", Buffer.from(manifest(folder)));
  files.set("index.html", Buffer.from(page));
  files.set("service-worker.js", Buffer.from(site + readFileSync(join(CRATE, "site/service-worker.js"))));
  return files;
}

/**
 * The page of `knobel serve`, with its files in `folder`.
 * @param {string} html
 * @param {string} folder
 * @param {string[]} paths Within the folder.
 * @returns {string}
 */
function pageOf(html, folder, paths) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    ...homeScreenLinks(folder),
    // The solver loads beside the page's own script, and not after it.
    `<script type="module" src="${folder}/start.js"></script>`,
    ...paths
      .filter((it) => it.startsWith("chunk-"))
      .map((it) => `<link rel="modulepreload" href="${folder}/${it}">`),
  ];
  return html
    .replace(/(?<=\b(?:href|src)=")[^"]+/g, (path) => (paths.includes(path) ? `${folder}/${path}` : path))
    .replace(/^( *)<title>/m, (title, indent) => head.map((line) => `${indent}${line}\n`).join("") + title);
}

/**
 * @param {Buffer} contents
 * @returns {string}
 */
function digest(contents) {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

await command(import.meta.url, async (directory) => {
  const files = await writeSite(directory);
  return `The site is in ${directory}: ${files.size} files, ${Math.round(gzippedBytes(files) / 1000)} kB gzipped`;
});
