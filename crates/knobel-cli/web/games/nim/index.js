// Nim and its family.

import { editor } from "./editor.js";
import { StickHand } from "./hand.js";
import { howTo } from "./how-to.js";
import { look } from "./look.js";
import { setup } from "./setup.js";

/** @type {import("../game.d.ts").Game} */
export const nim = {
  name: "nim",
  title: "Nim",
  short: "Nim",
  blurb: "Take sticks from one heap. Play a friend or the computer, and see why it wins.",
  cover: "3 5 7 9",
  presets: [
    ["Two people", { position: "3 5 7 9" }],
    ["The computer", { position: "3 5 7 9", computer: "medium" }],
    ["1 3 5 7", { position: "1 3 5 7", computer: "perfect", first: "2" }],
    ["Last stick wins", { position: "3 4 5", settings: { misere: "false" }, computer: "perfect" }],
    ["Marbles", { settings: { rule: "marbles" }, computer: "medium" }],
    ["21", { position: "21", settings: { rule: "max:3", misere: "true" }, computer: "perfect" }],
    ["Kayles", { position: "13", settings: { rule: "kayles" }, computer: "medium" }],
    ["Grundy's game", { position: "16", settings: { rule: "grundy" }, computer: "medium" }],
    ["Wythoff", { position: "9 12", settings: { rule: "wythoff" }, computer: "medium" }],
    ["Fibonacci", { position: "20", settings: { rule: "fibonacci" }, computer: "medium" }],
  ],
  solving: [],
  analysing: [],
  harm: "gave away the win",
  smallTrees: ["1 2", "1 3", "2 2"],
  look,
  editor,
  howTo: ({ scene }) => howTo(scene),
  hand: (board, mover) => new StickHand(board, mover),
  setup,
};
