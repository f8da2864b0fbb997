// Numbered tiles in a wooden tray.

import { between, CELL, distance, Layout } from "../../board/layout.js";
import { arrow, badge, journeys, label, shadeOf } from "../../board/marks.js";
import { svg } from "../../core/dom.js";

/** @import { Drawing } from "../../board/layout.js" */
/** @import { Look } from "../game.d.ts" */

/** @type {Look} */
export const look = {
  maxScale: 0.2,
  ground: tray,

  layout(scene) {
    const places = scene.cells.map(({ row, column }) => ({ x: column * CELL, y: row * CELL }));
    return new Layout(scene, places, [31, 31, 31, 34]);
  },

  body({ number = "" }) {
    const face = (/** @type {string} */ kind, /** @type {number} */ height) =>
      svg("rect", { class: kind, x: 1 - CELL / 2, y: 1 - CELL / 2, width: CELL - 2, height, rx: 4.5 });
    return [
      face("tile-edge", CELL - 2),
      face("tile", CELL - 4.5),
      label({ x: 0, y: -1 }, String(number).length > 2 ? "tile-number long" : "tile-number", number),
    ];
  },

  marks(board, options) {
    const slides = journeys(board);
    // A large board is drawn small, so its badges are large.
    const radius = Math.min(10, Math.max(6, board.layout.width / 34));
    return options.flatMap((option) => {
      const { from, to } = slides.get(option.move) ?? {};
      return from && to ? [badge(option, between(from, to, 20 / distance(from, to)), radius, to)] : [];
    });
  },

  arrow(board, move) {
    const { from, to } = journeys(board).get(move) ?? {};
    return from && to ? [arrow(move, [between(from, to, 14 / distance(from, to)), to], 3.2)] : [];
  },

  proof({ layout }, figure) {
    const over = figure.cells.flatMap(({ shade, label: text = "" }, cell) => {
      if (shade === undefined) return [];
      const { x, y } = layout.cell(cell);
      return [
        svg("rect", {
          class: `cycle ${shadeOf(shade)}`,
          x: x - 18,
          y: y - 18,
          width: 36,
          height: 34.5,
          rx: 4,
        }),
        label({ x: x + 12, y: y - 12 }, "cycle-name", text.replace(/^[\d_]+/, "")),
      ];
    });
    return { under: [], over };
  },

  describe: ({ cells }, { cell, piece }) =>
    `${cells[cell]?.name}: ${piece ? `tile ${piece.number}` : "empty"}`,
};

/**
 * @param {Drawing} _scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function tray(_scene, { width, height }) {
  const box = (/** @type {string} */ kind, /** @type {number} */ inset, down = 0) =>
    svg("rect", {
      class: kind,
      x: inset,
      y: inset + down,
      width: width - 2 * inset,
      height: height - 3 - 2 * inset,
      rx: 13 - inset * 0.8,
    });
  return [box("wood-edge", 2, 3), box("wood", 2), box("well", 9.5)];
}
