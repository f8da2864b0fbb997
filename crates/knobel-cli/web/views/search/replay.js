// A search's trace, replayed to any step.

/** @import { Expansion, Trace, TraceNode } from "../../library.d.ts" */

/**
 * @typedef {object} Moment
 * @property {Expansion | undefined} expansion The latest.
 * @property {TraceNode[]} frontier Those that will be taken soonest come first.
 * @property {Set<number>} expanded
 * @property {number} generated
 * @property {number} since The step at which the search last started afresh.
 * @property {boolean} over
 */

export class Replay {
  /** @type {Map<number, TraceNode>} */
  nodes = new Map();
  /** @type {Map<number, number>} */
  parents = new Map();
  /** When each node is taken off the frontier. @type {Map<number, number>} */
  #taken = new Map();

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    for (const root of trace.roots) this.nodes.set(root.id, root);
    for (const [step, { id, children, cut_off = [] }] of trace.expansions.entries()) {
      if (!this.#taken.has(id)) this.#taken.set(id, step);
      for (const child of [...children, ...cut_off]) {
        this.nodes.set(child.id, child);
        this.parents.set(child.id, id);
      }
    }
    for (const id of trace.found) if (!this.#taken.has(id)) this.#taken.set(id, trace.expansions.length);
  }

  /**
   * @param {number} steps How many expansions have been made.
   * @returns {Moment}
   */
  after(steps) {
    const { roots, expansions } = this.trace;
    const done = expansions.slice(0, steps);
    const since = Math.max(
      0,
      done.findLastIndex(({ restart }) => restart),
    );
    const waiting = new Map(roots.map((root) => [root.id, root]));
    for (const { id, children } of done.slice(since)) {
      waiting.delete(id);
      for (const child of children) {
        waiting.delete(child.replaces ?? -1);
        waiting.set(child.id, child);
      }
    }
    const turn = (/** @type {TraceNode} */ { id }) => this.#taken.get(id) ?? Number.MAX_SAFE_INTEGER;
    return {
      expansion: done.at(-1),
      frontier: [...waiting.values()].sort((one, other) => turn(one) - turn(other) || one.f - other.f),
      expanded: new Set(done.slice(since).map(({ id }) => id)),
      generated: done.reduce((sum, { children }) => sum + children.length, 0),
      since,
      over: steps >= expansions.length,
    };
  }

  /**
   * @param {number[]} ids
   * @returns {Set<number>} Those nodes and their ancestors.
   */
  lineage(ids) {
    const line = new Set(ids);
    for (const id of line) line.add(this.parents.get(id) ?? id);
    return line;
  }
}
