// Starts the server and a real Chromium, and gives each test a page that fails it on any console error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("install Chromium, or name it in CHROMIUM");
}

export async function start() {
  const cache = mkdtempSync(join(tmpdir(), "knobel-"));
  const server = spawn(
    process.env.KNOBEL ?? "target/debug/knobel",
    ["serve", "--port", "0", "--no-open", "--json"],
    {
      env: { ...process.env, KNOBEL_CACHE: cache },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  process.on("exit", () => server.kill());
  const { address } = JSON.parse((await once(server.stdout, "data"))[0]);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    address,
    async open(hash, options = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      page.setDefaultTimeout(30_000);
      page.errors = [];
      page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
      page.on("pageerror", (error) => page.errors.push(error.stack));
      page.on(
        "request",
        (request) => request.url().startsWith(address) || page.errors.push(`loaded ${request.url()}`),
      );
      await page.goto(`${address}#/${hash}`);
      await page.locator("h1").waitFor();
      return page;
    },
    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
      rmSync(cache, { recursive: true });
    },
  };
}

/** Returns `scenario(name, hash, body, options)`, which is a test on a fresh page. */
export function scenarios() {
  let site;
  before(async () => {
    site = await start();
  });
  after(() => site.stop());
  return (name, hash, body, options = { reducedMotion: "reduce" }) =>
    test(name, async () => {
      const page = await site.open(hash, options);
      try {
        await body(page, site);
        assert.deepEqual(page.errors, []);
      } finally {
        await page.close();
      }
    });
}

export async function assertAccessible(page) {
  await page.waitForFunction(
    () => !document.querySelector(".stale:not([inert] *)") && document.getAnimations().length === 0,
  );
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const field = (page, name) => new URLSearchParams(new URL(page.url()).hash.split("?")[1]).get(name);

export async function movesAre(page, moves) {
  await page.waitForFunction(
    (expected) => (new URLSearchParams(location.hash.split("?")[1]).get("moves") ?? "") === expected,
    moves,
  );
}

export async function keys(page, names) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

/** The middle of the nth of some shapes on the board that is played on. */
export async function spot(page, selector, nth = 0) {
  const { x, y, width, height } = await page.locator(`.board[tabindex] ${selector}`).nth(nth).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function tap(page, selector, nth) {
  await page.mouse.click(...(await spot(page, selector, nth)));
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}
