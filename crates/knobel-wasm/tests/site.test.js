// What only the static site has to do. The page's own tests run against it too.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inPage, scenarios, sees } from "../../knobel-cli/tests/browser/harness.js";
import { REPOSITORY } from "../build/files.js";
import { gzippedBytes, writeSite } from "../build/site.js";

const scenario = scenarios("worker");

const ENGLISH = { game: "peg", position: "english" };
/** Its analysis builds a table of its own, in no time. */
const TRIANGLE = { game: "peg", position: "triangle6", vacate: "a1" };
const ENDLESS = { game: "tiles", position: [0, ...Array.from({ length: 80 }, (_, at) => 80 - at)].join(" ") };

const analyse = (page, question) =>
  inPage(page, async (ask, it) => (await ask("analyze", it)).answer, question);
const builds = (page) => page.evaluate(() => window.spied.reports.filter((it) => it === "write").length);
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The stored files, after `change` has been made to the bytes of each. */
function stored(page, change) {
  const run = async (change) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("knobel"));
    const store = () => database.transaction("tables", "readwrite").objectStore("tables");
    const files = await done(store().getAll());
    for (const file of change ? files : []) {
      const bytes = change(new Uint8Array(await file.arrayBuffer()));
      await done(store().put(new File([bytes], file.name), file.name));
    }
    database.close();
    return files.map(({ name }) => name);
  };
  return page.evaluate(`(${run})(${change})`);
}

