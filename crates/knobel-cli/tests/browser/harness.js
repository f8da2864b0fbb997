// Starts the server and a real Chromium, and gives each test a page that fails it on any console error.
// KNOBEL_TRANSPORT=worker takes the static site in place of `knobel serve`.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "./servers.js";

function findChromium() {
  // The shell opens a page much sooner, since it builds no window around it.
  const found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("install Chromium, or name it in CHROMIUM");
}

export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });

/** Runs in the page, and notes what it sends by either transport, and which workers are at work. */
function spy() {
  const seen = { requests: [], reports: [], busy: new Set() };
  const { fetch, Worker } = window;
  window.spied = seen;
  window.fetch = (url, options) => {
    if (options?.body) seen.requests.push(JSON.parse(options.body));
    return fetch(url, options);
  };
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data: { type } }) => {
        if (type !== "progress") seen.reports.push(type);
        if (["done", "refused", "failed"].includes(type)) seen.busy.delete(this);
      });
    }
    postMessage(order) {
      if (order.call) seen.busy.add(this);
      if (order.call?.request) seen.requests.push(JSON.parse(order.call.request));
      super.postMessage(order);
    }
    terminate() {
      seen.busy.delete(this);
      super.terminate();
    }
  };
}

/** The requests that a page has sent since it was loaded. */
export const requests = (page) => page.evaluate(() => window.spied.requests);

/** Runs `body(ask, argument)` in the page, with the page's own `ask`. */
export function inPage(page, body, argument) {
  const api = `import(new URL("core/api.js", document.querySelector("script[src$='/main.js']").src))`;
  return page.evaluate(`${api}.then(({ ask }) => (${body})(ask, ${JSON.stringify(argument)}))`);
}

/** The server of `serve`, with `open(hash, options)` for a page in a fresh profile. */
export async function start(transport) {
  const server = await serve(transport);
  const browser = await launch();
  const { address } = server;
  let wasAway = false;
  return {
    ...server,
    browser,
    async open(hash, { before, ...options } = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      wasAway = false;
      page.setDefaultTimeout(30_000);
      page.errors = [];
      page.on("console", (message) => {
        const isExpected = wasAway && message.text().includes("net::ERR_");
        if (message.type() === "error" && !isExpected) page.errors.push(message.text());
      });
      page.on("pageerror", (error) => page.errors.push(error.stack));
      page.on(
        "request",
        (request) => request.url().startsWith(address) || page.errors.push(`loaded ${request.url()}`),
      );
      await page.addInitScript(spy);
      await before?.(page);
      await page.goto(`${address}#/${hash}`);
      await page.locator("h1").first().waitFor();
      return page;
    },
    /** Requests fail until `back()` over HTTP. The static site is first let settle, and goes on working. */
    async away() {
      const pages = server.transport === "worker" ? browser.contexts().flatMap((it) => it.pages()) : [];
      for (const page of pages) await page.waitForFunction(() => navigator.serviceWorker.controller);
      wasAway = true;
      await server.away();
    },
    /** How many requests are being worked on. */
    async running(page) {
      if (server.transport === "worker") return page.evaluate(() => window.spied.busy.size);
      return (await (await fetch(`${address}api/status`)).json()).running;
    },
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}

/** Returns `scenario(name, hash, body, options)`, which is a test on a fresh page. */
export function scenarios(transport) {
  let site;
  before(async () => {
    site = await start(transport);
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
        await site.back();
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

/** Waits until the page waits for nothing, and its address is written. */
export const settled = (page) =>
  page.waitForFunction(
    () => !document.documentElement.hasAttribute("data-busy") && document.querySelector("h1"),
    null,
    { polling: 5 },
  );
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
