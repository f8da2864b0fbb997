// Thousands of random actions, with the page held against its address after each.
// KNOBEL_SEED and KNOBEL_ACTIONS (for each game) choose another run.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { stroke } from "./fingers.js";
import { scenarios, settled } from "./harness.js";
import { look, Referee, stateOf } from "./referee.js";
import { TRANSPORT } from "./servers.js";

/** The same actions on both transports would try half as many. */
const SEED = Number(process.env.KNOBEL_SEED ?? { http: 1, worker: 2 }[TRANSPORT]);
const ACTIONS = Number(process.env.KNOBEL_ACTIONS ?? 300);
const GAMES = {
  peg: {
    starts: ["position=triangle5", "position=cross", "position=o.oo/oooo/oooo&finish=any"],
    texts: ["oo.o", "oo\no", "o?"],
  },
  tiles: {
    starts: ["position=0+1+3/4+2+5/7+8+6", "position=1+2/0+3", "position=4+1+2/5+0+3&goal=spiral"],
    texts: ["1 2\n3 0", "1 2 3\n4", "x"],
  },
  hanoi: {
    starts: ["position=3", "position=BA&variant=cyclic", "position=ABC&pegs=4"],
    texts: ["BBA", "3/2 1/", "A?"],
  },
  nim: {
    starts: [
      "position=0+2+3",
      "position=3+4+5&computer=perfect&first=2",
      "position=6&rule=kayles&computer=perfect",
      "position=4+6&rule=wythoff&computer=perfect",
      "position=7&rule=grundy",
    ],
    texts: ["2 3", "4 -"],
  },
};

const scenario = scenarios();
const referee = new Referee();
before(() => referee.start());
after(() => referee.server.stop());

/** Xorshift. */
function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  const below = (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** The game has not changed, but for the computer's reply. */
function sameGame(now, was) {
  assert.deepEqual(now.problem, was.problem);
  assert.deepEqual(now.moves.slice(0, was.moves.length), was.moves);
  assert.ok(now.at === was.at || (was.isComputersTurn && now.at === was.at + 1));
}

function samePlace(now, was) {
  sameGame(now, was);
  if (now.at === was.at) assert.deepEqual(now.solution, was.solution);
}

const wentOn = (moves) => (now, was) => {
  assert.deepEqual(now.problem, was.problem);
  assert.deepEqual(now.played.slice(0, was.at + moves.length), [...was.played, ...moves]);
};

/** Each action returns what must then hold, or nothing if it cannot be taken now. */
function actionsOn(page, site, game, { below, pick }) {
  const history = new Map();
  const isPlaying = (state) => state.view === "play" && !state.fields["solution.moves"];
  const legal = async (state) => pick((await referee.play(state)).presentation.scene.moves ?? []);
  const key = async (name) => {
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press(name);
  };
  const middle = (selector, nth, block = "center") =>
    page.evaluate(
      ([selector, nth, block]) => {
        const all = document.querySelectorAll(selector);
        if (all.length === 0) return undefined;
        const element = all[nth % all.length];
        element.scrollIntoView({ block });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      },
      [selector, nth, block],
    );
  const anywhere = () => middle(".board[tabindex] :is(.piece, .hole, .rod)", below(1000));
  const typeMove = async (state) => {
    const move = isPlaying(state) && (await legal(state))?.move;
    if (!move) return undefined;
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
    return wentOn([move]);
  };

  const actions = {
    typeMove,
    async tap(state) {
      const point = isPlaying(state) && (await anywhere());
      if (!point) return undefined;
      await page.touchscreen.tap(...point);
      return wentOn([]);
    },
    async carry(state) {
      const move = isPlaying(state) && (await legal(state));
      if (!move || game === "nim") return undefined;
      const { pieces } = (await referee.play(state)).presentation.scene;
      const { cell } = pieces.find(({ id }) => id === move.pick[0]);
      const place = (nth) => middle(`.board[tabindex] ${game === "peg" ? ".hole" : ".rod"}`, nth, "nearest");
      await key("Escape");
      // Both ends of the drag are then in view, and finding one does not move the other.
      await middle(".board[tabindex]", 0);
      if (game === "tiles")
        await page.mouse.click(
          ...(await middle(`.board[tabindex] .piece[data-cell="${cell}"]`, 0)).map(
            (at) => at + below(60) - 30,
          ),
        );
      else await stroke(page, [await place(cell), await place(move.to)], { rest: 400 });
      return wentOn(game === "tiles" ? [] : [move.move]);
    },
    async dragAndTakeBack(state) {
      const [x, y] = (isPlaying(state) && (await anywhere())) || [];
      if (!x) return undefined;
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + pick([-130, 130]), y + pick([-130, 0, 130]));
      await page.mouse.move(x, y);
      await page.mouse.up();
      return samePlace;
    },
    async chip(state) {
      const point = isPlaying(state) && (await middle(".option", below(1000)));
      if (!point) return undefined;
      const move = await page.evaluate(
        (at) => document.elementFromPoint(...at).closest(".option").firstChild.data,
        point,
      );
      await page.mouse.click(...point, { clickCount: 1 + below(2) });
      return (now, was) => {
        wentOn([move])(now, was);
        assert.ok(now.at <= was.at + ("computer" in was.fields ? 2 : 1));
      };
    },
    async undoOrRedo(state) {
      if (!isPlaying(state)) return undefined;
      const step = pick([-1, -1, 1]);
      await key(step < 0 ? "z" : "y");
      return (now, was) => {
        assert.deepEqual([now.problem, now.moves], [was.problem, was.moves]);
        if (!("computer" in was.fields))
          assert.equal(now.at, Math.max(0, Math.min(was.at + step, was.moves.length)));
      };
    },
    async hint(state) {
      if (!isPlaying(state)) return undefined;
      await key("h");
      return sameGame;
    },
    async solve(state) {
      if (state.view !== "play") return undefined;
      await key(isPlaying(state) ? "s" : pick(["ArrowRight", "ArrowRight", "ArrowLeft", "Escape"]));
      await settled(page);
      await page.evaluate(() => document.querySelector('[aria-label="Pause"]')?.click());
      return sameGame;
    },
    async view(state) {
      const view = state.view === "play" ? pick(["edit", "graph", "search"]) : "play";
      await page.touchscreen.tap(
        ...(await middle(".tabs a", ["play", "edit", "graph", "search"].indexOf(view))),
      );
      await page.locator(".tabs [aria-current]", { hasText: view }).waitFor();
      return samePlace;
    },
    async node(state, seen) {
      const { way } = (state.view === "graph" && pick(seen.nodes)) || {};
      if (!way) return undefined;
      await page.locator(`[data-way="${way}"]`).first().dispatchEvent("click");
      return wentOn(way.split(" "));
    },
    async draft(state) {
      if (state.view !== "edit") return undefined;
      const text = pick(GAMES[game].texts);
      await page.getByLabel("Position as text").fill(text);
      return (now, was, seen) => {
        samePlace(now, was);
        assert.equal(seen.text, text);
      };
    },
    async back(_, seen) {
      const earlier = history.get(seen.entryBefore);
      if (!earlier) return undefined;
      await page.goBack();
      return (now) => sameGame(now, earlier);
    },
    async forward(_, seen) {
      const later = history.get(seen.entryAfter);
      if (!later) return undefined;
      await page.goForward();
      return (now) => sameGame(now, later);
    },
    async reload(_, seen) {
      await page.reload();
      return (now, was, again) => {
        samePlace(now, was);
        assert.deepEqual([now.view, again.text], [was.view, seen.text]);
      };
    },
    async newGame(state) {
      const hash = `#/${game}?${pick(GAMES[game].starts)}&${new URLSearchParams(state.draft)}`;
      await page.evaluate((link) => location.assign(link), hash);
      return () => {};
    },
    async outage(state) {
      if (!isPlaying(state) || !(await legal(state))) return undefined;
      await site.away();
      const holds = await typeMove(state);
      await settled(page);
      await referee.check(await page.evaluate(look));
      await site.back();
      await page.evaluate(() =>
        [...document.querySelectorAll("button")].find((it) => it.textContent === "Try again")?.click(),
      );
      return holds;
    },
  };
  const weights = {
    tap: 16,
    carry: 8,
    chip: 8,
    typeMove: 3,
    dragAndTakeBack: 3,
    undoOrRedo: 10,
    hint: 3,
    solve: 6,
    view: 5,
    node: 4,
    draft: 4,
    back: 4,
    forward: 3,
    reload: 1,
    newGame: 2,
    outage: 1,
  };
  const names = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));
  return async (seen) => {
    const state = stateOf(seen.hash);
    history.set(seen.entry, state);
    for (;;) {
      const name = pick(names);
      const holds = await actions[name](state, seen);
      if (holds) return { name, holds };
    }
  };
}

