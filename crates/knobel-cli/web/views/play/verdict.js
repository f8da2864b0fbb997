// The analysis in one line: can this still be won?

import { html } from "../../core/dom.js";
import { isComputersTurn, winner } from "../../core/seats.js";
import { counted } from "../../core/words.js";

/** @import { Address } from "../../core/address.js" */
/** @import { Reply } from "../../core/api.js" */

const SIGNS = { best: "✓", lost: "✕", neutral: "★", unknown: "?" };

/**
 * @param {Reply<"analyze">} reply
 * @param {Address} address
 * @returns {HTMLElement}
 */
export function verdict(reply, address) {
  const [kind, title, detail] = words(reply, address);
  return html(
    "p",
    { class: `verdict ${kind}` },
    html("span", { class: "sign", "aria-hidden": "true" }, SIGNS[kind]),
    html("strong", {}, title),
    " ",
    html("span", {}, detail),
  );
}

/**
 * @param {Reply<"analyze">} reply
 * @param {Address} address
 * @returns {[kind: keyof typeof SIGNS, title: string, detail: string]}
 */
function words({ answer: { status, distance, limit, options }, presentation }, address) {
  if (status === "win" || status === "loss") {
    const isOver = options.length === 0;
    const youLose = address.computer && isComputersTurn(address) === (status === "win");
    const detail = isOver ? "The game is over." : `whatever ${youLose ? "you do" : "the other does"}`;
    return ["neutral", winner(address, status === "win", isOver), detail];
  }
  if (status === "unsolvable")
    return ["lost", address.at ? "It can no longer be won" : "It cannot be won", "This is proved."];
  if (String(distance) === "0") return ["best", "Solved", "This is the goal."];
  if (status === "solved")
    return [
      "best",
      "It can be won",
      distance === undefined ? "" : `${counted(distance, presentation.step_noun)} to go`,
    ];
  const why =
    limit === "memory" ? "It is too large for the memory at hand." : "The search has not settled it.";
  return ["unknown", "Not known", why];
}
