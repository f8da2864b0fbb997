// Play, pause, step, scrub and speed, for anything that is a row of steps. The place itself is in
// the address: the stepper only asks for another.

import { icon, iconButton } from "./controls.js";
import { fill, html } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { grouped } from "./words.js";

/** @import { Shortcuts } from "./keys.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const STEP_MILLISECONDS = 640;
/** The slider's finest grain. A solution can have more moves than a double can count. */
const MAX_NOTCHES = 1_000_000_000n;

export class Stepper {
  #noun;
  #goTo;
  #playButton = iconButton("play", "Play", () => this.toggle());
  #slider = html("input", { type: "range", min: 0, value: 0, "aria-label": "Progress" });
  #speed = html(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) =>
      html("option", { value: speed, selected: String(speed) === (preference("speed") ?? "1") }, `${speed}×`),
    ),
  );
  #counter = html("span", { class: "counter" });
  /** Set while it plays. @type {number | undefined} */
  #timer;
  #at = 0n;
  #length = 0n;
  #isReady = false;

  /**
   * @param {string} noun
   * @param {(at: bigint) => void} goTo Is to end in a call of `show`.
   */
  constructor(noun, goTo) {
    this.#noun = noun;
    this.#goTo = goTo;
    this.#playButton.classList.add("primary");
    this.#speed.addEventListener("change", () => prefer("speed", this.#speed.value));
    this.#slider.addEventListener("input", () =>
      this.seek((BigInt(this.#slider.value) * this.#length) / this.#notches()),
    );
    const buttons = html(
      "div",
      { class: "row" },
      iconButton("first", "To the start", () => this.seek(0n)),
      iconButton("back", "Step back", () => this.seek(this.#at - 1n)),
      this.#playButton,
      iconButton("forward", "Step forward", () => this.seek(this.#at + 1n)),
      iconButton("last", "To the end", () => this.seek(this.#length)),
    );
    this.element = html("div", { class: "stepper" }, buttons, this.#slider, this.#counter, this.#speed);
    this.#draw();
  }

  /** @returns {number} How long to take over drawing a step. */
  get milliseconds() {
    return (0.5 * STEP_MILLISECONDS) / Math.max(1, Number(this.#speed.value));
  }

  /**
   * @param {bigint} at
   * @param {bigint} length
   * @param {boolean} isReady Whether that step is on the screen. Playing waits until it is.
   * @returns {void}
   */
  show(at, length, isReady = true) {
    [this.#at, this.#length, this.#isReady] = [at, length, isReady];
    if (at >= length) this.stop();
    else this.#draw();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return {
      ArrowLeft: () => this.seek(this.#at - 1n),
      ArrowRight: () => this.seek(this.#at + 1n),
      s: () => this.toggle(),
    };
  }

  /**
   * @param {bigint} to
   * @returns {void}
   */
  seek(to) {
    this.stop();
    if (to >= 0n && to <= this.#length) this.#goTo(to);
  }

  /** @returns {void} */
  toggle() {
    if (this.#timer !== undefined) {
      this.stop();
      return;
    }
    if (this.#at >= this.#length) this.#goTo(0n);
    this.play();
  }

  /** @returns {void} */
  play() {
    clearTimeout(this.#timer);
    if (this.#at >= this.#length) return;
    const step = () => {
      this.play();
      if (this.#isReady) this.#goTo(this.#at + 1n);
    };
    this.#timer = setTimeout(step, STEP_MILLISECONDS / Number(this.#speed.value));
    this.#draw();
  }

  /** @returns {void} */
  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#draw();
  }

  /** @returns {bigint} */
  #notches() {
    return this.#length > MAX_NOTCHES ? MAX_NOTCHES : this.#length || 1n;
  }

  /** @returns {void} */
  #draw() {
    const isPlaying = this.#timer !== undefined;
    const label = isPlaying ? "Pause" : "Play";
    // Replacing the icon under a pressed pointer would swallow the click.
    if (this.#playButton.title !== label) fill(this.#playButton, icon(isPlaying ? "pause" : "play"));
    this.#playButton.title = label;
    this.#playButton.setAttribute("aria-label", label);
    this.#counter.textContent = `${grouped(this.#at)} / ${grouped(this.#length)}`;
    this.#slider.max = String(this.#notches());
    this.#slider.value = String((this.#at * this.#notches() + this.#length - 1n) / (this.#length || 1n));
    this.#slider.setAttribute("aria-valuetext", `${this.#noun} ${this.#counter.textContent}`);
  }
}
