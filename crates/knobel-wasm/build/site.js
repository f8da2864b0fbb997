// `npm run site -- DIR`: the analysis board as static files.
//
//   index.html, manifest.webmanifest, service-worker.js    at addresses that never change
//   knobel-VERSION/                                        everything else, named by its contents

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CRATE, command, licences, REPOSITORY, readFiles, writeFiles } from "./files.js";
import { homeScreenLinks, icons, manifest } from "./home-screen.js";
import { moduleFiles } from "./module.js";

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
  const files = siteFiles(web);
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
 * @returns {Files}
 */
function siteFiles(web) {
  const runtime = "wasm/package/runtime/";
  const sources = new Map([
    ...readFiles(web),
    ["transports/index.js", Buffer.from('export { transport } from "../wasm/site/transport.js";\n')],
    ...readFiles(join(CRATE, "site"), "wasm/site/"),
    ...readFiles(join(CRATE, "package/runtime"), runtime),
    ...new Map([...moduleFiles()].map(([name, contents]) => [runtime + name, contents])),
    ...icons(readFileSync(join(web, "icon.svg"))),
    ...licences(),
  ]);
  const version = createHash("sha256");
  for (const [path, contents] of sources) version.update(path + digest(contents));
  const folder = `knobel-${version.digest("hex").slice(0, 16)}`;

  const take = (/** @type {string} */ path) => {
    const contents = sources.get(path);
    sources.delete(path);
    return String(contents);
  };
  const [html, serviceWorker] = [take("index.html"), take("wasm/site/service-worker.js")];
  const isWanted = (/** @type {string} */ path) => !/\.d\.ts$|tsconfig|^transports\/http/.test(path);
  const paths = [...sources.keys()].filter(isWanted);
  /** @type {Files} */
  const files = new Map(
    [...sources].filter(([it]) => isWanted(it)).map(([it, all]) => [`${folder}/${it}`, all]),
  );

  const page = pageOf(html, folder, paths);
  const digests = Object.fromEntries([...files].map(([path, contents]) => [path, digest(contents)]));
  const site = `const SITE = ${JSON.stringify({ version: folder, page, digests }, null, 2)};\n\n`;
  // These come last, so that they never name a file that is not yet there.
  files.set("manifest.webmanifest", Buffer.from(manifest(folder)));
  files.set("index.html", Buffer.from(page));
  files.set("service-worker.js", Buffer.from(site + serviceWorker));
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
  // Asked for at once, and not one level of imports after another.
  const modules = paths.filter(
    (path) => path.endsWith(".js") && !/\/(browser-worker|serve|knobel_wasm)\.js$/.test(path),
  );
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    ...homeScreenLinks(folder),
    `<script type="module" src="${folder}/wasm/site/start.js"></script>`,
    ...modules.map((path) => `<link rel="modulepreload" href="${folder}/${path}">`),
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
