// Each game played to its end in Firefox and in WebKit, by the pointer, on both transports.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { serve } from "../servers.js";
import { ENGINES, eventually, launch } from "./webdriver.js";

const BOARD = ".board[tabindex]";
const [LEFT_KEY, UP_KEY, RIGHT_KEY, DOWN_KEY] = "\uE012\uE013\uE014\uE015";

/** What the page shows, read in one go. It runs in the page. */
function state(board) {
  const all = (selector) => [...document.querySelectorAll(`${board} ${selector}`)];
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const isMoving = all(".piece").some((piece) => piece.getAnimations().length > 0);
  return {
    isSettled:
      document.querySelector(board) !== null &&
      !document.documentElement.hasAttribute("data-busy") &&
      !isMoving,
    text: document.querySelector("main").textContent,
    moves: new URLSearchParams(location.hash.split("?")[1]).get("moves")?.split(" ") ?? [],
    marks: Object.fromEntries(all("[data-move]").map((it) => [it.dataset.move, it.textContent])),
    best: all(".best[data-move]").map((it) => it.dataset.move),
    pieces: all(".piece").map((it) => ({
      cell: Number(it.dataset.cell),
      name: it.textContent,
      ...middle(it),
    })),
    holes: Object.fromEntries(all(".hole-name").map((it) => [it.textContent, middle(it)])),
    rods: all(".rod").map(middle),
  };
}

/** The names and times of the tables that the site has stored. It runs in the page. */
async function storedTables() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(indexedDB.open("knobel"));
  const files = await result(database.transaction("tables").objectStore("tables").getAll());
  database.close();
  return files.map((file) => `${file.name} ${file.lastModified}`);
}

function keepLooking() {
  [...document.querySelectorAll("button")].find((it) => it.textContent === "Keep looking")?.click();
}

const to = ({ x, y }) => ({ type: "pointerMove", x, y, duration: 0 });
const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };
const tap = (point) => [to(point), DOWN, UP];
const drag = (from, onto) => [to(from), DOWN, to({ x: from.x + 15, y: from.y }), to(onto), UP];
const rod = ({ rods }, letter) => rods["ABC".indexOf(letter)];
const cells = ({ pieces }) => pieces.map(({ name, cell }) => `${name}@${cell}`).sort();

/** For each game: its start, the marks there, the pointer's way to make a move, and the end. */
const GAMES = {
  "peg solitaire": {
    hash: "peg?position=triangle4&vacate=a2",
    marks: { "a4-a2": "✓", "c4-a2": "✕" },
    gesture: ({ holes }, move) => drag(...move.split("-").map((name) => holes[name])),
    end: /Solved in 8 jumps!/,
  },
  "sliding tiles": {
    hash: "tiles?position=4+1+3/7+2+6/0+5+8",
    marks: { 7: "5", 5: "7" },
    gesture: ({ pieces }, move) => tap(pieces.find(({ name }) => name === move)),
    end: /Solved in 6 moves!/,
  },
  "the Tower of Hanoi": {
    hash: "hanoi?position=3",
    marks: { "A-C": "to C: 6", "A-B": "to B: 7" },
    gesture: (page, move) => drag(...move.split("-").map((letter) => rod(page, letter))),
    end: /Solved in 7 moves!/,
  },
  Nim: {
    hash: "nim?position=1+3&misere=false&computer=perfect",
    marks: { "1:1": "✕", "2:1": "✕", "2:2": "✓", "2:3": "✕" },
    gesture({ pieces }, move) {
      const [heap, count] = move.split(":").map(Number);
      const sticks = pieces.filter(({ cell }) => cell === heap - 1).sort((one, other) => other.x - one.x);
      return tap(sticks[count - 1]);
    },
    end: /You win!/,
  },
};

describe("side by side", { concurrency: true }, () => {
  for (const [name, engine] of Object.entries(ENGINES))
    describe(name, { concurrency: false }, () => suite(name, engine));
});

