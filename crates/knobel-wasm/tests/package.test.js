// The npm package, installed from its tarball outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch } from "../../knobel-cli/tests/browser/harness.js";
import { staticHost } from "../../knobel-cli/tests/browser/servers.js";
import { REPOSITORY } from "../build/files.js";
import { writePackage } from "../build/package.js";

const project = mkdtempSync(join(tmpdir(), "knobel-"));
const write = (name, text) => writeFileSync(join(project, name), text);
const inProject = { cwd: project, encoding: "utf8", timeout: 120_000 };
/** Runs a script, which must end by itself. */
const node = (script) => execFileSync(process.execPath, ["--input-type=module", "-e", script], inProject);

before(() => {
  write("package.json", '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--no-audit", writePackage(project)], inProject);
});
after(() => rmSync(project, { recursive: true }));

/** What a user does, on either platform. */
async function tour(run) {
  const endless = {
    game: "tiles",
    verb: "solve",
    position: [0, ...Array(80).keys()].map((it, at) => at && 80 - it),
  };
  const failure = (answer) =>
    answer.catch((error) => [error instanceof Error, error.kind, error.place ?? null]);
  const controller = new AbortController();
  // Progress is heard on the caller's thread, so that cannot be blocked.
  const cancelled = run(endless, { signal: controller.signal, onProgress: () => controller.abort() }).catch(
    ({ name }) => name,
  );
  const triangle = { game: "peg", verb: "analyze", position: "triangle6", vacate: "a1" };
  const analysed = JSON.stringify(await run(triangle));
  return {
    cancelled: await cancelled,
    timed: (await run(endless, { seconds: 0.1 })).limit,
    large: (await run({ game: "tiles", verb: "census", position: "4x4" }, { memoryLimit: 2 ** 24 })).limit,
    sameFromTheKeptTable: JSON.stringify(await run(triangle)) === analysed,
    hint: (await run({ game: "nim", verb: "hint", position: [3, 4, 5] })).move,
    far: (await run({ game: "hanoi", verb: "solve", position: 100, skip: 10n ** 20n + 1n, take: 1 })).moves,
    drawn: (await run({ game: "tiles", verb: "random", position: "3x3", count: 3 })).length,
    twice: await failure(run({ game: "tiles", verb: "solve", position: "1 2 3/4 5 5/7 8 0" })),
    inexact: await failure(run({ game: "nim", verb: "solve", position: [2 ** 60] })),
    chess: await failure(run({ game: "chess", verb: "solve" })),
    nothing: await failure(run()),
    misspelt: await failure(run(triangle, { second: 1 })),
    typed: (await run({ game: "tiles", verb: "solve", position: Uint8Array.of(8, 1, 3, 4, 0, 2, 7, 6, 5) }))
      .length,
    map: await failure(run({ game: "nim", verb: "solve", position: new Map([[3, 4]]) })),
    notANumber: await failure(run({ game: "nim", verb: "solve", position: [3, Number.NaN] })),
    noSignal: await failure(run(triangle, { signal: controller })),
    thrown: await run(endless, { onProgress: (doing) => doing.missing() }).catch(({ name }) => name),
  };
}

const REFUSED = [true, "input", null];
const TOUR = {
  cancelled: "AbortError",
  timed: "time",
  large: "memory",
  sameFromTheKeptTable: true,
  hint: "1:2",
  far: ["C-B"],
  drawn: 3,
  twice: [true, "input", { row: 2, column: 2 }],
  inexact: REFUSED,
  chess: REFUSED,
  nothing: REFUSED,
  misspelt: REFUSED,
  typed: 14,
  map: REFUSED,
  notANumber: REFUSED,
  noSignal: REFUSED,
  thrown: "TypeError",
};

test("in Node.js, which then exits", () => {
  const printed = node(`import { run } from "knobel"; console.log(JSON.stringify(await (${tour})(run)));`);
  assert.deepEqual(JSON.parse(printed), TOUR);
});

test("in a browser, without a bundler", async (context) => {
  write(
    "index.html",
    '<script type="importmap">{"imports": {"knobel": "./node_modules/knobel/index.js"}}</script>',
  );
  const [host, browser] = [await staticHost(project), await launch()];
  context.after(() => Promise.all([browser.close(), host.away()]));
  const page = await browser.newPage();
  await page.goto(host.address);
  assert.deepEqual(await page.evaluate(`import("knobel").then(({ run }) => (${tour})(run))`), TOUR);
});

test("answers are what --json prints", () => {
  const requests = [
    ["tiles", "solve", "8 1 3/4 0 2/7 6 5"],
    ["peg", "count", "cross"],
    ["hanoi", "analyze", "ABC"],
    ["nim", "solve", "1 3 5 7 9"],
  ];
  const printed = node(`import { run } from "knobel";
    for (const [game, verb, position] of ${JSON.stringify(requests)})
      console.log(JSON.stringify(await run({ game, verb, position })));`);
  const knobel = (words) =>
    execFileSync(process.env.KNOBEL ?? "target/debug/knobel", [...words, "--json"], {
      env: { ...process.env, KNOBEL_CACHE: join(project, "cache") },
    });
  const parse = (line) => JSON.parse(line);
  assert.deepEqual(printed.trim().split("\n").map(parse), requests.map(knobel).map(parse));
});

test("the examples of the README and the manual print what they say", () => {
  const pages = [join(project, "node_modules/knobel/README.md"), join(REPOSITORY, "docs/javascript.md")];
  for (const path of pages) {
    const script = [...readFileSync(path, "utf8").matchAll(/^```js\n(.*?)^```/gms)]
      .map((it) => it[1])
      .join("");
    const said = [...script.matchAll(/^ *console\.log.*\/\/ (.*)/gm)].map((it) => it[1]);
    assert.ok(said.length > 0);
    assert.deepEqual(node(script).trim().split("\n"), said);
  }
  const files = readdirSync(join(project, "node_modules/knobel"));
  assert.ok(files.includes("LICENSE-MIT") && files.includes("LICENSE-APACHE"));
});

test("its types know each verb's answer", () => {
  write(
    "use.ts",
    `import { type KnobelError, run } from "knobel";
    export const move: string | null = (await run({ game: "peg", verb: "hint", position: "english" })).move;
    export const moves: string[] = (await run({ game: "hanoi", verb: "solve", position: 3, pegs: 4 })).moves;
    export const wins = (await run({ game: "nim", verb: "solve", position: [1, 2] })).winning_moves[0].move;
    export const drawn: string = (await run({ game: "tiles", verb: "random" }, { seconds: 1 })).position;
    export const shortest = (await run({ game: "tiles", verb: "verify", position: new Uint8Array(9) })).shortest;
    export const kind = (error: KnobelError): string => error.kind;
    // @ts-expect-error
    run({ game: "chess", verb: "solve" });
    // @ts-expect-error
    export const wrong: number = (await run({ game: "peg", verb: "hint" })).move;`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const { status, stdout } = spawnSync(join(REPOSITORY, "node_modules/.bin/tsc"), flags, inProject);
  assert.deepEqual([stdout, status], ["", 0]);
});
