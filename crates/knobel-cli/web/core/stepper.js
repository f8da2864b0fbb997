// Play, pause, step, scrub and speed, for anything that is a row of steps.

import { icon, iconButton } from "./controls.js";
import { fill, html, pause } from "./dom.js";
import { grouped } from "./words.js";

/** @import { Shortcuts } from "./keys.js" */

/**
 * Shows the state after `at` steps. `milliseconds` is the time to take over it, and 0 for a jump.
 * @typedef {(at: bigint, milliseconds: number, isStale: () => boolean) => Promise<void> | void} Shower
 */

const SPEEDS = [0.5, 1, 2, 4, 16];
const STEP_MILLISECONDS = 520;
/** The slider's finest grain. A solution can have more moves than a double can count. */
const MAX_NOTCHES = 1_000_000_000n;

export class Stepper {
  #show;
  #noun;
  #playButton = iconButton("play", "Play", () => this.toggle());
  #slider = html("input", { type: "range", min: 0, value: 0, "aria-label": "Progress" });
  #speed = html(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => html("option", { value: speed, selected: speed === 1 }, `${speed}×`)),
  );
  #counter = html("span", { class: "counter" });
  /** Counts the commands, so that work for an earlier one can tell that it is stale. */
  #command = 0;
  #playing = false;
  at = 0n;

  /**
   * @param {bigint} length
   * @param {string} noun
   * @param {Shower} show
   */
  constructor(length, noun, show) {
    this.length = length;
    this.#noun = noun;
    this.#show = show;
    this.#playButton.classList.add("primary");
    this.#slider.addEventListener("input", () =>
      this.seek((BigInt(this.#slider.value) * this.length) / this.#notches()),
    );
    const buttons = html(
      "div",
      { class: "row" },
      iconButton("first", "To the start", () => this.seek(0n)),
      iconButton("back", "Step back", () => this.seek(this.at - 1n)),
      this.#playButton,
      iconButton("forward", "Step forward", () => this.seek(this.at + 1n)),
      iconButton("last", "To the end", () => this.seek(this.length)),
    );
    this.element = html("div", { class: "stepper" }, buttons, this.#slider, this.#counter, this.#speed);
    this.#draw();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return {
      ArrowLeft: () => this.seek(this.at - 1n),
      ArrowRight: () => this.seek(this.at + 1n),
      s: () => this.toggle(),
    };
  }

  /**
   * @param {bigint} to
   * @returns {Promise<void>}
   */
  async seek(to) {
    this.stop();
    if (to < 0n || to > this.length) return;
    await this.#go(to, to === this.at + 1n || to === this.at - 1n);
  }

  /** @returns {Promise<void>} */
  async toggle() {
    const wasPlaying = this.#playing;
    this.stop();
    if (wasPlaying) return;
    const command = this.#command;
    this.#playing = true;
    if (this.at === this.length) await this.#go(0n, false);
    while (command === this.#command && this.at < this.length) {
      await this.#go(this.at + 1n, true);
      await pause(STEP_MILLISECONDS / Number(this.#speed.value));
    }
    if (command === this.#command) this.stop();
  }

  /** @returns {void} */
  stop() {
    this.#command += 1;
    this.#playing = false;
    this.#draw();
  }

  /**
   * @param {bigint} at
   * @param {boolean} smoothly
   * @returns {Promise<void>}
   */
  async #go(at, smoothly) {
    this.at = at;
    this.#draw();
    await this.#show(
      at,
      smoothly ? (0.6 * STEP_MILLISECONDS) / Number(this.#speed.value) : 0,
      () => this.at !== at,
    );
  }

  /** @returns {bigint} */
  #notches() {
    return this.length > MAX_NOTCHES ? MAX_NOTCHES : this.length || 1n;
  }

  /** @returns {void} */
  #draw() {
    const label = this.#playing ? "Pause" : "Play";
    // Replacing the icon under a pressed pointer would swallow the click.
    if (this.#playButton.title !== label) fill(this.#playButton, icon(this.#playing ? "pause" : "play"));
    this.#playButton.title = label;
    this.#playButton.setAttribute("aria-label", label);
    this.#counter.textContent = `${grouped(this.at)} / ${grouped(this.length)}`;
    this.#slider.max = String(this.#notches());
    this.#slider.value = String((this.at * this.#notches() + this.length - 1n) / (this.length || 1n));
    this.#slider.setAttribute("aria-valuetext", `${this.#noun} ${this.#counter.textContent}`);
  }
}
