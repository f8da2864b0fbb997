// Editing the Tower of Hanoi: the start or the goal, by putting any disc on any peg.

import { nearest } from "../../board/layout.js";
import { numberField } from "../../core/controls.js";
import { times, without } from "../../views/edit/draft.js";
import { discRules, letterOf } from "./rules.js";

/** @import { Drawing, Layout, Point, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft, Editor, Picture, Sketch } from "../editor.d.ts" */
/** @import { Problem } from "./rules.js" */

/** The library draws no more. */
const MAX_DISCS = 64;

/** @type {Editor<DiscSketch>} */
export const editor = {
  tools: [
    ["start", "Start"],
    ["goal", "Goal"],
  ],
  drags: true,
  goal: { setting: "to", help: "A peg for the whole tower, such as C, or any position." },
  doubts: ["notation", "layout"],
  // A text of stacks says how many pegs there are. Three is no choice, and more may be too few.
  readings: (settings) => [...(settings.pegs === "3" ? [] : [settings]), without(settings, "pegs")],
  sketch: (picture) => (picture.scene.pieces.length > 0 ? new DiscSketch(picture) : undefined),

  controls({ problem }, edit) {
    const count = numberField("Discs", problem.position.length, [1, MAX_DISCS], (discs) =>
      edit((sketch) => sketch.resize(discs)),
    );
    return { beside: [count], rest: [discRules(problem, (next) => edit((sketch) => sketch.become(next)))] };
  },
};

/** @implements {Sketch} */
class DiscSketch {
  /** The peg of each disc, from the smallest. */
  #start;
  /** None if the goal cannot be read. @type {number[] | undefined} */
  #goalPegs;
  #goal;
  #settings;
  #names;

  /** @param {Picture} picture */
  constructor({ scene, goalScene, goal, settings }) {
    this.#start = pegsOf(scene);
    this.#goalPegs = goalScene ? pegsOf(goalScene) : undefined;
    this.#goal = goal;
    this.#settings = settings;
    this.#names = scene.cells.map(({ name }) => name);
  }

  /** @returns {Problem} */
  get problem() {
    const to = this.#goalPegs && { to: goalText(this.#goalPegs) };
    return { position: letters(this.#start), settings: { ...this.#settings, ...to } };
  }

  /**
   * @param {string} tool
   * @returns {string}
   */
  howTo(tool) {
    return `Drag any disc of the ${tool} to a peg, or tap it to send it to the next.`;
  }

  /**
   * @param {string} tool
   * @returns {Drawing | undefined}
   */
  drawing(tool) {
    const pegs = this.#pegs(tool);
    if (!pegs) return undefined;
    const pieces = pegs.map((cell, disc) => {
      const level = pegs.slice(disc + 1).filter((peg) => peg === cell).length;
      return { id: disc, cell, number: disc + 1, level };
    });
    const cells = times(Number(this.#settings.pegs), (column) => {
      const goal = tool !== "goal" && this.#goalPegs?.every((peg) => peg === column);
      return { name: this.#names[column] ?? "", row: 0, column, goal };
    });
    return { look: "discs", guide: "names", staggered: false, cells, pieces };
  }

  /** @returns {Draft} */
  write() {
    return { start: letters(this.#start), goal: this.#goal, settings: this.#settings };
  }

  /**
   * @param {string} tool
   * @param {Spot} spot
   * @returns {undefined}
   */
  tap(tool, { cell, piece }) {
    if (piece) this.#put(tool, piece.id, (cell + 1) % Number(this.#settings.pegs));
  }

  /**
   * @param {string} tool
   * @param {Spot} from
   * @param {Point} point
   * @param {Layout} layout
   * @returns {void}
   */
  drop(tool, { piece }, point, layout) {
    const drawing = this.drawing(tool);
    const peg = drawing && nearest(layout.spots(drawing, false), point);
    if (piece && peg) this.#put(tool, piece.id, peg.cell);
  }

  /**
   * New discs go under the largest, in the start and in the goal.
   * @param {number} discs
   * @returns {void}
   */
  resize(discs) {
    const resized = (/** @type {number[]} */ pegs) => times(discs, (disc) => pegs[disc] ?? pegs.at(-1) ?? 0);
    this.#start = resized(this.#start);
    if (this.#goalPegs) this.#aimAt(resized(this.#goalPegs));
  }

  /**
   * @param {Problem} problem
   * @returns {void}
   */
  become({ position, settings }) {
    const pegsIn = (/** @type {string} */ text) =>
      times(position.length, (disc) => text.charCodeAt(disc % text.length) - letterOf(0).charCodeAt(0));
    this.#start = pegsIn(position);
    if (this.#goalPegs && settings.to) this.#aimAt(pegsIn(settings.to));
    this.#settings = without(settings, "to");
  }

  /**
   * @param {string} tool
   * @param {number} disc
   * @param {number} peg
   * @returns {void}
   */
  #put(tool, disc, peg) {
    const pegs = this.#pegs(tool);
    if (!pegs || disc >= pegs.length) return;
    pegs[disc] = peg;
    if (tool === "goal") this.#aimAt(pegs);
  }

  /**
   * @param {number[]} pegs
   * @returns {void}
   */
  #aimAt(pegs) {
    [this.#goalPegs, this.#goal] = [pegs, goalText(pegs)];
  }

  /**
   * @param {string} tool
   * @returns {number[] | undefined}
   */
  #pegs(tool) {
    return tool === "goal" ? this.#goalPegs : this.#start;
  }
}

/**
 * @param {number[]} pegs
 * @returns {string}
 */
function letters(pegs) {
  return pegs.map(letterOf).join("");
}

/**
 * @param {number[]} pegs
 * @returns {string} A tower is named by its peg alone, which fits any number of discs.
 */
function goalText(pegs) {
  return letters(new Set(pegs).size === 1 ? pegs.slice(0, 1) : pegs);
}

/**
 * @param {Scene} scene
 * @returns {number[]}
 */
function pegsOf({ pieces }) {
  return pieces.toSorted((one, other) => (one.number ?? 0) - (other.number ?? 0)).map(({ cell }) => cell);
}
