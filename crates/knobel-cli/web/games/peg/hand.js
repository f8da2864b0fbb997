// Picking up a peg and putting it down.

import { CarryingHand } from "../../board/carry.js";
import { heads } from "../../board/layout.js";
import { svg } from "../../core/dom.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Point, Spot } from "../../board/layout.js" */
/** @import { Mover } from "../game.d.ts" */

export class PegHand extends CarryingHand {
  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    super(board, mover, (cell) => {
      const { x, y } = board.layout.cell(cell);
      return svg("circle", { class: "target", cx: x, cy: y, r: 13 });
    });
  }

  /**
   * @param {Spot} spot
   * @returns {boolean}
   */
  receives({ piece }) {
    return !piece;
  }

  /**
   * @param {Spot} spot
   * @param {Point} direction
   * @returns {boolean} Whether the peg can jump that way.
   */
  grabs(spot, direction) {
    return this.movesOf(spot).some(
      ({ to }) => to !== null && heads(spot, direction, this.board.layout.cell(to)),
    );
  }
}
