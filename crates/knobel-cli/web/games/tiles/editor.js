// Editing sliding tiles: the start or the goal, by swapping any two cells.

import { nearest } from "../../board/layout.js";
import { menu, numberField } from "../../core/controls.js";
import { times } from "../../views/edit/draft.js";

/** @import { Drawing, Layout, Point, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft, Editor, Picture, Sketch } from "../editor.d.ts" */

/** @type {import("../../core/controls.js").Option[]} */
const GOALS = [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["spiral", "Spiral"],
];
const MAX_SIDE = 20;

/** @type {Editor<TileSketch>} */
export const editor = {
  tools: [
    ["start", "Start"],
    ["goal", "Goal"],
  ],
  drags: true,
  goal: { setting: "goal", help: "A position, or blank-last, blank-first or spiral." },
  doubts: ["size", "layout"],
  sketch: (picture) => new TileSketch(picture),

  controls({ rows, columns, goal }, edit) {
    const named = GOALS.find(([name]) => name === (goal.trim() || "blank-last"))?.[0] ?? "";
    return {
      beside: [
        numberField("Rows", rows, [1, Math.max(MAX_SIDE, rows)], (count) =>
          edit((sketch) => sketch.resize(count, sketch.columns)),
        ),
        numberField("Columns", columns, [1, Math.max(MAX_SIDE, columns)], (count) =>
          edit((sketch) => sketch.resize(sketch.rows, count)),
        ),
      ],
      rest: [
        menu("Goal", [...GOALS, ["", "My own"]], named, (name) =>
          edit((sketch) => sketch.aimAt(name), name ? undefined : "goal"),
        ),
      ],
    };
  },
};

/** @implements {Sketch} */
class TileSketch {
  #start;
  /** None while the library has not drawn the goal. @type {number[] | undefined} */
  #goalTiles;
  #settings;

  /** @param {Picture} picture */
  constructor({ scene, goalScene, goal, settings }) {
    this.columns = Math.max(...scene.cells.map(({ column }) => column)) + 1;
    this.rows = scene.cells.length / this.columns;
    this.goal = goal;
    this.#start = numbersOf(scene);
    this.#goalTiles = goalScene ? numbersOf(goalScene) : undefined;
    this.#settings = settings;
  }

  /**
   * @param {string} tool
   * @returns {string}
   */
  howTo(tool) {
    return `Tap two cells, or drag one onto another, to swap them in the ${tool}.`;
  }

  /**
   * @param {string} tool
   * @returns {Drawing | undefined}
   */
  drawing(tool) {
    const tiles = this.#tiles(tool);
    if (!tiles) return undefined;
    const cells = tiles.map((_, index) => {
      const [row, column] = [Math.floor(index / this.columns), index % this.columns];
      return { name: `Row ${row + 1}, column ${column + 1}`, row, column };
    });
    const pieces = tiles.flatMap((number, cell) =>
      number ? [{ id: number, cell, level: 0, number, home: this.#goalTiles?.[cell] === number }] : [],
    );
    return { look: "tiles", guide: "none", staggered: false, cells, pieces };
  }

  /** @returns {Draft} */
  write() {
    return { start: this.#text(this.#start), goal: this.goal, settings: this.#settings };
  }

  /**
   * @param {string} tool
   * @param {Spot} from
   * @param {Point} point
   * @param {Layout} layout
   * @returns {void}
   */
  drop(tool, { cell }, point, layout) {
    const [tiles, drawing] = [this.#tiles(tool), this.drawing(tool)];
    const other = drawing && nearest(layout.spots(drawing, false), point)?.cell;
    if (!tiles || other === undefined || other === cell || cell >= tiles.length) return;
    [tiles[cell], tiles[other]] = [tiles[other] ?? 0, tiles[cell] ?? 0];
    if (tool === "goal") this.goal = this.#text(tiles);
  }

  /**
   * The goal's text stays: if it was drawn for the old size, the view says that it does not fit.
   * @param {number} rows
   * @param {number} columns
   * @returns {void}
   */
  resize(rows, columns) {
    [this.rows, this.columns, this.#goalTiles] = [rows, columns, undefined];
    this.#start = times(rows * columns, (index) => (index + 1) % (rows * columns));
  }

  /**
   * @param {string} name Empty to spell the goal out.
   * @returns {void}
   */
  aimAt(name) {
    this.goal = name || this.#text(this.#goalTiles ?? this.#start);
  }

  /**
   * @param {string} tool
   * @returns {number[] | undefined}
   */
  #tiles(tool) {
    return tool === "goal" ? this.#goalTiles : this.#start;
  }

  /**
   * @param {number[]} tiles
   * @returns {string}
   */
  #text(tiles) {
    const { rows, columns } = this;
    const lines = times(rows, (row) => tiles.slice(row * columns, (row + 1) * columns).join(" "));
    // A single row would be folded into a square.
    return (rows === 1 ? [`1x${columns}`, ...lines] : lines).join("\n");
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
