// What the analysis draws on the board: each move's worth, a hint, and a proof.

import { svg } from "../core/dom.js";
import { CELL } from "./layout.js";
import { label } from "./shapes.js";

/** @import { LegalMove, Scene } from "../library.d.ts" */
/** @import { Board } from "./board.js" */

/** @typedef {{kind: "best" | "fair" | "lost" | "unknown", text: string}} Worth */

/**
 * A badge on the piece that makes a move, on the side where the move goes.
 * @param {Board} board
 * @param {LegalMove} move
 * @param {Worth} worth
 * @returns {SVGElement[]}
 */
export function badge({ scene, layout }, move, { kind, text }) {
  const piece = scene.pieces.find(({ id }) => id === move.pick[0]);
  if (!piece) return [];
  const from = layout.piece(piece);
  const to = move.to === null ? from : layout.cell(move.to);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  let at = { x: from.x, y: from.y + 22 };
  let words = text;
  if (scene.look === "discs") {
    const rivals = (scene.moves ?? []).filter((other) => other.pick[0] === piece.id);
    // Two fit side by side above a rod, so more go in rows.
    const place = rivals.indexOf(move);
    const [row, rows] = [Math.floor(place / 2), Math.ceil(rivals.length / 2)];
    const beside = 2 * row + 1 < rivals.length ? (place % 2) * 64 - 32 : 0;
    at = { x: from.x + beside, y: (rows > 1 ? 48 : 34) - (rows - 1 - row) * 20 };
    words = `→ ${scene.cells[move.to ?? 0]?.name}: ${text}`;
  } else if (scene.look !== "sticks") {
    const reach = scene.look === "tiles" ? CELL * 0.53 : CELL * 0.25;
    at = { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) };
  }
  const radius = { pegs: 6.5, tiles: 5.5, discs: 9, sticks: 6 }[scene.look];
  const half = Math.max(radius, words.length * radius * 0.32 + radius * 0.4);
  const tip = `M${radius * 0.6} ${-radius * 0.8}L${radius * 1.6} 0L${radius * 0.6} ${radius * 0.8}z`;
  const turned = `rotate(${(angle * 180) / Math.PI}) translate(${Math.abs(Math.cos(angle)) * (half - radius)} 0)`;
  const outline = () => [
    (scene.look === "pegs" || scene.look === "tiles") && svg("path", { d: tip, transform: turned }),
    svg("rect", { x: -half, y: -radius, width: 2 * half, height: 2 * radius, rx: radius }),
  ];
  return [
    svg(
      "g",
      {
        class: `badge ${kind}`,
        transform: `translate(${at.x} ${at.y})`,
        "font-size": radius * 1.1,
        "data-move": move.move,
      },
      svg("g", { class: "rim" }, ...outline()),
      ...outline(),
      label({ x: 0, y: 0 }, "badge-text", words),
    ),
  ];
}

/**
 * Shows where a picked piece can go.
 * @param {Board} board
 * @param {number} cell
 * @returns {SVGElement}
 */
export function target({ scene, layout }, cell) {
  const { x, y } = layout.cell(cell);
  if (scene.look === "discs") return svg("path", { class: "target", d: `M${x - 9} 40l9 11 9-11` });
  return svg("circle", { class: "target", cx: x, cy: y, r: 13 });
}

/**
 * A proof's colours, to go under the pieces, and its labels, to go over them.
 * @param {Board} board
 * @param {Scene} figure
 * @returns {{under: SVGElement[], over: SVGElement[]}}
 */
export function proof({ scene, layout }, figure) {
  const cells = figure.cells.map((cell, index) => ({
    ...cell,
    ...layout.cell(index),
    kind: `shade-${cell.shade === undefined ? "none" : cell.shade % 4}`,
  }));
  if (scene.look === "tiles") {
    const tags = cells
      .filter(({ shade }) => shade !== undefined)
      .flatMap(({ x, y, kind, label: text = "" }) => [
        svg("rect", { class: `cycle ${kind}`, x: x - 18, y: y - 18, width: 36, height: 34.5, rx: 4 }),
        label({ x: x + 12, y: y - 12 }, "cycle-name", text.replace(/^[\d_]+/, "")),
      ]);
    return { under: [], over: tags };
  }
  const filled = new Set(scene.pieces.map(({ cell }) => cell));
  return {
    under: cells
      .filter(({ shade }) => shade !== undefined)
      .map(({ x, y, kind }) => svg("circle", { class: `pad ${kind}`, cx: x, cy: y, r: 19 })),
    over: cells.map((cell, index) =>
      label(cell, filled.has(index) ? "proof-label" : "proof-label empty", cell.label ?? ""),
    ),
  };
}
