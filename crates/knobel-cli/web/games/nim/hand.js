// A move on heaps while it is being made: the sticks marked so far, and how to write the move.

import { nearest } from "../../board/layout.js";
import { cutsToo, gripOf } from "./rules.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Point, Spot } from "../../board/layout.js" */
/** @import { Mover, PlayHand } from "../game.d.ts" */

/** @implements {PlayHand} */
export class StickHand {
  #board;
  #mover;
  #move;

  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    this.#board = board;
    this.#mover = mover;
    this.#move = new StickMove(board, () => mover.session.address.settings.rule);
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap(spot) {
    this.#mover.session.inTurn(() => {
      const move = this.#move.tap(spot);
      this.#board.flag("picked", this.#move.marked());
      return move && this.#mover.play(move, spot.piece?.id);
    });
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drop(from, point) {
    this.#mover.session.inTurn(() => this.#mover.play(this.#move.drop(from, point), from.piece?.id));
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  hover(spot) {
    this.#board.flag("doomed", spot ? this.#move.preview(spot) : []);
  }

  /** @returns {boolean} */
  escape() {
    this.#board.flag("picked", []);
    return this.#move.clear();
  }
}

class StickMove {
  #board;
  #rule;
  /** The level of the marked stick, by heap. @type {Map<number, number>} */
  #marks = new Map();

  /**
   * @param {Board} board
   * @param {() => string | undefined} rule
   */
  constructor(board, rule) {
    this.#board = board;
    this.#rule = rule;
  }

  /** @returns {boolean} Whether a tap takes the end of a heap at once. */
  get isPlain() {
    return gripOf(this.#rule()) === "end";
  }

  /** @returns {boolean} Whether anything was marked. */
  clear() {
    const had = this.#marks.size > 0;
    this.#marks.clear();
    return had;
  }

  /** @returns {number[]} The ids of the marked sticks. */
  marked() {
    const alone = gripOf(this.#rule()) === "run";
    return [...this.#marks].flatMap(([cell, level]) => this.#ids(cell, level, alone ? level : Infinity));
  }

  /**
   * @param {Spot} spot
   * @returns {number[]} The ids of the sticks that a tap there would choose.
   */
  preview({ cell, piece }) {
    const [grip, level] = [gripOf(this.#rule()), piece?.level ?? 0];
    const [other] = [...this.#marks].filter(([marked]) => marked !== cell);
    if (grip === "run") return this.#ids(cell, this.#marks.get(cell) ?? level, level);
    if (grip === "pair" && other) return this.#ids(cell, this.#size(cell) - this.#from(...other), Infinity);
    return this.#ids(cell, level, Infinity);
  }

  /**
   * @param {Spot} spot
   * @returns {string | undefined} The move, if this tap completes one.
   */
  tap({ cell, piece }) {
    const [grip, level, mark] = [gripOf(this.#rule()), piece?.level ?? 0, this.#marks.get(cell)];
    const [first] = this.#marks;
    if (grip === "end") return this.#ends([[cell, level]]);
    if (grip === "cut") return this.#cut(cell, level);
    if (grip === "run" && mark !== undefined) return this.#run(cell, mark, level);
    if (mark === level) return this.#ends([...this.#marks]);
    if (grip === "pair" && first && mark === undefined)
      return [0, 1].map((heap) => `${this.#name(heap)}:${this.#from(...first)}`).join("+");
    if (grip === "run") this.#marks.clear();
    this.#marks.set(cell, level);
    return undefined;
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @returns {string} The move that dragging a stick there makes.
   */
  drop({ cell, piece }, point) {
    const [grip, level] = [gripOf(this.#rule()), piece?.level ?? 0];
    if (grip === "cut") return this.#cut(cell, level);
    if (grip !== "run") return this.#ends([[cell, level]]);
    const row = this.#board.layout.spots(this.#board.scene, false).filter((spot) => spot.cell === cell);
    const end = nearest(row, point);
    if (end && Math.abs(end.y - point.y) <= end.height / 2)
      return this.#run(cell, level, end.piece?.level ?? 0);
    return cutsToo(this.#rule()) ? this.#cut(cell, level) : this.#run(cell, level, level);
  }

  /**
   * @param {number} cell
   * @returns {string} The heap's number, which may count from 0.
   */
  #name(cell) {
    return this.#board.scene.cells[cell]?.name ?? "";
  }

  /**
   * @param {[cell: number, level: number][]} marks
   * @returns {string}
   */
  #ends(marks) {
    return marks.map(([cell, level]) => `${this.#name(cell)}:${this.#from(cell, level)}`).join("+");
  }

  /**
   * @param {number} cell
   * @param {number} level
   * @returns {string}
   */
  #cut(cell, level) {
    return `${this.#name(cell)}=${level}+${this.#from(cell, level)}`;
  }

  /**
   * @param {number} cell
   * @param {number} one
   * @param {number} other
   * @returns {string}
   */
  #run(cell, one, other) {
    const [before, after] = [Math.min(one, other), this.#from(cell, Math.max(one, other) + 1)];
    const take = `${this.#name(cell)}:${Math.abs(one - other) + 1}`;
    return before && after ? `${take}=${before}+${after}` : take;
  }

  /**
   * @param {number} cell
   * @param {number} level
   * @returns {number} How many sticks the heap has from that one on.
   */
  #from(cell, level) {
    return this.#size(cell) - level;
  }

  /**
   * @param {number} cell
   * @returns {number}
   */
  #size(cell) {
    return this.#ids(cell, 0, Infinity).length;
  }

  /**
   * @param {number} cell
   * @param {number} one
   * @param {number} other
   * @returns {number[]} The ids of a heap's sticks between two levels, both included.
   */
  #ids(cell, one, other) {
    const between = (/** @type {number} */ level) =>
      level >= Math.min(one, other) && level <= Math.max(one, other);
    return this.#board.scene.pieces.filter((it) => it.cell === cell && between(it.level)).map(({ id }) => id);
  }
}
