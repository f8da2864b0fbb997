// Every legal move of small heap games is made by taps. On the way, each mark is read as an eye
// would, by the sticks that it lies on or under, and held against brute force.

import assert from "node:assert/strict";
import { field, press, scenarios, settled } from "./harness.js";
import { judge, waysOf } from "./heap-oracle.js";

const scenario = scenarios();
const PHONE = { viewport: { width: 360, height: 900 }, hasTouch: true, reducedMotion: "reduce" };

/** The rule, the heaps, and the taps in a move: one, the two ends of a run, or at most so many. */
const GAMES = [
  ["nim", [1, 2, 4], "one"],
  ["marbles", [1, 6], "one"],
  ["max:2", [3, 5], "one"],
  ["sub:1,3,4", [2, 12], "one"],
  ["fibonacci", [7], "one"],
  ["grundy", [3, 6], "one"],
  ["octal:0.31", [2, 3], "one"],
  ["kayles", [6], "run"],
  ["dawson", [12], "run"],
  ["octal:0.137", [1, 2, 5], "run"],
  ["octal:4.7", [4], "run"],
  ["octal:4.3", [1, 4], Infinity],
  ["wythoff", [2, 3], 2],
  ["moore:2", [1, 1, 2], 2],
  ["moore:3", [1, 1, 2], 3],
];

/** A stick is written "heap.level", and sticks in their order with spaces between. */
const sticksOf = ({ spans }) =>
  spans.flatMap(([heap, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, at) => `${heap}.${first + at}`),
  );

/** Runs in the page. */
function readBoard() {
  const board = document.querySelector(".board[tabindex]");
  const all = (selector, within = board) => [...within.querySelectorAll(selector)];
  const sticks = all(".piece").map((piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    return { heap: Number(piece.dataset.cell), x: x + width / 2, y: y + height / 2 };
  });
  sticks.sort((one, other) => one.heap - other.heap || Math.round(one.y - other.y) || one.x - other.x);
  for (const [at, stick] of sticks.entries())
    stick.name = `${stick.heap}.${at - sticks.findIndex(({ heap }) => heap === stick.heap)}`;
  const covered = (shape) => {
    const { left, right, bottom } = shape.getBoundingClientRect();
    const above = sticks.filter(({ y }) => y < bottom);
    const line = Math.max(...above.map(({ y }) => y));
    return above.filter(({ x, y }) => line - y < 5 && x > left && x < right).map(({ name }) => name);
  };
  const read = (marks, shapes) =>
    all(marks).map((mark) => ({
      move: mark.dataset.move,
      kind: mark.classList[1],
      isCut: mark.querySelector(".cut") !== null,
      sticks: all(shapes, mark).flatMap(covered).join(" "),
    }));
  return {
    sticks,
    sizes: all(".heap-size").map((size) => Number.parseInt(size.textContent, 10)),
    bands: read(".band", ".strip"),
    signs: read(".badge", ":scope > rect"),
    frames: read(".arrow", ".outline"),
  };
}

async function look(page, hash) {
  if (hash)
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = hash;
        }),
      hash,
    );
  await settled(page);
  return page.evaluate(readBoard);
}

/** The sticks to tap for a way, and the button to press if the last tap is not the end of it. */
function gestureFor(way, taps) {
  const firsts = way.spans.map(([heap, first]) => `${heap}.${first}`);
  if (taps === "one" || firsts.length === taps) return [firsts];
  if (way.isCut) return [firsts, "Split here"];
  if (taps === "run") return [[...firsts, sticksOf(way).at(-1)]];
  return [firsts, `Take ${sticksOf(way).length}`];
}

