// Turns taps, drops and arrow keys into the legal moves that the server listed.

import { nearest } from "../../board/input.js";
import { target } from "../../board/marks.js";
import { announce, fill, svg } from "../../core/dom.js";
import { counted } from "../../core/words.js";
import { StickMove } from "../../games/nim/hand.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Hand } from "../../board/input.js" */
/** @import { Point, Spot } from "../../board/layout.js" */
/** @import { LegalMove } from "../../library.d.ts" */

/**
 * @typedef {object} Moving
 * @property {(action: () => unknown) => void} inTurn
 * @property {(move: string, piece?: number) => Promise<void>} tryMove
 * @property {() => boolean} isOff
 * @property {() => string | undefined} rule
 */

/** @implements {Hand} */
export class PlayHand {
  #board;
  #game;
  #sticks;
  #targets = svg("g");
  /** @type {Spot | undefined} */
  #picked;

  /**
   * @param {Board} board
   * @param {Moving} game
   */
  constructor(board, game) {
    this.#board = board;
    this.#game = game;
    this.#sticks = new StickMove(board, game.rule);
    this.isOff = game.isOff;
    board.element.append(this.#targets);
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap({ cell, piece }) {
    this.#game.inTurn(() => {
      const { scene, layout } = this.#board;
      // Moves that were waiting their turn may have changed what stands there.
      const spot = layout
        .spots(scene, false)
        .find((spot) => spot.cell === cell && (scene.look !== "sticks" || spot.piece?.id === piece?.id));
      const picked = this.#picked;
      if (!spot) return undefined;
      if (scene.look === "sticks") return this.#offer(this.#sticks.tap(spot), spot);
      if (scene.look === "tiles") return spot.piece && this.#make(spot);
      if (picked && picked.cell !== cell && (scene.look === "discs" || !spot.piece))
        return this.#make(picked, cell);
      return this.#pick(picked?.cell === cell ? undefined : spot);
    });
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  lift(spot) {
    this.#show(spot, this.#sticks.isPlain ? this.#movesOf(spot) : []);
  }

  /**
   * @param {Spot} from
   * @param {Point} point
   * @returns {void}
   */
  drop(from, point) {
    const { scene, layout } = this.#board;
    const to = nearest(
      layout.centres.map((centre, cell) => ({ ...centre, cell })),
      point,
    )?.cell;
    if (scene.look === "sticks") {
      this.#game.inTurn(() => this.#offer(this.#sticks.drop(from, point), from));
    } else if (scene.look === "tiles") {
      this.#game.inTurn(() => this.#make(from));
    } else if (to === from.cell) {
      this.#board.letGo();
    } else {
      this.#game.inTurn(() => this.#make(from, to));
    }
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  hover(spot) {
    const [move] = spot ? this.#movesOf(spot) : [];
    const chosen = spot && !this.#sticks.isPlain ? this.#sticks.preview(spot) : undefined;
    this.#board.element.classList.toggle("can-move", (chosen ?? move) !== undefined);
    this.#board.flag("doomed", chosen ?? (move?.to === null ? move.pick : []));
  }

  /**
   * Slides the tile next to the gap.
   * @param {Point} direction
   * @returns {boolean}
   */
  push(direction) {
    if (this.#board.scene.look !== "tiles") return false;
    this.#game.inTurn(() => {
      const { scene, layout } = this.#board;
      const spots = layout.spots(scene, false);
      const gap = spots.find(({ piece }) => !piece);
      const tile =
        gap &&
        spots.find(
          ({ x, y }) => x === gap.x - direction.x * gap.width && y === gap.y - direction.y * gap.height,
        );
      return tile ? this.#make(tile) : this.#board.refuse(undefined);
    });
    return true;
  }

  /** @returns {boolean} */
  escape() {
    const had = this.#sticks.clear() || this.#picked !== undefined;
    this.#show(undefined, []);
    return had;
  }

  /**
   * Points out a move without making it.
   * @param {LegalMove | undefined} move
   * @returns {void}
   */
  suggest(move) {
    const { scene, layout } = this.#board;
    const spot = layout.spots(scene, false).find(({ piece }) => piece && piece.id === move?.pick[0]);
    this.#show(spot, move ? [move] : []);
  }

  /**
   * @param {Spot} spot
   * @returns {LegalMove[]}
   */
  #movesOf({ piece }) {
    return (this.#board.scene.moves ?? []).filter(({ pick }) => piece && pick[0] === piece.id);
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  #pick(spot) {
    const held = spot?.piece ? spot : undefined;
    this.#show(held, held ? this.#movesOf(held) : []);
    if (held) announce(`Picked up from ${this.#board.scene.cells[held.cell]?.name}`);
  }

  /**
   * @param {Spot | undefined} spot
   * @param {LegalMove[]} moves
   * @returns {void}
   */
  #show(spot, moves) {
    this.#picked = spot;
    this.#sticks.clear();
    this.#board.flag("picked", spot?.piece ? [spot.piece.id, ...moves.flatMap(({ pick }) => pick)] : []);
    fill(this.#targets, ...moves.map(({ to }) => to !== null && target(this.#board, to)));
  }

  /**
   * Tries a move on heaps, or shows the sticks marked so far if it is not complete.
   * @param {string | undefined} move
   * @param {Spot} spot
   * @returns {Promise<void> | undefined}
   */
  #offer(move, spot) {
    if (move) {
      this.escape();
      return this.#game.tryMove(move, spot.piece?.id);
    }
    const marked = this.#sticks.marked();
    this.#board.flag("picked", marked);
    announce(`${counted(marked.length, "stick")} marked`);
    return undefined;
  }

  /**
   * Makes the legal move that fits. If none does, the attempt goes to the server all the same,
   * which knows the rule that forbids it.
   * @param {Spot} from
   * @param {number} [to]
   * @returns {Promise<void>}
   */
  #make(from, to) {
    const { cells, look } = this.#board.scene;
    const legal = this.#movesOf(from).find((move) => to === undefined || move.to === to);
    const attempt =
      look === "tiles" ? `${from.piece?.number}` : `${cells[from.cell]?.name}-${cells[to ?? 0]?.name}`;
    this.escape();
    return this.#game.tryMove(legal?.move ?? attempt, from.piece?.id);
  }
}
