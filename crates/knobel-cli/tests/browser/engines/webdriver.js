// Firefox and WebKit as the system has them, over plain WebDriver: Playwright drives only its own builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MILLISECONDS = 60_000;

/** Firefox would otherwise look for updates, portals and settings. MiniBrowser has no such services. */
const NO_BACKGROUND_NETWORK = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

export const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: NO_BACKGROUND_NETWORK } },
  },
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1400x1000x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: {},
    // Its driver opens only private sessions, whose storage takes no files.
    isPrivate: true,
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries `attempt` until it does not throw, and gives what it returns. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; ; await pause(25)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** A browser with a fresh profile. `send` takes a path within its WebDriver session. */
export async function launch({ command, capabilities }) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "knobel-"));
  const [program, ...parameters] = command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, parameters, {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  const exited = once(driver, "exit");
  const kill = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once("exit", kill);
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(home, { recursive: true, maxRetries: 10 });
  };
  try {
    await eventually(() => call("/status"));
    const session = await call("/session", { capabilities: { alwaysMatch: capabilities } });
    const send = (path, body, method) => call(`/session/${session.sessionId}${path}`, body, method);
    return {
      version: session.capabilities.browserVersion,
      send,
      /** Runs a function in the page. */
      run: (code, ...args) => send("/execute/sync", { script: `return (${code})(...arguments)`, args }),
      close: () => send("", undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
