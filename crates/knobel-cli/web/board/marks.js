// What every game's marks are made of: labels, badges and arrows.

import { svg } from "../core/dom.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./layout.js" */

/** @typedef {{kind: "best" | "fair" | "lost" | "unknown", text: string}} Worth */

/**
 * Text centred on a point.
 * @param {Point} point
 * @param {string} kind Its class.
 * @param {string | number} text
 * @returns {SVGTextElement}
 */
export function label({ x, y }, kind, text) {
  return svg("text", { x, y, class: kind }, String(text));
}

/**
 * A move's worth.
 * @param {Worth & {move: string}} option
 * @param {Point} at
 * @param {number} radius
 * @param {Point} [towards] Where its tip points, if it has one.
 * @returns {SVGElement}
 */
export function badge({ move, kind, text }, at, radius, towards) {
  const half = Math.max(radius, radius * (0.36 * text.length + 0.3));
  const angle = towards ? Math.atan2(towards.y - at.y, towards.x - at.x) : 0;
  const tip = `M${radius * 0.6} ${-radius * 0.8}L${radius * 1.5} 0L${radius * 0.6} ${radius * 0.8}z`;
  const turned = `rotate(${(angle * 180) / Math.PI}) translate(${Math.abs(Math.cos(angle)) * (half - radius)} 0)`;
  const outline = () => [
    towards && svg("path", { d: tip, transform: turned }),
    svg("rect", { x: -half, y: -radius, width: 2 * half, height: 2 * radius, rx: radius }),
  ];
  const place = `translate(${at.x} ${at.y})`;
  return svg(
    "g",
    { class: `badge ${kind}`, transform: place, "font-size": radius * 1.25, "data-move": move },
    svg("g", { class: "rim" }, ...outline()),
    ...outline(),
    label({ x: 0, y: 0 }, "badge-text", text),
  );
}

/**
 * @param {string} move
 * @param {Point[]} points
 * @param {number} width
 * @returns {SVGElement}
 */
export function arrow(move, points, width) {
  const [before = { x: 0, y: 0 }, end = before] = points.slice(-2);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const barb = (/** @type {number} */ turn) =>
    `${end.x - 2.6 * width * Math.cos(angle + turn)} ${end.y - 2.6 * width * Math.sin(angle + turn)}`;
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}M${barb(0.65)}L${end.x} ${end.y}L${barb(-0.65)}`;
  return svg(
    "g",
    { class: "arrow", "data-move": move },
    svg("path", { d, class: "casing", "stroke-width": width * 1.8 }),
    svg("path", { d, "stroke-width": width }),
  );
}

/**
 * The legal moves that carry a piece to a cell.
 * @param {Board} board
 * @returns {Map<string, {from: Point, to: Point, source: number, target: number}>}
 */
export function journeys({ scene, layout }) {
  const pieces = new Map(scene.pieces.map((piece) => [piece.id, piece]));
  return new Map(
    (scene.moves ?? []).flatMap(({ move, pick: [id = -1], to: target }) => {
      const piece = pieces.get(id);
      if (!piece || target === null) return [];
      return [[move, { from: layout.piece(piece), to: layout.cell(target), source: piece.cell, target }]];
    }),
  );
}

/**
 * @param {number} shade
 * @returns {string} The class that colours a cell of a proof.
 */
export function shadeOf(shade) {
  return `shade-${shade % 4}`;
}
