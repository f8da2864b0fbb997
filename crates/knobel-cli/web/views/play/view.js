// The Play view: the board, its buttons, and the panels beside it.

import { Board } from "../../board/board.js";
import { BoardInput } from "../../board/input.js";
import { ask, Latest } from "../../core/api.js";
import { button, iconButton } from "../../core/controls.js";
import { announce, fill, html, pause } from "../../core/dom.js";
import { isComputersTurn } from "../../core/seats.js";
import { sentence } from "../../core/words.js";
import { Adviser } from "./advice.js";
import { AnalysisPanel } from "./analysis.js";
import { PlayHand } from "./hand.js";
import { MoveList } from "./move-list.js";
import { Player } from "./player.js";
import { SetupPanel } from "./setup.js";
import { StatusLine } from "./status.js";

/** @import { Address } from "../../core/address.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */

/** Long enough to see one's own move land before the computer replies. */
const REPLY_MILLISECONDS = 700;

export class PlayView {
  #session;
  #board;
  #hand;
  #input;
  #adviser;
  #analysis;
  #moves;
  #setup;
  #toolbar;
  #status = new StatusLine();
  #replying = new Latest();
  #controls = html("div", { class: "controls" });
  #restart = iconButton("first", "Back to the start", () => this.#goTo(0));
  #undo = iconButton("undo", "Undo", () => this.#step(-1));
  #redo = iconButton("redo", "Redo", () => this.#step(1));
  #method = html("select", { "aria-label": "Kind of solution" });
  /** @type {Player | undefined} */
  #player;

