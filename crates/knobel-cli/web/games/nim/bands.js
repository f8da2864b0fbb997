// Bands: each lies under exactly the sticks of one move, with its worth and, where needed or where
// there is room, its name.

import { label } from "../../board/marks.js";
import { svg } from "../../core/dom.js";
import { LANE_HEIGHT, STICK_HEIGHT } from "./layout.js";

/** @import { Worth } from "../../board/marks.js" */
/** @import { HeapLayout, Stretch } from "./layout.js" */
/** @import { Way } from "./ways.js" */

/** @typedef {Way & Worth} RatedWay */

/**
 * One line's part of a band. It and its name fill their lane between `from` and `to`.
 * @typedef {Stretch & {lane: number, from: number, to: number, isNamed: boolean}} Strip
 */

const HEIGHT = 17;
/** Keeps neighbours apart. */
const INSET = 1.5;
/** The width of a character of a move, in a wide font of the style sheet's size. */
const LETTER = 8.2;
const SIGN = 16;

/**
 * @param {HeapLayout} layout
 * @param {RatedWay[]} ways The first have the first claim. One that finds no free lane is left out.
 * @returns {SVGElement[]}
 */
export function bands(layout, ways) {
  const lanes = new Lanes(layout);
  const placed = ways.map((way) => ({ way, strips: lanes.place(way) }));
  for (const { way, strips } of placed) for (const strip of strips) lanes.name(strip, way.move);
  // The lowest first, so that their legs pass behind the names above them.
  placed.sort((one, other) => (other.strips[0]?.lane ?? 0) - (one.strips[0]?.lane ?? 0));
  return placed.flatMap(({ way, strips }) => {
    const parts = strips.flatMap((strip) => draw(way, strip));
    return parts.length ? [svg("g", { class: `band ${way.kind}`, "data-move": way.move }, ...parts)] : [];
  });
}

class Lanes {
  #layout;
  /** By the line that they lie under. @type {Map<number, Strip[]>} */
  #strips = new Map();

  /** @param {HeapLayout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /**
   * @param {Way} way
   * @returns {Strip[]} All of its strips, or none.
   */
  place({ move, spans }) {
    // A cut is shown at the stick that a hand taps for it.
    const stretches = spans.flatMap((span) =>
      this.#layout.stretches(span.cut ? { ...span, last: span.first } : span),
    );
    // Without the name, these would pass for other moves.
    const needsName = stretches.length > 1 || spans.some(({ cut }) => cut);
    const strips = stretches.flatMap((stretch) => {
      for (let lane = 0; lane < this.#layout.lanes; lane += 1) {
        const strip = { ...stretch, lane, from: stretch.left, to: stretch.right, isNamed: false };
        if (this.#isFree(strip, strip.from, strip.to) && (!needsName || this.name(strip, move)))
          return [strip];
      }
      return [];
    });
    if (strips.length < stretches.length) return [];
    for (const strip of strips) this.#strips.set(strip.y, [...(this.#strips.get(strip.y) ?? []), strip]);
    return strips;
  }

  /**
   * Makes room for a name: within the strip, after it or before it.
   * @param {Strip} strip
   * @param {string} name
   * @returns {boolean} Whether there was room.
   */
  name(strip, name) {
    if (strip.isNamed) return true;
    const { left, right } = strip;
    const width = name.length * LETTER + 8;
    /** @type {[number, number][]} */
    const places = [
      [left, width + SIGN <= right - left ? right : right + width],
      [left - width, right],
    ];
    const place = places.find(([from, to]) => this.#isFree(strip, from, to));
    if (place) [strip.from, strip.to] = place;
    strip.isNamed = place !== undefined;
    return strip.isNamed;
  }

  /**
   * @param {Strip} strip
   * @param {number} from
   * @param {number} to
   * @returns {boolean} Whether it could fill that much of its lane.
   */
  #isFree(strip, from, to) {
    const blocks = (/** @type {Strip} */ other) =>
      other !== strip && other.lane === strip.lane && other.from < to && from < other.to;
    return from >= 0 && to <= this.#layout.width && !this.#strips.get(strip.y)?.some(blocks);
  }
}

/**
 * @param {RatedWay} way
 * @param {Strip} strip
 * @returns {SVGElement[]}
 */
function draw({ move, text, spans }, { left, right, from, to, y: line, lane, isNamed }) {
  const foot = line + STICK_HEIGHT / 2;
  const y = foot + lane * LANE_HEIGHT + HEIGHT / 2;
  const box = (/** @type {string} */ kind, /** @type {number} */ start, /** @type {number} */ end) =>
    svg("rect", {
      class: kind,
      x: start + INSET,
      y: y - HEIGHT / 2,
      width: end - start - 2 * INSET,
      height: HEIGHT,
      rx: 4,
    });
  const legs = spans.some(({ cut }) => cut)
    ? svg("path", { class: "cut", d: `M${left} ${y}V${line - STICK_HEIGHT / 2 + 2}` })
    : svg("path", { class: "legs", d: `M${left + 2.5} ${y}V${foot - 8}M${right - 2.5} ${y}V${foot - 8}` });
  const isBeside = from < left || to > right;
  const words = isNamed && !isBeside ? `${text} ${move}` : text;
  const strip = [legs, box("strip", left, right), label({ x: (left + right) / 2, y }, "strip-text", words)];
  if (!isBeside) return strip;
  const x = from < left ? (from + left) / 2 + INSET : (right + to) / 2 - INSET;
  return [box("tag", from, to), label({ x, y }, "tag-text", move), ...strip];
}
