// The site's scripts, styles and module. This is where the page gets its workers for a transport.

import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { CRATE } from "./files.js";
import { MODULE, moduleFiles, SCRIPT } from "./module.js";

/** @import { Plugin } from "esbuild" */
/** @import { Files } from "./files.js" */

/**
 * @param {string} web The page's sources.
 * @returns {Promise<Files>}
 */
export async function bundle(web) {
  const module = moduleFiles();
  /** @type {Plugin} */
  const plugin = {
    name: "site",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\/transports\/index\.js$/ }, () => ({ path: join(CRATE, "site/transport.js") }));
      onResolve({ filter: /\/knobel_wasm\.js$/ }, () => ({ path: SCRIPT, namespace: "module" }));
      onLoad({ filter: /./, namespace: "module" }, () => ({ contents: module.get(SCRIPT) }));
    },
  };
  const styles = readdirSync(join(web, "styles")).map((name) => `styles/${name}`);
  // With `api.js` to import, a test or a benchmark can ask what the page would.
  const own = ["main.js", "core/api.js", ...styles].map((it) => [it.replace(/\.\w+$/, ""), join(web, it)]);
  const entryPoints = {
    ...Object.fromEntries(own),
    start: join(CRATE, "site/start.js"),
    "browser-worker": join(CRATE, "package/runtime/browser-worker.js"),
  };
  const { outputFiles } = await build({
    entryPoints,
    plugins: [plugin],
    bundle: true,
    splitting: true,
    format: "esm",
    // Names are kept, for the sake of stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    outdir: CRATE,
    write: false,
    logLevel: "silent",
  });
  /** @type {Files} */
  const files = new Map([...module].filter(([name]) => name === MODULE));
  for (const { path, contents } of outputFiles) {
    files.set(relative(CRATE, path).replaceAll(sep, "/"), Buffer.from(contents));
  }
  return files;
}
