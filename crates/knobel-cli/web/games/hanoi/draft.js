// Editing the Tower of Hanoi: the start or the goal, by putting any disc on any peg.

import { nearest } from "../../board/layout.js";
import { numberField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { startOrGoal, times } from "../../views/edit/draft.js";
import { discRules, letterOf } from "./rules.js";

/** @import { Drawing, Layout, Point, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft } from "../../views/edit/draft.js" */

/** @implements {Draft} */
export class DiscDraft {
  #editing = "start";
  /** The pegs, the rules and the notation. */
  #settings;
  /** The peg of each disc, from the smallest. */
  #start;
  #goal;

  /**
   * @param {Scene} scene
   * @param {Scene | null} goal
   * @param {Record<string, string>} settings
   */
  constructor(scene, goal, settings) {
    this.#settings = settings;
    this.#start = pegsOf(scene);
    this.#goal = pegsOf(goal ?? scene);
  }

  /** @returns {string} */
  howTo() {
    return `Drag any disc of the ${this.#editing} to a peg, or tap it to send it to the next.`;
  }

  /** @returns {Drawing} */
  drawing() {
    const pegs = this.#pegs();
    const pieces = pegs.map((cell, disc) => ({
      id: disc,
      cell,
      number: disc + 1,
      level: pegs.slice(disc + 1).filter((peg) => peg === cell).length,
    }));
    return {
      look: "discs",
      guide: "names",
      staggered: false,
      cells: this.#names().map((name, column) => ({ name, row: 0, column })),
      pieces,
    };
  }

  /** @returns {ReturnType<Draft["write"]>} */
  write() {
    const letters = (/** @type {number[]} */ pegs) => pegs.map(letterOf).join("");
    const isTower = new Set(this.#goal).size === 1;
    return {
      position: letters(this.#start),
      settings: { ...this.#settings, to: letters(isTower ? this.#goal.slice(0, 1) : this.#goal) },
    };
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap({ cell, piece }) {
    if (piece) this.#pegs()[piece.id] = (cell + 1) % this.#names().length;
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @param {Layout} layout
   * @returns {void}
   */
  drop({ cell, piece }, point, layout) {
    if (piece) this.#pegs()[piece.id] = nearest(layout.spots(this.drawing(), false), point)?.cell ?? cell;
  }

  /**
   * @param {() => void} changed
   * @returns {HTMLElement[]}
   */
  controls(changed) {
    const which = startOrGoal(this.#editing, (editing) => {
      this.#editing = editing;
      changed();
    });
    const count = numberField("Discs", this.#start.length, [1, 64], (discs) => {
      const resized = (/** @type {number[]} */ pegs) =>
        times(discs, (disc) => pegs[disc] ?? pegs.at(-1) ?? 0);
      [this.#start, this.#goal] = [resized(this.#start), resized(this.#goal)];
      changed();
    });
    const rules = discRules(this.write(), ({ position, settings }) => {
      const read = (/** @type {string} */ letters) =>
        times(position.length, (disc) => letters.charCodeAt(disc % letters.length) - 65);
      [this.#start, this.#goal, this.#settings] = [read(position), read(settings.to ?? ""), settings];
      changed();
    });
    return [which, html("div", { class: "row ends" }, count), rules];
  }

  /** @returns {string[]} */
  #names() {
    const { pegs, notation } = this.#settings;
    const name = (/** @type {number} */ peg) =>
      notation ? String(peg + Number(notation === "from1")) : letterOf(peg);
    return times(Number(pegs), name);
  }

  /** @returns {number[]} */
  #pegs() {
    return this.#editing === "goal" ? this.#goal : this.#start;
  }
}

/**
 * @param {Scene} scene
 * @returns {number[]}
 */
function pegsOf({ pieces }) {
  return pieces.toSorted((one, other) => (one.number ?? 0) - (other.number ?? 0)).map(({ cell }) => cell);
}
