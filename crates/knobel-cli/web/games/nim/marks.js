// What the analysis and a hint draw on sticks.
//
// A sign on a stick is the worth of the move that a tap there plays. A band is the worth of taking
// exactly the sticks above it. So a stick at which a move only begins has no sign.

import { arrow, badge } from "../../board/marks.js";
import { fill, svg } from "../../core/dom.js";
import { bands } from "./bands.js";
import { STICK_HEIGHT, STICK_PITCH } from "./layout.js";
import { markingOn } from "./marking.js";
import { waysOn } from "./ways.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Worth } from "../../board/marks.js" */
/** @import { MoveOption } from "../../library.d.ts" */
/** @import { RatedWay } from "./bands.js" */
/** @import { HeapLayout } from "./layout.js" */
/** @import { Span } from "./ways.js" */

/** @typedef {Board & {layout: HeapLayout}} HeapBoard */

const SIGN_RADIUS = 8.5;

/**
 * @param {HeapBoard} board
 * @param {(MoveOption & Worth)[]} options
 * @returns {SVGElement[]} They follow what the hand marks, for as long as the scene stays.
 */
export function marks(board, options) {
  const [group, { scene }] = [svg("g"), board];
  const draw = () => fill(group, ...(board.scene === scene ? rate(board, options) : []));
  markingOn(board).onChange = draw;
  return [draw()];
}

/**
 * @param {HeapBoard} board
 * @param {(MoveOption & Worth)[]} options
 * @returns {SVGElement[]}
 */
function rate(board, options) {
  const [ways, marking] = [waysOn(board.scene), markingOn(board)];
  const worths = new Map(options.map(({ move, kind, text }) => [move, { kind, text }]));
  /** @type {(spans?: Span[]) => RatedWay[]} None if the move is illegal, or the analysis stops short of it. */
  const rated = (spans) => {
    const way = spans && ways.with(spans);
    const worth = worths.get(way?.listedAs ?? "");
    return way && worth ? [{ ...way, ...worth }] : [];
  };
  const marked = [marking.spans, marking.cut].flatMap(rated);
  const winning = options
    .flatMap(({ move, kind }) => (kind === "best" ? ways.of(move) : []))
    .filter(({ move, spans }) => marking.leadsTo(spans) && !marked.some((way) => way.move === move))
    .flatMap(({ spans }) => rated(spans));
  const signs = board.scene.pieces.flatMap((stick) => {
    const { spans, isMove } = marking.after(stick);
    const isMarked = marking.spans.some(({ cell, first }) => cell === stick.cell && first === stick.level);
    const { x, y } = board.layout.piece(stick);
    return isMove && !isMarked ? rated(spans).map((way) => badge(way, { x, y: y + 7 }, SIGN_RADIUS)) : [];
  });
  return [...bands(board.layout, [...marked, ...winning]), ...signs];
}

/**
 * A frame round the sticks of a move, and an arrow up at each that a hand taps.
 * @param {HeapBoard} board
 * @param {string} move
 * @returns {SVGElement[]}
 */
export function pointer({ scene, layout }, move) {
  const ways = waysOn(scene);
  const parts = ways.spansOf(move).flatMap((span) => {
    const taps = new Set(ways.grip.reach === "run" && !span.cut ? [span.first, span.last] : [span.first]);
    const frames = layout.stretches(span).map(({ left, right, y }) =>
      svg("rect", {
        class: span.cut ? "outline cut" : "outline",
        x: left + 1,
        y: y - STICK_HEIGHT / 2,
        width: right - left - 2,
        height: STICK_HEIGHT,
        rx: STICK_PITCH / 4,
      }),
    );
    const arrows = [...taps].flatMap((level) => {
      const { x, y } = layout.piece({ cell: span.cell, level });
      const from = { x, y: y + STICK_HEIGHT / 2 + 17 };
      return [...arrow(move, [from, { x, y: from.y - 18 }], 3).children];
    });
    return [...frames, ...arrows];
  });
  return parts.length ? [svg("g", { class: "arrow", "data-move": move }, ...parts)] : [];
}
