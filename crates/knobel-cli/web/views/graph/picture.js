// The library's picture of a graph, made ready to be played on.

import { seatToMove } from "../../core/seats.js";
import { nodeVerdict } from "./wording.js";

/** @import { Reply } from "../../core/api.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Graph, GraphNode, Scene } from "../../library.d.ts" */

/**
 * @typedef {object} Stop A node that is drawn.
 * @property {SVGElement} element
 * @property {GraphNode} node
 * @property {string[]} way The moves from the root.
 * @property {string} verdict
 * @property {Scene | undefined} scene
 */

const MAX_NAMED = 6;

export class Picture {
  /** The root comes first. @type {Stop[]} */
  stops = [];

  /**
   * @param {Reply<"graph">} reply
   * @param {Session} session At the graph's root.
   * @param {string} seats Who sits where, which the names and colours depend on.
   */
  constructor(reply, session, seats) {
    const { answer: graph, presentation, picture } = reply;
    const parsed = new DOMParser().parseFromString(picture ?? "", "image/svg+xml");
    const element = document.importNode(parsed.documentElement, true);
    if (!(element instanceof SVGSVGElement)) throw new Error("the library sent no picture");
    this.reply = reply;
    this.seats = seats;
    this.element = element;
    this.root = JSON.stringify(session.question);
    // The page says these things itself.
    for (const extra of element.querySelectorAll(":scope > :is(title, .paper, .caption)")) extra.remove();
    element.setAttribute("viewBox", element.dataset.bounds ?? "");
    element.classList.add("graph");
    if (graph.nodes[0]?.kind && seatToMove(session.address) === 1) changeSides(element);
    const ways = waysTo(graph);
    for (const drawn of element.querySelectorAll("g")) {
      const index = Number(drawn.dataset.node);
      const node = graph.nodes[index];
      if (!node) continue;
      const [way, verdict] = [ways[index] ?? [], nodeVerdict(node, session)];
      this.stops.push({ element: drawn, node, way, verdict, scene: presentation.frames[index] });
      const name = [way.length > 0 && named(way), node.position, verdict].filter(Boolean).join(": ");
      drawn.querySelector("title")?.replaceChildren(name);
      if (way.length === 0) continue;
      Object.assign(drawn.dataset, { way: way.join(" "), status: node.status });
      drawn.setAttribute("role", "button");
      drawn.setAttribute("tabindex", "0");
    }
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Stop | undefined}
   */
  stopAt(target) {
    const node = target instanceof Element && target.closest(".node");
    return this.stops.find(({ element }) => element === node);
  }

  /**
   * @param {string} position
   * @returns {Stop | undefined} The nearest with that position.
   */
  find(position) {
    return this.stops.find(({ node }) => node.position === position);
  }
}

/**
 * @param {string[]} way
 * @returns {string} Its last moves.
 */
export function named(way) {
  return `${way.length > MAX_NAMED ? "… " : ""}${way.slice(-MAX_NAMED).join(" ")}`;
}

/**
 * @param {Graph} graph
 * @returns {string[][]} The moves to each node, by the edges that the picture names: the winning
 *   line's, or else the strategy's, or else the first.
 */
function waysTo({ nodes, edges }) {
  const arrivals = nodes.map(({ via }) => edges[via ?? -1]);
  let lineEnd = 0;
  for (const edge of edges.filter(({ strategy }) => strategy)) {
    if (edge.from === lineEnd || !arrivals[edge.to]?.strategy) arrivals[edge.to] = edge;
    if (edge.from === lineEnd) lineEnd = edge.to;
  }
  /** @type {string[][]} */
  const ways = [];
  for (const edge of arrivals) ways.push(edge ? [...(ways[edge.from] ?? []), edge.move] : []);
  return ways;
}

/**
 * The library takes the side of the player at the root. The page always takes the first seat's, or
 * every move would swap the colours and a tick would mean that the computer wins.
 * @param {SVGSVGElement} picture
 * @returns {void}
 */
function changeSides(picture) {
  for (const part of picture.querySelectorAll(".won, .lost")) {
    const isWon = part.classList.toggle("won");
    part.classList.toggle("lost", !isWon);
    for (const mark of part.querySelectorAll(":is(.tag, .emblem) > text"))
      mark.textContent = isWon ? "✓" : "✕";
  }
  for (const card of picture.querySelectorAll(".node > .card"))
    card.setAttribute("rx", Number(card.getAttribute("rx")) > 2 ? "2" : "42");
}
