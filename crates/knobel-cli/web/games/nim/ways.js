// Between moves and the sticks that make them, by what the library has put in the scene.

/** @import { Drawing } from "../../board/layout.js" */
/** @import { Grip, Piece } from "../../library.d.ts" */

/**
 * Neighbours in one heap, by their levels. With `cut` they become a heap, and are not taken.
 * @typedef {{cell: number, first: number, last: number, cut?: boolean}} Span
 */

/**
 * One way to make a move.
 * @typedef {object} Way
 * @property {string} move What `play` reads.
 * @property {string} [listedAs] What an analysis calls it, if it is known to be a move.
 * @property {Span[]} spans In the order of the heaps.
 */

/** @type {Grip} */
const NO_GRIP = { reach: "nothing", cuts: false, max_cells: 1, equal: false, joiner: " " };

/** @type {WeakMap<Drawing, Ways>} */
const known = new WeakMap();

/**
 * @param {Drawing} scene
 * @returns {Ways}
 */
export function waysOn(scene) {
  const ways = known.get(scene) ?? new Ways(scene);
  known.set(scene, ways);
  return ways;
}

/**
 * @param {Grip} grip
 * @returns {boolean} Whether sticks are marked before they are taken.
 */
export function needsMarking({ reach, cuts, max_cells }) {
  return reach === "run" || max_cells > 1 || (reach === "end" && cuts);
}

class Ways {
  #cells;
  #rows;
  /** The listed moves on one heap, with their mirror images. @type {Map<string, Way[]>} */
  #byMove = new Map();
  /** @type {Map<string, Way>} */
  #bySpan = new Map();

  /** @param {Drawing} scene */
  constructor({ cells, pieces, moves = [], grip = NO_GRIP }) {
    this.grip = grip;
    this.#cells = cells;
    this.#rows = cells.map(() => /** @type {Piece[]} */ ([]));
    for (const piece of pieces) this.#rows[piece.cell]?.push(piece);
    this.pieces = new Map(pieces.map((piece) => [piece.id, piece]));
    for (const listed of moves.filter(({ move }) => !move.includes(grip.joiner))) {
      const ways = [listed, ...(listed.mirror ? [listed.mirror] : [])].flatMap(({ move, pick, cut }) => {
        const start = this.pieces.get(pick[0] ?? -1);
        if (!start) return [];
        const span = { cell: start.cell, first: start.level, last: start.level + pick.length - 1, cut };
        const way = { move, listedAs: listed.move, spans: [span] };
        this.#bySpan.set(keyOf(span), way);
        return [way];
      });
      for (const { move } of ways) this.#byMove.set(move, ways);
    }
  }

  /**
   * @param {string} move
   * @returns {Way[]} Its ways and its mirror image's. None if it touches a heap that is not drawn.
   */
  of(move) {
    const parts = move.split(this.grip.joiner);
    if (parts.length === 1) return this.#byMove.get(move) ?? [];
    const spans = this.spansOf(move);
    return spans.length === parts.length ? [{ move, listedAs: move, spans }] : [];
  }

  /**
   * @param {string} move
   * @returns {Span[]} Those of its sticks that are drawn.
   */
  spansOf(move) {
    const parts = move.split(this.grip.joiner);
    return parts.flatMap((part) => this.#byMove.get(part)?.find((way) => way.move === part)?.spans ?? []);
  }

  /**
   * Sticks that make no listed move are named as they are, and the library says what forbids it.
   * @param {Span[]} spans
   * @returns {Way}
   */
  with(spans) {
    const parts = spans.map((span) => this.#bySpan.get(keyOf(span)));
    const move = spans.map((span, index) => parts[index]?.move ?? this.#named(span)).join(this.grip.joiner);
    const isListed = !parts.includes(undefined);
    const listedAs = isListed ? parts.map((part) => part?.listedAs).join(this.grip.joiner) : undefined;
    return { move, listedAs, spans };
  }

  /**
   * @param {number} cell
   * @param {number} first
   * @returns {Span} That stick and all after it.
   */
  from(cell, first) {
    return { cell, first, last: (this.#rows[cell]?.length ?? 0) - 1 };
  }

  /**
   * @param {Span[]} spans
   * @returns {number[]}
   */
  ids(spans) {
    const sticks = spans.flatMap(({ cell, first, last }) => this.#rows[cell]?.slice(first, last + 1) ?? []);
    return sticks.map(({ id }) => id);
  }

  /**
   * @param {Span} span
   * @returns {string} In the form that a `Grip` promises.
   */
  #named({ cell, first, last, cut }) {
    return `${this.#cells[cell]?.name}@${cut ? `${first}/${first + 1}` : `${first + 1}..${last + 1}`}`;
  }
}

/**
 * @param {Span} span
 * @returns {string}
 */
function keyOf({ cell, first, last, cut = false }) {
  return [cell, first, last, cut].join();
}
