// Editing a peg board: its pegs, its holes and the finish.

import { button, menu, segments } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { times } from "../../views/edit/draft.js";

/** @import { Drawing, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft } from "../../views/edit/draft.js" */

/** @typedef {{row: number, column: number}} Place */
/** @typedef {Place & {peg: boolean}} Hole */

/** @type {Record<string, string>} */
const HOW_TO = {
  pegs: "Tap a hole to put a peg in or take it out.",
  holes: "Tap to add a hole or remove one. The board grows as you reach its edge.",
  finish: "Tap the hole where the last peg must stand. Tap it again to allow any.",
};

/** @implements {Draft} */
export class PegDraft {
  #tool = "pegs";
  #staggered;
  /** @type {Hole[]} */
  #holes;
  /** @type {Hole | undefined} */
  #finish;

  /** @param {Scene} scene */
  constructor({ cells, pieces, staggered }) {
    const filled = new Set(pieces.map(({ cell }) => cell));
    this.#staggered = staggered;
    this.#holes = cells.map(({ row, column }, index) => ({ row, column, peg: filled.has(index) }));
    this.#finish = this.#holes[cells.findIndex(({ goal }) => goal)];
  }

  /** @returns {string} */
  howTo() {
    return HOW_TO[this.#tool] ?? "";
  }

  /** @returns {Drawing} */
  drawing() {
    const cells = this.#places().map((place) => {
      const hole = this.#at(place);
      return {
        ...place,
        name: this.#name(place),
        ghost: !hole,
        goal: hole !== undefined && hole === this.#finish,
      };
    });
    const pieces = cells.flatMap((place, cell) =>
      this.#at(place)?.peg ? [{ id: cell, cell, level: 0 }] : [],
    );
    return {
      look: "pegs",
      guide: this.#tool === "holes" ? "none" : "axes",
      staggered: this.#staggered,
      cells,
      pieces,
    };
  }

  /** @returns {ReturnType<Draft["write"]>} */
  write() {
    const { top, left, rows, columns } = this.#extent();
    const symbol = (/** @type {Hole | undefined} */ hole) => (hole ? (hole.peg ? "o" : ".") : "#");
    const line = (/** @type {number} */ row) =>
      times(columns, (column) => symbol(this.#at({ row: top + row, column: left + column }))).join("");
    const settings = {
      lattice: this.#staggered ? "triangular" : "square",
      finish: this.#finish ? this.#name(this.#finish) : "any",
    };
    return { position: times(rows, line).join("\n"), settings };
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap({ cell }) {
    const place = this.#places()[cell];
    const hole = place && this.#at(place);
    if (!hole) {
      if (place) this.#holes.push({ ...place, peg: true });
    } else if (this.#tool === "pegs") {
      hole.peg = !hole.peg;
    } else if (this.#tool === "finish") {
      this.#finish = this.#finish === hole ? undefined : hole;
    } else if (this.#holes.length > 1) {
      this.#holes = this.#holes.filter((other) => other !== hole);
      if (this.#finish === hole) this.#finish = undefined;
    }
  }

  /**
   * @param {() => void} changed
   * @returns {HTMLElement[]}
   */
  controls(changed) {
    const fillAll = (/** @type {boolean} */ peg) => () => {
      for (const hole of this.#holes) hole.peg = peg;
      changed();
    };
    const tools = segments(
      "What a tap changes",
      [
        ["pegs", "Pegs"],
        ["holes", "Holes"],
        ["finish", "Finish"],
      ],
      this.#tool,
      (tool) => {
        this.#tool = tool;
        changed();
      },
    );
    const lattice = menu(
      "Lattice",
      [
        ["", "Square"],
        ["staggered", "Triangular"],
      ],
      this.#staggered ? "staggered" : "",
      (value) => {
        this.#staggered = value !== "";
        changed();
      },
    );
    return [
      tools,
      html(
        "div",
        { class: "row ends" },
        lattice,
        button("Fill", fillAll(true)),
        button("Empty", fillAll(false)),
      ),
    ];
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

  /** @returns {Place[]} The holes, and while holes are edited, the places around them. */
  #places() {
    if (this.#tool !== "holes") return this.#holes.map(({ row, column }) => ({ row, column }));
    const { top, left, rows, columns } = this.#extent();
    const all = times(rows + 2, (row) =>
      times(columns + 2, (column) => ({ row: top + row - 1, column: left + column - 1 })),
    ).flat();
    if (!this.#staggered) return all;
    const slants = this.#holes.map(({ row, column }) => column - row);
    const [least, most] = [Math.min(...slants) - 1, Math.max(...slants) + 1];
    return all.filter(({ row, column }) => column - row >= least && column - row <= most);
  }

  /**
   * @param {Place} place
   * @returns {string}
   */
  #name({ row, column }) {
    const { top, left } = this.#extent();
    let letters = "";
    for (let rest = column - left; rest >= 0; rest = Math.floor(rest / 26) - 1)
      letters = String.fromCharCode(97 + (rest % 26)) + letters;
    return `${letters}${row - top + 1}`;
  }
}
