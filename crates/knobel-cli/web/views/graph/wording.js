// What the Graph view says of its picture.

import { html } from "../../core/dom.js";
import { seatNames, seatToMove, winner } from "../../core/seats.js";
import { counted, grouped } from "../../core/words.js";

/** @import { Session } from "../../core/session.js" */
/** @import { Graph, GraphNode } from "../../library.d.ts" */

/**
 * @param {GraphNode} node
 * @param {Session} session At the graph's root.
 * @returns {string}
 */
export function nodeVerdict({ first_player_wins, status, distance }, { address, turn }) {
  if (first_player_wins !== undefined) return winner(address, first_player_wins, false);
  if (status === "unknown") return "Not settled";
  if (status === "unsolvable") return "A dead end";
  if (distance === undefined) return "It can be won";
  return String(distance) === "0" ? "Solved" : `${counted(distance, turn.presentation.step_noun)} to go`;
}

/**
 * @param {Graph} graph
 * @param {Session} session
 * @returns {[verdict: string, extent: string]}
 */
export function caption({ nodes }, session) {
  const { address, turn } = session;
  const [root] = nodes;
  const isOver = turn.answer.status !== "incomplete";
  let verdict = root ? nodeVerdict(root, session) : "";
  if (root?.first_player_wins !== undefined) verdict = winner(address, root.first_player_wins, isOver);
  else if (root?.status === "unsolvable") verdict = "It cannot be won";
  if (nodes.length === 1) return [`${verdict}.`, ""];
  const drawn = nodes.filter(({ folded }) => !folded).length;
  const deepest = nodes.at(-1)?.depth ?? 0;
  const isPart = nodes.some(({ depth, more_moves }) => more_moves && depth < deepest);
  const positions = isPart ? `${grouped(drawn)} of the positions` : counted(drawn, "position");
  const depth = counted(deepest, turn.presentation.step_noun);
  return [`${verdict}.`, `${positions} within ${depth}. Choose one to go there.`];
}

/**
 * @param {Session} session
 * @returns {HTMLElement[]}
 */
export function legend({ info, address, turn }) {
  const [first, second] = seatNames(address);
  const wins = (/** @type {number} */ seat) => winner(address, seatToMove(address) === seat, false);
  const forTwo = [
    ["won", "✓", `${wins(0)}.`],
    ["lost", "✕", `${wins(1)}.`],
    ["or", "", `OR: ${first} to move. One ✓ below is enough.`],
    ["and", "", `AND: ${second} to move. It takes ✓ on all below.`],
    ["path both", "", "The winner's strategy. Thick: one game of it."],
  ];
  const forOne = [
    ["won", "7", `It can be won, in so many ${turn.presentation.step_noun}s.`],
    ["lost", "✕", "A dead end: it cannot be won."],
    ["unknown", "?", "A quick search did not settle it."],
    ["path", "", "Thick: a way to win."],
  ];
  const more = ["more", "…", "Some of its moves are not drawn."];
  return [...(info.players === 2 ? forTwo : forOne), more].map(([kind, sign, text]) =>
    html("li", {}, html("span", { class: `key ${kind}`, "aria-hidden": "true" }, sign), text),
  );
}
