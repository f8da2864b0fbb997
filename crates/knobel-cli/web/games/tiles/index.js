// Sliding tiles.

import { editor } from "./editor.js";
import { TileHand } from "./hand.js";
import { look } from "./look.js";

/** @type {import("../game.d.ts").Game} */
export const tiles = {
  name: "tiles",
  title: "Sliding tiles",
  short: "Tiles",
  blurb: "The 15-puzzle and every other size, solved in the fewest moves.",
  cover: "1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15",
  presets: [
    ["8-puzzle", { position: "8 1 3/4 0 2/7 6 5" }],
    ["15-puzzle", { position: "10 2 11 4/5 12 3 7/1 6 8 15/9 13 0 14" }],
    ["Shuffled", { settings: { size: "4x4" } }],
    ["Hardest 8", { position: "8 6 7/2 5 4/3 0 1" }],
    ["24-puzzle", { settings: { size: "5x5" } }],
    ["Impossible", { position: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0" }],
  ],
  solving: [
    ["", "Shortest"],
    ["fast", "Quick"],
  ],
  quick: "fast",
  analysing: [],
  harm: "left the shortest way",
  // Up to 5x5. Larger boards would leave room for no graph, so their nodes show only a value.
  graph: {
    scale({ cells }) {
      const side = Math.max(...cells.slice(-1).flatMap(({ row, column }) => [row, column])) + 1;
      return side <= 5 ? side * 0.216 : 0;
    },
  },
  look,
  editor,
  howTo: () =>
    `Tap or drag a tile beside the blank${matchMedia("(hover: none)").matches ? "" : ", or use the arrow keys"}.`,
  hand: (board, mover) => new TileHand(board, mover),
};
