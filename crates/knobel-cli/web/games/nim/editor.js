// Editing Nim: how many heaps there are, and how large.

import { numberField, textField } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { times } from "../../views/edit/draft.js";
import { familyOf } from "./rules.js";

/** @import { Drawing, Spot } from "../../board/layout.js" */
/** @import { RuleFamily } from "../../library.d.ts" */
/** @import { Draft, Editor, Picture, Sketch } from "../editor.d.ts" */

const MIN_SHOWN = 10;
const MAX_SHOWN = 100;
/** More are edited as text. */
const MAX_HEAPS = 20;

/** @type {Editor<HeapSketch>} */
export const editor = {
  tools: [],
  drags: false,
  doubts: ["layout"],
  sketch: (picture, info) =>
    picture.scene.cells.length <= MAX_HEAPS
      ? new HeapSketch(picture, familyOf(info, picture.settings.rule))
      : undefined,

  controls({ limits, family }, edit) {
    const [least, most] = [family?.min_cells ?? 1, Math.min(MAX_HEAPS, family?.max_cells ?? MAX_HEAPS)];
    const count = numberField("Heaps", limits.length, [least, most], (heaps) =>
      edit((sketch) => sketch.resize(heaps)),
    );
    const fields = limits.map((limit, index) =>
      textField(`Most from heap ${index + 1}`, limit, (text) =>
        edit((sketch) => {
          sketch.limits[index] = text;
        }),
      ),
    );
    const note = html("p", { class: "note" }, "With no limit, anything but the whole heap may be taken.");
    return {
      beside: [least < most && count],
      rest: family?.limit_sign ? [html("div", { class: "fields" }, ...fields), note] : [],
    };
  },
};

/** @implements {Sketch} */
class HeapSketch {
  /** As text, since a heap can pass 2^53. */
  #heaps;
  #firstName;

  /**
   * @param {Picture} picture
   * @param {RuleFamily | undefined} family
   */
  constructor({ scene: { cells }, settings }, family) {
    const sign = family?.limit_sign;
    const labels = cells.map(({ label = "0" }) => (sign ? label.split(sign) : [label]));
    this.#heaps = labels.map(([size = "0"]) => size);
    this.#firstName = Number(cells[0]?.name ?? 1);
    /** The most that may be taken from each heap, or empty. */
    this.limits = labels.map(([, limit = ""]) => limit);
    this.settings = settings;
    this.family = family;
  }

  /** @returns {string} */
  howTo() {
    return "Tap a place to make its heap that long. Tap a heap's last stick to remove it.";
  }

  /** @returns {Drawing} */
  drawing() {
    const cells = this.#labels().map((label, row) => {
      return { name: String(row + this.#firstName), row, column: 0, label };
    });
    const pieces = this.#heaps.map(Number).flatMap((size, cell) => {
      const shown = size > MAX_SHOWN ? 0 : Math.min(MAX_SHOWN, Math.max(MIN_SHOWN, size + 1));
      return times(shown, (level) => ({ id: cell * MAX_SHOWN + level, cell, level, ghost: level >= size }));
    });
    return { look: "sticks", guide: "names", staggered: false, cells, pieces };
  }

  /** @returns {Draft} */
  write() {
    return { start: this.#labels().join(" "), goal: "", settings: this.settings };
  }

  /** @returns {string} */
  pattern() {
    return this.#heaps.map(() => (this.#heaps.length > 1 ? MIN_SHOWN : 40)).join(" ");
  }

  /**
   * @param {string} _tool
   * @param {Spot} spot
   * @returns {undefined}
   */
  tap(_tool, { cell, piece }) {
    const size = (piece?.level ?? 0) + 1;
    if (cell < this.#heaps.length)
      this.#heaps[cell] = String(this.#heaps[cell] === String(size) ? size - 1 : size);
  }

  /**
   * @param {number} heaps
   * @returns {void}
   */
  resize(heaps) {
    this.#heaps = times(heaps, (index) => this.#heaps[index] ?? "3");
    this.limits = times(heaps, (index) => this.limits[index] ?? "");
  }

  /** @returns {string[]} */
  #labels() {
    const sign = this.family?.limit_sign;
    return this.#heaps.map((size, index) =>
      sign && this.limits[index] ? size + sign + this.limits[index] : size,
    );
  }
}
