// A search's trace, replayed to any step.

/** @import { Expansion, Trace, TraceNode } from "../../library.d.ts" */

/**
 * @typedef {object} Moment
 * @property {Expansion[]} expansions Since the search last started afresh.
 * @property {TraceNode[]} frontier In the order in which the search would take them.
 * @property {boolean} restarts Whether the next step starts afresh, with a higher bound.
 * @property {boolean} hasReached Whether the goal has just been made, and the search will take no other node.
 * @property {number[]} found The goal, or the two nodes where the sides meet, at the last step.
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
    /** Finding the goal is a step of its own, so that the expansion before it is seen. */
    this.length = trace.expansions.length + Number(trace.found.length > 0 && trace.expansions.length > 0);
    for (const root of trace.roots) this.nodes.set(root.id, root);
    for (const { id, children, cut_off = [] } of trace.expansions) {
      for (const child of [...children, ...cut_off]) {
        this.nodes.set(child.id, child);
        this.parents.set(child.id, id);
      }
    }
  }

  /**
   * @param {number} steps
   * @returns {Moment}
   */
  after(steps) {
    const { roots, expansions, order, found, truncated } = this.trace;
    const over = steps >= this.length;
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
    const frontier = restarts ? roots : order.flatMap((id) => waiting.get(id) ?? []);
    const isDecided = steps >= expansions.length && found.length > 0;
    return {
      expansions: done.slice(since),
      frontier: over ? frontier.filter(({ id }) => !found.includes(id)) : frontier,
      restarts,
      hasReached: isDecided && !over && (found.length > 1 || frontier[0]?.id !== found[0]),
      found: over ? found : [],
      over,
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
