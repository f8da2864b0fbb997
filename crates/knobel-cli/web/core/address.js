// The address holds the whole state, so that reload, Back and a shared link all work:
//   #/peg?position=...&finish=d4&moves=d2-d4+d5-d3&at=1&view=graph

/**
 * @typedef {object} Address
 * @property {string} game Empty on the home page.
 * @property {string} position Empty to let the game choose.
 * @property {Record<string, string>} settings The goal and the rules, by the library's names.
 * @property {string[]} moves Every step made, the undone ones included.
 * @property {number} at How many of them are on the board.
 * @property {string} view
 * @property {string} computer The computer's level, or empty for two people.
 * @property {string} first "2" if the second seat (the computer's) moves first.
 */

/**
 * @param {string} game
 * @param {Partial<Address>} parts
 * @returns {Address}
 */
export function addressOf(game, parts = {}) {
  return {
    game,
    position: "",
    settings: {},
    moves: [],
    at: 0,
    view: "play",
    computer: "",
    first: "",
    ...parts,
  };
}

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const [, game = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const fields = Object.fromEntries(new URLSearchParams(query));
  const {
    position = "",
    moves = "",
    at = "",
    view = "play",
    computer = "",
    first = "",
    ...settings
  } = fields;
  const steps = moves.split(" ").filter(Boolean);
  const shown = /^\d+$/.test(at) ? Math.min(Number(at), steps.length) : steps.length;
  return { game, position, settings, moves: steps, at: shown, view, computer, first };
}

/**
 * @param {Address} address
 * @returns {string}
 */
export function writeAddress({ game, position, settings, moves, at, view, computer, first }) {
  const fields = {
    position,
    ...settings,
    computer,
    first,
    moves: moves.join(" "),
    at: at < moves.length ? String(at) : "",
    view: view === "play" ? "" : view,
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ""));
  const readable = query.toString().replaceAll("%2F", "/").replaceAll("%3A", ":");
  return `#/${game}${readable && "?"}${readable}`;
}
