// Where the pegs stand, and how the discs lie on them.

import { Layout } from "../../board/layout.js";

/** @import { Drawing, Point, Spot } from "../../board/layout.js" */
/** @import { Piece } from "../../library.d.ts" */

const PITCH = 150;
export const BADGE_PITCH = 30;

export class TowerLayout extends Layout {
  /** @param {Drawing} scene */
  constructor(scene) {
    const discs = scene.pieces.length;
    const thickness = Math.min(22, 260 / discs);
    const badgeColumns = scene.cells.length > 4 ? 2 : 1;
    const headroom = Math.ceil((scene.cells.length - 1) / badgeColumns) * BADGE_PITCH + 6;
    const places = scene.cells.map(({ column }) => ({ x: column * PITCH, y: 0 }));
    super(scene, places, [PITCH / 2 + 6, headroom + Math.max(90, discs * thickness + 24), PITCH / 2 + 6, 50]);
    /** None if there are too many to draw. */
    this.discs = discs;
    this.thickness = thickness;
    this.badgeColumns = badgeColumns;
    /** The room above the pegs, for badges. */
    this.headroom = headroom;
  }

  /**
   * @param {Drawing} scene
   * @returns {boolean}
   */
  fits(scene) {
    return super.fits(scene) && scene.pieces.length === this.discs;
  }

  /**
   * @param {Pick<Piece, "cell" | "level">} disc
   * @returns {Point}
   */
  piece({ cell, level }) {
    const { x, y } = this.cell(cell);
    return { x, y: y - (level + 0.5) * this.thickness };
  }

  /**
   * @param {Piece} disc
   * @returns {number}
   */
  widthOf({ number = 1 }) {
    return 28 + (106 * number) / this.discs;
  }

  /**
   * @param {Drawing} scene
   * @param {boolean} [buried]
   * @returns {Spot[]}
   */
  spots(scene, buried) {
    const whole = { y: this.height / 2, width: PITCH - 4, height: this.height };
    if (!buried) return super.spots(scene).map((spot) => ({ ...spot, ...whole }));
    return scene.pieces.map((piece) => {
      const size = { width: this.widthOf(piece) + 6, height: this.thickness };
      return { ...this.piece(piece), ...size, cell: piece.cell, piece };
    });
  }
}
