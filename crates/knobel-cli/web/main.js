// Starts the page, and shows whatever the address asks for.

import { track } from "./core/activity.js";
import { questionOf, revisited, writeAddress } from "./core/address.js";
import { games, Latest, Refusal } from "./core/api.js";
import { button, iconButton } from "./core/controls.js";
import { fill, html, part } from "./core/dom.js";
import { firstAddress, lastAddress, listenForVisits } from "./core/history.js";
import { listenForKeys, showKeys } from "./core/keys.js";
import { prefer, preference } from "./core/preferences.js";
import { request, tryAgain } from "./core/query.js";
import { Session } from "./core/session.js";
import { sentence } from "./core/words.js";
import { GAMES } from "./games/index.js";
import { GamePage } from "./views/game-page.js";
import { HomePage } from "./views/home.js";
import { intactPart, resumed } from "./views/starts.js";

/** @import { Address } from "./core/address.js" */
/** @import { GameInfo } from "./server.d.ts" */

const routing = new Latest();
/** @type {GameInfo[] | undefined} */
let catalog;
/** @type {GamePage | HomePage | undefined} */
let page;

/**
 * @param {Address} address
 * @param {boolean} isReturn
 * @returns {Promise<void>}
 */
async function route(address, isReturn) {
  const signal = routing.start();
  if (page instanceof GamePage && page.session.game.name === address.game)
    return page.session.visit(address, isReturn);
  const game = GAMES.find(({ name }) => name === address.game);
  page?.close();
  page = undefined;
  showMenu(address.game);
  document.title = game ? `${game.title} · knobel` : "knobel";
  fill(part("main"));
  try {
    if (address.game) {
      catalog ??= await games();
      const info = catalog.find(({ name }) => name === address.game);
      if (!info || !game)
        throw new Refusal({ kind: "input", message: `there is no game called "${address.game}"` });
      const turn = await request("play", questionOf(address), { signal });
      signal.throwIfAborted();
      page = new GamePage(
        new Session(
          info,
          game,
          isReturn ? revisited(address, lastAddress(game.name) ?? address) : address,
          turn,
        ),
      );
    } else {
      page = new HomePage();
    }
    fill(part("main"), page.element);
    page.show();
  } catch (error) {
    if (!signal.aborted) showFailure(error, () => track(route(address, isReturn)));
  }
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 * @returns {void}
 */
function showFailure(error, retry) {
  const isFinal = error instanceof Refusal;
  const words = html(
    "div",
    { class: "home" },
    html("h1", {}, isFinal ? "This link cannot be opened" : "This game has not loaded"),
    html("p", { class: "lead" }, sentence(error)),
    isFinal
      ? html("a", { class: "button primary", href: "#/" }, "Choose a game")
      : button("Try again", retry, { primary: true }),
    intactPart(error),
  );
  fill(part("main"), words);
}

/**
 * @param {string} current
 * @returns {void}
 */
function showMenu(current) {
  const links = GAMES.map((game) => {
    const link = html(
      "a",
      { href: writeAddress(resumed(game)), "aria-current": game.name === current && "page" },
      html("span", { class: "wide" }, game.title),
      html("span", { class: "narrow" }, game.short),
    );
    // The game may have gone on since the link was made.
    link.addEventListener("click", () => link.setAttribute("href", writeAddress(resumed(game))));
    return link;
  });
  fill(part("games"), ...links);
}

/** @returns {void} */
function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  prefer("theme", dataset.theme);
}

document.documentElement.dataset.theme = preference("theme") ?? "";
fill(part("tools"), iconButton("theme", "Light or dark", switchTheme), iconButton("keys", "Keys", showKeys));
listenForKeys(() => (page instanceof GamePage ? page.shortcuts() : {}));
listenForVisits((address, isReturn) => track(route(address, isReturn)));
addEventListener("online", tryAgain);
track(route(firstAddress(), false));
