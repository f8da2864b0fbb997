// The tree that a search has grown so far, stretched to fill its frame.

import { fill, svg } from "../../core/dom.js";

/** @import { Point } from "../../board/layout.js" */
/** @import { Expansion, TraceNode } from "../../library.d.ts" */
/** @import { Moment, Replay } from "./replay.js" */

/** In percent of the frame. */
const MARGIN = { x: 2.5, y: 9 };
/** The first steps would be drawn far apart, only to shrink at once. */
const MIN_DEPTH = 3;

export class SearchTree {
  #replay;
  element = svg("svg", { class: "search-tree", role: "img", "aria-label": "The search tree so far" });

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /**
   * @param {Moment} moment
   * @returns {void}
   */
  show({ expansions, frontier, found }) {
    const { trace, parents } = this.#replay;
    const { places, radius } = arranged(trace.roots, expansions);
    const [waiting, expanded] = [frontier, expansions].map((all) => new Set(all.map(({ id }) => id)));
    const marked = found.length ? found : expansions.slice(-1).map(({ id }) => id);
    const branches = (/** @type {Iterable<number>} */ ids) =>
      Array.from(ids, (id) => {
        const [from, to] = [places.get(parents.get(id) ?? id), places.get(id)];
        return from && to ? `M${from.x} ${from.y}L${to.x} ${to.y}` : "";
      }).join("");
    const dots = Array.from(places, ([id, { x, y }]) => {
      const special = marked.includes(id) && (found.length ? "found" : "current");
      const kind = special || (expanded?.has(id) ? "expanded" : waiting?.has(id) ? "waiting" : "dropped");
      return svg("circle", { class: kind, cx: `${x}%`, cy: `${y}%`, r: special ? radius + 2.5 : radius });
    });
    // Lines stretch with the frame, and dots must not.
    const lines = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "branches", d: branches(places.keys()) }),
      svg("path", { class: found.length ? "way found" : "way", d: branches(this.#replay.lineage(marked)) }),
    );
    fill(this.element, lines, ...dots);
  }
}

/**
 * Leaves side by side, parents above the middle of their children, and a backward search growing upwards.
 * @param {TraceNode[]} roots
 * @param {Expansion[]} expansions
 * @returns {{places: Map<number, Point>, radius: number}} In percent, and in pixels.
 */
function arranged(roots, expansions) {
  const below = new Map(expansions.map(({ id, children, cut_off = [] }) => [id, [...children, ...cut_off]]));
  /** @type {{node: TraceNode, across: number}[]} */
  const placed = [];
  const leaves = { forward: 0, backward: 0 };
  /** @type {(node: TraceNode) => number} */
  const place = (node) => {
    const children = (below.get(node.id) ?? []).map(place);
    const across = children.length
      ? (Math.min(...children) + Math.max(...children)) / 2
      : leaves[node.side]++ + 0.5;
    placed.push({ node, across });
    return across;
  };
  for (const root of roots) place(root);
  const deepest = (/** @type {string} */ side) =>
    Math.max(0, ...placed.filter(({ node }) => node.side === side).map(({ node }) => node.g));
  const depth = Math.max(MIN_DEPTH, deepest("forward") + deepest("backward") + (leaves.backward ? 1 : 0));
  const point = (/** @type {(typeof placed)[number]} */ { node, across }) => ({
    x: MARGIN.x + ((100 - 2 * MARGIN.x) * across) / leaves[node.side],
    y: MARGIN.y + ((100 - 2 * MARGIN.y) * (node.side === "forward" ? node.g : depth - node.g)) / depth,
  });
  const fitting = Math.min(220 / Math.max(leaves.forward, leaves.backward), 45 / depth);
  return {
    places: new Map(placed.map((spot) => [spot.node.id, point(spot)])),
    radius: Math.max(2.2, Math.min(6, fitting)),
  };
}
