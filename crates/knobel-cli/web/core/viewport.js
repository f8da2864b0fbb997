// Pans and zooms an SVG picture, by pointer, wheel, pinch and keyboard.

import { iconButton } from "./controls.js";
import { fill, html } from "./dom.js";

/** @import { Point } from "../board/layout.js" */

const STEP = 1.4;
/** The most screen pixels for one unit of the picture, when fitting and when zooming. */
const [MAX_FITTED, MAX_ZOOMED] = [1.3, 6];
/** A pointer that moves less than this, in screen pixels, is clicking. */
const SLACK = 6;

export class Viewport {
  #frame = html("div", {
    class: "frame",
    tabindex: 0,
    role: "group",
    "aria-label": "Picture. The arrow keys pan, and plus and minus zoom.",
  });
  /** @type {SVGSVGElement | undefined} */
  #picture;
  #whole = new DOMRect();
  /** The point of the picture at the middle of the frame, and the screen pixels for one unit. */
  #view = { x: 0, y: 0, scale: 1 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  #resizing = new ResizeObserver(() => this.#apply());

  constructor() {
    const frame = this.#frame;
    frame.addEventListener("pointerdown", (event) => {
      if (this.#pointers.size === 0) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      frame.addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener(
      "click",
      (event) => event.detail > 0 && this.#travelled > SLACK && event.stopPropagation(),
      { capture: true },
    );
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoom(STEP ** (-Math.sign(event.deltaY) * Math.min(1, Math.abs(event.deltaY) / 100)), {
        x: event.clientX,
        y: event.clientY,
      });
    });
    frame.addEventListener("keydown", (event) => this.#key(event));
    frame.addEventListener("focusin", ({ target }) => target instanceof SVGElement && this.#reveal(target));
    this.#resizing.observe(frame);
    const buttons = [
      iconButton("plus", "Zoom in", () => this.#zoom(STEP)),
      iconButton("minus", "Zoom out", () => this.#zoom(1 / STEP)),
      iconButton("fit", "Show everything", () => this.fit()),
    ];
    this.element = html("div", { class: "viewport" }, frame, html("div", { class: "zoom" }, ...buttons));
  }

  /**
   * @param {SVGSVGElement} picture
   * @returns {void}
   */
  show(picture) {
    const hadFocus = this.#frame.contains(document.activeElement);
    const { x, y, width, height } = picture.viewBox.baseVal;
    [this.#picture, this.#whole] = [picture, new DOMRect(x, y, width, height)];
    fill(this.#frame, picture);
    if (hadFocus) this.#frame.focus({ preventScroll: true });
    this.fit();
  }

  /** @returns {void} */
  fit() {
    const { x, y, width, height } = this.#whole;
    this.#view = { x: x + width / 2, y: y + height / 2, scale: this.#fitted() };
    this.#apply();
  }

  /** @returns {void} */
  close() {
    this.#resizing.disconnect();
  }

  /** @returns {number} */
  #fitted() {
    return (
      Math.min(
        MAX_FITTED,
        this.#frame.clientWidth / this.#whole.width,
        this.#frame.clientHeight / this.#whole.height,
      ) || 1
    );
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag({ pointerId, clientX: x, clientY: y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    this.#pointers.set(pointerId, { x, y });
    this.#travelled += Math.hypot(x - last.x, y - last.y);
    if (other)
      this.#zoom(
        Math.hypot(x - other.x, y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1),
        other,
      );
    else this.#pan(last.x - x, last.y - y);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #key(event) {
    /** @type {import("./keys.js").Shortcuts} */
    const actions = {
      ArrowLeft: () => this.#pan(-60, 0),
      ArrowRight: () => this.#pan(60, 0),
      ArrowUp: () => this.#pan(0, -60),
      ArrowDown: () => this.#pan(0, 60),
      "+": () => this.#zoom(STEP),
      "=": () => this.#zoom(STEP),
      "-": () => this.#zoom(1 / STEP),
    };
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * Brings into view something that the keyboard has reached.
   * @param {Element} element
   * @returns {void}
   */
  #reveal(element) {
    const [box, frame] = [element.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    const inside =
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom;
    if (!inside && this.#pointers.size === 0)
      this.#pan(box.left - frame.left - frame.width / 2, box.top - frame.top - frame.height / 2);
  }

  /**
   * @param {number} right In screen pixels.
   * @param {number} down
   * @returns {void}
   */
  #pan(right, down) {
    const [view, whole] = [this.#view, this.#whole];
    view.x = Math.min(whole.right, Math.max(whole.left, view.x + right / view.scale));
    view.y = Math.min(whole.bottom, Math.max(whole.top, view.y + down / view.scale));
    this.#apply();
  }

  /**
   * @param {number} factor
   * @param {Point} [around] The point on the screen that stays put.
   * @returns {void}
   */
  #zoom(factor, around) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const before = this.#view.scale;
    this.#view.scale = Math.min(MAX_ZOOMED, Math.max(this.#fitted() / 2, before * factor));
    const growth = this.#view.scale / before - 1;
    this.#pan(
      around ? (around.x - left - width / 2) * growth : 0,
      around ? (around.y - top - height / 2) * growth : 0,
    );
  }

  /** @returns {void} */
  #apply() {
    const { x, y, scale } = this.#view;
    const [width, height] = [this.#frame.clientWidth / scale, this.#frame.clientHeight / scale];
    this.#picture?.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}
