// The Play view: the board, its buttons, and the panels beside it.

import { Board } from "../../board/board.js";
import { BoardInput } from "../../board/input.js";
import { Refusal } from "../../core/api.js";
import { button, iconButton } from "../../core/controls.js";
import { announce, fill, html, redraw } from "../../core/dom.js";
import { isComputersTurn } from "../../core/seats.js";
import { Printout } from "../sheet/printout.js";
import { AnalysisPanel } from "./analysis.js";
import { Hint } from "./hint.js";
import { MoveList } from "./move-list.js";
import { Opponent } from "./opponent.js";
import { SolutionPlayer } from "./player.js";
import { SetupPanel } from "./setup.js";
import { StatusLine } from "./status.js";
import { Suggestions } from "./suggestions.js";

/** @import { Address } from "../../core/address.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Scene } from "../../library.d.ts" */

export class PlayView {
  #session;
  #board;
  #hand;
  #input;
  #analysis;
  #hint;
  #opponent;
  #player;
  #printout;
  #status;
  #suggestions;
  #moves;
  #setup;
  #restart = iconButton("first", "Back to the start", () => this.#goTo(0));
  #undo = iconButton("undo", "Undo", () => this.#step(-1));
  #redo = iconButton("redo", "Redo", () => this.#step(1));
  #kind = html("select", { "aria-label": "Kind of solution" });
  #controls = html("div", { class: "controls" });
  /** @type {Scene} */
  #shown;