function suite(name, engine) {
  let browser;
  before(async () => {
    browser = await launch(engine);
    await browser.send("/window/rect", { width: 1280, height: 900 });
    console.log(`${name} ${browser.version}`);
  });
  after(() => browser?.close());

  const point = (actions) =>
    browser.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  /** Waits until the page is at rest and passes `check`. */
  const settled = (check = () => {}) =>
    eventually(async () => {
      const page = await browser.run(state, BOARD);
      // On a slow machine the analysis gives up before its table is built.
      if (page.text.includes("Keep looking")) await browser.run(keepLooking);
      assert.ok(page.isSettled, `the page is not at rest: ${page.text}`);
      check(page);
      return page;
    });

  // Firefox's driver would reload past the service worker.
  const reload = () =>
    browser.run(() => {
      document.querySelector("main").replaceChildren();
      location.reload();
    });

  for (const transport of ["http", "worker"]) {
    describe(transport, () => {
      let server;
      before(async () => {
        server = await serve(transport);
      });
      after(() => server?.stop());

      const open = async (hash, check) => {
        await browser.send("/url", { url: `${server.address}#/${hash}` });
        return settled(check);
      };

      for (const [game, { hash, marks, gesture, end }] of Object.entries(GAMES)) {
        test(`${game} is won by following its marks, and outlasts reload and Back`, async () => {
          let page = await open(hash, (first) => assert.deepEqual(first.marks, marks));
          let previous;
          while (!end.test(page.text)) {
            previous = page;
            const [move] = page.best;
            await point(gesture(page, move));
            page = await settled(({ moves, best, text }) => {
              assert.equal(moves[previous.moves.length], move);
              assert.ok(best.length > 0 || end.test(text), text);
            });
          }
          const shows = (expected) => (shown) =>
            assert.deepEqual(
              [shown.moves, cells(shown), shown.marks],
              [expected.moves, cells(expected), expected.marks],
            );
          await reload();
          await settled(shows(page));
          await browser.send("/back", {});
          await settled(shows(previous));
        });
      }

      test("drags that do not wait for the board are all played", async () => {
        const { hash, gesture, end } = GAMES["the Tower of Hanoi"];
        const moves = ["A-C", "A-B", "C-B", "A-C", "B-A", "B-C", "A-C"];
        const start = await open(hash, ({ pieces }) => assert.equal(pieces.length, 3));
        await point(moves.flatMap((move) => gesture(start, move)));
        await settled((page) => {
          assert.deepEqual(page.moves, moves);
          assert.match(page.text, end);
        });
      });

      if (name === "WebKit")
        test("the board and the address keep up with 124 quick moves", async () => {
          await open("tiles?position=0+1/3+2&goal=spiral", ({ pieces }) => assert.equal(pieces.length, 3));
          // WebKit allows 100 writes to the history in 10 seconds. However slow the moves, they meet that limit.
          const exhaust = (board) => {
            document.querySelector(board).focus();
            for (let count = 0; count <= 100; count += 1) history.replaceState(history.state, "");
          };
          await assert.rejects(browser.run(exhaust, BOARD), /more than 100 times/);
          // The gap goes round, and the three tiles take turns.
          const moves = Array.from({ length: 124 }, (_, move) => "123"[move % 3]);
          const keys = moves.map((_, move) => [LEFT_KEY, UP_KEY, RIGHT_KEY, DOWN_KEY][move % 4]);
          const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
          await browser.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
          const isThere = (page) =>
            assert.deepEqual([page.moves, cells(page)], [moves, ["1@2", "2@1", "3@3"]]);
          await settled(isThere);
          await reload();
          await settled(isThere);
        });

      if (transport !== "worker") return;
      test(`the site reloads offline, ${engine.isPrivate ? "with no stored table" : "and reads its stored table"}`, async () => {
        const isAnalysed = ({ best }) => assert.deepEqual(best.sort(), ["b4-d4", "d2-d4", "d6-d4", "f4-d4"]);
        await open("peg?position=english", isAnalysed);
        const stored = await eventually(async () => {
          assert.ok(await browser.run(() => navigator.serviceWorker.controller !== null));
          const tables = await browser.run(storedTables);
          assert.equal(tables.length === 0, engine.isPrivate === true);
          return tables;
        });
        await server.away();
        await reload();
        await settled(isAnalysed);
        // A table that could not be read would have been built and stored again.
        assert.deepEqual(await browser.run(storedTables), stored);
      });
    });
  }
}