async function until(condition) {
  for (let tries = 0; !(await condition()); tries += 1) {
    assert.ok(tries < 600, `never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

test("the site is under 1.5 MB gzipped, and replaces only its own files", async (context) => {
  const directory = mkdtempSync(join(tmpdir(), "knobel-"));
  context.after(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, "index.html"), "mine");
  await assert.rejects(writeSite(directory), /index.html is not knobel's/);
  assert.deepEqual(readdirSync(directory), ["index.html"]);

  rmSync(join(directory, "index.html"));
  for (const name of ["CNAME", "knobel-notes"]) writeFileSync(join(directory, name), "mine");
  const bytes = gzippedBytes(await writeSite(directory));
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes < 1_500_000, `${bytes} bytes`);
  const first = readdirSync(directory);
  await writeVersion(directory, "two");
  const gone = first.filter((name) => !existsSync(join(directory, name)));
  assert.match(gone.join(), /^knobel-[0-9a-f]{16}$/);
  assert.equal(readdirSync(directory).length, first.length);
});

/** Writes a site whose page and script both say `word`. */
async function writeVersion(directory, word) {
  const web = mkdtempSync(join(tmpdir(), "knobel-"));
  cpSync(join(REPOSITORY, "crates/knobel-cli/web"), web, { recursive: true });
  const edit = (name, change) =>
    writeFileSync(join(web, name), change(readFileSync(join(web, name), "utf8")));
  edit("index.html", (text) => text.replace("<html", `<html data-page="${word}"`));
  edit("main.js", (text) => `${text}\ndocument.documentElement.dataset.script = "${word}";`);
  await writeSite(directory, web);
  rmSync(web, { recursive: true });
}

scenario("after one visit to the home page, a link to any game opens offline", "", async (page, site) => {
  await site.away();
  await page.goto("about:blank");
  await page.goto(`${site.address}index.html?from=home#/hanoi?position=3`);
  await sees(page, "7 moves");
  const outside = site.served.filter((path) => !path.startsWith("/games/knobel/"));
  assert.deepEqual(outside, []);
});

scenario("the browser can install it", "", async (page) => {
  await controlled(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const apple = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }]) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

scenario("its policy lets no script into the page", "", async (page) => {
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  assert.equal(await page.evaluate(() => window.ran), undefined);
  await until(() => page.errors.length > 0);
  assert.match(page.errors.pop(), /Content Security Policy/);
});

scenario("a new version takes over whole, and leaves a neighbour's caches alone", "", async (page, site) => {
  await controlled(page);
  const [own, neighbour] = [`${site.address}own/`, `${site.address}own/next/`];
  const directory = join(site.directory, "own");
  const versions = () => page.evaluate(() => ({ ...document.documentElement.dataset }));
  const isAt = async (word) => {
    await page.locator("h1").waitFor();
    const { page: html, script } = await versions();
    assert.deepEqual([html, script], [word, word]);
  };
  const visit = async (address) => {
    await page.goto(address);
    const script = `${address}service-worker.js`;
    await page.waitForFunction((it) => navigator.serviceWorker.controller?.scriptURL === it, script);
  };
  /** Returns the state that the new service worker ends in. */
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      const isOver = () => ["activated", "redundant"].includes(installing.state);
      while (!isOver()) await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
  await writeVersion(directory, "one");
  await writeVersion(join(directory, "next"), "neighbour");
  await visit(neighbour);
  await visit(own);

  await writeVersion(directory, "half");
  const folder = readdirSync(directory).find((name) => name.startsWith("knobel-"));
  writeFileSync(join(directory, folder, "core/api.js"), "// cut short");
  assert.equal(await update(), "redundant");
  page.errors.length = 0;

  let open = "one";
  for (const word of ["two", "three"]) {
    await writeVersion(directory, word);
    assert.equal(await update(), "activated");
    // The host no longer has the files of the open page, which needs another worker.
    const twice = (ask, it) => Promise.all([1, 2].map(() => ask("solve", it, { seconds: 0.3 })));
    assert.equal((await inPage(page, twice, ENDLESS))[1].answer.limit, "time");
    await isAt(open);
    await page.reload();
    await isAt(word);
    open = word;
  }
  const caches = await page.evaluate(() => window.caches.keys());
  assert.equal(caches.filter((name) => name.includes(`${own} `)).length, 2);
  await site.away();
  await page.goto(neighbour);
  await isAt("neighbour");
});

scenario("a table is kept for the next visit, and rebuilt if it is damaged", "", async (page) => {
  const right = await analyse(page, TRIANGLE);
  const tables = await builds(page);
  assert.ok(tables > 0);
  const revisit = async (change) => {
    await until(async () => (await stored(page)).length === tables);
    await stored(page, change);
    await page.reload();
    assert.deepEqual(await analyse(page, TRIANGLE), right);
    return builds(page);
  };
  assert.equal(await revisit(), 0);
  assert.equal(await revisit((bytes) => bytes.fill(0, 8192)), tables);
  assert.equal(await revisit((bytes) => bytes.subarray(0, 5000)), tables);
  assert.equal(await revisit(), 0);
});

const forbidStorage = () => {
  const forbid = () => {
    throw new DOMException("forbidden", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: forbid });
  delete Navigator.prototype.serviceWorker;
};

scenario(
  "without storage it works, and ending a worker loses no table",
  "",
  async (page, site) => {
    const right = await analyse(page, TRIANGLE);
    const tables = await builds(page);
    const cancelled = (ask, it) => {
      const controller = new AbortController();
      const asking = { signal: controller.signal, onProgress: (doing) => doing && controller.abort() };
      return ask("solve", it, asking).catch(({ name }) => name);
    };
    assert.equal(await inPage(page, cancelled, ENDLESS), "AbortError");
    await until(async () => (await site.running(page)) === 0);
    assert.deepEqual(await analyse(page, TRIANGLE), right);
    assert.equal(await builds(page), tables);
    assert.ok(await page.evaluate(() => window.spied.reports.includes("reading")));
  },
  { before: (page) => page.addInitScript(forbidStorage) },
);

scenario("neither a move nor a short search waits for long searches", "", async (page, site) => {
  const body = async (ask, endless) => {
    const controller = new AbortController();
    const begin = () =>
      new Promise((resolve) => {
        const onProgress = (doing) => doing && resolve();
        ask("solve", endless, { signal: controller.signal, onProgress }).catch(() => {});
      });
    await Promise.all([begin(), begin()]);
    const solved = await ask("solve", { game: "hanoi", position: "3" });
    await Promise.all([begin(), begin()]);
    const played = await ask("play", { game: "hanoi", position: "3", after: ["A-C"] });
    controller.abort();
    return [solved.answer.length, played.answer.reached];
  };
  assert.deepEqual(await inPage(page, body, ENDLESS), ["7", "CAA"]);
  await until(async () => (await site.running(page)) === 0);
});

scenario("a table is built once, however many requests are given up meanwhile", "", async (page) => {
  const body = async (ask, question) => {
    const { reports } = window.spied;
    const begun = () => reports.includes("building");
    const controller = new AbortController();
    ask("analyze", question, { signal: controller.signal }).catch(() => {});
    while (!begun()) await new Promise((resolve) => setTimeout(resolve, 5));
    controller.abort();
    // It would be asked for for ever, if each request began the table anew.
    while (!reports.includes("write")) {
      await ask("analyze", question, { signal: AbortSignal.timeout(150) }).catch(() => {});
    }
    const both = await Promise.all([ask("analyze", question), ask("hint", question)]);
    return both.map(({ answer }) => answer.status);
  };
  assert.deepEqual(await inPage(page, body, ENGLISH), ["solved", "solved"]);
  assert.equal(await builds(page), 1);
});

scenario("work that is too large for a phone says so", "", async (page) => {
  // Its table alone would take 1 GiB.
  const question = { game: "peg", position: "french", vacate: "c1" };
  const { answer, presentation } = await inPage(page, (ask, it) => ask("count", it), question);
  assert.deepEqual([answer.status, answer.limit], ["unknown", "memory"]);
  assert.doesNotMatch(JSON.stringify(presentation.notes), /--|`/);
  assert.equal((await analyse(page, TRIANGLE)).status, "solved");
});

scenario(
  "a solver that could not be loaded is tried again",
  "",
  async (page) => {
    const ask = (ask) =>
      ask("solve", { game: "hanoi", position: "3" }).then(
        ({ answer }) => answer.length,
        ({ message }) => message,
      );
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    assert.match(await inPage(page, ask), /could not be loaded/);
    await page.unrouteAll();
    assert.equal(await inPage(page, ask), "7");
    assert.ok(page.errors.splice(0).every((error) => error.includes("net::ERR_FAILED")));
  },
  { serviceWorkers: "block" },
);
