// Where a game's name and its presets lead.

import { addressOf, lasting } from "../core/address.js";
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
