// How to make a move, in words.

/** @import { Grip, Scene } from "../../library.d.ts" */

/**
 * @param {Scene} scene
 * @returns {string}
 */
export function howTo({ grip, moves = [] }) {
  const isDrawn = moves.map(({ pick }) => pick.length > 0);
  const taps = grip && isDrawn.includes(true) && tapsFor(grip);
  const typing = isDrawn.includes(false) && "On a heap too large to draw, type the move under Moves.";
  return [taps, typing].filter(Boolean).join(" ");
}

/**
 * @param {Grip} grip
 * @returns {string}
 */
function tapsFor({ reach, cuts, max_cells, equal }) {
  const mark = "Tap to mark a stick and all to its right,";
  if (reach === "nothing") return "Tap the stick that is to start a new heap.";
  if (reach === "run")
    return `Tap the first stick to take, then the last.${cuts ? " Or tap one, and split before it." : ""}`;
  if (cuts) return `${mark} then take them or split them off.`;
  if (equal) return `${mark} in one heap or as many in both.`;
  if (max_cells > 1) return `${mark} in up to ${max_cells} heaps.`;
  return "Tap a stick to take it and all to its right.";
}
