// The tree that a search has grown so far. Nodes keep their places from step to step.

import { fill, svg } from "../../core/dom.js";

/** @import { Point } from "../../board/layout.js" */
/** @import { TraceNode } from "../../library.d.ts" */
/** @import { Moment, Replay } from "./replay.js" */

const [WIDTH, HEIGHT, MARGIN] = [640, 180, 12];

export class SearchTree {
  #replay;
  #since = -1;
  /** @type {Map<number, Point>} */
  #places = new Map();
  #radius = 5;
  element = svg("svg", {
    class: "search-tree",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "The search tree so far",
  });

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /**
   * @param {Moment} moment
   * @param {number} steps
   * @returns {void}
   */
  show({ expansion, frontier, expanded, since, over }, steps) {
    const { trace, parents } = this.#replay;
    if (since !== this.#since) this.#arrange(since);
    const made = trace.expansions
      .slice(since, steps)
      .flatMap(({ children, cut_off = [] }) => [...children, ...cut_off]);
    const waiting = new Set(frontier.map(({ id }) => id));
    const found = over ? trace.found : [];
    const line = this.#replay.lineage(found.length ? found : expansion ? [expansion.id] : []);
    const at = (/** @type {number} */ id) => this.#places.get(id) ?? { x: 0, y: 0 };
    const branches = (/** @type {TraceNode[]} */ nodes) =>
      nodes
        .map(
          ({ id }) =>
            `M${at(parents.get(id) ?? id).x} ${at(parents.get(id) ?? id).y}L${at(id).x} ${at(id).y}`,
        )
        .join("");
    const dots = [...trace.roots, ...made].map(({ id }) => {
      const special = found.includes(id) ? "found" : !found.length && id === expansion?.id ? "current" : "";
      const kind = special || (expanded.has(id) ? "expanded" : waiting.has(id) ? "waiting" : "dropped");
      return svg("circle", {
        class: kind,
        cx: at(id).x,
        cy: at(id).y,
        r: special ? this.#radius + 2.5 : this.#radius,
      });
    });
    const way = svg("path", {
      class: found.length ? "way found" : "way",
      d: branches(made.filter(({ id }) => line.has(id))),
    });
    fill(this.element, svg("path", { class: "branches", d: branches(made) }), way, ...dots);
  }

  /**
   * Lays out all that the search makes from step `since` until it next starts afresh: leaves side
   * by side, parents above the middle of their children, and a backward search growing upwards.
   * @param {number} since
   * @returns {void}
   */
  #arrange(since) {
    const { roots, expansions } = this.#replay.trace;
    const end = expansions.findIndex(({ restart }, step) => restart && step > since);
    const below = new Map(
      expansions
        .slice(since, end < 0 ? undefined : end)
        .map(({ id, children, cut_off = [] }) => [id, [...children, ...cut_off]]),
    );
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
    const depth = deepest("forward") + deepest("backward") + (leaves.backward ? 1 : 0) || 1;
    const point = (/** @type {(typeof placed)[number]} */ { node, across }) => ({
      x: MARGIN + ((WIDTH - 2 * MARGIN) * across) / leaves[node.side],
      y: MARGIN + ((HEIGHT - 2 * MARGIN) * (node.side === "forward" ? node.g : depth - node.g)) / depth,
    });
    this.#places = new Map(placed.map((spot) => [spot.node.id, point(spot)]));
    this.#radius = Math.max(
      2.2,
      Math.min(5, WIDTH / Math.max(leaves.forward, leaves.backward) / 2.2, HEIGHT / depth / 2.5),
    );
    this.#since = since;
  }
}
