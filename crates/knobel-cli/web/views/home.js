// The home page: a card for each game.

import { thumbnail } from "../board/board.js";
import { questionOf, writeAddress } from "../core/address.js";
import { fill, html } from "../core/dom.js";
import { lastAddress } from "../core/history.js";
import { Query } from "../core/query.js";
import { GAMES } from "../games/index.js";
import { newGame, resumed } from "./starts.js";

/** @import { Game } from "../games/game.d.ts" */

export class HomePage {
  #cards = GAMES.map((game) => new GameCard(game));
  element = html(
    "div",
    { class: "home" },
    html("h1", {}, "Can it still be won?"),
    html(
      "p",
      { class: "lead" },
      "Set up any position. See what each move is worth, watch the way to win, or read the proof that there is none.",
    ),
    html("div", { class: "shelf" }, ...this.#cards.map(({ element }) => element)),
  );

  /** @returns {void} */
  show() {
    for (const card of this.#cards) card.show();
  }

  /** @returns {void} */
  close() {
    for (const card of this.#cards) card.cover.follow();
  }
}

class GameCard {
  #game;
  /** The game that was left, if a move was made in it. */
  #begun;
  #felt = html("div", { class: "felt" });
  cover = new Query("play", "Loading", () => this.show());

  /** @param {Game} game */
  constructor(game) {
    const last = lastAddress(game.name);
    this.#game = game;
    this.#begun = last?.at ? last : undefined;
    const presets = game.presets.map(([name, start]) =>
      html("li", {}, html("a", { class: "chip", href: writeAddress(newGame(game, start)) }, name)),
    );
    const href = writeAddress(resumed(game));
    this.element = html(
      "article",
      { class: "card game" },
      html("a", { class: "cover", href }, this.#felt, html("h2", {}, game.title)),
      this.cover.element,
      html("p", {}, game.blurb),
      this.#begun && html("a", { class: "button primary", href }, "Continue your game"),
      html("ul", { class: "chips", "aria-label": `${game.title}: positions` }, ...presets),
    );
  }

  /** @returns {void} */
  show() {
    const { name, cover, look } = this.#game;
    const question = this.#begun ? questionOf(this.#begun) : { game: name, position: cover };
    const scene = this.cover.follow(question)?.presentation.scene;
    fill(this.#felt, scene && thumbnail(look, scene));
  }
}
