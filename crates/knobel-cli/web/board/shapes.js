// What boards and pieces look like. Colours are in styles/board.css.

import { svg } from "../core/dom.js";
import { CELL } from "./layout.js";

/** @import { Piece } from "../library.d.ts" */
/** @import { Drawing, Layout, Point } from "./layout.js" */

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
 * Everything that does not move.
 * @param {Drawing} scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
export function ground(scene, layout) {
  return { pegs: pegBoard, tiles: tray, discs: rods, sticks: heaps }[scene.look](scene, layout);
}

/**
 * @param {Drawing} scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function pegBoard(scene, layout) {
  const holes = scene.cells.map((cell, index) => ({ ...cell, ...layout.cell(index) }));
  const real = new Map(
    holes.filter(({ ghost }) => !ghost).map((hole) => [`${hole.row},${hole.column}`, hole]),
  );
  // Thick strokes between neighbours make a slab of any outline.
  const strokes = [...real.values()].flatMap(({ row, column, x, y }) =>
    [
      `${row},${column}`,
      `${row},${column + 1}`,
      `${row + 1},${column}`,
      scene.staggered ? `${row + 1},${column + 1}` : "",
    ].flatMap((key) => {
      const next = real.get(key);
      return next ? [`M${x} ${y}L${next.x} ${next.y}`] : [];
    }),
  );
  const slab = (/** @type {string} */ kind) =>
    svg("path", { class: real.size < holes.length ? `${kind} tight` : kind, d: strokes.join("") });
  const dimples = holes.flatMap(({ x, y, ghost, goal, name }) => [
    ...(goal ? [svg("circle", { class: "finish", cx: x, cy: y, r: 17.5 })] : []),
    svg("circle", { class: ghost ? "ghost" : "hole", cx: x, cy: y, r: 9 }),
    ...(scene.guide === "names" || (scene.guide === "axes" && scene.staggered)
      ? [label({ x, y }, "hole-name", name)]
      : []),
  ]);
  return [
    slab("slab-edge"),
    slab("slab"),
    ...dimples,
    ...(scene.guide === "axes" && !scene.staggered ? axes([...real.values()]) : []),
  ];
}

/**
 * @param {(Point & {name: string})[]} holes
 * @returns {SVGElement[]}
 */
function axes(holes) {
  const columns = new Map(holes.map(({ x, name }) => [x, name.replace(/\d/g, "")]));
  const rows = new Map(holes.map(({ y, name }) => [y, name.replace(/\D/g, "")]));
  return [
    ...[...columns].map(([x, text]) => label({ x, y: 9 }, "axis", text)),
    ...[...rows].map(([y, text]) => label({ x: 9, y }, "axis", text)),
  ];
}

/**
 * @param {Drawing} _scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function tray(_scene, { width, height }) {
  const box = (/** @type {string} */ kind, /** @type {number} */ inset, down = 0) =>
    svg("rect", {
      class: kind,
      x: inset,
      y: inset + down,
      width: width - 2 * inset,
      height: height - 3 - 2 * inset,
      rx: 13 - inset * 0.8,
    });
  return [box("wood-edge", 2, 3), box("wood", 2), box("well", 9.5)];
}

/**
 * @param {Drawing} scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function rods(scene, layout) {
  const floor = layout.cell(0).y;
  const base = (/** @type {string} */ kind, /** @type {number} */ height) =>
    svg("rect", { class: kind, x: 4, y: floor, width: layout.width - 8, height, rx: 6 });
  const parts = scene.cells.flatMap((cell, index) => {
    const { x } = layout.cell(index);
    return [
      svg("rect", { class: "rod", x: x - 4.5, y: 60, width: 9, height: floor - 56, rx: 4.5 }),
      label(
        { x, y: floor + 34 },
        cell.goal ? "rod-name goal" : "rod-name",
        cell.goal ? `${cell.name} · goal` : cell.name,
      ),
      ...(cell.label ? [label({ x, y: 48 }, "rod-name", cell.label)] : []),
    ];
  });
  return [...parts, base("wood-edge", 19), base("wood", 14)];
}

/**
 * @param {Drawing} scene
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function heaps(scene, layout) {
  return scene.cells.flatMap((cell, index) => {
    const { x, y } = layout.cell(index);
    const end = layout.centres[index + 1]?.y ?? layout.height + 22;
    const drawn = cell.label === "0" || scene.pieces.some((piece) => piece.cell === index);
    const size = (cell.label?.length ?? 0) > 3 ? "heap-size long" : "heap-size";
    return [
      svg("rect", {
        class: "shelf-row",
        x: 4,
        y: y - 28,
        width: layout.width - 8,
        height: end - y - 5,
        rx: 10,
      }),
      label({ x: x - 28, y: y - 9 }, "heap-name", `heap ${cell.name}`),
      drawn
        ? label({ x: x - 28, y: y + 9 }, size, cell.label ?? "")
        : label({ x: x + 10, y: y + 2 }, "heap-size counted", cell.label ?? ""),
    ];
  });
}

/**
 * One piece, around the origin.
 * @param {Piece} piece
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
export function body(piece, layout) {
  const origin = { x: 0, y: 0 };
  if (layout.look === "pegs")
    return [svg("circle", { class: "shadow", cy: 2.5, r: 14 }), svg("circle", { class: "marble", r: 14 })];
  if (layout.look === "sticks") {
    return [
      svg("rect", { class: "stick", x: -2.75, y: -17, width: 5.5, height: 38, rx: 1.5 }),
      svg("ellipse", { class: "match-head", cy: -16, rx: 4.6, ry: 6.5 }),
    ];
  }
  if (layout.look === "tiles") {
    const face = (/** @type {string} */ kind, /** @type {number} */ height) =>
      svg("rect", { class: kind, x: 1 - CELL / 2, y: 1 - CELL / 2, width: CELL - 2, height, rx: 4.5 });
    const number = piece.number ?? "";
    return [
      face("tile-edge", CELL - 2),
      face("tile", CELL - 4.5),
      label({ x: 0, y: -1 }, String(number).length > 2 ? "tile-number long" : "tile-number", number),
    ];
  }
  const [width, height] = [layout.discWidth(piece), layout.discThickness * 0.96];
  const box = { x: -width / 2, y: -height / 2, width, height, rx: height / 2.2 };
  const hue = 50 - (200 * ((piece.number ?? 1) - 1)) / Math.max(1, layout.discs - 1);
  const disc = svg("rect", { ...box, class: "disc", fill: `oklch(0.6 0.13 ${hue})` });
  return [
    disc,
    svg("rect", { ...box, fill: "url(#sheen)" }),
    ...(height > 10
      ? [label(origin, height > 16 ? "disc-number" : "disc-number thin", piece.number ?? "")]
      : []),
  ];
}
