// Pointer and keyboard on a board, boiled down to taps and drops.

import { announce, svg } from "../core/dom.js";

/** @import { Board } from "./board.js" */
/** @import { Point, Spot } from "./layout.js" */

/**
 * @typedef {object} Hand
 * @property {(spot: Spot) => void} tap
 * @property {(from: Spot, point: Point) => void} [drop] Without this, nothing can be dragged.
 * @property {(spot: Spot) => void} [lift]
 * @property {(spot: Spot | undefined) => void} [hover]
 * @property {(direction: Point) => boolean} [push] An arrow key. False leaves it to the cursor.
 * @property {() => boolean} [escape] True if there was something to put back.
 * @property {() => boolean} [isOff]
 * @property {boolean} [eachDisc]
 */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A pointer that moves less than this, in screen pixels, is tapping. */
const SLACK = 7;

export class BoardInput {
  #board;
  #hand;
  #ring = svg("rect", { class: "cursor", rx: 8 });
  /** @type {Point} */
  #cursor = { x: 0, y: 0 };
  /** @type {{spot: Spot, start: Point, dragging: boolean} | undefined} */
  #press;

  /**
   * @param {Board} board
   * @param {Hand} hand
   */
  constructor(board, hand) {
    this.#board = board;
    this.#hand = hand;
    const { element } = board;
    element.append(this.#ring);
    element.setAttribute("tabindex", "0");
    element.setAttribute("role", "application");
    element.setAttribute("aria-label", "Board. The arrow keys move, and Enter picks up and puts down.");
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", () => this.#cancel());
    element.addEventListener("pointerleave", () => hand.hover?.(undefined));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("focus", () => this.refresh());
  }

  /**
   * Keeps the cursor on a spot after the board has changed.
   * @returns {void}
   */
  refresh() {
    this.#point(nearest(this.#spots(), this.#cursor));
  }

  /** @returns {Spot[]} */
  #spots() {
    return this.#board.layout.spots(this.#board.scene, this.#hand.eachDisc ?? false);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #onBoard({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#board.element.getScreenCTM()?.inverse());
  }

  /**
   * @param {PointerEvent} event
   * @returns {Spot | undefined}
   */
  #under(event) {
    const point = this.#onBoard(event);
    const covers = (/** @type {Spot} */ spot) =>
      Math.abs(spot.x - point.x) <= spot.width / 2 && Math.abs(spot.y - point.y) <= spot.height / 2;
    return nearest(this.#spots().filter(covers), point);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #down(event) {
    const spot = this.#under(event);
    if (!spot || event.button !== 0 || this.#hand.isOff?.()) return;
    this.#press = { spot, start: { x: event.clientX, y: event.clientY }, dragging: false };
    this.#board.element.setPointerCapture(event.pointerId);
    this.#point(spot);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #move(event) {
    const press = this.#press;
    if (!press) {
      this.#hand.hover?.(this.#hand.isOff?.() ? undefined : this.#under(event));
    } else if (press.spot.piece && this.#hand.drop) {
      const far = Math.hypot(event.clientX - press.start.x, event.clientY - press.start.y) > SLACK;
      if (far && !press.dragging) this.#hand.lift?.(press.spot);
      press.dragging ||= far;
      if (press.dragging) this.#board.hold(press.spot.piece.id, this.#onBoard(event));
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #up(event) {
    const press = this.#press;
    this.#press = undefined;
    if (press?.dragging) this.#hand.drop?.(press.spot, this.#onBoard(event));
    else if (press) this.#hand.tap(press.spot);
  }

  /** @returns {void} */
  #cancel() {
    this.#press = undefined;
    this.#board.letGo();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #key(event) {
    if (this.#hand.isOff?.() || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];
    const here = nearest(this.#spots(), this.#cursor);
    if (direction) {
      if (!this.#hand.push?.(direction) && here) this.#step(here, direction);
    } else if (event.key === "Enter" || event.key === " ") {
      if (here) this.#hand.tap(here);
    } else if (event.key !== "Escape" || !this.#hand.escape?.()) {
      return;
    }
    event.preventDefault();
  }

  /**
   * Goes to the next spot that way, preferring one that lies straight ahead.
   * @param {Spot} from
   * @param {Point} direction
   * @returns {void}
   */
  #step(from, direction) {
    const ahead = (/** @type {Point} */ spot) =>
      (spot.x - from.x) * direction.x + (spot.y - from.y) * direction.y;
    const aside = (/** @type {Point} */ spot) =>
      Math.abs((spot.x - from.x) * direction.y - (spot.y - from.y) * direction.x);
    const cost = (/** @type {Point} */ spot) => ahead(spot) + 2 * aside(spot);
    const next =
      this.#spots()
        .filter((spot) => ahead(spot) > 1)
        .sort((one, other) => cost(one) - cost(other))[0] ?? from;
    this.#point(next);
    this.#hand.hover?.(next);
    announce(this.#describe(next));
  }

  /**
   * @param {Spot | undefined} spot
   * @returns {void}
   */
  #point(spot) {
    const { x, y, width, height } = spot ?? { ...this.#cursor, width: 0, height: 0 };
    this.#cursor = { x, y };
    for (const [name, value] of Object.entries({ x: x - width / 2, y: y - height / 2, width, height }))
      this.#ring.setAttribute(name, String(value));
  }

  /**
   * @param {Spot} spot
   * @returns {string}
   */
  #describe({ cell, piece }) {
    const { look, cells } = this.#board.scene;
    const name = cells[cell]?.name ?? "";
    if (look === "sticks") return `Heap ${name}, stick ${(piece?.level ?? 0) + 1} of ${cells[cell]?.label}`;
    if (cells[cell]?.ghost) return "No hole";
    const noun = { pegs: "peg", tiles: "tile", discs: "disc" }[look];
    return `${name}: ${piece ? `${noun} ${piece.number ?? ""}` : "empty"}`;
  }
}

/**
 * @template {Point} P
 * @param {P[]} points
 * @param {Point} to
 * @returns {P | undefined}
 */
export function nearest(points, to) {
  const distance = (/** @type {Point} */ point) => Math.hypot(point.x - to.x, point.y - to.y);
  return points.reduce(
    (best, point) => (best && distance(best) <= distance(point) ? best : point),
    points[0],
  );
}
