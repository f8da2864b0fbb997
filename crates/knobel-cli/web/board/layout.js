// Where a scene's cells and pieces lie on the board. As it stands, it serves one piece to a cell.

/** @import { Cell, Piece, Scene } from "../library.d.ts" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{ghost?: boolean}} Ghostly In the editor: not there, but a tap would put it there. */
/** @typedef {Omit<Scene, "cells" | "pieces"> & {cells: (Cell & Ghostly)[], pieces: (Piece & Ghostly)[]}} Drawing */

/**
 * A place that a finger or the cursor can be on.
 * @typedef {Point & {width: number, height: number, cell: number, piece?: Piece & Ghostly}} Spot
 */

export const CELL = 40;

/** The measures of one board, which hold for as long as it [fits](#fits). */
export class Layout {
  #shape;

  /**
   * @param {Drawing} scene
   * @param {Point[]} places Each cell's, from any origin.
   * @param {[left: number, top: number, right: number, bottom: number]} margins
   */
  constructor(scene, places, [left, top, right, bottom]) {
    this.#shape = shapeOf(scene);
    const [leastX, mostX] = range(places.map(({ x }) => x));
    const [leastY, mostY] = range(places.map(({ y }) => y));
    this.centres = places.map(({ x, y }) => ({ x: x - leastX + left, y: y - leastY + top }));
    this.width = mostX - leastX + left + right;
    this.height = mostY - leastY + top + bottom;
  }

  /**
   * @param {Drawing} scene
   * @returns {boolean}
   */
  fits(scene) {
    return shapeOf(scene) === this.#shape;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  cell(cell) {
    return this.centres[cell] ?? { x: 0, y: 0 };
  }

  /**
   * @param {Pick<Piece, "cell" | "level">} piece
   * @returns {Point}
   */
  piece({ cell }) {
    return this.cell(cell);
  }

  /**
   * @param {Drawing} scene
   * @param {boolean} [_buried] Whether a piece under others can be had, as in the editor.
   * @returns {Spot[]}
   */
  spots({ pieces }, _buried) {
    const upwards = pieces.toSorted((one, other) => one.level - other.level);
    const tops = new Map(upwards.map((piece) => [piece.cell, piece]));
    return this.centres.map((at, cell) => ({
      ...at,
      width: CELL,
      height: CELL,
      cell,
      piece: tops.get(cell),
    }));
  }
}

/**
 * @param {Drawing} scene
 * @returns {string}
 */
function shapeOf({ guide, staggered, cells }) {
  return [guide, staggered, ...cells.map(({ row, column }) => `${row},${column}`)].join(" ");
}

/**
 * Spreading a huge board's numbers into `Math.min` would overflow the stack.
 * @param {number[]} numbers
 * @returns {[least: number, most: number]}
 */
export function range(numbers) {
  const sorted = Float64Array.from(numbers).sort();
  return [sorted[0] ?? 0, sorted.at(-1) ?? 0];
}

/**
 * @param {Point} one
 * @param {Point} other
 * @returns {number}
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point} The point that share of the way from one to the other.
 */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @template {Point} P
 * @param {P[]} points
 * @param {Point} to
 * @returns {P | undefined}
 */
export function nearest(points, to) {
  return points.reduce(
    (best, point) => (best && distance(best, to) <= distance(point, to) ? best : point),
    points[0],
  );
}

/**
 * @param {Point} from
 * @param {Point} direction
 * @param {Point} to
 * @returns {boolean} Whether that direction leads from one point to the other, within 35 degrees.
 */
export function heads(from, direction, to) {
  const along = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
  return along > 0.82 * distance(from, to) * Math.hypot(direction.x, direction.y);
}
