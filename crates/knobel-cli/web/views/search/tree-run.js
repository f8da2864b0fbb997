// A search of a game for two: its result, and its tree and counts at any step.

import { html, redraw } from "../../core/dom.js";
import { seatNames, seatToMove, winner } from "../../core/seats.js";
import { rem, Viewport } from "../../core/viewport.js";
import { grouped } from "../../core/words.js";
import { GameTree, signed } from "./game-tree.js";
import { stopped } from "./stopped.js";
import { Walk } from "./walk.js";

/** @import { Address } from "../../core/address.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { TreeRow, Visit } from "../../library.d.ts" */

/** With more leaves than this, a tree cannot be read whole in half a screen. */
const MAX_SMALL_LEAVES = 16;
const MAX_FIRST_SCALE = 1.5;

export class TreeRun {
  static usual = ["minimax", "alphabeta"];
  #session;
  #row;
  #zoomField;
  #viewport;
  #result = html("p", { class: "result" });
  #story = html("p", { class: "story" });
  #counts = html("dl", { class: "figures counts" });
  /** @type {{tree: GameTree, beside: Walk | undefined, step?: number} | undefined} */
  #drawn;

  /**
   * @param {Address} address
   * @returns {[kind: string, meaning: string][]}
   */
  static legend(address) {
    const [seat, names] = [seatToMove(address), seatNames(address)];
    return [
      ["max", `Max: ${names[seat]} to move`],
      ["min", `Min: ${names[1 - seat]} to move`],
      ["plus", `+1: ${winner(address, true, true)}`],
      ["minus", `−1: ${winner(address, false, true)}`],
      ["current", "here"],
      ["skipped", "skipped"],
      ["hit", "from the table"],
    ];
  }

  /**
   * @param {Session} session
   * @param {TreeRow} row
   * @param {string} zoomField Where the address keeps its zoom.
   */
  constructor(session, row, zoomField) {
    this.#session = session;
    this.#row = row;
    this.#zoomField = zoomField;
    this.#viewport = new Viewport(`The tree of ${row.title}`, (scale) =>
      session.choose({ [zoomField]: scale.toFixed(4) }),
    );
    this.walk = new Walk(row.trace ?? { visits: [], truncated: true });
    /** The steps that there are to show. */
    this.length = Math.max(0, this.walk.steps.length - 1);
    this.isSmall = this.walk.isWhole && row.leaves + row.table_hits <= MAX_SMALL_LEAVES;
    this.element = html(
      "div",
      { class: "stack tree-run" },
      this.#result,
      this.#viewport.element,
      this.#story,
      this.#counts,
    );
  }

  /**
   * @param {number} at
   * @param {object} [other] The run beside it.
   * @returns {void}
   */
  show(at, other) {
    const { address } = this.#session;
    const [step, viewport] = [Math.min(at, this.length), this.#viewport];
    const zoom = Number(address.choices[this.#zoomField]);
    const beside =
      other instanceof TreeRun && other.walk.isWhole && this.walk.isWhole ? other.walk : undefined;
    if (!this.#drawn || this.#drawn.beside !== beside) {
      this.#drawn = { tree: new GameTree(this.walk, beside), beside };
      viewport.show(this.#drawn.tree.element);
      viewport.zoomTo(viewport.firstScale((MAX_FIRST_SCALE * rem()) / 16));
    }
    if (zoom > 0 && Math.abs(zoom - viewport.scale) > 1e-3) viewport.zoomTo(zoom);
    if (this.#drawn.step !== step) {
      const current = this.#drawn.tree.show(step);
      if (current && this.#drawn.step === undefined) viewport.place(current);
      else if (current) viewport.reveal(current);
      this.#drawn.step = step;
    }
    const seats = [address.computer, seatToMove(address)];
    redraw(this.#result, seats, () => this.#outcome());
    redraw(this.#story, [step, ...seats], () => [this.#told(step)]);
    redraw(this.#counts, [step], () => this.#counted(step));
  }

  /** @returns {void} */
  close() {
    this.#viewport.close();
  }

  /** @returns {HTMLElement[]} */
  #outcome() {
    const { status, limit, winning_moves, visited } = this.#row;
    const { address, turn } = this.#session;
    const by = winning_moves.length ? ` by ${winning_moves[0]}` : "";
    const isOver = turn.answer.status !== "incomplete";
    return [
      html(
        "strong",
        {},
        status === "unknown" ? stopped(limit) : winner(address, status === "win", isOver) + by,
      ),
      html("span", { class: "quiet" }, ` · ${grouped(visited)} visited in all`),
    ];
  }

  /**
   * @param {number} step
   * @returns {string} What happens at that step.
   */
  #told(step) {
    const { walk } = this;
    const { visit, isReturn } = walk.steps[step] ?? {};
    if (!visit) return "";
    const [value, position] = [walk.value(visit, step), `“${visit.position}”`];
    const [mover, other] = visit.depth % 2 ? ["Min", "Max"] : ["Max", "Min"];
    let end = "";
    if (step === this.length) end = walk.isWhole ? " The search is done." : " No more steps are shown.";
    if (isReturn && visit.cut_off) {
      const skipped = `${visit.skipped?.join(", ")}${visit.more_skipped ? " and more" : ""}`;
      return `${mover} has a winning move in ${position}: ${signed(value)}. Cutoff, skipping ${skipped}.${end}`;
    }
    if (isReturn) {
      const why = visit.status === "win" ? `${mover} has a winning move` : `Every move of ${mover} loses`;
      return `${why} in ${position}: ${signed(value)}.${end}`;
    }
    const arrival =
      visit.move === null
        ? `The root is ${position}.`
        : `${other} tries ${visit.move}, which leaves ${position}.`;
    if (value === 0) return `${arrival} ${mover} is to move.${end}`;
    return `${arrival} ${visit.table_hit ? "The table has its value" : "The game is over"}: ${signed(value)}.${end}`;
  }

  /**
   * @param {number} step
   * @returns {HTMLElement[]}
   */
  #counted(step) {
    const { walk } = this;
    const seen = walk.visits.filter(({ id }) => (walk.reached[id] ?? 0) <= step);
    /** @type {(one: string, many: string, counts: (visit: Visit) => boolean) => HTMLElement} */
    const count = (one, many, counts) => {
      const { length } = seen.filter(counts);
      return html("div", {}, html("dt", {}, length === 1 ? one : many), html("dd", {}, grouped(length)));
    };
    return [
      count("visited", "visited", () => true),
      count("leaf", "leaves", (visit) => walk.isLeaf(visit)),
      count("cutoff", "cutoffs", (visit) => visit.cut_off && walk.value(visit, step) !== 0),
      count("table hit", "table hits", (visit) => visit.table_hit),
    ];
  }
}
