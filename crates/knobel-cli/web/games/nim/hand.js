// Taps, sweeps and keys on sticks.

import { button } from "../../core/controls.js";
import { announce, html } from "../../core/dom.js";
import { isComputersTurn } from "../../core/seats.js";
import { counted } from "../../core/words.js";
import { markingOn } from "./marking.js";
import { needsMarking, waysOn } from "./ways.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Point, Spot } from "../../board/layout.js" */
/** @import { Piece } from "../../library.d.ts" */
/** @import { Mover, PlayHand } from "../game.d.ts" */
/** @import { Span } from "./ways.js" */

/** @implements {PlayHand} */
export class StickHand {
  #board;
  #mover;
  #marking;
  /** Whether the last tap that counted was a move, so that a repeat of it is no new one. */
  #hasPlayed = false;
  #take = button("Take", () => this.#confirm(() => this.#marking.spans), { primary: true });
  #cut = button("Split here", () => this.#confirm(() => this.#marking.cut));
  #clear = button("Clear", () => this.#confirm(() => undefined));
  element = html(
    "div",
    { class: "row marking", role: "group", "aria-label": "The marked sticks" },
    this.#take,
    this.#cut,
    this.#clear,
  );

  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    this.#board = board;
    this.#mover = mover;
    this.#marking = markingOn(board);
    this.escape();
  }

  /**
   * @param {Spot} spot
   * @param {boolean} [isRepeat]
   * @returns {void}
   */
  tap(spot, isRepeat) {
    this.#inTurn([spot], (stick) => (isRepeat && this.#hasPlayed ? undefined : this.#touch(stick)));
  }

  /**
   * A drag sweeps along a heap, and the sticks stay where they are.
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drag(from, point) {
    const to = this.#swept(from, point)?.piece;
    this.#preview(from.piece && to && (this.#run(from.piece, to) ?? this.#marking.after(from.piece).spans));
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drop(from, point) {
    const to = this.#swept(from, point);
    this.#preview();
    if (!to) return;
    this.#inTurn([from, to], (first, last) => {
      const run = this.#run(first, last);
      return run ? this.#play(run, first) : this.#touch(first);
    });
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  hover(spot) {
    this.#preview(spot?.piece && this.#marking.after(spot.piece).spans);
  }

  /** @returns {boolean} */
  escape() {
    const had = this.#marking.spans.length > 0;
    this.#mark([]);
    return had;
  }

  /**
   * Acts once the moves before are made, on the same sticks wherever they then are. If one of them
   * has gone, or the computer was or is to move, nothing is done.
   * @param {Spot[]} spots
   * @param {(first: Piece, last: Piece) => unknown} action
   * @returns {void}
   */
  #inTurn(spots, action) {
    const { session } = this.#mover;
    const then = session.address;
    session.inTurn(() => {
      const { pieces } = waysOn(this.#board.scene);
      const [first, last] = [spots[0], spots.at(-1)].map((spot) => pieces.get(spot?.piece?.id ?? -1));
      const isMine = !isComputersTurn(then) && !isComputersTurn(session.address);
      return isMine && then.position === session.address.position && first && last && action(first, last);
    });
  }

  /**
   * @param {Piece} stick
   * @returns {unknown}
   */
  #touch(stick) {
    const { spans, isMove } = this.#marking.after(stick);
    this.#hasPlayed = isMove;
    if (isMove) return this.#play(spans, stick);
    this.#mark(spans);
    return announce(`${counted(waysOn(this.#board.scene).ids(spans).length, "stick")} marked`);
  }

  /**
   * @param {() => Span[] | undefined} chosen What to play, once it is this action's turn.
   * @returns {void}
   */
  #confirm(chosen) {
    // The button is about to be disabled, which would drop the focus.
    this.#board.element.focus({ preventScroll: true });
    this.#mover.session.inTurn(() => {
      const spans = chosen();
      return spans?.length ? this.#play(spans) : this.escape();
    });
  }

  /**
   * @param {Span[]} spans
   * @param {Piece} [stick] The one to shake if the move is refused.
   * @returns {Promise<void>}
   */
  #play(spans, stick) {
    return this.#mover.play(waysOn(this.#board.scene).with(spans).move, stick?.id);
  }

  /**
   * @param {Span[]} spans
   * @returns {void}
   */
  #mark(spans) {
    const ways = waysOn(this.#board.scene);
    const ids = ways.ids(spans);
    this.#marking.set(spans);
    this.#board.flag("picked", ids);
    this.#preview();
    this.element.hidden = !needsMarking(ways.grip);
    this.#take.textContent = ids.length ? `Take ${ids.length}` : "Take";
    this.#take.disabled = this.#clear.disabled = ids.length === 0;
    this.#cut.hidden = !ways.grip.cuts;
    this.#cut.disabled = !this.#marking.cut;
  }

  /**
   * @param {Span[]} spans
   * @returns {void}
   */
  #preview(spans = []) {
    const isMine = !isComputersTurn(this.#mover.session.address);
    this.#board.flag("doomed", isMine ? waysOn(this.#board.scene).ids(spans) : []);
  }

  /**
   * @param {Piece} one
   * @param {Piece} other
   * @returns {Span[] | undefined} The sticks from one to the other, under a rule that takes runs.
   */
  #run(one, other) {
    if (waysOn(this.#board.scene).grip.reach !== "run") return undefined;
    const [first, last] = [Math.min(one.level, other.level), Math.max(one.level, other.level)];
    return [{ cell: one.cell, first, last }];
  }

  /**
   * A drag that comes back, leaves the heap or goes mostly up or down is no sweep. It may run on past
   * the end of a line.
   * @param {Spot} from
   * @param {Point} point
   * @returns {Spot | undefined} The stick at which the sweep ends.
   */
  #swept(from, point) {
    const { layout, scene } = this.#board;
    const across = (/** @type {Point} */ spot) => Math.abs(spot.x - point.x);
    if (across(from) <= Math.max(from.width / 2, Math.abs(from.y - point.y))) return undefined;
    const line = layout
      .spots(scene)
      .filter(({ cell, y, height }) => cell === from.cell && Math.abs(y - point.y) <= height / 2);
    return line.sort((one, other) => across(one) - across(other))[0];
  }
}
