// Keyboard shortcuts, and the list of them that `?` opens.

import { iconButton } from "./controls.js";
import { html } from "./dom.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Shortcuts Actions by `KeyboardEvent.key`. */

/** @type {[keys: string[], does: string][]} */
const KEYS = [
  [["←", "↑", "↓", "→"], "On the board: move the cursor, or slide a tile"],
  [["Enter", "Space"], "On the board: pick up, put down or take"],
  [["Esc"], "Put the piece back, or stop the solver"],
  [["Z", "Y"], "Undo and redo"],
  [["←", "→"], "Off the board: one move back or on"],
  [["H"], "Hint"],
  [["S"], "Solve, then play or pause the solution"],
  [["A"], "Switch the analysis on or off"],
  [["P", "E", "G", "F"], "Go to Play, Edit, Graph or Search"],
  [["?"], "This list"],
];

/** @returns {void} */
export function showKeys() {
  const rows = KEYS.flatMap(([keys, does]) => [
    html("dt", {}, ...keys.map((key) => html("kbd", {}, key))),
    html("dd", {}, does),
  ]);
  const dialog = html("dialog", { class: "card", "aria-label": "Keys" });
  const heading = html(
    "div",
    { class: "row spread" },
    html("h2", {}, "Keys"),
    iconButton("close", "Close", () => dialog.close()),
  );
  dialog.append(heading, html("dl", { class: "keys" }, ...rows));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {() => Shortcuts} current The shortcuts of whatever is on the screen.
 * @returns {void}
 */
export function listenForKeys(current) {
  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const typing = target.closest("dialog, textarea, select, input[type=text], input[type=number]");
    const steering = event.key.startsWith("Arrow") && target.matches("input[type=range], input[type=radio]");
    if (event.defaultPrevented || typing || steering || event.altKey) return;
    let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      key = event.shiftKey ? "y" : key;
    }
    const action = key === "?" ? showKeys : current()[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
