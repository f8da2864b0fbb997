// Matchsticks on shelves.

import { label } from "../../board/marks.js";
import { svg } from "../../core/dom.js";
import { GUTTER, HeapLayout } from "./layout.js";
import { marks, pointer } from "./marks.js";

/** @import { Drawing } from "../../board/layout.js" */
/** @import { Look } from "../game.d.ts" */

/** @type {Look<HeapLayout>} */
export const look = {
  maxScale: 0.125,
  exit: "translate(14px, -26px) rotate(24deg)",
  layout: (scene) => new HeapLayout(scene),
  ground: heaps,
  body: () => [
    svg("rect", { class: "stick", x: -3, y: -17, width: 6, height: 39, rx: 1.5 }),
    svg("ellipse", { class: "match-head", cy: -15, rx: 5, ry: 6.8 }),
  ],
  marks,
  arrow: pointer,
  describe: ({ cells }, { cell, piece }) =>
    `Heap ${cells[cell]?.name}, stick ${(piece?.level ?? 0) + 1} of ${cells[cell]?.label}`,
};

/**
 * @param {Drawing} scene
 * @param {HeapLayout} layout
 * @returns {SVGElement[]}
 */
function heaps(scene, layout) {
  const filled = new Set(scene.pieces.map(({ cell }) => cell));
  return scene.cells.flatMap((cell, index) => {
    const { x, y } = layout.cell(index);
    const size = (cell.label?.length ?? 0) > 3 ? "heap-size long" : "heap-size";
    return [
      svg("rect", { class: "shelf-row", ...layout.shelf(index), rx: 10 }),
      label({ x: GUTTER / 2 + 1, y: y - 9 }, "heap-name", `heap ${cell.name}`),
      cell.label === "0" || filled.has(index)
        ? label({ x: GUTTER / 2 + 1, y: y + 9 }, size, cell.label ?? "")
        : label({ x: x + 10, y: y + 2 }, "heap-size counted", cell.label ?? ""),
    ];
  });
}
