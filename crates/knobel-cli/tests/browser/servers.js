// What a browser test's page comes from: `knobel serve`, or a static host with the site on it.
// Either can go away, and come back on the same port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

export const TRANSPORT = process.env.KNOBEL_TRANSPORT ?? "http";

/** Like many a host, this one does not know `.wasm` or `.webmanifest`. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Serves the files under `root`. `served` lists the paths that were asked for. */
export async function staticHost(root) {
  const served = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    served.push(path);
    const body = await readFile(join(root, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    address: `http://127.0.0.1:${port}/`,
    served,
    async away() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
    back: async () => server.listening || once(server.listen(port, "127.0.0.1"), "listening"),
  };
}

async function site(folder) {
  const { writeSite } = await import("../../../knobel-wasm/build/site.js");
  const directory = join(folder, "games/knobel");
  await writeSite(directory);
  const host = await staticHost(folder);
  return { ...host, address: `${host.address}games/knobel/`, directory };
}

async function knobelServe(cache) {
  let server;
  process.on("exit", () => server?.kill());
  const listen = async (port) => {
    const program = process.env.KNOBEL ?? "target/debug/knobel";
    server = spawn(program, ["serve", "--port", port, "--no-open", "--json"], {
      env: { ...process.env, KNOBEL_CACHE: cache },
      stdio: ["ignore", "pipe", "inherit"],
    });
    return JSON.parse((await once(server.stdout, "data"))[0]).address;
  };
  const address = await listen("0");
  return {
    address,
    async away() {
      if (server?.kill("SIGKILL")) await once(server, "exit");
      server = undefined;
    },
    back: async () => server ?? listen(new URL(address).port),
  };
}

/** Returns `{transport, address, away, back, stop}`. */
export async function serve(transport = TRANSPORT) {
  const start = { http: knobelServe, worker: site }[transport];
  if (!start) throw new Error(`KNOBEL_TRANSPORT is http or worker, not "${transport}"`);
  const folder = mkdtempSync(join(tmpdir(), "knobel-"));
  const server = await start(folder);
  return {
    ...server,
    transport,
    async stop() {
      await server.away();
      rmSync(folder, { recursive: true });
    },
  };
}
