// The address holds the whole state, so that reload, Back and a shared link all work:
//   #/peg?position=...&finish=d4&moves=d2-d4+d5-d3&at=1&view=graph&graph.depth=3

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
 * @property {Record<string, string>} choices What the views keep, drafts included. Each name has a
 *   dot, which no setting's has.
 */

/** The choices that mean nothing once another position is on the board. */
const OF_THE_POSITION = ["play.hint", "search.step", "sheet.skip", "solution.moves", "solution.step"];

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
    choices: {},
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
  const { position = "", moves = "", at = "", view = "play", computer = "", first = "", ...rest } = fields;
  const named = Object.entries(rest);
  const settings = Object.fromEntries(named.filter(([name]) => !name.includes(".")));
  const choices = Object.fromEntries(named.filter(([name]) => name.includes(".")));
  const steps = moves.split(" ").filter(Boolean);
  const shown = /^\d+$/.test(at) ? Math.min(Number(at), steps.length) : steps.length;
  return { game, position, settings, moves: steps, at: shown, view, computer, first, choices };
}

/**
 * @param {Address} address
 * @returns {string}
 */
export function writeAddress({ game, position, settings, moves, at, view, computer, first, choices }) {
  const fields = {
    position,
    ...settings,
    computer,
    first,
    moves: moves.join(" "),
    at: at < moves.length ? String(at) : "",
    view: view === "play" ? "" : view,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  const query = new URLSearchParams([...given, ...Object.entries(choices)]);
  const readable = query.toString().replaceAll("%2F", "/").replaceAll("%3A", ":");
  return `#/${game}${readable && "?"}${readable}`;
}

/**
 * @param {Record<string, string>} choices
 * @returns {Record<string, string>} Those that outlast a move.
 */
export function lasting(choices) {
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !OF_THE_POSITION.includes(name)));
}

/**
 * @param {Address} address
 * @returns {import("./api.js").Question} The position on the board, as the start and the moves `after` it.
 */
export function questionOf({ game, position, settings, moves, at }) {
  return { ...settings, game, position, after: moves.slice(0, at) };
}

/**
 * Back and Forward change the moves and the view, but not the choices or a draft. They do bring
 * back a draft that was played or discarded.
 * @param {Address} earlier
 * @param {Address} latest
 * @returns {Address}
 */
export function revisited(earlier, latest) {
  const isDraft = (/** @type {string} */ name) => name.startsWith("edit.");
  const hasDraft = Object.keys(latest.choices).some(isDraft);
  const kept = Object.entries(earlier.choices).filter(
    ([name]) => OF_THE_POSITION.includes(name) || (isDraft(name) && !hasDraft),
  );
  return { ...earlier, choices: { ...Object.fromEntries(kept), ...lasting(latest.choices) } };
}
