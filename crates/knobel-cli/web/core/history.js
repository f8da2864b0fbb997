// The browser's history, and the last game of each kind.
//
// Safari throws after 100 writes to the history in 10 s, and other browsers drop them silently. So
// the page never waits for a write: quick changes share one, and a refused one is made again.

import { track } from "./activity.js";
import { readAddress, writeAddress } from "./address.js";
import { pause } from "./dom.js";
import { prefer, preference } from "./preferences.js";

/** @import { Address } from "./address.js" */

/** @typedef {"push" | "replace"} Filing Whether Back is to undo a change. */

/** The least time between two writes that nobody would go Back to. */
const PACE_MILLISECONDS = 200;

/** What the address bar should say, and does not yet. @type {{hash: string, filing: Filing} | undefined} */
let unwritten;
/** Pending while another write would come too soon. @type {Promise<void> | undefined} */
let resting;
/** The address bar's last few values, the newest first. @type {string[]} */
let lately = [];

/**
 * @param {Address} address
 * @param {Filing} filing
 * @returns {void}
 */
export function file(address, filing) {
  const hash = writeAddress(address);
  prefer(`game.${address.game}`, hash);
  keepForReload(hash);
  if (filing === "push") write();
  unwritten = { hash, filing: unwritten?.filing === "push" ? "push" : filing };
  if (filing === "push" || !resting) write();
  resting ??= rest();
  if (unwritten) track(resting);
}

/**
 * A reload asks for what the address bar said when it began, which is behind even if the write
 * succeeds a moment later. So the tab remembers what it shows, and what the bar has lately said.
 * @param {string} hash
 * @returns {void}
 */
function keepForReload(hash) {
  lately = [location.hash, ...lately.filter((it) => it !== location.hash)].slice(0, 3);
  // Cleared first, so that a full storage leaves no older address.
  prefer("shown", "");
  prefer("shown", [hash, ...lately].join(" "));
}

/** @returns {Promise<void>} */
async function rest() {
  await pause(PACE_MILLISECONDS);
  while (unwritten) {
    write();
    await pause(PACE_MILLISECONDS);
  }
  resting = undefined;
}

/** @returns {void} */
function write() {
  if (!unwritten) return;
  const { hash } = unwritten;
  const isNew = unwritten.filing === "push" && hash !== location.hash;
  try {
    if (hash !== location.hash || !history.state)
      history[isNew ? "pushState" : "replaceState"]("filed", "", hash);
  } catch {
    // The address bar is still behind, which the next line sees.
  }
  if (location.hash === hash) unwritten = undefined;
}

/** @returns {Address} What to show first: after a reload, what the address bar was about to say. */
export function firstAddress() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const [shown, ...before] = preference("shown")?.split(" ") ?? [];
  const isBehind = visit?.type === "reload" && before.includes(location.hash);
  return readAddress(isBehind && shown ? shown : location.hash);
}

/**
 * @param {(address: Address, isReturn: boolean) => void} visit
 *   Called for a link, and for a return by Back or Forward to an entry that the page has filed.
 * @returns {void}
 */
export function listenForVisits(visit) {
  addEventListener("popstate", () => {
    unwritten = undefined;
    prefer("shown", "");
    visit(readAddress(location.hash), history.state !== null);
  });
}

/**
 * @param {string} game
 * @returns {Address | undefined} Where this browser left that game.
 */
export function lastAddress(game) {
  const hash = preference(`game.${game}`);
  return hash ? readAddress(hash) : undefined;
}
