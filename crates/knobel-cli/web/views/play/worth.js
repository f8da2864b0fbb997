// What a move is worth, in a colour, a sign that says the same without it, and words.

import { counted, grouped, percent } from "../../core/words.js";

/** @import { Worth } from "../../board/marks.js" */
/** @import { Analysis, MoveOption } from "../../library.d.ts" */

/**
 * @param {Analysis} analysis
 * @returns {(MoveOption & Worth)[]} Best first. At the goal there is none worth making.
 */
export function rated({ options, distance: before }) {
  if (String(before) === "0") return [];
  const differ = new Set(options.flatMap(({ distance }) => distance ?? [])).size > 1;
  return options.map((option) => ({ ...option, ...worth(option, differ ? before : undefined) }));
}

/**
 * @param {MoveOption} option
 * @param {Analysis["distance"]} before The distance before it, if that tells the moves apart.
 * @returns {Worth}
 */
function worth({ status, distance, share }, before) {
  if (status === "unknown") return { kind: "unknown", text: "?" };
  if (status === "unsolvable" || status === "loss") return { kind: "lost", text: "✕" };
  if (share !== undefined) return { kind: "best", text: percent(share) };
  if (distance === undefined || before === undefined) return { kind: "best", text: "✓" };
  const change = BigInt(distance) - BigInt(before);
  const text = String(distance).length <= 3 ? grouped(distance) : ["−1", "±0", "+1"][Number(change) + 1];
  return { kind: change < 0 ? "best" : "fair", text: text ?? "+" };
}

/**
 * @param {MoveOption & Worth} option
 * @param {string} noun
 * @returns {string} "wins, 6 moves left".
 */
export function inWords({ kind, distance, solutions }, noun) {
  const words = { best: "wins", fair: "is a detour", lost: "loses", unknown: "is not known" }[kind];
  const left = distance === undefined ? "" : `, ${counted(distance, noun)} left`;
  return `${words}${left}${solutions === undefined ? "" : `, ${counted(solutions, "solution")}`}`;
}
