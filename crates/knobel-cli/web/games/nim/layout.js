// Heaps as rows of sticks.

import { Layout, range } from "../../board/layout.js";

/** @import { Drawing, Point, Spot } from "../../board/layout.js" */
/** @import { Piece } from "../../library.d.ts" */

const STICK_PITCH = 22;
const HEAP_PITCH = 66;
/** A longer heap goes on in further lines. */
const STICKS_IN_A_LINE = 20;

export class HeapLayout extends Layout {
  #heights;

  /** @param {Drawing} scene */
  constructor(scene) {
    const heights = heightsOf(scene);
    const lines = heights.map((height) => Math.max(1, Math.ceil(height / STICKS_IN_A_LINE)));
    let line = 0;
    const places = lines.map((count) => {
      line += count;
      return { x: 0, y: (line - count) * HEAP_PITCH };
    });
    const longest = Math.max(8, Math.min(STICKS_IN_A_LINE, range(heights)[1]));
    const [, digits] = range(scene.cells.map(({ label }) => label?.length ?? 0));
    const right = Math.max((longest + 1.3) * STICK_PITCH, digits * 11 + 30);
    super(scene, places, [62, 40, right, 44 + ((lines.at(-1) ?? 1) - 1) * HEAP_PITCH]);
    this.#heights = heights;
  }

  /**
   * @param {Drawing} scene
   * @returns {boolean}
   */
  fits(scene) {
    return (
      super.fits(scene) && heightsOf(scene).every((height, cell) => height <= (this.#heights[cell] ?? 0))
    );
  }

  /**
   * @param {Pick<Piece, "cell" | "level">} piece
   * @returns {Point}
   */
  piece({ cell, level }) {
    const { x, y } = this.cell(cell);
    return {
      x: x + ((level % STICKS_IN_A_LINE) + 1) * STICK_PITCH,
      y: y + Math.floor(level / STICKS_IN_A_LINE) * HEAP_PITCH,
    };
  }

  /**
   * @param {Drawing} scene
   * @returns {Spot[]}
   */
  spots({ pieces }) {
    const size = { width: STICK_PITCH, height: HEAP_PITCH - 8 };
    return pieces.map((piece) => ({ ...this.piece(piece), ...size, cell: piece.cell, piece }));
  }
}

/**
 * @param {Drawing} scene
 * @returns {number[]} How many sticks each heap shows.
 */
function heightsOf({ cells, pieces }) {
  const heights = cells.map(() => 0);
  for (const { cell } of pieces) heights[cell] = (heights[cell] ?? 0) + 1;
  return heights;
}
