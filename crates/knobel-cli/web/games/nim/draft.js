// Editing Nim: how many heaps there are, and how large.

import { numberField, textField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { times } from "../../views/edit/draft.js";

/** @import { Drawing, Spot } from "../../board/layout.js" */
/** @import { Scene } from "../../library.d.ts" */
/** @import { Draft } from "../../views/edit/draft.js" */

const MIN_SHOWN = 12;
const MAX_SHOWN = 100;
const MAX_HEAPS = 12;

/** @implements {Draft} */
export class HeapDraft {
  /** As text, since a heap can pass 2^53. */
  #heaps;

  /** The most that may be taken from each Fibonacci heap. Empty for a heap not yet moved on. */
  #limits;
  #rule;

  /**
   * @param {Scene} scene
   * @param {string} [rule]
   */
  constructor({ cells }, rule) {
    const labels = cells.map(({ label = "0" }) => label.split("@"));
    this.#heaps = labels.map(([size = "0"]) => size);
    this.#limits = labels.map(([, limit = ""]) => limit);
    this.#rule = rule;
  }

  /** @returns {string} */
  howTo() {
    return "Tap a place to make its heap that long. Tap a heap's last stick to remove it.";
  }

  /** @returns {Drawing} */
  drawing() {
    const cells = this.#labels().map((label, row) => ({ name: String(row + 1), row, column: 0, label }));
    const pieces = this.#heaps.map(Number).flatMap((size, cell) => {
      const shown = size > MAX_SHOWN ? 0 : Math.min(MAX_SHOWN, Math.max(MIN_SHOWN, size + 1));
      return times(shown, (level) => ({ id: cell * MAX_SHOWN + level, cell, level, ghost: level >= size }));
    });
    return { look: "sticks", guide: "names", staggered: false, cells, pieces };
  }

  /** @returns {ReturnType<Draft["write"]>} */
  write() {
    return { position: this.#labels().join(" "), settings: {} };
  }

  /** @returns {string} */
  pattern() {
    return this.#heaps.map(() => (this.#heaps.length > 1 ? MIN_SHOWN : 40)).join(" ");
  }

  /**
   * @param {Spot} spot
   * @returns {void}
   */
  tap({ cell, piece }) {
    const size = (piece?.level ?? 0) + 1;
    this.#heaps[cell] = String(this.#heaps[cell] === String(size) ? size - 1 : size);
  }

  /**
   * @param {() => void} changed
   * @returns {HTMLElement[]}
   */
  controls(changed) {
    const count = numberField("Heaps", this.#heaps.length, [1, MAX_HEAPS], (heaps) => {
      this.#heaps = times(heaps, (index) => this.#heaps[index] ?? "3");
      changed();
    });
    if (this.#rule === "wythoff") return [html("p", { class: "note" }, "Wythoff's game has two heaps.")];
    const limits = times(Math.min(this.#heaps.length, MAX_HEAPS), (index) =>
      textField(`Most from heap ${index + 1}`, this.#limits[index] ?? "", (limit) => {
        this.#limits[index] = limit;
        changed();
      }),
    );
    const fibonacci = [
      html("div", { class: "fields" }, ...limits),
      html("p", { class: "note" }, "With no limit, anything but the whole heap may be taken."),
    ];
    return [html("div", { class: "row ends" }, count), ...(this.#rule === "fibonacci" ? fibonacci : [])];
  }

  /** @returns {string[]} */
  #labels() {
    return this.#heaps.map((size, index) => (this.#limits[index] ? `${size}@${this.#limits[index]}` : size));
  }
}
