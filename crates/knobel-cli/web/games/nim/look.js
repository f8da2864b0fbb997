// Matchsticks on shelves.

import { arrow, badge, label } from "../../board/marks.js";
import { svg } from "../../core/dom.js";
import { HeapLayout } from "./layout.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Drawing, Layout, Point } from "../../board/layout.js" */
/** @import { Look } from "../game.d.ts" */

/** @type {Look} */
export const look = {
  maxScale: 0.125,
  exit: "translate(14px, -26px) rotate(24deg)",
  layout: (scene) => new HeapLayout(scene),
  ground: heaps,
  body: () => [
    svg("rect", { class: "stick", x: -2.75, y: -17, width: 5.5, height: 38, rx: 1.5 }),
    svg("ellipse", { class: "match-head", cy: -16, rx: 4.6, ry: 6.5 }),
  ],

  marks(board, options) {
    return options.toReversed().flatMap((option) => {
      const at = firstStick(board, option.move);
      return at ? [badge(option, { x: at.x, y: at.y + 22 }, 6)] : [];
    });
  },

  arrow(board, move) {
    const at = firstStick(board, move);
    return at ? [arrow(move, [{ x: at.x, y: at.y - 36 }, at], 3)] : [];
  },

  describe: ({ cells }, { cell, piece }) =>
    `Heap ${cells[cell]?.name}, stick ${(piece?.level ?? 0) + 1} of ${cells[cell]?.label}`,
};

/**
 * @param {Board} board
 * @param {string} move
 * @returns {Point | undefined}
 */
function firstStick({ scene, layout }, move) {
  const [id] = scene.moves?.find((legal) => legal.move === move)?.pick ?? [];
  const piece = scene.pieces.find((stick) => stick.id === id);
  return piece && layout.piece(piece);
}

/**
 * @param {Drawing} scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function heaps(scene, layout) {
  return scene.cells.flatMap((cell, index) => {
    const { x, y } = layout.cell(index);
    const end = layout.centres[index + 1]?.y ?? layout.height + 22;
    const drawn = cell.label === "0" || scene.pieces.some((piece) => piece.cell === index);
    const size = (cell.label?.length ?? 0) > 3 ? "heap-size long" : "heap-size";
    return [
      svg("rect", {
        class: "shelf-row",
        x: 4,
        y: y - 28,
        width: layout.width - 8,
        height: end - y - 5,
        rx: 10,
      }),
      label({ x: x - 28, y: y - 9 }, "heap-name", `heap ${cell.name}`),
      drawn
        ? label({ x: x - 28, y: y + 9 }, size, cell.label ?? "")
        : label({ x: x + 10, y: y + 2 }, "heap-size counted", cell.label ?? ""),
    ];
  });
}
