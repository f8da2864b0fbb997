// Times the page on both transports, each in a new browser, and prints the milliseconds as JSON.
// Usage: KNOBEL=target/release/knobel npm run latency -- [FILE of 15-puzzles, one on a line]
// `cargo bench --bench speed -- board-latency` runs it, and sets the native times beside these.

import { readFileSync } from "node:fs";
import { readFiles } from "../../../knobel-wasm/build/files.js";
import { gzippedBytes } from "../../../knobel-wasm/build/site.js";
import { inPage, start } from "./harness.js";

/** A person's browser is up and idle before the work. */
const IDLE_MILLISECONDS = 2000;

/** Runs before the page's own scripts. */
function watch() {
  window.painted = async (isThere) => {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => isThere() && resolve(observer.disconnect()));
      observer.observe(document, { childList: true, subtree: true, attributes: true });
    });
    await new Promise(requestAnimationFrame);
    // A task after the frame's callbacks runs once that frame is painted.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  window.firstAnalysis = window.painted(() => document.querySelector(".verdict"));
  window.withTable = window.painted(
    () => document.querySelector(".verdict") && !document.querySelector('.query[data-state="waiting"]'),
  );
}

async function playOneGame({ turns, pause }) {
  const times = [];
  for (let turn = 0; turn < turns && document.querySelector(".option"); turn += 1) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const options = document.querySelectorAll(".option");
    const before = document.querySelector(".verdict");
    const began = performance.now();
    const analysed = window.painted(() => ![before, null].includes(document.querySelector(".verdict")));
    // Winning jumps at first, then the worst, so that lost positions and their mistake are timed too.
    options[turn < 16 ? 0 : options.length - 1].click();
    times.push((await analysed) - began);
  }
  return times;
}

async function solveAll(ask, positions) {
  const began = performance.now();
  for (const position of positions) {
    const { answer } = await ask("solve", { game: "tiles", position });
    if (!answer.optimal) throw new Error(`no shortest solution of ${position}`);
  }
  return performance.now() - began;
}

const figures = {};
for (const transport of ["http", "worker"]) {
  const site = await start(transport);
  const before = (page) => page.addInitScript(watch).then(() => page.waitForTimeout(IDLE_MILLISECONDS));
  const page = await site.open("peg?position=english", { before });
  const [first, table] = await page.evaluate(() => Promise.all([window.firstAnalysis, window.withTable]));
  const moves = await page.evaluate(playOneGame, { turns: 31, pause: 500 });
  figures[transport] = { first, table, moves, early: [] };
  await page.reload();
  figures[transport].again = await page.evaluate(() => window.firstAnalysis);
  await page.close();
  if (transport === "worker") {
    figures.bytes = gzippedBytes(readFiles(site.directory));
    // Somebody who does not wait for the table. A new page of the site has none; the server keeps its own.
    const eager = await site.open("peg?position=english", { before });
    await eager.evaluate(() => window.firstAnalysis);
    figures.worker.early = await eager.evaluate(playOneGame, { turns: 1, pause: 0 });
  }
  await site.stop();
}
if (process.argv[2]) {
  const site = await start("worker");
  const home = await site.open("");
  await home.waitForFunction(() => navigator.serviceWorker.controller);
  await home.waitForTimeout(IDLE_MILLISECONDS);
  const positions = readFileSync(process.argv[2], "utf8").trim().split("\n");
  figures.worker.puzzles = await inPage(home, solveAll, positions);
  await site.stop();
}
console.log(JSON.stringify(figures, (_, it) => (typeof it === "number" ? Math.round(it) : it)));
