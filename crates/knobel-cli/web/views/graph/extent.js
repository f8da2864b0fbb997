// How much of the graph to ask for: what was chosen, or what can be read in the room there is.

import { menu } from "../../core/controls.js";
import { rem } from "../../core/viewport.js";
import { counted } from "../../core/words.js";

/** @import { Option } from "../../core/controls.js" */
/** @import { Session } from "../../core/session.js" */

/** @type {Option[]} */
const SIZES = [
  ["fit", "To fit"],
  ["45", "45 positions"],
  ["100", "100 positions"],
  ["250", "250 positions"],
  ["750", "750 positions"],
];
const DEPTHS = ["1", "2", "3", "4", "5", "6", "8", "12"];
/** The library's picture, in its units: between columns, between rows, and around both ends. */
const [COLUMN, ROW, MARGINS] = [104, 140.5, 117];
/** The scale at which a board in a node can be read. */
const SCALE = 0.75;
/** With less, the library has no room to lead to a far dead end. */
const MIN_DEPTH = 3;

/**
 * @param {Session} session
 * @returns {{size: string, depth: string}} What the address chooses, or else the game.
 */
export function chosen({ address: { choices }, game, scene }) {
  const [size] = SIZES.find(([value]) => value === choices["graph.size"]) ?? [
    game.graph?.size?.(scene) ?? "fit",
  ];
  return { size, depth: DEPTHS.find((value) => value === choices["graph.depth"]) ?? "" };
}

/**
 * @param {Session} session
 * @returns {number} The scale for which a graph is made to fit.
 */
export function boardScale({ game, scene }) {
  return (Math.max(SCALE, game.graph?.scale?.(scene) ?? 0) * rem()) / 16;
}

/**
 * @param {Session} session
 * @param {{width: number, height: number}} room
 * @returns {Record<string, number | string | null>} The settings of `graph`.
 */
export function extent(session, { width, height }) {
  const { size, depth } = chosen(session);
  if (size !== "fit") return { max_nodes: size, depth: depth || null };
  const steps = (/** @type {number} */ pixels, /** @type {number} */ pitch) =>
    Math.floor((pixels / boardScale(session) - MARGINS) / pitch);
  return {
    // The rows of a wider graph stand further apart.
    max_width: Math.min(13, Math.max(2, steps(width, COLUMN) + 1)),
    depth: depth || Math.max(MIN_DEPTH, steps(height, ROW)),
  };
}

/**
 * @param {Session} session
 * @returns {HTMLElement[]}
 */
export function extentMenus(session) {
  const { size, depth } = chosen(session);
  const noun = session.turn.presentation.step_noun;
  const depths = DEPTHS.map((value) => /** @type {Option} */ ([value, counted(value, noun)]));
  const choose = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    session.choose({ [name]: value || undefined, "graph.zoom": undefined });
  return [
    menu("Size", SIZES, size, choose("graph.size")),
    menu("Depth", [["", "As fits"], ...depths], depth, choose("graph.depth")),
  ];
}
