// One game in progress: its address, and what the server says stands on the board there.

import { writeAddress } from "./address.js";
import { ask, Latest } from "./api.js";

/** @import { Address } from "./address.js" */
/** @import { Question, Reply } from "./api.js" */
/** @import { Entry } from "../games/index.js" */
/** @import { Scene } from "../library.d.ts" */
/** @import { GameInfo } from "../server.d.ts" */

/** @typedef {"push" | "replace"} Filing How a change goes into the browser's history. */

export class Session {
  #loading = new Latest();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Called after each change, with the address before it. @type {(before: Address) => void} */
  onChange = () => {};

  /**
   * @param {GameInfo} info
   * @param {Entry} entry
   * @param {Address} address
   * @param {Reply<"play">} turn
   */
  constructor(info, entry, address, turn) {
    this.info = info;
    this.entry = entry;
    this.turn = turn;
    this.address = this.#settled(address);
  }

  /**
   * @param {GameInfo} info
   * @param {Entry} entry
   * @param {Address} address
   * @param {AbortSignal} signal
   * @returns {Promise<Session>}
   */
  static async start(info, entry, address, signal) {
    const session = new Session(info, entry, address, await ask("play", questionOf(address), { signal }));
    session.#file("replace");
    return session;
  }

  /** @returns {Scene} */
  get scene() {
    const { scene } = this.turn.presentation;
    if (!scene) throw new Error("the server sent no board");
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
   * Shows `address`. If the server refuses it, nothing changes and the refusal is thrown.
   * @param {Address} address
   * @param {Filing} filing
   * @param {Promise<unknown>} [ready] Something to wait for meanwhile, which is to be shown with it.
   * @returns {Promise<void>}
   */
  async open(address, filing = "replace", ready = undefined) {
    const signal = this.#loading.start();
    try {
      const [turn] = await Promise.all([ask("play", questionOf(address), { signal }), ready]);
      signal.throwIfAborted();
      this.turn = turn;
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    const before = this.address;
    this.address = this.#settled(address);
    this.#file(filing);
    this.onChange(before);
  }

  /**
   * @param {Partial<Address>} changes
   * @returns {Promise<void>}
   */
  change(changes) {
    return this.open({ ...this.address, ...changes }, "push");
  }

  /**
   * Plays moves from the position on the board. The undone ones stay if these are the next of them.
   * @param {string[]} steps
   * @param {Filing} filing
   * @param {Promise<unknown>} [ready]
   * @returns {Promise<void>}
   */
  play(steps, filing = "push", ready = undefined) {
    const { moves, at } = this.address;
    const redone = steps.every((step, index) => step === moves[at + index]);
    return this.open(
      { ...this.address, moves: redone ? moves : [...moves.slice(0, at), ...steps], at: at + steps.length },
      filing,
      ready,
    );
  }

  /**
   * Runs what a person asked for once all that they asked before is done, so that quick keys and
   * taps each meet the board that they were meant for.
   * @param {() => unknown} action
   * @returns {Promise<unknown>}
   */
  inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @returns {void} */
  close() {
    this.#loading.stop();
    this.onChange = () => {};
  }

  /**
   * Pins down what the server chose or filled in, so that the link means the same for ever.
   * @param {Address} address
   * @returns {Address}
   */
  #settled(address) {
    const { answer } = this.turn;
    const first = answer.draws_lots ? (Math.random() < 0.5 ? "2" : "") : address.first;
    const moves = [...answer.played, ...address.moves.slice(address.at)];
    return {
      ...address,
      position: answer.position,
      settings: this.settingsOf(answer),
      moves,
      at: answer.played.length,
      first,
    };
  }

  /**
   * @param {Filing} filing
   * @returns {void}
   */
  #file(filing) {
    const hash = writeAddress(this.address);
    if (hash !== location.hash) history[filing === "push" ? "pushState" : "replaceState"](null, "", hash);
  }
}

/**
 * @param {Address} address
 * @returns {Question}
 */
function questionOf({ game, position, settings, moves, at }) {
  return { ...settings, game, position, after: moves.slice(0, at) };
}
