// The Search view: two textbook searches side by side, stepped through together.

import { button } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";
import { Query } from "../../core/query.js";
import { Stepper } from "../../core/stepper.js";
import { sentence } from "../../core/words.js";
import { newGame } from "../starts.js";
import { SearchPanel } from "./panel.js";
import { PuzzleRun } from "./puzzle-run.js";
import { TreeRun } from "./tree-run.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */

const PATIENCE_SECONDS = 10;

export class SearchView {
  #session;
  #kind;
  #panels;
  #legend = html("ul", { class: "legend inline" });
  #notice = html("div", { class: "notice", role: "status" });
  /** The solver may prove impossible what no textbook search can exhaust. */
  #verdict = new Query("analyze", "Asking the solver", () => this.update());
  #stepper = new Stepper("Step", (at) =>
    this.#session.choose({ "search.step": at ? String(at) : undefined }),
  );

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#kind = session.info.players === 1 ? PuzzleRun : TreeRun;
    const [first = "", second = ""] = this.#kind.usual;
    this.#panels = [
      new SearchPanel(session, "first", first, () => this.update()),
      new SearchPanel(session, "second", second, () => this.update()),
    ];
    this.element = html(
      "div",
      { class: "stack search-view" },
      html("div", { class: "card search-bar" }, this.#stepper.element, this.#legend),
      this.#notice,
      this.#verdict.element,
      html("div", { class: "pair" }, ...this.#panels.map(({ element }) => element)),
    );
  }

  /** @returns {void} */
  update() {
    const { address } = this.#session;
    const runs = this.#panels.map((panel) => panel.follow(PATIENCE_SECONDS));
    const length = Math.max(...runs.map((run) => run?.length ?? 0));
    const at = Math.max(0, Math.min(length, Math.floor(Number(address.choices["search.step"])) || 0));
    this.#stepper.show(BigInt(at), BigInt(length));
    redraw(this.#legend, [address.computer, address.first, address.at], () =>
      this.#kind
        .legend(address)
        .map(([kind, text]) => html("li", {}, html("span", { class: `dot ${kind}` }), text)),
    );
    const impossible = this.#impossibility();
    const isLarge = runs.some((run) => run instanceof TreeRun && !run.isSmall);
    redraw(this.#notice, [impossible, isLarge], () => {
      if (impossible === undefined) return isLarge ? this.#smallTrees() : [];
      return [html("p", { class: "reading bad" }, html("strong", {}, "It cannot be won. "), impossible)];
    });
    for (const [index, run] of runs.entries()) run?.show(at, runs[1 - index]);
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return this.#stepper.shortcuts();
  }

  /** @returns {void} */
  close() {
    this.#stepper.stop();
    this.#verdict.follow();
    for (const panel of this.#panels) panel.close();
  }

  /** @returns {string | undefined} Why the puzzle cannot be solved, if that is proved. */
  #impossibility() {
    const { info, question } = this.#session;
    const answers = this.#panels.map(({ reply }) => reply?.answer);
    const isOpen = info.players === 1 && answers.every((answer) => answer?.status === "unknown");
    const analysis = this.#verdict.follow(isOpen ? question : undefined, PATIENCE_SECONDS)?.answer;
    const proof = [...answers, analysis].find((answer) => answer?.status === "unsolvable");
    if (!proof) return undefined;
    return proof.reason ? sentence(proof.reason) : "A search has tried every position that can be reached.";
  }

  /** @returns {Child[]} */
  #smallTrees() {
    const session = this.#session;
    const start = (/** @type {string} */ position) => () =>
      session.inTurn(() =>
        session.change({ ...newGame(session.game, { position }, session.address), view: "search" }),
      );
    const starts = session.game.smallTrees?.map((position) => button(position, start(position))) ?? [];
    return starts.length
      ? [html("span", { class: "quiet" }, "This tree is large. To see a whole one, start from"), ...starts]
      : [];
  }
}
