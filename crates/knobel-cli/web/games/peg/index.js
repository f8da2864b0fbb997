// Peg solitaire.

import { counted } from "../../core/words.js";
import { editor } from "./editor.js";
import { PegHand } from "./hand.js";
import { look } from "./look.js";

/** @type {import("../game.d.ts").Game} */
export const peg = {
  name: "peg",
  title: "Peg solitaire",
  short: "Pegs",
  blurb: "Jump pegs over each other until one is left. Stuck? Find the jump that lost it.",
  cover: "english",
  presets: [
    ["English", { position: "english" }],
    ["Triangle", { position: "triangle5" }],
    ["French", { position: "french" }],
    ["Cross", { position: "cross" }],
    ["Pyramid", { position: "pyramid" }],
    ["Diamond", { position: "diamond" }],
    ["Impossible", { position: "french", settings: { vacate: "d4" } }],
  ],
  solving: [
    ["", "Any solution"],
    ["shortest", "Shortest"],
    ["fewest", "Fewest pegs"],
  ],
  tableless: "no_tables",
  analysing: [["shares", "Share of the solutions"]],
  harm: "lost the game",
  shortfall: ({ pegs_left }) =>
    `${counted(String(pegs_left), "peg")} left${pegs_left === 1 ? ", in another hole" : ""}.`,
  look,
  editor,
  howTo: () => "Drag a peg over its neighbour, or tap it and then the hole.",
  hand: (board, mover) => new PegHand(board, mover),
};
