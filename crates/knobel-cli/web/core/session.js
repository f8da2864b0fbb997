// One game in progress: its address, and what the library says stands on the board there.
// The two change together or not at all, and the views only draw them.

import { track } from "./activity.js";
import { lasting, questionOf, revisited } from "./address.js";
import { Latest, Refusal } from "./api.js";
import { file } from "./history.js";
import { remember, request, retries } from "./query.js";

/** @import { Address } from "./address.js" */
/** @import { Question, Reply } from "./api.js" */
/** @import { Filing } from "./history.js" */
/** @import { Game } from "../games/game.d.ts" */
/** @import { Scene } from "../library.d.ts" */
/** @import { GameInfo } from "../server.d.ts" */

/** @typedef {Record<string, string | undefined>} Choices New values; undefined removes one. */

export class Session {
  #loading = new Latest();
  /** Stopped to drop the actions that wait for a board that will not come. */
  #waiting = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #retry = () => {};
  /** Called after each change, with the address before it. @type {(before: Address) => void} */
  onChange = () => {};
  /** Why the last change was not made. Unless it is a `Refusal`, `tryAgain` repeats it. @type {unknown} */
  error;
  /** True while the address bar names a position that has not come yet. Nothing can be changed then. */
  isBehind = false;

  /**
   * @param {GameInfo} info
   * @param {Game} game
   * @param {Address} address
   * @param {Reply<"play">} turn
   */
  constructor(info, game, address, turn) {
    this.info = info;
    this.game = game;
    this.turn = turn;
    this.address = this.#settled(address);
    file(this.address, "replace");
  }

  /** @returns {Scene} */
  get scene() {
    const { scene } = this.turn.presentation;
    if (!scene) throw new Error("the library sent no board");
    return scene;
  }

  /** @returns {Question} The position on the board, as the start and the moves `after` it. */
  get question() {
    return questionOf(this.address);
  }

  /** @returns {Question} The same, with the moves forgotten. */
  get here() {
    return { ...this.address.settings, game: this.info.name, position: this.turn.answer.reached };
  }

  /**
   * @param {string} verb
   * @param {string} [setting]
   * @returns {boolean} Whether the game has the verb, and the verb the setting.
   */
  offers(verb, setting) {
    const settings = this.info.verbs.find(({ name }) => name === verb)?.settings;
    return settings !== undefined && (!setting || settings.some(({ name }) => name === setting));
  }

  /**
   * The goal and the rules as an answer restates them.
   * @param {Record<string, unknown>} answer
   * @returns {Record<string, string>}
   */
  settingsOf(answer) {
    const restated = Object.entries(answer).filter(([name]) => this.offers("play", name));
    return Object.fromEntries(restated.map(([name, value]) => [name, String(value)]));
  }

  /**
   * Sets choices, and perhaps the view, at once: that needs no request, so it cannot fail.
   * @param {Choices} choices
   * @param {{filing?: Filing, view?: string}} options
   * @returns {void}
   */
  choose(choices, { filing = "replace", view = this.address.view } = {}) {
    if (this.isBehind) return;
    // A refusal stays on show while the move that it refused is put right.
    if (this.error instanceof Refusal && !("play.typed" in choices)) this.error = undefined;
    this.#commit({ ...this.address, view, choices: merged(this.address.choices, choices) }, filing);
  }

  /**
   * Changes the position, the rules or the moves, if the library accepts them. If not, only `error`
   * changes.
   * @param {Partial<Omit<Address, "choices">> & {choices?: Choices}} changes
   * @param {Filing} filing
   * @returns {Promise<boolean>} Whether the change was made.
   */
  async change(changes, filing = "push") {
    if (this.isBehind) return false;
    const question = questionOf({ ...this.address, ...changes, choices: {} });
    const turn = await this.#load(question, () => this.inTurn(() => this.change(changes, filing)));
    if (!turn) return false;
    const stays = JSON.stringify(question) === JSON.stringify(this.question);
    const choices = merged(stays ? this.address.choices : lasting(this.address.choices), changes.choices);
    this.turn = turn;
    this.#commit(this.#settled({ ...this.address, ...changes, choices }), filing);
    return true;
  }

  /**
   * Plays moves from the position on the board. The undone ones stay if these are the next of them.
   * @param {string[]} steps
   * @param {Filing} filing
   * @returns {Promise<boolean>}
   */
  play(steps, filing = "push") {
    const { moves, at } = this.address;
    const redone = steps.every((step, index) => step === moves[at + index]);
    return this.change(
      { moves: redone ? moves : [...moves.slice(0, at), ...steps], at: at + steps.length },
      filing,
    );
  }

  /**
   * Follows the address bar.
   * @param {Address} address
   * @param {boolean} isReturn
   * @returns {Promise<void>}
   */
  async visit(address, isReturn) {
    this.#dropWaiting();
    this.isBehind = true;
    const turn = await this.#load(questionOf(address), () => this.visit(address, isReturn));
    if (!turn) return;
    this.isBehind = false;
    this.turn = turn;
    this.#commit(this.#settled(isReturn ? revisited(address, this.address) : address), "replace");
  }

  /**
   * Runs what a person asked for once all that they asked before is done, so that quick keys and
   * taps each meet the board that they were meant for.
   * @param {() => unknown} action
   * @returns {void}
   */
  inTurn(action) {
    const { signal } = this.#waiting;
    this.#queue = track(this.#queue.then(() => signal.aborted || action())).catch(reportError);
  }

  /** @returns {void} */
  close() {
    this.#loading.stop();
    this.#dropWaiting();
    retries.delete(this.#retry);
    this.onChange = () => {};
  }

  /**
   * @param {Question} question
   * @param {() => void} retry
   * @returns {Promise<Reply<"play"> | undefined>}
   */
  async #load(question, retry) {
    const signal = this.#loading.start();
    retries.delete(this.#retry);
    try {
      const isShown = JSON.stringify(question) === JSON.stringify(this.question);
      const turn = isShown ? this.turn : await request("play", question, { signal });
      this.error = undefined;
      return turn;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.error = error;
      if (!(error instanceof Refusal)) {
        this.#dropWaiting();
        this.#retry = retry;
        retries.add(retry);
      }
      this.onChange(this.address);
      return undefined;
    }
  }

  /** @returns {void} */
  #dropWaiting() {
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  /**
   * @param {Address} address
   * @param {Filing} filing
   * @returns {void}
   */
  #commit(address, filing) {
    const before = this.address;
    this.address = address;
    file(address, filing);
    this.onChange(before);
  }

  /**
   * Pins down what the library chose or filled in, so that the link means the same for ever.
   * @param {Address} address
   * @returns {Address}
   */
  #settled(address) {
    const { answer } = this.turn;
    const isDealt = answer.draws_lots && !address.position;
    const settled = {
      ...address,
      position: answer.position,
      settings: this.settingsOf(answer),
      moves: [...answer.played, ...address.moves.slice(address.at)],
      at: answer.played.length,
      first: isDealt ? (Math.random() < 0.5 ? "2" : "") : address.first,
    };
    remember("play", questionOf(settled), this.turn);
    return settled;
  }
}

/**
 * @param {Record<string, string>} choices
 * @param {Choices} changes
 * @returns {Record<string, string>}
 */
function merged(choices, changes = {}) {
  const all = Object.entries({ ...choices, ...changes });
  return Object.fromEntries(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}