  /** @param {Session} session */
  constructor(session) {
    const update = () => this.update();
    const play = (/** @type {string} */ move) => session.inTurn(() => this.#play(move));
    this.#session = session;
    this.#shown = session.scene;
    this.#board = new Board(session.game.look, session.scene);
    this.#hand = session.game.hand(this.#board, { session, play: (move, piece) => this.#play(move, piece) });
    this.#hand.isOff = () => this.#player.isShown;
    this.#input = new BoardInput(this.#board, this.#hand);
    // A refusal must not seem to be about the move that is now begun.
    for (const type of ["pointerdown", "keydown"])
      this.#board.element.addEventListener(
        type,
        () => session.error instanceof Refusal && session.choose({}),
      );
    this.#analysis = new AnalysisPanel(session, this.#board, update, play);
    this.#hint = new Hint(session, update);
    this.#opponent = new Opponent(session, update);
    this.#player = new SolutionPlayer(session, update);
    this.#printout = new Printout(session);
    this.#status = new StatusLine(session, update);
    this.#suggestions = new Suggestions(session);
    this.#moves = new MoveList(
      session,
      (at) => this.#goTo(at),
      (move) => this.#play(move),
    );
    this.#setup = new SetupPanel(session);
    const waits = [...this.#hint.waits, this.#opponent.wait, ...this.#player.waits];
    fill(
      this.#controls,
      this.#status.element,
      this.#suggestions.element,
      this.#hand.element,
      this.#toolbar(),
    );
    const stage = html(
      "div",
      { class: "stage" },
      html("div", { class: "felt" }, this.#board.element),
      ...waits,
      this.#controls,
      this.#player.element,
    );
    const side = html(
      "div",
      { class: "side" },
      this.#player.list,
      this.#analysis.element,
      this.#moves.element,
    );
    // Two players must first choose their sides, while a puzzle's card is only a reminder.
    side[session.info.players === 2 ? "prepend" : "append"](this.#setup.element);
    const headline = html("div", { class: "headline" }, this.#analysis.headline, this.#player.headline);
    this.element = html("div", { class: "split play" }, headline, stage, side);
  }

  /**
   * @param {Address} [before]
   * @returns {void}
   */
  update(before) {
    const { address } = this.#session;
    const hadFocus = this.element.contains(document.activeElement);
    const frame = this.#player.update();
    const { isShown } = this.#player;
    this.#printout.update(isShown, this.#player.answer);
    this.#controls.hidden = this.#moves.element.hidden = isShown;
    if (hadFocus && document.activeElement?.closest("[hidden]"))
      (isShown ? this.#player.element : this.#controls)
        .querySelector("button")
        ?.focus({ preventScroll: true });
    this.#show(isShown ? (frame?.scene ?? this.#shown) : this.#session.scene, before);
    const hint = this.#hint.update(!isShown);
    const next = isShown ? frame?.next : hint?.move;
    redraw(this.#board.pointer, [next, this.#shown], () =>
      next ? this.#board.look.arrow(this.#board, next) : [],
    );
    this.#analysis.update(!isShown, !next);
    this.#moves.update(this.#analysis.mistake);
    this.#suggestions.update(this.#analysis.suggestions ?? this.#player.suggestions);
    this.#setup.update();
    this.#opponent.update(!isShown);
    const standing = this.#status.update(
      hint?.words ??
        this.#player.refusal ??
        (this.#suggestions.element.hidden ? undefined : "These can be solved:"),
    );
    this.#restart.disabled = address.at === 0;
    this.#undo.disabled = this.#stepped(-1) === undefined;
    this.#redo.disabled = this.#stepped(1) === undefined;
    this.#kind.value = address.choices["solution.kind"] ?? "";
    if (!before || before.at === address.at) return;
    const played = address.moves.slice(before.at, address.at).join(", ");
    announce(`${played ? `Played ${played}` : `Back at move ${address.at}`}. ${standing}`);
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    const [undo, redo] = [() => this.#step(-1), () => this.#step(1)];
    const Escape = () => {
      this.#player.dismiss();
      this.#hint.dismiss();
    };
    if (this.#player.isShown) return { Escape, ...this.#player.stepper.shortcuts() };
    return {
      z: undo,
      y: redo,
      ArrowLeft: undo,
      ArrowRight: redo,
      h: () => this.#hint.ask(),
      s: () => this.#player.open(),
      a: () => this.#analysis.flip(),
      Escape,
    };
  }

  /** @returns {void} */
  close() {
    for (const part of [this.#analysis, this.#hint, this.#opponent, this.#player, this.#status]) part.close();
    this.#printout.close();
  }

  /**
   * @param {Scene} scene
   * @param {Address} [before]
   * @returns {void}
   */
  #show(scene, before) {
    if (scene === this.#shown) return;
    this.#shown = scene;
    if (before && before.position !== this.#session.address.position) this.#board.reset(scene);
    else this.#board.show(scene, this.#player.isShown ? this.#player.stepper.milliseconds : undefined);
    this.#hand.escape();
    this.#input.refresh();
  }

  /** @returns {HTMLElement} */
  #toolbar() {
    const { solving } = this.#session.game;
    fill(this.#kind, ...solving.map(([value, name]) => html("option", { value }, name)));
    this.#kind.addEventListener("change", () =>
      this.#session.choose({ "solution.kind": this.#kind.value || undefined, "solution.step": undefined }),
    );
    const help = [
      button("Hint", () => this.#hint.ask(), { icon: "hint" }),
      button("Solve", () => this.#player.open(), { icon: "play", primary: true }),
    ];
    return html(
      "div",
      { class: "toolbar" },
      html("div", { class: "row" }, this.#restart, this.#undo, this.#redo),
      html("div", { class: "row" }, ...help),
      solving.length > 0 && this.#kind,
    );
  }

  /**
   * @param {string} move
   * @param {number} [piece] The one to shake if the move is refused.
   * @returns {Promise<void>}
   */
  async #play(move, piece) {
    const session = this.#session;
    const isMine = !isComputersTurn(session.address);
    if (isMine && (await session.play([move]))) return;
    this.#hand.escape();
    if (!isMine || session.error instanceof Refusal) this.#board.refuse(piece);
    else this.#board.letGo();
  }

  /**
   * @param {number} at
   * @returns {void}
   */
  #goTo(at) {
    this.#session.inTurn(() => this.#session.change({ at }));
  }

  /**
   * @param {1 | -1} direction
   * @returns {void}
   */
  #step(direction) {
    this.#session.inTurn(() => {
      const at = this.#stepped(direction);
      return at !== undefined && this.#session.change({ at });
    });
  }

  /**
   * Against the computer, a step passes over its reply.
   * @param {1 | -1} direction
   * @returns {number | undefined} How many moves would be on the board, if there is a step to take.
   */
  #stepped(direction) {
    const { address } = this.#session;
    const next = address.at + direction;
    const at = Math.min(isComputersTurn(address, next) ? next + direction : next, address.moves.length);
    return at >= 0 && at !== address.at ? at : undefined;
  }
}