  /** @param {Session} session */
  constructor(session) {
    const play = (/** @type {string} */ move) => this.#inTurn(() => this.#tryMove(move));
    this.#session = session;
    this.#board = new Board(session.scene);
    this.#hand = new PlayHand(this.#board, {
      inTurn: (action) => this.#inTurn(action),
      tryMove: (move, piece) => this.#tryMove(move, piece),
      isOff: () => this.#player !== undefined,
      rule: () => session.address.settings.rule,
    });
    this.#input = new BoardInput(this.#board, this.#hand);
    this.#adviser = new Adviser(session, this.#status);
    this.#moves = new MoveList(session, (at) => this.#goTo(at), play);
    this.#analysis = new AnalysisPanel(session, this.#board, {
      play,
      mistake: (number) => this.#blame(number),
    });
    this.#setup = new SetupPanel(session, (changes) => this.#inTurn(() => session.change(changes)));
    this.#toolbar = this.#makeToolbar();
    const stage = html(
      "div",
      { class: "stage" },
      html("div", { class: "felt" }, this.#board.element),
      this.#controls,
    );
    const side = html("div", { class: "side" }, this.#analysis.element, this.#moves.element);
    // Two players must first choose their sides, while a puzzle's card is only a reminder.
    side[session.info.players === 2 ? "prepend" : "append"](this.#setup.element);
    this.element = html("div", { class: "split" }, stage, side);
  }

  /**
   * @param {Address} [before]
   * @returns {void}
   */
  update(before) {
    const { address, scene } = this.#session;
    this.close();
    if (before && before.position !== address.position) this.#board.reset(scene);
    else this.#board.show(scene);
    this.#hand.escape();
    this.#input.refresh();
    if (!this.#toolbar.isConnected) fill(this.#controls, this.#status.element, this.#toolbar);
    this.#restart.disabled = this.#undo.disabled = address.at === 0;
    this.#redo.disabled = address.at === address.moves.length;
    const standing = this.#status.describe(this.#session);
    if (before)
      announce(
        `${address.at > before.at ? `Played ${address.moves.slice(before.at, address.at).join(", ")}.` : `Back at move ${address.at}.`} ${standing}`,
      );
    this.#moves.update();
    this.#setup.update();
    this.#analysis.update();
    this.#reply();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    const [undo, redo] = [() => this.#step(-1), () => this.#step(1)];
    const usual = {
      z: undo,
      y: redo,
      ArrowLeft: undo,
      ArrowRight: redo,
      h: () => this.#hint(),
      s: () => this.#solve(),
      a: () => this.#analysis.flip(),
    };
    return {
      ...usual,
      Escape: () => this.update(),
      ...(this.#player && { ...this.#player.stepper.shortcuts(), h: undefined, a: undefined }),
    };
  }

  /** @returns {void} */
  close() {
    this.#replying.stop();
    this.#adviser.stop();
    this.#analysis.clear();
    this.#player?.close();
    this.#player = undefined;
    this.#analysis.element.inert = false;
  }

  /** @returns {HTMLElement} */
  #makeToolbar() {
    const methods = this.#session.entry.solving.filter(([flag]) => this.#session.offers("solve", flag));
    const usual = this.#session.offers("solve", "fast") ? "Shortest" : "Any solution";
    fill(this.#method, ...[["", usual], ...methods].map(([value, name]) => html("option", { value }, name)));
    const help = [
      button("Hint", () => this.#hint(), { icon: "hint" }),
      button("Solve", () => this.#solve(), { icon: "play", primary: true }),
    ];
    return html(
      "div",
      { class: "toolbar" },
      html("div", { class: "row" }, this.#restart, this.#undo, this.#redo),
      html("div", { class: "row" }, ...help, methods.length > 0 && this.#method),
    );
  }

  /**
   * @param {() => unknown} action
   * @returns {void}
   */
  #inTurn(action) {
    this.#session.inTurn(action).catch((error) => this.#status.say("bad", sentence(error)));
  }

  /**
   * @param {string} move
   * @param {number} [piece] The one to shake if the move is refused.
   * @returns {Promise<void>}
   */
  async #tryMove(move, piece) {
    try {
      if (isComputersTurn(this.#session.address)) throw new Error("it is the computer's turn");
      await this.#session.play([move], "push", this.#analysis.expect(move));
    } catch (error) {
      this.#board.refuse(piece);
      // The server starts with the move's number and spelling, which the player has just seen.
      this.#status.say("bad", sentence(sentence(error).replace(/^Move \d+, ".*?": /, "Not allowed: ")));
    }
  }

  /**
   * @param {number} at
   * @returns {void}
   */
  #goTo(at) {
    this.#inTurn(() => this.#session.change({ at }));
  }

  /**
   * Against the computer, a step passes over its reply.
   * @param {1 | -1} direction
   * @returns {void}
   */
  #step(direction) {
    this.#inTurn(() => {
      const { address } = this.#session;
      const next = address.at + direction;
      const at = Math.min(isComputersTurn(address, next) ? next + direction : next, address.moves.length);
      return at >= 0 && at !== address.at && this.#session.change({ at });
    });
  }

  /**
   * @param {number | undefined} number
   * @returns {void}
   */
  #blame(number) {
    this.#moves.blame(number, this.#analysis.on);
  }

  /** @returns {Promise<void>} */
  async #reply() {
    const { address, question, turn } = this.#session;
    if (!isComputersTurn(address) || turn.answer.status !== "incomplete" || address.at < address.moves.length)
      return;
    const signal = this.#replying.start();
    try {
      const [{ answer }] = await Promise.all([
        ask("hint", { ...question, level: address.computer }, { signal, seconds: 10 }),
        pause(REPLY_MILLISECONDS),
      ]);
      // It replaces the entry in the history, so that Back does not land on the computer's turn.
      this.#inTurn(() => !signal.aborted && answer.move && this.#session.play([answer.move], "replace"));
    } catch (error) {
      if (!signal.aborted) this.#status.say("bad", sentence(error));
    }
  }

  /** @returns {Promise<void>} */
  async #hint() {
    await this.#session.inTurn(() => {});
    const hint = await this.#adviser.hint();
    if (hint) this.#hand.suggest(this.#session.scene.moves?.find(({ move }) => move === hint));
  }

  /** @returns {Promise<void>} */
  async #solve() {
    await this.#session.inTurn(() => {});
    const solution = await this.#adviser.solve(this.#method.value);
    if (!solution) return;
    const close = () => this.update();
    const fail = (/** @type {unknown} */ error) => {
      close();
      this.#status.say("bad", sentence(error));
    };
    this.#replying.stop();
    this.#analysis.clear();
    this.#analysis.element.inert = true;
    this.#hand.escape();
    this.#player = new Player(this.#session, this.#board, solution, { close, fail });
    const hadFocus = this.#controls.contains(document.activeElement);
    fill(this.#controls, this.#player.element);
    if (hadFocus) this.#player.element.querySelector("input")?.focus({ preventScroll: true });
    this.#player.stepper.toggle();
  }
}
