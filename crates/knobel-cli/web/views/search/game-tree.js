// The picture of a game tree. Nodes keep their places from step to step, and in two searches of the
// same tree, so that what one of them skips shows as a gap.

import { svg } from "../../core/dom.js";

/** @import { Visit } from "../../library.d.ts" */
/** @import { Walk } from "./walk.js" */

/**
 * @typedef {object} Spot
 * @property {string} text
 * @property {number} depth
 * @property {Spot[]} children
 * @property {Spot} [parent]
 * @property {Visit} [visit] If this search visits it.
 * @property {number} x
 */

const TEXT = 13;
const [HEIGHT, ROW, GAP, MARGIN] = [36, 56, 5, 12];
/** A longer position is cut. */
const MAX_WRITTEN = 24;

export class GameTree {
  #walk;
  /** @type {{spot: Spot, group: SVGGElement, branch: SVGPathElement, value: SVGTextElement}[]} */
  #parts = [];

  /**
   * @param {Walk} walk
   * @param {Walk} [other] Another search, whose nodes get places too.
   */
  constructor(walk, other) {
    this.#walk = walk;
    const spots = grow(walk, other);
    const width = Math.max(26, ...spots.map(({ text }) => textWidth(text) + 10));
    const columns = arrange(spots, width + GAP, other !== undefined);
    const y = (/** @type {Spot} */ { depth }) => depth * ROW;
    for (const spot of spots) {
      const { parent = spot, x, text, depth } = spot;
      const value = svg("text", { class: "value", y: 31 });
      const box = svg("rect", { x: -width / 2, width, height: HEIGHT, rx: depth % 2 ? 0 : 11 });
      const group = svg(
        "g",
        { transform: `translate(${x} ${y(spot)})` },
        box,
        svg("text", { y: 15 }, text),
        value,
      );
      const [low, high] = [y(parent) + HEIGHT, y(spot)];
      const d = spot.parent && `M${parent.x} ${low}V${(low + high) / 2}H${x}V${high}`;
      this.#parts.push({ spot, group, branch: svg("path", { d }), value });
    }
    const rows = Math.max(0, ...spots.map(({ depth }) => depth));
    const size = [columns * (width + GAP) + 2 * MARGIN, rows * ROW + HEIGHT + 2 * MARGIN];
    this.element = svg(
      "svg",
      {
        class: "game-tree",
        viewBox: `${-MARGIN} ${-MARGIN} ${size.join(" ")}`,
        "font-size": TEXT,
        "data-text": TEXT,
        role: "img",
        "aria-label": "The game tree so far",
      },
      ...this.#parts.map(({ branch }) => branch),
      ...this.#parts.map(({ group }) => group),
    );
  }

  /**
   * @param {number} step
   * @returns {Element | undefined} The node that the search is at.
   */
  show(step) {
    const walk = this.#walk;
    const at = walk.steps[step]?.visit;
    /** @type {Set<Visit | undefined>} */
    const line = new Set();
    for (let visit = at; visit; visit = walk.visits[visit.parent ?? -1]) line.add(visit);
    let current;
    for (const { spot, group, branch, value } of this.#parts) {
      const { visit } = spot;
      const worth = visit ? walk.value(visit, step) : 0;
      const kinds = [
        this.#state(spot, step),
        line.has(visit) && "on-line",
        visit && visit === at && "current",
      ];
      const settled = worth !== 0 && [
        worth > 0 ? "plus" : "minus",
        visit?.table_hit && "hit",
        visit?.cut_off && "cut",
      ];
      const name = [...kinds, ...(settled || [])].filter(Boolean).join(" ");
      if (visit && visit === at) current = group;
      if (group.dataset.kind === name) continue;
      group.dataset.kind = name;
      group.setAttribute("class", `spot ${name}`);
      branch.setAttribute("class", `branch ${name}`);
      value.textContent = worth ? signed(worth) : "";
      // Branches share their first stretch, so the line must be painted last.
      if (line.has(visit)) this.#parts[0]?.group.before(branch);
    }
    return current;
  }

  /**
   * @param {Spot} spot
   * @param {number} step
   * @returns {"seen" | "skipped" | "ahead"}
   */
  #state(spot, step) {
    if (spot.visit) return (this.#walk.reached[spot.visit.id] ?? 0) <= step ? "seen" : "ahead";
    let last = spot.parent;
    while (last && !last.visit) last = last.parent;
    return last?.visit && this.#walk.value(last.visit, step) ? "skipped" : "ahead";
  }
}

/**
 * @param {number} value
 * @returns {string}
 */
export function signed(value) {
  return value > 0 ? "+1" : "−1";
}

/**
 * @param {string} text
 * @returns {number} Its width in a wide font.
 */
function textWidth(text) {
  return [...text].reduce((sum, symbol) => sum + (symbol === " " ? 0.32 : 0.64), 0) * TEXT;
}

/**
 * @param {Walk} walk
 * @param {Walk} [other]
 * @returns {Spot[]} The nodes of both searches, and one for the moves of a cutoff that neither
 *   tries. Parents come before their children.
 */
function grow(walk, other) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  const add = (
    /** @type {string} */ way,
    /** @type {string} */ text,
    /** @type {Spot | undefined} */ parent,
  ) => {
    /** @type {Spot} */
    const spot = spots.get(way) ?? { text, parent, depth: parent ? parent.depth + 1 : 0, children: [], x: 0 };
    if (!spots.has(way)) parent?.children.push(spot);
    spots.set(way, spot);
    return spot;
  };
  // Each search tries a node's first moves in the same order, so either can add the later ones.
  for (const { visits, ways } of other ? [walk, other] : [walk]) {
    for (const visit of visits) {
      const { id, parent, position } = visit;
      const text = position.length > MAX_WRITTEN ? `${position.slice(0, MAX_WRITTEN)}…` : position;
      const spot = add(ways[id] ?? "", text, parent === null ? undefined : spots.get(ways[parent] ?? ""));
      if (visits === walk.visits) spot.visit = visit;
    }
  }
  for (const { id, skipped = [] } of walk.visits) {
    const way = walk.ways[id] ?? "";
    if (skipped.some((move) => !spots.has(`${way} ${move}`))) add(`${way} …`, "…", spots.get(way));
  }
  return [...spots.values()];
}

/**
 * Sets leaves side by side.
 * @param {Spot[]} spots
 * @param {number} pitch
 * @param {boolean} isCentred Whether a parent stands above the middle of its children, or above the
 *   first: in a tree too wide to see, the middle is far from where the search starts.
 * @returns {number} How many leaves there are.
 */
function arrange([root], pitch, isCentred) {
  let leaves = 0;
  /** @type {(spot: Spot) => number} */
  const place = (spot) => {
    const [first = (leaves++ + 0.5) * pitch, ...rest] = spot.children.map(place);
    spot.x = isCentred ? (first + (rest.at(-1) ?? first)) / 2 : first;
    return spot.x;
  };
  if (root) place(root);
  return leaves;
}
