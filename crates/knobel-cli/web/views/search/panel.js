// One of the two searches: its choice, its result, and its state at the current step.

import { thumbnail } from "../../board/board.js";
import { ask, Latest } from "../../core/api.js";
import { button, menu } from "../../core/controls.js";
import { fill, html, redraw } from "../../core/dom.js";
import { capitalised, counted, grouped, sentence } from "../../core/words.js";
import { Replay } from "./replay.js";
import { SearchTree } from "./tree.js";

/** @import { Option } from "../../core/controls.js" */
/** @import { Choice, Scene, SearchRow, TraceNode } from "../../library.d.ts" */
/** @import { Session } from "../../core/session.js" */
/** @import { Moment } from "./replay.js" */

const MAX_TRACED = 400;
const MAX_LISTED = 6;
const PATIENCE_SECONDS = 10;

export class SearchPanel {
  #session;
  #onLoad;
  #choice;
  #asking = new Latest();
  #menus = html("div", { class: "fields" });
  #result = html("div", { class: "result row spread" });
  #state = html("div", { class: "stack" });
  /** @type {{row: SearchRow, replay: Replay, tree: SearchTree, scenes: Record<string, Scene | undefined>} | undefined} */
  #run;

  /**
   * @param {Session} session
   * @param {string} name
   * @param {string} search
   * @param {() => void} onLoad
   */
  constructor(session, name, search, onLoad) {
    this.#session = session;
    this.#onLoad = onLoad;
    this.#choice = { search, heuristic: session.info.heuristics[0]?.name ?? "" };
    this.element = html(
      "section",
      { class: "card search", "aria-label": name },
      this.#menus,
      this.#result,
      this.#state,
    );
  }

  /** @returns {number} The expansions that can be stepped through. */
  get length() {
    return this.#run?.replay.trace.expansions.length ?? 0;
  }

  /** @returns {Promise<void>} */
  async load() {
    const signal = this.#asking.start();
    const informed = this.#drawMenus();
    this.#run = undefined;
    this.#state.classList.add("stale");
    const cancel = () => {
      this.close();
      fill(this.#result, "Cancelled.");
    };
    const busy = html("p", { class: "busy" }, "Searching…");
    const onProgress = () => busy.isConnected || fill(this.#result, busy, button("Cancel", cancel));
    const { search, heuristic } = this.#choice;
    const question = {
      ...this.#session.here,
      search,
      heuristic: informed ? heuristic : null,
      trace: true,
      trace_limit: MAX_TRACED,
    };
    try {
      const { answer, presentation } = await ask("compare", question, {
        signal,
        seconds: PATIENCE_SECONDS,
        onProgress,
      });
      const [row] = answer.searches;
      if (!row?.trace) throw new Error("the server sent no trace");
      const replay = new Replay(row.trace);
      this.#run = { row, replay, tree: new SearchTree(replay), scenes: presentation.scenes ?? {} };
      fill(this.#result, result(row));
    } catch (error) {
      if (signal.aborted) return;
      fill(this.#result, html("p", { class: "reading bad" }, sentence(error)));
    }
    this.#onLoad();
  }

  /**
   * @param {number} steps
   * @returns {void}
   */
  show(steps) {
    if (!this.#run) return;
    const { replay, tree } = this.#run;
    const moment = replay.after(steps);
    tree.show(moment, steps);
    const listed = moment.frontier
      .slice(0, MAX_LISTED)
      .map((node) =>
        html(
          "li",
          {},
          this.#picture(node),
          html("span", {}, `${node.g} + ${node.h}`),
          html("b", {}, `f ${node.f}`),
        ),
      );
    const frontier = html("ol", { class: "frontier", "aria-label": "Frontier" }, ...listed);
    const heading = html("h2", {}, `Frontier: ${grouped(moment.frontier.length)} waiting, next first`);
    this.#state.classList.remove("stale");
    fill(this.#state, tree.element, this.#latest(moment, Math.min(steps, this.length)), heading, frontier);
  }

  /** @returns {void} */
  close() {
    this.#asking.stop();
  }

  /** @returns {boolean} Whether the chosen search takes a heuristic. */
  #drawMenus() {
    const { searches, heuristics } = this.#session.info;
    const informed = searches.find(({ name }) => name === this.#choice.search)?.informed ?? false;
    const pick = (
      /** @type {string} */ label,
      /** @type {"search" | "heuristic"} */ name,
      /** @type {Choice[]} */ choices,
    ) =>
      menu(
        label,
        choices.map((choice) => /** @type {Option} */ ([choice.name, capitalised(choice.title)])),
        this.#choice[name],
        (value) => {
          this.#choice[name] = value;
          this.load();
        },
      );
    redraw(this.#menus, [{}], () => [
      pick("Search", "search", searches),
      informed && pick("Heuristic", "heuristic", heuristics),
    ]);
    return informed;
  }

  /**
   * @param {Moment} moment
   * @param {number} steps
   * @returns {HTMLElement}
   */
  #latest({ expansion, generated, over }, steps) {
    const { trace, nodes } = this.#run?.replay ?? {};
    const found = over ? nodes?.get(trace?.found[0] ?? -1) : undefined;
    const node = found ?? expansion ?? trace?.roots[0];
    let title = expansion
      ? `Expansion ${grouped(steps)}${expansion.side === "backward" ? ", from the goal" : ""}`
      : "The start";
    if (over)
      title = found
        ? `Found after ${counted(steps, "expansion")}`
        : `${trace?.truncated ? "The trace ends" : "It ends"} at ${counted(steps, "expansion")}`;
    const figure = (
      /** @type {string} */ name,
      /** @type {string} */ meaning,
      /** @type {number | undefined} */ value,
    ) => html("div", {}, html("dt", {}, html("i", {}, name), ` ${meaning}`), html("dd", {}, String(value)));
    const figures = html(
      "dl",
      { class: "figures" },
      figure("g", "so far", node?.g),
      figure("h", "to go", node?.h),
      figure("f", "rank", node?.f),
    );
    const bound = expansion?.bound === undefined ? "" : ` The bound on f is ${expansion.bound}.`;
    const words = html(
      "div",
      { class: "stack" },
      html("strong", {}, title),
      figures,
      html("p", { class: "note" }, `${counted(generated, "node")} added to the frontier.${bound}`),
    );
    return html("div", { class: "latest" }, node && this.#picture(node), words);
  }

  /**
   * @param {TraceNode} node
   * @returns {Element}
   */
  #picture({ position }) {
    const scene = this.#run?.scenes[position];
    return scene ? thumbnail(this.#session.game.look, scene, position) : html("code", {}, position);
  }
}

/**
 * @param {SearchRow} row
 * @returns {HTMLElement}
 */
function result({ status, length, optimal, limit, expanded, peak_frontier }) {
  let outcome =
    status === "unsolvable" ? "No solution" : `Outgrew its ${limit === "nodes" ? "node" : limit} limit`;
  if (length !== null) outcome = `${counted(length, "move")}${optimal ? ", the fewest" : ""}`;
  return html(
    "p",
    {},
    html("strong", {}, outcome),
    html(
      "span",
      { class: "quiet" },
      ` · ${grouped(expanded)} expanded · frontier up to ${grouped(peak_frontier)}`,
    ),
  );
}
