// The home page: a card for each game.

import { thumbnail } from "../board/board.js";
import { addressOf, writeAddress } from "../core/address.js";
import { ask } from "../core/api.js";
import { html } from "../core/dom.js";
import { CATALOG, firstPreset } from "../games/index.js";

/** @import { Entry } from "../games/index.js" */

/** @returns {Promise<HTMLElement>} */
export async function home() {
  const cards = await Promise.all(Object.entries(CATALOG).map(([game, entry]) => gameCard(game, entry)));
  return html(
    "div",
    { class: "home" },
    html("h1", {}, "Can it still be won?"),
    html(
      "p",
      { class: "lead" },
      "Set up any position. See what each move is worth, watch the way to win, or read the proof that there is none.",
    ),
    html("div", { class: "shelf" }, ...cards),
  );
}

/**
 * @param {string} game
 * @param {Entry} entry
 * @returns {Promise<HTMLElement>}
 */
async function gameCard(game, entry) {
  const { scene } = (await ask("play", { game, position: entry.cover.position ?? "" })).presentation;
  const link = (/** @type {Entry["presets"][number]} */ [name, start]) =>
    html("li", {}, html("a", { class: "chip", href: writeAddress(addressOf(game, start)) }, name));
  return html(
    "article",
    { class: "card game" },
    html(
      "a",
      { class: "cover", href: writeAddress(firstPreset(game)) },
      html("div", { class: "felt" }, scene && thumbnail(scene)),
      html("h2", {}, entry.title),
    ),
    html("p", {}, entry.blurb),
    html("ul", { class: "chips", "aria-label": `${entry.title}: positions` }, ...entry.presets.map(link)),
  );
}
