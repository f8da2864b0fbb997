// Editing a peg board: its pegs, its holes and the finish.

import { button, menu } from "../../core/controls.js";
import { times, without } from "../../views/edit/draft.js";

/** @import { Drawing, Spot } from "../../board/layout.js" */
/** @import { Draft, Editor, Settings, Sketch } from "../editor.d.ts" */

/** @typedef {{row: number, column: number}} Place */
/** @typedef {Place & {peg: boolean, isFinish: boolean}} Hole */

/** @type {Record<string, string>} */
const HOW_TO = {
  pegs: "Tap a hole to put a peg in or take it out.",
  holes: "Tap to add a hole or remove one. The board grows as you reach its edge.",
  goal: "Tap the hole where the last peg must stand. Tap it again to allow any.",
};
/** The text itself names the lattice, so that it holds while the text is edited, and not for another. */
const TRIANGULAR = "triangular:\n";
const TAPPED = { symbols: "o.#" };
/** Far more than a board may have. */
const MAX_RECALLED = 5000;

/** @type {Editor<PegSketch>} */
export const editor = {
  tools: [
    ["pegs", "Pegs"],
    ["holes", "Holes"],
    ["goal", "Finish"],
  ],
  drags: false,
  goal: { setting: "finish", help: "The hole where the last peg must stand, such as d4, or any." },
  doubts: ["symbols", "layout"],
  tapped: TAPPED,
  // The last board's lattice only settles a doubt.
  readings: (settings) => [without(settings, "lattice"), settings],

  sketch({ scene: { cells, pieces, staggered }, goal, settings }) {
    const filled = new Set(pieces.map(({ cell }) => cell));
    const holes = cells.map(({ row, column, goal: isFinish = false }, index) => {
      return { row, column, peg: filled.has(index), isFinish };
    });
    return new PegSketch(holes, staggered, goal, settings);
  },

  // A board may be emptied, to put a few pegs on it.
  recall({ start, goal, settings }) {
    const rows = start.replace(TRIANGULAR, "");
    if (rows.length > MAX_RECALLED || !/^[o.#\n]*$/.test(rows)) return undefined;
    const holes = rows.split("\n").flatMap((line, row) =>
      [...line].flatMap((symbol, column) => {
        const isFinish = nameOf(row, column) === goal;
        return symbol === "#" ? [] : [{ row, column, peg: symbol === "o", isFinish }];
      }),
    );
    return holes.length > 0 ? new PegSketch(holes, rows !== start, goal, settings) : undefined;
  },

  controls: ({ isTriangular }, edit) => ({
    beside: [
      button("Fill", () => edit((sketch) => sketch.fill(true), "pegs")),
      button("Empty", () => edit((sketch) => sketch.fill(false), "pegs")),
    ],
    rest: [
      menu(
        "Lattice",
        [
          ["square", "Square"],
          ["triangular", "Triangular"],
        ],
        isTriangular ? "triangular" : "square",
        (lattice) =>
          edit((sketch) => {
            sketch.isTriangular = lattice === "triangular";
          }),
      ),
    ],
  }),
};

/** @implements {Sketch} */
class PegSketch {
  #holes;
  /** The goal, while no hole is the finish: any, the usual one, or a text that names no hole. */
  #goal;
  #settings;

  /**
   * @param {Hole[]} holes
   * @param {boolean} isTriangular
   * @param {string} goal
   * @param {Settings} settings
   */
  constructor(holes, isTriangular, goal, settings) {
    this.#holes = holes;
    this.isTriangular = isTriangular;
    this.#goal = goal;
    this.#settings = settings;
  }

  /**
   * @param {string} tool
   * @returns {string}
   */
  howTo(tool) {
    return HOW_TO[tool] ?? "";
  }

  /**
   * @param {string} tool
   * @returns {Drawing}
   */
  drawing(tool) {
    const { top, left } = this.#extent();
    const cells = this.#places(tool).map(({ row, column }) => {
      const hole = this.#at({ row, column });
      return { row, column, name: nameOf(row - top, column - left), ghost: !hole, goal: hole?.isFinish };
    });
    const pieces = cells.flatMap((place, cell) =>
      this.#at(place)?.peg ? [{ id: cell, cell, level: 0 }] : [],
    );
    const guide = tool === "holes" ? "none" : "axes";
    return { look: "pegs", guide, staggered: this.isTriangular, cells, pieces };
  }

  /** @returns {Draft} */
  write() {
    const { top, left, rows, columns } = this.#extent();
    const symbol = (/** @type {Hole | undefined} */ hole) => (hole ? (hole.peg ? "o" : ".") : "#");
    const line = (/** @type {number} */ row) =>
      times(columns, (column) => symbol(this.#at({ row: top + row, column: left + column }))).join("");
    const lines = times(rows, line).join("\n");
    const finish = this.#holes.find(({ isFinish }) => isFinish);
    return {
      start: this.isTriangular ? TRIANGULAR + lines.replace(/(?<=.)#+$/gm, "") : lines,
      goal: finish ? nameOf(finish.row - top, finish.column - left) : this.#goal,
      settings: { ...this.#settings, ...TAPPED, lattice: this.isTriangular ? "triangular" : "square" },
    };
  }

  /**
   * @param {string} tool
   * @param {Spot} spot
   * @returns {string | undefined}
   */
  tap(tool, { cell }) {
    const place = this.#places(tool)[cell];
    const hole = place && this.#at(place);
    if (!hole) {
      if (place) this.#holes.push({ ...place, peg: true, isFinish: false });
    } else if (tool === "pegs") {
      hole.peg = !hole.peg;
    } else if (tool === "goal") {
      for (const other of this.#holes) other.isFinish = other === hole && !other.isFinish;
      this.#goal = "any";
    } else if (this.#holes.length > 1) {
      this.#holes = this.#holes.filter((other) => other !== hole);
      if (!hole.isFinish) return undefined;
      this.#goal = "any";
      return "That hole was the finish. Now the last peg may stand anywhere.";
    }
    return undefined;
  }

  /**
   * @param {boolean} peg
   * @returns {void}
   */
  fill(peg) {
    for (const hole of this.#holes) hole.peg = peg;
  }

  /**
   * @param {Place} place
   * @returns {Hole | undefined}
   */
  #at({ row, column }) {
    return this.#holes.find((hole) => hole.row === row && hole.column === column);
  }

  /** @returns {{top: number, left: number, rows: number, columns: number}} */
  #extent() {
    const [rows, columns] = [this.#holes.map(({ row }) => row), this.#holes.map(({ column }) => column)];
    const [top, left] = [Math.min(...rows), Math.min(...columns)];
    return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
  }

  /**
   * @param {string} tool
   * @returns {Place[]} The holes, and while holes are edited, the places around them.
   */
  #places(tool) {
    if (tool !== "holes") return this.#holes;
    const { top, left, rows, columns } = this.#extent();
    const all = times(rows + 2, (row) =>
      times(columns + 2, (column) => ({ row: top + row - 1, column: left + column - 1 })),
    ).flat();
    if (!this.isTriangular) return all;
    const slants = this.#holes.map(({ row, column }) => column - row);
    const [least, most] = [Math.min(...slants) - 1, Math.max(...slants) + 1];
    return all.filter(({ row, column }) => column - row >= least && column - row <= most);
  }
}

/**
 * @param {number} row
 * @param {number} column
 * @returns {string}
 */
function nameOf(row, column) {
  let letters = "";
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = String.fromCharCode(97 + (rest % 26)) + letters;
  return `${letters}${row + 1}`;
}
