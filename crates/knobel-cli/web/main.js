// Starts the page, and shows whatever the address asks for.

import { readAddress, writeAddress } from "./core/address.js";
import { games, Latest } from "./core/api.js";
import { iconButton } from "./core/controls.js";
import { fill, html, part } from "./core/dom.js";
import { listenForKeys, showKeys } from "./core/keys.js";
import { prefer, preference } from "./core/preferences.js";
import { Session } from "./core/session.js";
import { sentence } from "./core/words.js";
import { CATALOG, firstPreset } from "./games/index.js";
import { GamePage } from "./views/game-page.js";
import { home } from "./views/home.js";

const routing = new Latest();
/** @type {GamePage | undefined} */
let gamePage;

/** @returns {Promise<void>} */
async function route() {
  const signal = routing.start();
  const address = readAddress(location.hash);
  const entry = Object.hasOwn(CATALOG, address.game) ? CATALOG[address.game] : undefined;
  showMenu(address.game);
  document.title = entry ? `${entry.title} · knobel` : "knobel";
  try {
    if (gamePage?.session.info.name === address.game) return await gamePage.session.open(address);
    leave();
    if (!address.game) {
      const page = await home();
      if (!signal.aborted) fill(part("main"), page);
      return;
    }
    const info = (await games()).find((game) => game.name === address.game);
    if (!info || !entry) throw new Error(`there is no game called "${address.game}"`);
    const session = await Session.start(info, entry, address, signal);
    gamePage = new GamePage(session);
    fill(part("main"), gamePage.element);
    gamePage.show();
  } catch (error) {
    if (signal.aborted) return;
    leave();
    const way = html("a", { class: "button primary", href: "#/" }, "Choose a game");
    const page = html(
      "div",
      { class: "home" },
      html("h1", {}, "This link cannot be opened"),
      html("p", { class: "lead" }, sentence(error)),
      way,
    );
    fill(part("main"), page);
  }
}

/** @returns {void} */
function leave() {
  gamePage?.close();
  gamePage = undefined;
}

/**
 * @param {string} current
 * @returns {void}
 */
function showMenu(current) {
  const links = Object.entries(CATALOG).map(([game, entry]) =>
    html(
      "a",
      { href: writeAddress(firstPreset(game)), "aria-current": game === current && "page" },
      html("span", { class: "wide" }, entry.title),
      html("span", { class: "narrow" }, entry.short),
    ),
  );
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
listenForKeys(() => gamePage?.shortcuts() ?? {});
addEventListener("popstate", route);
route();
