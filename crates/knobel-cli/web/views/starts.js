// Where a game's name, its presets and a damaged link lead.

import { addressOf, lasting, readAddress, writeAddress } from "../core/address.js";
import { Refusal } from "../core/api.js";
import { html } from "../core/dom.js";
import { lastAddress } from "../core/history.js";

/** @import { Address } from "../core/address.js" */
/** @import { Game } from "../games/game.d.ts" */

/**
 * @param {Game} game
 * @returns {Address} The game as it was left, or else its first preset.
 */
export function resumed(game) {
  return lastAddress(game.name) ?? addressOf(game.name, game.presets[0]?.[1]);
}

/**
 * A new game that keeps the choices, and the computer's level, of the one before.
 * @param {Game} game
 * @param {Partial<Address>} start
 * @param {Address | undefined} before
 * @returns {Address}
 */
export function newGame(game, start, before = lastAddress(game.name)) {
  const computer = (start.computer && before?.computer) || start.computer || "";
  return addressOf(game.name, { ...start, computer, choices: lasting(before?.choices ?? {}) });
}

/**
 * A link that was cut short in a message is refused for its last move alone.
 * @param {unknown} error Why the address bar's link cannot be opened.
 * @returns {HTMLElement | undefined} A link to the moves before the bad one.
 */
export function intactPart(error) {
  if (!(error instanceof Refusal && error.place && "move" in error.place)) return undefined;
  const address = readAddress(location.hash);
  const moves = address.moves.slice(0, error.place.move - 1);
  const href = writeAddress({ ...address, moves, at: moves.length, choices: lasting(address.choices) });
  return html("a", { class: "button", href }, "Open it before that move");
}
