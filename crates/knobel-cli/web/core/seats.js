// Who is who in a game for two. Seat 0 is the person or player 1; seat 1 the computer or player 2.

/** @import { Address } from "./address.js" */

/**
 * @param {Address} address
 * @param {number} played How many moves have been made.
 * @returns {number} The seat whose turn it is.
 */
export function seatToMove({ first, at }, played = at) {
  return (played + (first === "2" ? 1 : 0)) % 2;
}

/**
 * @param {Address} address
 * @param {number} played
 * @returns {boolean}
 */
export function isComputersTurn(address, played = address.at) {
  return address.computer !== "" && seatToMove(address, played) === 1;
}

/**
 * @param {Address} address
 * @returns {[string, string]}
 */
export function seatNames({ computer }) {
  return computer ? ["You", "The computer"] : ["Player 1", "Player 2"];
}

/**
 * @param {Address} address
 * @param {boolean} moverWins
 * @param {boolean} over Whether the game has ended.
 * @returns {string} "You win", "Player 2 can win".
 */
export function winner(address, moverWins, over) {
  const name = seatNames(address)[(seatToMove(address) + (moverWins ? 0 : 1)) % 2];
  if (!over) return `${name} can win`;
  return name === "You" ? "You win" : `${name} wins`;
}