async function checkGame(page, rule, sizes, taps, misere) {
  const start = `#/nim?position=${sizes.join("+")}&rule=${rule}&misere=${misere}`;
  const wins = judge(rule, misere);
  const ways = waysOf(
    rule,
    sizes.map((size) => [size]),
  );
  const worth = ({ after }) => (wins(after) ? "lost" : "best");
  const isUnder = ({ sticks, isCut }, way) =>
    isCut === (way.isCut === true) && sticks === (isCut ? sticksOf(way)[0] : sticksOf(way).join(" "));
  const [bands, signs, played] = [[], [], new Map()];

  for (const way of ways) {
    const [names, button] = gestureFor(way, taps);
    const what = `${start}, ${sticksOf(way)}`;
    let board = await look(page, start);
    if (worth(way) === "best" && taps !== "one" && way.spans.length === 1)
      assert.ok(
        board.bands.some((band) => isUnder(band, way)),
        `no band for ${what}`,
      );
    let last;
    for (const [at, name] of names.entries()) {
      bands.push(...board.bands);
      signs.push(...board.signs.map((sign) => ({ ...sign, taps: [...names.slice(0, at), sign.sticks] })));
      last =
        board.signs.find(({ sticks }) => sticks === name) ?? board.bands.find((band) => isUnder(band, way));
      const { x, y } = board.sticks.find((stick) => stick.name === name);
      await page.touchscreen.tap(x, y);
      board = await look(page);
    }
    if (button) {
      bands.push(...board.bands);
      last = board.bands.find((band) => isUnder(band, way));
      await press(page, button);
      board = await look(page);
    }
    const move = field(page, "moves");
    assert.deepEqual(
      board.sizes,
      way.after.map(([size]) => size),
      what,
    );
    assert.deepEqual([last?.move, last?.kind], [move, worth(way)], what);
    played.set(way, move);
    if (misere) continue;

    // Of the two ends of a row, either may be pointed out.
    const { frames } = await look(
      page,
      `${start}&solution.step=0&solution.moves=${encodeURIComponent(move)}`,
    );
    const framed = ways.find(
      (other) => frames[0].sticks === sticksOf(other).join(" ") && frames[0].isCut === (other.isCut === true),
    );
    assert.deepEqual(framed?.after, way.after, what);
  }

  const truth = (way) => way && [played.get(way), worth(way)];
  for (const band of bands)
    assert.deepEqual([band.move, band.kind], truth(ways.find((way) => isUnder(band, way))), start);
  for (const sign of signs) {
    const isMade = ([names, button]) => !button && String(names.toSorted()) === String(sign.taps.toSorted());
    assert.deepEqual([sign.move, sign.kind], truth(ways.find((way) => isMade(gestureFor(way, taps)))), start);
  }
}

for (const [rule, sizes, taps] of GAMES) {
  scenario(
    `${rule} on ${sizes.join(" ")}: every move can be tapped, and every mark is true`,
    "nim?position=1",
    async (page) => {
      // These taps come faster than a hand's, and must not pass for double clicks.
      await page.evaluate(() => {
        const clock = { now: 0 };
        const slow = (event) => {
          clock.now += 1000;
          Object.defineProperty(event, "timeStamp", { value: clock.now });
        };
        addEventListener("pointerdown", slow, true);
      });
      for (const misere of [false, true]) await checkGame(page, rule, sizes, taps, misere);
    },
    PHONE,
  );
}

scenario(
  "where the analysis stops short, the moves past its end get no sign",
  "nim?position=30+30+20&rule=moore:2",
  async (page) => {
    const { x, y } = (await look(page)).sticks.find(({ name }) => name === "0.20");
    await page.mouse.click(x, y);
    const { signs } = await look(page);
    assert.ok(signs.some(({ kind }) => kind === "best") && signs.length > 10 && signs.length < 50);
    for (const { sticks, kind } of signs) {
      const left = [20, 30, 20].with(...sticks.split(".").map(Number));
      // Moore's theorem: a position is lost if each binary column sums to a multiple of 3.
      const wins = [1, 2, 4, 8, 16].every((bit) => left.filter((size) => size & bit).length % 3 === 0);
      assert.equal(kind, wins ? "best" : "lost", sticks);
    }
  },
);
