// A trace of a game tree as a row of steps: down to each position, and back up with each value.

/** @import { TreeTrace, Visit } from "../../library.d.ts" */

export class Walk {
  /** The first is the visit to the root. @type {{visit: Visit, isReturn: boolean}[]} */
  steps = [];
  /** By visit: the step that reaches it. @type {number[]} */
  reached = [];
  /** By visit: the step that settles its value, if the trace has it. @type {number[]} */
  settled = [];
  /** By visit: the moves from the root, which name the same node in any search. @type {string[]} */
  ways = [];

  /** @param {TreeTrace} trace */
  constructor({ visits, truncated }) {
    this.visits = visits;
    /** @type {Visit[]} */
    const line = [];
    const backUp = (/** @type {number} */ depth) => {
      for (const visit of line.splice(depth).reverse()) {
        // A position that is left at once needs no second step.
        if (this.reached[visit.id] !== this.steps.length - 1) this.steps.push({ visit, isReturn: true });
        this.settled[visit.id] = this.steps.length - 1;
      }
    };
    for (const visit of visits) {
      backUp(visit.depth);
      line.push(visit);
      this.reached.push(this.steps.push({ visit, isReturn: false }) - 1);
      this.ways.push(visit.parent === null ? "" : `${this.ways[visit.parent]} ${visit.move}`);
    }
    /** Whether the search ends within the trace. */
    this.isWhole = !truncated && visits[0]?.status !== "unknown";
    if (this.isWhole) backUp(0);
  }

  /**
   * @param {Visit} visit
   * @param {number} step
   * @returns {number} +1 if the player at the root wins from there, −1 if not, and 0 until it is known.
   */
  value({ id, status, depth }, step) {
    if (step < (this.settled[id] ?? Number.POSITIVE_INFINITY)) return 0;
    return (status === "win") === (depth % 2 === 0) ? 1 : -1;
  }

  /**
   * @param {Visit} visit
   * @returns {boolean} Whether the game is over there.
   */
  isLeaf({ id, table_hit }) {
    return this.settled[id] === this.reached[id] && !table_hit;
  }
}
