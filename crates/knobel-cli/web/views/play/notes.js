// A solver's explanations, as elements.

import { html } from "../../core/dom.js";

/** @import { Note } from "../../library.d.ts" */

/**
 * Figures are left out: they are drawn on the board itself.
 * @param {Note[]} notes
 * @returns {HTMLElement[]}
 */
export function explanation(notes) {
  return notes.flatMap((note) => {
    if ("text" in note) return [prose(note.text)];
    return "table" in note ? [table(note.table)] : [];
  });
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
export function prose(text) {
  return html("p", { class: "note" }, text);
}

/**
 * @param {string[][]} rows The first is the heading.
 * @returns {HTMLElement}
 */
function table([heading = [], ...rows]) {
  const head = html(
    "tr",
    {},
    ...heading.map((text) => (text ? html("th", { scope: "col" }, text) : html("td"))),
  );
  const lines = rows.map((row) =>
    html(
      "tr",
      {},
      ...row.map((text, column) => (column ? html("td", {}, text) : html("th", { scope: "row" }, text))),
    ),
  );
  const sums = html("table", { class: "sums" }, html("thead", {}, head), html("tbody", {}, ...lines));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "Working" }, sums);
}
