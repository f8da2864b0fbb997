// Discs on wooden pegs.

import { arrow, badge, journeys, label } from "../../board/marks.js";
import { svg } from "../../core/dom.js";
import { BADGE_PITCH, TowerLayout } from "./layout.js";

/** @import { Drawing } from "../../board/layout.js" */
/** @import { Look } from "../game.d.ts" */

/** @type {Look<TowerLayout>} */
export const look = {
  maxScale: 0.13,
  layout: (scene) => new TowerLayout(scene),
  ground: rods,
  // A disc lifts, crosses and drops.
  way: (from, to, { headroom }) =>
    from.x === to.x ? [] : [from, to].map(({ x }) => ({ x, y: headroom - 18 })),

  body(piece, layout) {
    const [width, height] = [layout.widthOf(piece), layout.thickness * 0.96];
    const box = { x: -width / 2, y: -height / 2, width, height, rx: height / 2.2 };
    const hue = 50 - (200 * ((piece.number ?? 1) - 1)) / Math.max(1, layout.discs - 1);
    const kind = height > 16 ? "disc-number" : "disc-number thin";
    return [
      svg("rect", { ...box, class: "disc", fill: `oklch(0.6 0.13 ${hue})` }),
      svg("rect", { ...box, fill: "url(#sheen)" }),
      ...(height > 10 ? [label({ x: 0, y: 0 }, kind, piece.number ?? "")] : []),
    ];
  },

  // The badges of a disc's moves are stacked above its peg, the best lowest.
  marks(board, options) {
    const { badgeColumns, headroom } = board.layout;
    const moves = journeys(board);
    /** @type {number[]} */
    const stacked = [];
    return options.flatMap((option) => {
      const move = moves.get(option.move);
      if (!move) return [];
      const place = stacked[move.source] ?? 0;
      stacked[move.source] = place + 1;
      const x = move.from.x + (badgeColumns > 1 ? (place % 2) * 72 - 36 : 0);
      const y = headroom - 20 - Math.floor(place / badgeColumns) * BADGE_PITCH;
      const name = board.scene.cells[move.target]?.name;
      const text = `${badgeColumns > 1 ? "" : "to "}${name}: ${option.text}`;
      return [badge({ ...option, text }, { x, y }, badgeColumns > 1 ? 12 : 14)];
    });
  },

  arrow(board, move) {
    const { from, to } = journeys(board).get(move) ?? {};
    if (!from || !to) return [];
    const { headroom, thickness } = board.layout;
    const over = [from, to].map(({ x }) => ({ x, y: headroom - 36 }));
    return [arrow(move, [{ x: from.x, y: from.y - thickness / 2 }, ...over, { x: to.x, y: headroom }], 6)];
  },

  describe: ({ cells }, { cell, piece }) =>
    `${cells[cell]?.name}: ${piece ? `disc ${piece.number}` : "empty"}`,
};

/**
 * @param {Drawing} scene
 * @param {TowerLayout} layout
 * @returns {SVGElement[]}
 */
function rods(scene, layout) {
  const floor = layout.cell(0).y;
  const base = (/** @type {string} */ kind, /** @type {number} */ height) =>
    svg("rect", { class: kind, x: 4, y: floor, width: layout.width - 8, height, rx: 6 });
  const parts = scene.cells.flatMap((cell, index) => {
    const { x } = layout.cell(index);
    return [
      svg("rect", {
        class: "rod",
        x: x - 4.5,
        y: layout.headroom,
        width: 9,
        height: floor - layout.headroom + 4,
        rx: 4.5,
      }),
      label(
        { x, y: floor + 36 },
        cell.goal ? "rod-name goal" : "rod-name",
        cell.goal ? `${cell.name} · goal` : cell.name,
      ),
      ...(cell.label ? [label({ x, y: layout.headroom - 16 }, "rod-name", cell.label)] : []),
    ];
  });
  return [...parts, base("wood-edge", 19), base("wood", 14)];
}
