// What is true of an address, asked of a server of its own, and what the page must then show.

import assert from "node:assert/strict";
import { serve } from "./servers.js";

const OWN_FIELDS = ["position", "moves", "at", "view", "computer", "first"];
const words = (text) => text?.split(" ").filter(Boolean) ?? [];

/** Reads an address without the page's code. */
export function stateOf(hash) {
  const [game, query] = hash.slice(2).split("?");
  const fields = Object.fromEntries(new URLSearchParams(query));
  const only = (keep) => Object.fromEntries(Object.entries(fields).filter(([name]) => keep(name)));
  const moves = words(fields.moves);
  const at = Number(fields.at ?? moves.length);
  return {
    fields,
    problem: {
      ...only((name) => !OWN_FIELDS.includes(name) && !name.includes(".")),
      game,
      position: fields.position,
    },
    moves,
    at,
    played: moves.slice(0, at),
    view: fields.view ?? "play",
    draft: only((name) => name.startsWith("edit.")),
    solution:
      "solution.step" in fields
        ? words(fields["solution.moves"]).slice(0, Number(fields["solution.step"]))
        : undefined,
    isComputersTurn: "computer" in fields && (at + Number(fields.first === "2")) % 2 === 1,
  };
}

/** Runs in the page. */
export function look() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    hash: location.hash,
    entry: navigation.currentEntry.key,
    entryBefore: navigation.entries()[navigation.currentEntry.index - 1]?.key,
    entryAfter: navigation.entries()[navigation.currentEntry.index + 1]?.key,
    tab: document.querySelector(".tabs [aria-current]")?.textContent.toLowerCase(),
    pieces: all(".play .board[tabindex] .piece").map((piece) => `${piece.dataset.cell}:${piece.textContent}`),
    listed: all('[aria-label="Moves played"] .move:not(.undone)').length,
    marks: all(".board[tabindex] :is(.best, .fair, .lost)[data-move]").map((mark) => ({
      move: mark.dataset.move,
      kind: ["best", "fair", "lost"].find((kind) => mark.classList.contains(kind)),
      number: mark.closest(".board:not(.sticks)") && /(?:^|: )(\d+)$/.exec(mark.textContent)?.[1],
    })),
    arrow: document.querySelector(".arrow")?.dataset.move,
    path: document.querySelector("[data-path]")?.dataset.path,
    nodes: all("[data-way]").map(({ dataset }) => ({ ...dataset })),
    text: document.querySelector('[aria-label="Position as text"]')?.value,
    hasFailed: all("button").some((button) => button.textContent === "Try again"),
  };
}

export class Referee {
  #replies = new Map();
  checked = { boards: 0, marks: 0, hints: 0, paths: 0, nodes: 0 };

  async start() {
    this.server = await serve("http");
  }

  async #ask(request) {
    const body = JSON.stringify(request);
    if (!this.#replies.has(body)) {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
      const lines = await (await fetch(`${this.server.address}api/run`, options)).text();
      this.#replies.set(body, JSON.parse(lines.trim().split("\n").at(-1)));
    }
    const reply = this.#replies.get(body);
    assert.equal(reply.type, "answer", `${body}: ${reply.message}`);
    return reply;
  }

  /** The position after more moves, which must be legal. */
  play({ problem, played }, more = []) {
    return this.#ask({ ...problem, verb: "play", after: [...played, ...more] });
  }

  /** Its worth, by `solve`, which the page's marks do not come from. */
  async #solve(state, more) {
    const { reached } = (await this.play(state, more)).answer;
    return (await this.#ask({ ...state.problem, verb: "solve", position: reached })).answer;
  }

  async #isGood(state, move) {
    return ["solved", "loss"].includes((await this.#solve(state, [move])).status);
  }

  async check(seen) {
    const state = stateOf(seen.hash);
    assert.equal(seen.tab, state.view);
    if (state.view === "play") await this.#checkBoard(state, seen);
    if (state.view === "graph") await this.#checkGraph(state, seen);
  }

  async #checkBoard(state, seen) {
    const { answer, presentation } = await this.play(state, state.solution);
    const pieces = presentation.scene.pieces.map(({ cell, number = "" }) => `${cell}:${number}`);
    assert.deepEqual(seen.pieces.sort(), pieces.sort(), "the board is not the address's");
    assert.equal(seen.listed, state.at);
    this.checked.boards += 1;
    if (state.solution || seen.hasFailed) return;
    assert.ok(!state.isComputersTurn || answer.status !== "incomplete", "the computer has not moved");
    const now = await this.#solve(state, []);
    for (const { move, kind, number } of seen.marks) {
      assert.equal(await this.#isGood(state, move), kind !== "lost", `${move} is marked ${kind}`);
      if (number) {
        const { length } = await this.#solve(state, [move]);
        assert.deepEqual(
          [number, kind],
          [String(length), Number(length) < Number(now.length) ? "best" : "fair"],
        );
      }
      this.checked.marks += 1;
    }
    if (!seen.arrow) return;
    assert.equal(await this.#isGood(state, seen.arrow), now.status !== "loss", `the hint is ${seen.arrow}`);
    this.checked.hints += 1;
  }

  async #checkGraph(state, { path, nodes }) {
    // Against best play the winner stays the same, move after move.
    const line = words(path);
    for (let length = 1; length <= line.length; length += 1) {
      const [before, after] = [
        await this.#solve(state, line.slice(0, length - 1)),
        await this.#solve(state, line.slice(0, length)),
      ];
      assert.equal(after.status, { solved: "solved", win: "loss", loss: "win" }[before.status], path);
    }
    this.checked.paths += Number(line.length > 0);
    for (const { way, status } of nodes) {
      assert.equal((await this.#solve(state, words(way))).status, status, way);
      this.checked.nodes += 1;
    }
  }
}
