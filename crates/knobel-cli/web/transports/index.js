// The transport in use. The static site's build puts its own in this file's place.

/** @import { GameInfo, Message } from "../server.d.ts" */

/**
 * @typedef {object} Sending
 * @property {AbortSignal} [signal] Aborting it stops the search.
 * @property {number} [seconds]
 * @property {(note: Extract<Message, {type: "progress" | "warning"}>) => void} hear
 */

/**
 * @typedef {object} Transport Both reject if the library cannot be reached.
 * @property {() => Promise<GameInfo[]>} games
 * @property {(request: Record<string, unknown>, sending: Sending) =>
 *   Promise<Extract<Message, {type: "answer" | "error"}>>} send
 */

export { transport } from "./http.js";
