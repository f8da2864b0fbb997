// The solution that the address has open, and the position at each of its steps.
//
// A second search may find another solution, so a short one is written into the address. Of a long
// one only a window is ever fetched.

import { Query } from "../../core/query.js";
import { kindFor } from "./kind.js";

/** @import { Question, Reply } from "../../core/api.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Scene } from "../../library.d.ts" */

const MAX_WRITTEN = 1000;
const WINDOW = 200n;
/** With the moves in the address, a search only says how good they are. */
const PATIENCE_SECONDS = 15;

export class Solution {
  #session;
  #search;
  #replay;
  #window;
  #frame;
  /** In single steps. It is 0 until there is something to show. */
  length = 0n;
  at = 0n;
  /** The steps at hand, and how many come before them. @type {{skip: bigint, steps: string[]}} */
  listed = { skip: 0n, steps: [] };
  /** What the search said, if this is its solution. @type {Reply<"solve">["answer"] | undefined} */
  answer;
  /** How the game stands after the last step. @type {string | undefined} */
  ending;
  /** The board after `at` steps, once it has come. @type {{scene: Scene, next?: string, position: string} | undefined} */
  frame;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#search = new Query("solve", "Solving", onChange);
    this.#replay = new Query("play", "Loading", onChange);
    this.#window = new Query("solve", "Solving", onChange);
    this.#frame = new Query("play", "Loading", onChange);
    this.queries = [this.#search, this.#replay, this.#window, this.#frame];
  }

  /** @returns {string[] | undefined} */
  get written() {
    return this.#session.address.choices["solution.moves"]?.split(" ").filter(Boolean);
  }

  /** @returns {Reply<"solve">["presentation"]["suggestions"] | undefined} */
  get suggestions() {
    return this.#search.reply?.presentation.suggestions;
  }

  /** @returns {void} */
  update() {
    const session = this.#session;
    const { address, question } = session;
    const { written } = this;
    const step = address.choices["solution.step"];
    if (step === undefined) {
      this.close();
      return;
    }
    // A game for two has no list of moves, only the steps of its best play.
    const extent = session.offers("solve", "take") ? { take: MAX_WRITTEN } : { steps: true };
    const problem = { ...question, ...kindFor(session, "solve") };
    const answer = this.#search.follow({ ...problem, ...extent }, written ? PATIENCE_SECONDS : 0)?.answer;
    const isLong = answer?.moves !== undefined && answer.truncated === true;
    const moves = answer?.moves ?? answer?.steps?.map(({ move }) => move);
    const replay = this.#replay.follow(
      moves?.length && !isLong ? this.#after(moves.slice(0, MAX_WRITTEN)) : undefined,
    );
    const found = replay?.answer.played.slice(address.at).join(" ");
    if (found && !written)
      queueMicrotask(() => session.address === address && session.choose({ "solution.moves": found }));
    const steps = written ?? found?.split(" ");
    this.answer = !written || written.join(" ") === found ? answer : undefined;
    this.ending = this.answer && replay?.answer.status;
    this.length = BigInt(steps?.length ?? (isLong ? (answer.length ?? 0) : 0));
    const wanted = /^\d+$/.test(step) ? BigInt(step) : 0n;
    this.at = wanted < this.length ? wanted : this.length;
    if (steps || !isLong) this.#showWritten(steps);
    else this.#showWindow(problem);
  }

  /** @returns {void} */
  close() {
    for (const query of this.queries) query.follow();
    this.length = 0n;
    this.answer = this.frame = undefined;
  }

  /**
   * @param {string[]} steps
   * @returns {Question}
   */
  #after(steps) {
    const { moves, at } = this.#session.address;
    return { ...this.#session.question, after: [...moves.slice(0, at), ...steps] };
  }

  /**
   * @param {string[] | undefined} steps
   * @returns {void}
   */
  #showWritten(steps) {
    this.#window.follow();
    this.listed = { skip: 0n, steps: steps ?? [] };
    this.#show(steps && this.#after(steps.slice(0, Number(this.at))));
  }

  /**
   * @param {Question} problem
   * @returns {void}
   */
  #showWindow(problem) {
    // The window holds the step that led here as well as the next.
    const skip = this.at > 0n ? ((this.at - 1n) / WINDOW) * WINDOW : 0n;
    const question = { ...problem, steps: true, skip: String(skip), take: Number(WINDOW) + 1 };
    const steps = this.#window.follow(question)?.answer.steps ?? [];
    const position = steps.findLast(({ number }) => BigInt(number) === this.at)?.position;
    this.listed = { skip, steps: steps.map(({ move }) => move) };
    this.#show(this.at === 0n ? this.#session.question : position && { ...this.#session.here, position });
  }

  /**
   * @param {Question | "" | undefined} question
   * @returns {void}
   */
  #show(question) {
    const { answer, presentation } = this.#frame.follow(question || undefined) ?? {};
    const next = this.listed.steps[Number(this.at - this.listed.skip)];
    this.frame =
      answer && presentation?.scene
        ? { scene: presentation.scene, next, position: answer.reached }
        : undefined;
  }
}
