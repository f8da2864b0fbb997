// Pointer and keyboard on a board, boiled down to taps and drops.

import { announce, svg } from "../core/dom.js";
import { distance, nearest } from "./layout.js";

/** @import { Board } from "./board.js" */
/** @import { Point, Spot } from "./layout.js" */

/**
 * @typedef {object} Hand
 * @property {(spot: Spot, isRepeat?: boolean) => void} tap A repeat is the second half of a double click.
 * @property {(from: Spot, point: Point) => void} [drop] Without this, nothing can be dragged.
 * @property {boolean} [dragsAhead] Whether a drag from an empty cell is dropped too: a move that is
 *   waiting its turn may be about to fill that cell.
 * @property {(spot: Spot) => void} [lift] A drag begins.
 * @property {(from: Spot, point: Point) => void} [drag] Without this, the piece follows the pointer.
 * @property {(spot: Spot, direction: Point) => boolean} [grabs] Whether a finger that sets off up or
 *   down without resting drags the piece. Otherwise it scrolls the page.
 * @property {(spot: Spot | undefined) => void} [hover]
 * @property {(direction: Point) => boolean} [push] An arrow key. False leaves it to the cursor.
 * @property {() => boolean} [escape] True if there was something to put back.
 * @property {() => boolean} [isOff]
 * @property {boolean} [buried] Whether a piece under others can be had.
 */

/**
 * @typedef {object} Press
 * @property {Spot} spot
 * @property {Point} start On the screen.
 * @property {number} time
 * @property {boolean} hasMoved
 * @property {boolean} [isMine] False if the browser scrolls with it, and undefined until that is decided.
 * @property {boolean} [isLifted]
 */

/** @typedef {{clientX: number, clientY: number}} OnScreen */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A pointer that moves less than this, in screen pixels, is tapping. */
const SLACK = 10;
/** A finger that rests on a piece for this long may drag it any way. */
const HOLD_MILLISECONDS = 300;
const DOUBLE_TAP_MILLISECONDS = 400;

export class BoardInput {
  #board;
  #hand;
  #ring = svg("rect", { class: "cursor", rx: 8 });
  /** @type {Point} */
  #cursor = { x: 0, y: 0 };
  /** @type {Press | undefined} */
  #press;
  /** @type {Press | undefined} */
  #lastTap;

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
    element.addEventListener("touchmove", (event) => this.#touchMove(event), { passive: false });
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
    return this.#board.layout.spots(this.#board.scene, this.#hand.buried);
  }

  /**
   * @param {OnScreen} pointer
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
    // A second finger makes it a pinch.
    this.#cancel();
    const spot = this.#under(event);
    if (!spot || !event.isPrimary || event.button !== 0 || this.#hand.isOff?.()) return;
    const start = { x: event.clientX, y: event.clientY };
    const isMine = event.pointerType === "touch" ? undefined : true;
    this.#press = { spot, start, time: event.timeStamp, isMine, hasMoved: false };
    this.#board.element.setPointerCapture(event.pointerId);
    this.#point(spot);
  }

  /**
   * A finger's first movement decides between dragging and scrolling: a browser will not be told later.
   * @param {TouchEvent} event
   * @returns {void}
   */
  #touchMove(event) {
    const [press, touch] = [this.#press, event.touches[0]];
    if (!press || !touch) return;
    const direction = { x: touch.clientX - press.start.x, y: touch.clientY - press.start.y };
    const isHeld = event.timeStamp - press.time > HOLD_MILLISECONDS;
    press.isMine ??=
      this.#canDrag(press.spot) &&
      (isHeld ||
        Math.abs(direction.x) > Math.abs(direction.y) ||
        this.#hand.grabs?.(press.spot, direction) === true);
    if (press.isMine && event.cancelable) event.preventDefault();
    this.#drag(touch);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #move(event) {
    if (this.#press) this.#drag(event);
    else if (event.pointerType !== "touch")
      this.#hand.hover?.(this.#hand.isOff?.() ? undefined : this.#under(event));
  }

  /**
   * @param {Spot} spot
   * @returns {boolean}
   */
  #canDrag({ piece }) {
    return piece !== undefined && this.#hand.drop !== undefined;
  }

  /**
   * @param {OnScreen} pointer
   * @returns {void}
   */
  #drag(pointer) {
    const press = this.#press;
    if (!press) return;
    press.hasMoved ||= distance(press.start, { x: pointer.clientX, y: pointer.clientY }) > SLACK;
    if (!press.hasMoved || !press.isMine || !this.#canDrag(press.spot)) return;
    if (!press.isLifted) this.#hand.lift?.(press.spot);
    press.isLifted = true;
    const point = this.#onBoard(pointer);
    if (this.#hand.drag) this.#hand.drag(press.spot, point);
    else this.#board.hold(press.spot.piece?.id ?? -1, point);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #up(event) {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    if (press.isLifted || (press.hasMoved && press.isMine && this.#hand.dragsAhead)) {
      this.#hand.drop?.(press.spot, this.#onBoard(event));
    } else if (!press.hasMoved) {
      const last = this.#lastTap;
      const isRepeat =
        last !== undefined &&
        press.time - last.time < DOUBLE_TAP_MILLISECONDS &&
        distance(last.start, press.start) <= SLACK;
      this.#lastTap = press;
      this.#hand.tap(press.spot, isRepeat);
    }
  }

  /** @returns {void} */
  #cancel() {
    if (this.#press?.isLifted) this.#hand.escape?.();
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
    announce(this.#board.look.describe(this.#board.scene, next));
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
}
