// The sticks marked for a move of several taps, and what the next tap would do.

import { needsMarking, waysOn } from "./ways.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Piece } from "../../library.d.ts" */
/** @import { Span } from "./ways.js" */

/** The hand marks and the look draws, and the board is all that they share. @type {WeakMap<Board, Marking>} */
const markings = new WeakMap();

/**
 * @param {Board} board
 * @returns {Marking}
 */
export function markingOn(board) {
  const marking = markings.get(board) ?? new Marking(board);
  markings.set(board, marking);
  return marking;
}

class Marking {
  #board;
  /** In the order of the heaps. @type {Span[]} */
  spans = [];
  onChange = () => {};

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {Span[] | undefined} The cut before the marked stick, if the rule has cuts. */
  get cut() {
    const [ways, [span]] = [waysOn(this.#board.scene), this.spans];
    return ways.grip.cuts && span?.first ? [{ ...ways.from(span.cell, span.first), cut: true }] : undefined;
  }

  /**
   * @param {Span[]} spans
   * @returns {void}
   */
  set(spans) {
    if (spans.length + this.spans.length === 0) return;
    this.spans = spans;
    this.onChange();
  }

  /**
   * @param {Piece} stick
   * @returns {{spans: Span[], isMove: boolean}} What a tap on it plays, or else leaves marked.
   */
  after({ cell, level }) {
    const ways = waysOn(this.#board.scene);
    const { grip } = ways;
    const end = ways.from(cell, level);
    if (!needsMarking(grip)) return { spans: [{ ...end, cut: grip.cuts }], isMove: true };
    const start = this.spans.find((span) => span.cell === cell)?.first;
    if (grip.reach === "run") {
      const [first, last] = [Math.min(level, start ?? level), Math.max(level, start ?? level)];
      return { spans: [{ cell, first, last }], isMove: start !== undefined };
    }
    if (start === level) return { spans: this.spans, isMove: true };
    if (grip.max_cells === 1) return { spans: [end], isMove: false };
    const spans = [...this.spans.filter((span) => span.cell !== cell), end];
    return {
      spans: spans.sort((one, other) => one.cell - other.cell),
      isMove: spans.length === grip.max_cells,
    };
  }

  /**
   * @param {Span[]} spans
   * @returns {boolean} Whether what is marked is a beginning of those sticks.
   */
  leadsTo(spans) {
    const isRun = waysOn(this.#board.scene).grip.reach === "run";
    return this.spans.every(({ cell, first }) =>
      spans.some((to) => to.cell === cell && (to.first === first || (isRun && !to.cut && to.last === first))),
    );
  }
}
