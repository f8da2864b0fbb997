// What the page says about each game, and the positions that it offers.

import { addressOf } from "../core/address.js";

/** @import { Address } from "../core/address.js" */
/** @import { Option } from "../core/controls.js" */

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} short For the menu on a phone.
 * @property {string} blurb
 * @property {string} howTo
 * @property {Partial<Address>} cover The position on its card.
 * @property {[name: string, start: Partial<Address>][]} presets
 * @property {Option[]} solving Flags of `solve` to offer, of which one can be on.
 * @property {Option[]} analysing Flags of `analyze` to offer.
 */

/** @type {Record<string, Entry>} */
export const CATALOG = {
  peg: {
    title: "Peg solitaire",
    short: "Pegs",
    blurb: "Jump pegs over each other until one is left. Stuck? Find the jump that lost it.",
    howTo: "Drag a peg over its neighbour, or tap it and then the hole.",
    cover: { position: "english" },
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
      ["shortest", "Shortest"],
      ["fewest", "Fewest pegs"],
    ],
    analysing: [["shares", "Share of the solutions"]],
  },
  tiles: {
    title: "Sliding tiles",
    short: "Tiles",
    blurb: "The 15-puzzle and every other size, solved in the fewest moves.",
    howTo: "Tap or drag a tile beside the gap, or use the arrow keys.",
    cover: { position: "1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15" },
    presets: [
      ["8-puzzle", { position: "8 1 3/4 0 2/7 6 5" }],
      ["15-puzzle", { position: "10 2 11 4/5 12 3 7/1 6 8 15/9 13 0 14" }],
      ["Shuffled", { settings: { size: "4x4" } }],
      ["Hardest 8", { position: "8 6 7/2 5 4/3 0 1" }],
      ["24-puzzle", { settings: { size: "5x5" } }],
      ["Impossible", { position: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0" }],
    ],
    solving: [["fast", "Quick"]],
    analysing: [],
  },
  hanoi: {
    title: "Tower of Hanoi",
    short: "Hanoi",
    blurb: "Move the tower one disc at a time, from any position to any other.",
    howTo: "Drag a disc to another peg, or tap one peg and then the other.",
    cover: { position: "BBCAAAA" },
    presets: [
      ["3 discs", { position: "3" }],
      ["5 discs", { position: "5" }],
      ["8 discs", { position: "8" }],
      ["20 discs", { position: "20" }],
      ["The long way round", { position: "BBA", settings: { to: "AAB" } }],
      ["Four pegs", { position: "8", settings: { pegs: "4" } }],
      ["Scattered", { position: "DBBBDBDACBD", settings: { to: "ABDABCADDBB", pegs: "4" } }],
      ["Cyclic", { position: "3", settings: { variant: "cyclic" } }],
      ["Linear", { position: "3", settings: { variant: "linear" } }],
    ],
    solving: [],
    analysing: [],
  },
  nim: {
    title: "Nim",
    short: "Nim",
    blurb: "Take sticks from one heap. Play a friend or the computer, and see why it wins.",
    howTo: "Tap a stick to take it and all to its right.",
    cover: { position: "3 5 7 9" },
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
  },
};

/**
 * Where a game's name alone leads.
 * @param {string} game
 * @returns {Address}
 */
export function firstPreset(game) {
  return addressOf(game, CATALOG[game]?.presets[0]?.[1]);
}
