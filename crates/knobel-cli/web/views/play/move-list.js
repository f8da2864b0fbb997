// The moves so far, the one that lost the game, and a field for typing the next.

import { Refusal } from "../../core/api.js";
import { button, card } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";
import { StepList } from "./step-list.js";

/** @import { Session } from "../../core/session.js" */

export class MoveList {
  #session;
  #goTo;
  #list = new StepList("Moves played", (at) => this.#goTo(Number(at)));
  #blame = html("div", { class: "blame row spread" });
  #typed = html("input", {
    type: "text",
    "aria-label": "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /**
   * @param {Session} session
   * @param {(at: number) => void} goTo
   * @param {(move: string) => Promise<void>} play
   */
  constructor(session, goTo, play) {
    this.#session = session;
    this.#goTo = goTo;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#typed.value;
      if (!text.trim()) return;
      // The field is free for the next move at once, and gets this one back if it is refused.
      session.choose({ "play.typed": undefined });
      session.inTurn(async () => {
        const { at } = session.address;
        await play(text);
        const isRefused = session.address.at === at && (!session.error || session.error instanceof Refusal);
        if (isRefused && !this.#typed.value) session.choose({ "play.typed": text });
      });
    };
    this.#typed.addEventListener("input", () =>
      session.choose({ "play.typed": this.#typed.value || undefined }),
    );
    this.element = card("Moves", this.#blame, this.#list.element, html("form", { onsubmit }, this.#typed));
  }

  /**
   * @param {number | undefined} mistake Its number, from 1.
   * @returns {void}
   */
  update(mistake) {
    const { address, game, scene, turn } = this.#session;
    const example = scene.moves?.[0]?.move;
    const typed = address.choices["play.typed"] ?? "";
    if (this.#typed.value !== typed) this.#typed.value = typed;
    this.#typed.placeholder = example ? `Type a move, such as ${example}` : "No move is left";
    this.#list.show(address.moves, BigInt(address.at), { mistake });
    this.#blame.hidden = mistake === undefined;
    if (mistake === undefined) return;
    const move = address.moves[mistake - 1];
    redraw(this.#blame, [mistake, move], () => [
      html("p", {}, html("strong", {}, move), ` (${turn.presentation.step_noun} ${mistake}) ${game.harm}.`),
      button("Go back to it", () => this.#goTo(mistake - 1), { icon: "undo" }),
    ]);
  }
}
