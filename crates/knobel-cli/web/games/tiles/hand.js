// Sliding a tile by a tap, a drag or an arrow key.

import { between, CELL, distance, heads } from "../../board/layout.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Point, Spot } from "../../board/layout.js" */
/** @import { Mover, PlayHand } from "../game.d.ts" */

/** @implements {PlayHand} */
export class TileHand {
  #board;
  #mover;

  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    this.#board = board;
    this.#mover = mover;
  }

  /**
   * @param {Spot} spot
   * @param {boolean} [isRepeat]
   * @returns {void}
   */
  tap({ cell }, isRepeat) {
    // Moves that were waiting their turn may have changed what stands there.
    if (!isRepeat) this.#mover.session.inTurn(() => this.#slide(this.#spots()[cell]));
  }

  /**
   * @param {Spot} spot
   * @param {Point} direction
   * @returns {boolean}
   */
  grabs(spot, direction) {
    const gap = this.#gap();
    return gap !== undefined && this.#moveOf(spot) !== undefined && heads(spot, direction, gap);
  }

  /**
   * A tile slides if it is let go in the next cell towards the gap, or a little beyond.
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drop(from, point) {
    const gap = this.#gap();
    const isThere =
      gap &&
      this.#moveOf(from) &&
      distance(point, between(from, gap, (1.3 * CELL) / distance(from, gap))) < 0.9 * CELL;
    if (isThere) this.#mover.session.inTurn(() => this.#slide(from));
    else this.#board.letGo();
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  hover(spot) {
    this.#board.element.classList.toggle("can-move", this.#moveOf(spot) !== undefined);
  }

  /**
   * Slides the tile next to the gap.
   * @param {Point} direction
   * @returns {boolean}
   */
  push(direction) {
    this.#mover.session.inTurn(() => {
      const { x, y } = this.#gap() ?? { x: 0, y: 0 };
      const behind = { x: x - direction.x * CELL, y: y - direction.y * CELL };
      const tile = this.#spots().find((spot) => distance(spot, behind) < 1);
      return tile ? this.#slide(tile) : this.#board.refuse(undefined);
    });
    return true;
  }

  /** @returns {boolean} */
  escape() {
    return false;
  }

  /** @returns {Spot[]} */
  #spots() {
    return this.#board.layout.spots(this.#board.scene);
  }

  /** @returns {Spot | undefined} */
  #gap() {
    return this.#spots().find(({ piece }) => !piece);
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {string | undefined}
   */
  #moveOf(spot) {
    return this.#board.scene.moves?.find(({ pick }) => spot?.piece && pick[0] === spot.piece.id)?.move;
  }

  /**
   * A tile that cannot move goes to the library all the same, which says why.
   * @param {Spot | undefined} spot
   * @returns {Promise<void> | undefined}
   */
  #slide(spot) {
    return spot?.piece && this.#mover.play(this.#moveOf(spot) ?? `${spot.piece.number}`, spot.piece.id);
  }
}
