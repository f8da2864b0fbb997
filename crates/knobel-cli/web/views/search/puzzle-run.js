// A search of a puzzle: its result, and its tree and frontier at any step.

import { thumbnail } from "../../board/board.js";
import { html, redraw } from "../../core/dom.js";
import { counted, grouped } from "../../core/words.js";
import { Replay } from "./replay.js";
import { SearchTree } from "./search-tree.js";
import { stopped } from "./stopped.js";

/** @import { Session } from "../../core/session.js" */
/** @import { Presentation, SearchRow, TraceNode } from "../../library.d.ts" */
/** @import { Moment } from "./replay.js" */

const MAX_LISTED = 6;

export class PuzzleRun {
  static usual = ["astar", "bfs"];
  #session;
  #row;
  #presentation;
  #replay;
  #tree;
  #state = html("div", { class: "stack" });

  /** @returns {[kind: string, meaning: string][]} */
  static legend() {
    return [
      ["current", "being expanded"],
      ["expanded", "expanded"],
      ["waiting", "on the frontier"],
      ["dropped", "cut off or replaced"],
      ["found", "goal"],
    ];
  }

  /**
   * @param {Session} session
   * @param {SearchRow} row
   * @param {Presentation} presentation
   */
  constructor(session, row, presentation) {
    this.#session = session;
    this.#row = row;
    this.#presentation = presentation;
    // A search whose heuristic did not fit the budget has not even begun.
    this.#replay = new Replay(
      row.trace ?? { roots: [], expansions: [], order: [], found: [], truncated: false },
    );
    this.#tree = new SearchTree(this.#replay);
    this.element = html("div", { class: "stack" }, this.#result(), row.trace && this.#state);
    /** The steps that there are to show. */
    this.length = this.#replay.length;
  }

  /**
   * @param {number} at
   * @returns {void}
   */
  show(at) {
    const steps = Math.min(at, this.length);
    redraw(this.#state, [steps], () => {
      const moment = this.#replay.after(steps);
      this.#tree.show(moment);
      return [this.#tree.element, this.#latest(moment, steps), ...this.#frontier(moment)];
    });
  }

  /** @returns {void} */
  close() {}

  /** @returns {HTMLElement} */
  #result() {
    const { status, depth, length, optimal, limit, expanded, peak_frontier } = this.#row;
    let outcome = status === "unsolvable" ? "No solution" : stopped(limit);
    if (depth !== null) outcome = counted(depth, this.#presentation.step_noun);
    if (length !== null && length !== depth) outcome += ` in ${counted(length, "move")}`;
    const effort = ` · ${grouped(expanded)} expanded · frontier up to ${grouped(peak_frontier)}`;
    return html(
      "p",
      { class: "result" },
      html("strong", {}, outcome, optimal && ", the fewest"),
      html("span", { class: "quiet" }, effort),
    );
  }

  /**
   * @param {Moment} moment
   * @param {number} steps
   * @returns {HTMLElement}
   */
  #latest({ expansions, hasReached, found: [goal = -1], over }, steps) {
    const { trace, nodes } = this.#replay;
    const [expansion, found] = [expansions.at(-1), nodes.get(goal)];
    const node = found ?? expansion ?? trace.roots[0];
    const side = expansion?.side === "backward" ? ", from the goal" : "";
    let title = expansion ? `Expansion ${grouped(steps)}${side}` : "The start";
    if (found) title = `Found after ${counted(trace.expansions.length, "expansion")}`;
    else if (over && this.#row.status === "unsolvable" && !trace.truncated)
      title = `Nothing is left after ${counted(steps, "expansion")}`;
    else if (over) title += ", the last that is shown";
    const figure = (/** @type {"g" | "h" | "f"} */ name, /** @type {string} */ meaning) =>
      html(
        "div",
        {},
        html("dt", {}, html("i", {}, name), ` ${meaning}`),
        html("dd", {}, String(node?.[name])),
      );
    const formula = this.#formula();
    const figures = html(
      "dl",
      { class: "figures" },
      figure("g", `${this.#presentation.step_noun}s ${node?.side === "backward" ? "back" : "made"}`),
      formula && figure("h", "estimate"),
      formula && figure("f", `= ${formula}`),
    );
    const cut = expansion?.cut_off?.length ? `, and cuts off ${expansion.cut_off.length}` : "";
    const bound = expansion?.bound === undefined ? "" : ` The bound on f is ${expansion.bound}.`;
    const ending = trace.found.length > 1 ? " The two sides meet." : " One is the goal.";
    const note =
      expansion &&
      !found &&
      `It adds ${counted(expansion.children.length, "node")}${cut}.${hasReached ? ending : bound}`;
    const words = html(
      "div",
      { class: "stack" },
      html("strong", {}, title),
      figures,
      html("p", { class: "note" }, note),
    );
    const element = html("div", { class: "latest" }, node && this.#picture(node), words);
    element.dataset.position = node?.position;
    return element;
  }

  /**
   * @param {Moment} moment
   * @returns {HTMLElement[]}
   */
  #frontier({ frontier, restarts, hasReached, found }) {
    const isInformed = this.#formula() !== "";
    const item = (/** @type {TraceNode} */ node) =>
      html(
        "li",
        { "data-position": node.position },
        this.#picture(node),
        html("span", {}, `g ${node.g}`, isInformed && `, h ${node.h}`),
        isInformed && html("b", {}, `f ${node.f}`),
      );
    const goesOn = frontier.length > 0 && !hasReached && found.length === 0;
    let heading = `Frontier: ${grouped(frontier.length)} waiting${goesOn ? ", next first" : ""}`;
    if (restarts) heading = "Frontier: the start again, with a higher bound";
    return [
      html("h2", {}, heading),
      html("ol", { class: "frontier", "aria-label": "Frontier" }, ...frontier.slice(0, MAX_LISTED).map(item)),
    ];
  }

  /** @returns {string} What f is, in a search that ranks by it. */
  #formula() {
    const { search, heuristic, weight } = this.#row;
    if (heuristic === null) return "";
    if (weight !== null) return `g + ${weight} × h`;
    return search === "greedy" ? "h" : "g + h";
  }

  /**
   * @param {TraceNode} node
   * @returns {Element}
   */
  #picture({ position }) {
    const scene = this.#presentation.scenes[position];
    return scene ? thumbnail(this.#session.game.look, scene, position) : html("code", {}, position);
  }
}
