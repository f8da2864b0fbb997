// Carrying a peg's top disc to another peg.

import { CarryingHand } from "../../board/carry.js";
import { svg } from "../../core/dom.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Mover } from "../game.d.ts" */

export class DiscHand extends CarryingHand {
  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    super(board, mover, (cell) => {
      const { x, y } = board.layout.cell(cell);
      return svg("rect", { class: "target", x: x - 68, y: y - 3, width: 136, height: 20, rx: 8 });
    });
  }
}
