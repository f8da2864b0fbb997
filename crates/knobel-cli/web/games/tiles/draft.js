// Editing sliding tiles: the start or the goal, by swapping any two cells.

import { nearest } from "../../board/layout.js";
import { menu, numberField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { startOrGoal, times } from "../../views/edit/draft.js";

/** @import { Drawing, Layout, Point, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft } from "../../views/edit/draft.js" */

/** @type {import("../../core/controls.js").Option[]} */
const GOALS = [
  ["blank-last", "Gap last"],
  ["blank-first", "Gap first"],
  ["spiral", "Spiral"],
];

/** @implements {Draft} */
export class TileDraft {
  #editing = "start";
  #columns;
  #start;
  #goal;
  /** The goal's name, or empty once it has been edited. */
  #goalName;
  /** @type {number | undefined} */
  #first;

  /**
   * @param {Scene} scene
   * @param {Scene | null} goal
   * @param {Record<string, string>} settings
   */
  constructor(scene, goal, settings) {
    this.#columns = Math.max(...scene.cells.map(({ column }) => column)) + 1;
    this.#start = numbersOf(scene);
    this.#goal = numbersOf(goal ?? scene);
    this.#goalName = GOALS.find(([name]) => name === settings.goal)?.[0] ?? "";
  }

  /**
   * Takes the server's picture of a goal that was chosen by name.
   * @param {Scene} goal
   * @returns {void}
   */
  learn(goal) {
    this.#goal = numbersOf(goal);
  }

  /** @returns {string} */
  howTo() {
    return `Tap two cells, or drag one onto another, to swap them in the ${this.#editing}.`;
  }

  /** @returns {Drawing} */
  drawing() {
    const tiles = this.#tiles();
    const cells = tiles.map((_, index) => {
      const [row, column] = [Math.floor(index / this.#columns), index % this.#columns];
      return { name: `Row ${row + 1}, column ${column + 1}`, row, column };
    });
    const pieces = tiles.flatMap((number, cell) =>
      number ? [{ id: number, cell, level: 0, number, home: this.#goal[cell] === number }] : [],
    );
    return { look: "tiles", guide: "none", staggered: false, cells, pieces };
  }

  /** @returns {ReturnType<Draft["write"]>} */
  write() {
    const rows = this.#start.length / this.#columns;
    const lines = (/** @type {number[]} */ tiles) =>
      times(rows, (row) => tiles.slice(row * this.#columns, (row + 1) * this.#columns).join(" "));
    return {
      position: lines(this.#start).join("\n"),
      settings: { size: `${rows}x${this.#columns}`, goal: this.#goalName || lines(this.#goal).join("/") },
    };
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap({ cell }) {
    if (this.#first === undefined) this.#first = cell;
    else this.#swap(this.#first, cell);
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @param {Layout} layout
   * @returns {void}
   */
  drop(from, point, layout) {
    this.#swap(from.cell, nearest(layout.spots(this.drawing(), false), point)?.cell ?? from.cell);
  }

  /** @returns {number | undefined} */
  picked() {
    return this.#tiles()[this.#first ?? -1];
  }

  /**
   * @param {() => void} changed
   * @returns {HTMLElement[]}
   */
  controls(changed) {
    const rows = this.#start.length / this.#columns;
    const resize = (/** @type {number} */ down, /** @type {number} */ across) => {
      this.#start = times(down * across, (index) => (index + 1) % (down * across));
      [this.#goal, this.#goalName, this.#columns, this.#first] = [
        [...this.#start],
        "blank-last",
        across,
        undefined,
      ];
      changed();
    };
    const which = startOrGoal(this.#editing, (editing) => {
      [this.#editing, this.#first] = [editing, undefined];
      changed();
    });
    const goal = menu("Goal", [...GOALS, ["", "My own"]], this.#goalName, (name) => {
      [this.#goalName, this.#editing] = [name, name ? this.#editing : "goal"];
      changed();
    });
    const size = [
      numberField("Rows", rows, [1, 20], (down) => resize(down, this.#columns)),
      numberField("Columns", this.#columns, [1, 20], (across) => resize(rows, across)),
    ];
    return [which, html("div", { class: "row ends" }, ...size, goal)];
  }

  /** @returns {number[]} */
  #tiles() {
    return this.#editing === "goal" ? this.#goal : this.#start;
  }

  /**
   * @param {number} one
   * @param {number} other
   * @returns {void}
   */
  #swap(one, other) {
    const tiles = this.#tiles();
    [tiles[one], tiles[other]] = [tiles[other] ?? 0, tiles[one] ?? 0];
    this.#first = undefined;
    if (this.#editing === "goal" && one !== other) this.#goalName = "";
  }
}

/**
 * @param {Scene} scene
 * @returns {number[]}
 */
function numbersOf({ cells, pieces }) {
  const numbers = cells.map(() => 0);
  for (const { cell, number = 0 } of pieces) numbers[cell] = number;
  return numbers;
}
