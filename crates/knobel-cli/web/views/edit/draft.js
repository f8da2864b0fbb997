// A position being edited. It may be no legal position yet: it writes itself out as a person would
// type it, and the server's parser has the last word.

import { segments } from "../../core/controls.js";

/** @import { Layout, Drawing, Point, Spot } from "../../board/layout.js" */

/**
 * @typedef {object} Draft
 * @property {() => string} howTo
 * @property {() => Drawing} drawing
 * @property {() => {position: string, settings: Record<string, string>}} write
 * @property {(spot: Spot) => void} tap
 * @property {(from: Spot, point: Point, layout: Layout) => void} [drop]
 * @property {(changed: () => void) => HTMLElement[]} controls
 * @property {() => string} [pattern] What Shuffle should draw the like of, if not the position.
 * @property {() => number | undefined} [picked] The id of a piece that waits for a second tap.
 */

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} item
 * @returns {T[]}
 */
export function times(length, item) {
  return Array.from({ length }, (_, index) => item(index));
}

/**
 * The switch between editing the start and editing the goal.
 * @param {string} editing
 * @param {(editing: string) => void} change
 * @returns {HTMLElement}
 */
export function startOrGoal(editing, change) {
  return segments(
    "What a tap changes",
    [
      ["start", "Start"],
      ["goal", "Goal"],
    ],
    editing,
    change,
  );
}
