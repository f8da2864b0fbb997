// The hand of a game whose moves carry one piece from one cell to another.

import { announce, fill, svg } from "../core/dom.js";
import { nearest } from "./layout.js";

/** @import { Mover, PlayHand } from "../games/game.d.ts" */
/** @import { LegalMove } from "../library.d.ts" */
/** @import { Board } from "./board.js" */
/** @import { Point, Spot } from "./layout.js" */

/** @implements {PlayHand} */
export class CarryingHand {
  #targets = svg("g");
  #target;
  /** @type {Spot | undefined} */
  #picked;
  dragsAhead = true;

  /**
   * @param {Board} board
   * @param {Mover} mover
   * @param {(cell: number) => SVGElement} target Shows that the piece in hand can go there.
   */
  constructor(board, mover, target) {
    this.board = board;
    this.mover = mover;
    this.#target = target;
    board.element.append(this.#targets);
  }

  /**
   * @param {Spot} _spot
   * @returns {boolean} Whether a tap there puts a piece down, and does not pick up another.
   */
  receives(_spot) {
    return true;
  }

  /**
   * @param {Spot} tapped
   * @returns {void}
   */
  tap({ cell }) {
    this.mover.session.inTurn(() => {
      // Moves that were waiting their turn may have changed what stands there.
      const spot = this.board.layout.spots(this.board.scene)[cell];
      const picked = this.#picked;
      if (spot && picked && picked.cell !== cell && this.receives(spot)) return this.#carry(picked, cell);
      this.lift(picked?.cell === cell ? undefined : spot);
      return this.#picked && announce(`Picked up from ${this.board.scene.cells[cell]?.name}`);
    });
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  lift(spot) {
    this.#picked = spot?.piece && spot;
    this.board.flag("picked", spot?.piece ? [spot.piece.id] : []);
    fill(this.#targets, ...this.movesOf(spot).map(({ to }) => to !== null && this.#target(to)));
  }

  /**
   * A piece that is let go where it was, or on no cell, goes back.
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drop(from, point) {
    const to = nearest(this.board.layout.spots(this.board.scene), point);
    const isOn =
      to && Math.abs(to.x - point.x) < 0.6 * to.width && Math.abs(to.y - point.y) < 0.6 * to.height;
    const carry = (/** @type {number} */ cell) => {
      const spot = this.board.layout.spots(this.board.scene)[from.cell];
      return spot?.piece ? this.#carry(spot, cell) : this.board.letGo();
    };
    if (isOn && to.cell !== from.cell) this.mover.session.inTurn(() => carry(to.cell));
    else this.board.letGo();
    this.escape();
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  hover(spot) {
    this.board.element.classList.toggle("can-move", this.movesOf(spot).length > 0);
  }

  /** @returns {boolean} */
  escape() {
    const had = this.#picked !== undefined;
    this.lift(undefined);
    return had;
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {LegalMove[]}
   */
  movesOf(spot) {
    return (this.board.scene.moves ?? []).filter(({ pick }) => spot?.piece && pick[0] === spot.piece.id);
  }

  /**
   * If no legal move fits, the attempt goes to the library all the same, which knows what forbids it.
   * @param {Spot} from
   * @param {number} to
   * @returns {Promise<void>}
   */
  #carry(from, to) {
    const { cells } = this.board.scene;
    const legal = this.movesOf(from).find((move) => move.to === to);
    this.escape();
    return this.mover.play(legal?.move ?? `${cells[from.cell]?.name}-${cells[to]?.name}`, from.piece?.id);
  }
}
