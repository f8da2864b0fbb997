// Pans and zooms an SVG picture. It scrolls natively, so a swipe or the wheel goes on to the page
// where the picture ends.
//
// A picture lists in `data-text` its smallest font size at each level of detail, the finest first.
// The viewport answers in `data-detail` with the first level that can be read, or "none".

import { iconButton } from "./controls.js";
import { fill, html } from "./dom.js";

/** @import { Point } from "../board/layout.js" */

const STEP = 1.4;
/** Screen pixels for one unit of the picture. */
const [MIN_SCALE, MAX_SCALE] = [0.01, 6];
/** The smallest text that is shown, in rem: 11 pixels, and a little for rounding. */
const LEGIBLE = 0.69;
/** A mouse that moves less than this, in screen pixels, is clicking. */
const SLACK = 6;
const GLIDE_MILLISECONDS = 300;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {number} The pixels in a rem, which grows on a large screen. */
export function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * @param {Element} element
 * @returns {Point} Its middle on the screen.
 */
export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Viewport {
  #canvas = html("div", { class: "canvas" });
  #frame = html("div", { class: "frame", tabindex: 0, role: "group" }, this.#canvas);
  /** @type {SVGSVGElement | undefined} */
  #picture;
  #onZoom;
  #travelled = 0;
  /** The distance between two fingers. */
  #spread = 0;
  #width = 0;
  // Scrolling keeps the left edge, but a picture grows from its middle.
  #resizing = new ResizeObserver(() => {
    const width = this.#frame.clientWidth;
    if (this.#width) this.#frame.scrollLeft += (Math.min(this.#width, this.#size.width) - width) / 2;
    this.#width = width;
  });
  /** Screen pixels for one unit of the picture. */
  scale = 1;

  /**
   * @param {string} name
   * @param {(scale: number) => void} onZoom Called when a person zooms.
   */
  constructor(name, onZoom) {
    const frame = this.#frame;
    this.#onZoom = onZoom;
    frame.ariaLabel = `${name}. The arrow keys pan, and plus and minus zoom.`;
    frame.addEventListener("pointerdown", () => {
      this.#travelled = 0;
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener(
      "click",
      (event) => event.detail > 0 && this.#travelled > SLACK && event.stopPropagation(),
      { capture: true },
    );
    // A pinch on a touchpad comes as the wheel with Ctrl.
    frame.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.#zoom(STEP ** -Math.max(-1, Math.min(1, event.deltaY / 50)), event);
    });
    for (const type of /** @type {const} */ (["touchstart", "touchmove"]))
      frame.addEventListener(type, (event) => this.#pinch(event), { passive: false });
    frame.addEventListener("keydown", (event) => {
      const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[event.key];
      if (factor && !event.ctrlKey && !event.metaKey && !event.altKey) this.#zoom(factor);
    });
    this.#resizing.observe(frame);
    const buttons = [
      iconButton("plus", "Zoom in", () => this.#zoom(STEP)),
      iconButton("minus", "Zoom out", () => this.#zoom(1 / STEP)),
      iconButton("fit", "Show everything", () => this.#zoom(this.#fitted / this.scale)),
    ];
    this.element = html("div", { class: "viewport" }, frame, html("div", { class: "zoom" }, ...buttons));
  }

  /** @returns {{width: number, height: number}} The room for a picture, in screen pixels. */
  get room() {
    return { width: this.#frame.offsetWidth, height: this.#frame.offsetHeight };
  }

  /** @returns {number} The least scale at which some level of the picture can be read. */
  get legible() {
    return (LEGIBLE * rem()) / Math.max(...this.#texts);
  }

  /**
   * @param {number} most
   * @returns {number} The scale that shows as much as can be read.
   */
  firstScale(most) {
    return Math.max(this.legible, Math.min(most, this.#fitted));
  }

  /**
   * Replaces the picture, and keeps the scale.
   * @param {SVGSVGElement} [picture]
   * @returns {void}
   */
  show(picture) {
    this.#keepFocus();
    this.#picture = picture;
    fill(this.#canvas, picture);
    this.#resize();
  }

  /**
   * A stale picture is dimmed, and out of reach of pointer and keys.
   * @param {boolean} isStale
   * @returns {void}
   */
  dim(isStale) {
    if (isStale) this.#keepFocus();
    this.#canvas.classList.toggle("stale", isStale);
    this.#canvas.inert = isStale;
  }

  /**
   * @param {number} scale
   * @param {Point} around The point on the screen that stays put.
   * @returns {void}
   */
  zoomTo(scale, around = middleOf(this.#frame)) {
    const before = this.#picture?.getBoundingClientRect();
    this.scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));
    this.#resize();
    const after = this.#picture?.getBoundingClientRect();
    if (!before?.width || !after) return;
    const growth = after.width / before.width;
    this.#frame.scrollBy(
      after.x + (around.x - before.x) * growth - around.x,
      after.y + (around.y - before.y) * growth - around.y,
    );
  }

  /**
   * Puts a part of the picture in the middle of the frame, or as near as the edges allow.
   * @param {Element} part
   * @param {Point} point Another place for it, on the screen.
   * @returns {void}
   */
  place(part, point = middleOf(this.#frame)) {
    const { x, y } = middleOf(part);
    this.#frame.scrollBy(x - point.x, y - point.y);
  }

  /**
   * Keeps a part where it was in the last picture. If it has to move, it glides for the eye to follow.
   * @param {Element} part
   * @param {Point} point
   * @returns {void}
   */
  anchor(part, point) {
    this.place(part, point);
    const { x, y } = middleOf(part);
    if (stillness.matches || Math.hypot(point.x - x, point.y - y) < 2) return;
    this.#picture?.animate(
      { translate: [`${point.x - x}px ${point.y - y}px`, "0 0"] },
      { duration: GLIDE_MILLISECONDS, easing: "ease-out" },
    );
  }

  /**
   * Brings a part into view, if it is not. Unlike `scrollIntoView`, it leaves the page where it is.
   * @param {Element} part
   * @returns {void}
   */
  reveal(part) {
    const [box, frame] = [part.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    const [at, middle] = [middleOf(part), middleOf(this.#frame)];
    const [width, height] = [this.#frame.clientWidth, this.#frame.clientHeight];
    this.place(part, {
      x: box.left < frame.left || box.right > frame.left + width ? middle.x : at.x,
      y: box.top < frame.top || box.bottom > frame.top + height ? middle.y : at.y,
    });
  }

  /** @returns {void} */
  close() {
    this.#resizing.disconnect();
  }

  /** @returns {number[]} */
  get #texts() {
    return this.#picture?.dataset.text?.split(" ").map(Number) ?? [];
  }

  /** @returns {{width: number, height: number}} The picture's, in screen pixels. */
  get #size() {
    const { width = 0, height = 0 } = this.#picture?.viewBox.baseVal ?? {};
    return { width: width * this.scale, height: height * this.scale };
  }

  /** @returns {number} A pixel short of the frame, whose size is rounded, so that nothing scrolls. */
  get #fitted() {
    const [room, size] = [this.room, this.#size];
    return this.scale * Math.min((room.width - 1) / size.width, (room.height - 1) / size.height);
  }

  /** @returns {void} */
  #resize() {
    if (!this.#picture) return;
    const { width, height } = this.#size;
    Object.assign(this.#picture.style, { width: `${width}px`, height: `${height}px` });
    const least = (LEGIBLE - 0.001) * rem();
    const level = this.#texts.findIndex((size) => size * this.scale >= least);
    this.#picture.dataset.detail = level < 0 ? "none" : String(level);
  }

  /**
   * @param {number} factor
   * @param {Point} [around]
   * @returns {void}
   */
  #zoom(factor, around) {
    if (!this.#picture) return;
    this.zoomTo(Math.max(Math.min(this.scale, this.#fitted / 2), this.scale * factor), around);
    this.#onZoom(this.scale);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag({ pointerType, buttons, movementX, movementY, target }) {
    // The frame itself is hit only on its scroll bars.
    if (pointerType !== "mouse" || buttons !== 1 || target === this.#frame) return;
    this.#travelled += Math.hypot(movementX, movementY);
    this.#frame.scrollBy(-movementX, -movementY);
  }

  /**
   * @param {TouchEvent} event
   * @returns {void}
   */
  #pinch(event) {
    const [one, other] = event.touches;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    const between = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    if (event.type === "touchmove") this.#zoom(spread / (this.#spread || spread), between);
    this.#spread = spread;
  }

  /** @returns {void} */
  #keepFocus() {
    if (this.#canvas.contains(document.activeElement)) this.#frame.focus({ preventScroll: true });
  }
}
