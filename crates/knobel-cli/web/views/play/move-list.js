// The moves so far, the one that lost the game, and a field for typing the next.

import { button, card, keepingFocus } from "../../core/controls.js";
import { fill, html } from "../../core/dom.js";

/** @import { Session } from "../../core/session.js" */

/** Of a longer game, only so many moves around the board's are listed. */
const MAX_LISTED = 300;

export class MoveList {
  #session;
  #goTo;
  #list = html("ol", { class: "moves", "aria-label": "Moves played" });
  #blame = html("div", { class: "blame row spread", hidden: true });
  #typed = html("input", {
    type: "text",
    "aria-label": "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  /** The moves up to and including the first mistake. @type {string[] | undefined} */
  #mistake;
  #problem = "";

  /**
   * @param {Session} session
   * @param {(at: number) => void} goTo
   * @param {(move: string) => void} play
   */
  constructor(session, goTo, play) {
    this.#session = session;
    this.#goTo = goTo;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#typed.value.trim()) play(this.#typed.value);
    };
    this.element = card("Moves", this.#blame, this.#list, html("form", { onsubmit }, this.#typed));
  }

  /**
   * Takes the analysis's word on the moves up to the board's. A mistake among the undone moves,
   * which it has not seen, stays marked.
   * @param {number | undefined} number From 1.
   * @param {boolean} analysing
   * @returns {void}
   */
  blame(number, analysing) {
    const { moves, at } = this.#session.address;
    if (number !== undefined) this.#mistake = moves.slice(0, number);
    else if (!analysing || (this.#mistake?.length ?? 0) <= at) this.#mistake = undefined;
    this.#draw();
  }

  /** @returns {void} */
  update() {
    const { position, settings, moves } = this.#session.address;
    const problem = JSON.stringify([position, settings]);
    if (problem !== this.#problem || this.#mistake?.some((move, index) => move !== moves[index]))
      this.#mistake = undefined;
    this.#problem = problem;
    const example = this.#session.scene.moves?.[0]?.move;
    this.#typed.value = "";
    this.#typed.placeholder = example ? `Type a move, such as ${example}` : "No move is left";
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    const { moves, at } = this.#session.address;
    const mistake = this.#mistake?.length;
    const from = Math.max(0, Math.min(at - MAX_LISTED / 2, moves.length - MAX_LISTED));
    const items = moves.slice(from, from + MAX_LISTED).map((move, index) => {
      const number = from + index + 1;
      const kind = ["move", number > at && "undone", number === mistake && "mistake"]
        .filter(Boolean)
        .join(" ");
      const attributes = {
        type: "button",
        class: kind,
        "aria-current": number === at && "step",
        onclick: () => this.#goTo(number),
      };
      const flag = number === mistake && html("b", { role: "img", "aria-label": "the mistake" }, "??");
      return html("li", {}, html("button", attributes, html("small", {}, `${number}.`), ` ${move}`, flag));
    });
    keepingFocus(this.#list, () => fill(this.#list, ...items));
    this.#list.hidden = items.length === 0;
    const current = this.#list.querySelector("[aria-current]");
    // Asking for its place now would lay out a page that is about to change again.
    requestAnimationFrame(() => {
      if (current instanceof HTMLElement && current.isConnected)
        this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
    });

    this.#blame.hidden = mistake === undefined;
    if (mistake === undefined) return;
    const { look } = this.#session.scene;
    const noun = this.#session.turn.presentation.step_noun;
    const harm =
      look === "pegs" ? "lost the game" : look === "sticks" ? "gave away the win" : "left the shortest way";
    const words = html(
      "p",
      {},
      html("strong", {}, `${moves[mistake - 1]}`),
      ` (${noun} ${mistake}) ${harm}.`,
    );
    keepingFocus(this.#blame, () =>
      fill(
        this.#blame,
        words,
        button("Go back to it", () => this.#goTo(mistake - 1), { icon: "undo" }),
      ),
    );
  }
}