/** The computer's pause and the history's pace would take most of the time. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (action, milliseconds = 0) =>
    setTimeout(action, milliseconds <= 1000 ? milliseconds / 20 : milliseconds);
  // Slow enough to be paused at its first step. The page before the first has no storage.
  if (location.hash) localStorage.setItem("knobel.speed", "0.25");
}

for (const [index, [game, { starts }]] of Object.entries(GAMES).entries())
  scenario(
    `${ACTIONS} random actions: ${game}`,
    `${game}?${starts[0]}`,
    async (page, site) => {
      const act = actionsOn(page, site, game, dice(SEED * 4 + index));
      const counted = { ...referee.checked };
      const done = [];
      await settled(page);
      let seen = await page.evaluate(look);
      while (done.length < ACTIONS) {
        const was = stateOf(seen.hash);
        try {
          const { name, holds } = await act(seen);
          done.push(name);
          await settled(page);
          seen = await page.evaluate(look);
          const now = stateOf(seen.hash);
          holds(now, was, seen);
          if (name !== "draft")
            assert.deepEqual({ ...now.draft, ...was.draft }, now.draft, "the draft is lost");
          assert.ok(!seen.hasFailed);
          await referee.check(seen);
        } catch (cause) {
          const where = `seed ${SEED}, action ${done.length} (${done.slice(-6)}), from ${JSON.stringify(was.fields)} to ${page.url()}`;
          throw new Error(`${where}\n${cause.message}`, { cause });
        }
      }
      for (const [kind, count] of Object.entries(referee.checked))
        assert.ok(count > counted[kind], `no ${kind} were checked`);
    },
    {
      hasTouch: true,
      reducedMotion: "reduce",
      viewport: { width: 1100, height: 700 },
      before: (page) => page.addInitScript(hurry),
    },
  );
