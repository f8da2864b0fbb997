// A search's trace, replayed to any step.

/** @import { Expansion, Trace, TraceNode } from "../../library.d.ts" */

/**
 * @typedef {object} Moment
 * @property {Expansion | undefined} expansion The latest.
 * @property {TraceNode[]} frontier In the order in which the search would take them.
 * @property {boolean} restarts Whether the next step starts afresh, with a higher bound.
 * @property {Set<number>} expanded
 * @property {number} since The step at which the search last started afresh.
 * @property {boolean} over
 */

export class Replay {
  /** @type {Map<number, TraceNode>} */
  nodes = new Map();
  /** @type {Map<number, number>} */
  parents = new Map();

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    for (const root of trace.roots) this.nodes.set(root.id, root);
    for (const { id, children, cut_off = [] } of trace.expansions) {
      for (const child of [...children, ...cut_off]) {
        this.nodes.set(child.id, child);
        this.parents.set(child.id, id);
      }
    }
  }

  /**
   * @param {number} steps How many expansions have been made.
   * @returns {Moment}
   */
  after(steps) {
    const { roots, expansions, order, truncated } = this.trace;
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
    // Only a new iteration goes on from an empty frontier.
    const restarts = waiting.size === 0 && (steps < expansions.length || truncated);
    return {
      expansion: done.at(-1),
      frontier: restarts ? roots : order.flatMap((id) => waiting.get(id) ?? []),
      restarts,
      expanded: new Set(done.slice(since).map(({ id }) => id)),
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
