// One of the two searches: its choice, its request, and the run that draws the reply.

import { menu, numberField } from "../../core/controls.js";
import { fill, html, redraw } from "../../core/dom.js";
import { Query } from "../../core/query.js";
import { capitalised } from "../../core/words.js";
import { PuzzleRun } from "./puzzle-run.js";
import { TreeRun } from "./tree-run.js";

/** @import { Reply } from "../../core/api.js" */
/** @import { Option } from "../../core/controls.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Choice } from "../../library.d.ts" */

const MAX_TRACED = 500;
const [USUAL_WEIGHT, MAX_WEIGHT] = [2, 1000];

export class SearchPanel {
  #session;
  #name;
  #usual;
  #query;
  #menus = html("div", { class: "row search-menus" });
  #body = html("div");
  /** @type {PuzzleRun | TreeRun | undefined} */
  #run;
  /** @type {Reply<"compare"> | undefined} */
  reply;

  /**
   * @param {Session} session
   * @param {string} name Its part of the address: `search.first`, `search.first.weight`.
   * @param {string} usual The search to start with.
   * @param {() => void} onChange
   */
  constructor(session, name, usual, onChange) {
    this.#session = session;
    this.#name = `search.${name}`;
    this.#usual = usual;
    this.#query = new Query("compare", "Searching", onChange);
    this.element = html(
      "section",
      { class: "card search", "aria-label": `${capitalised(name)} search` },
      this.#menus,
      this.#query.element,
      this.#body,
    );
  }

  /**
   * @param {number} seconds
   * @returns {PuzzleRun | TreeRun | undefined} The run of the search that the address chooses.
   */
  follow(seconds) {
    const { search, heuristic, weight } = this.#chosen();
    redraw(this.#menus, [search, heuristic, weight], () => this.#fields());
    const settings = { search: search?.name, heuristic: heuristic?.name, weight, trace_limit: MAX_TRACED };
    const reply = this.#query.follow({ ...this.#session.here, ...settings }, seconds);
    const isStale = !reply && this.#query.state === "waiting";
    this.#body.classList.toggle("stale", isStale);
    this.#body.inert = isStale;
    if (reply !== this.reply) {
      this.reply = reply;
      this.#run?.close();
      const [row] = reply?.answer.searches ?? [];
      if (!reply || !row) this.#run = undefined;
      else if ("visited" in row) this.#run = new TreeRun(this.#session, row, `${this.#name}.zoom`);
      else this.#run = new PuzzleRun(this.#session, row, reply.presentation);
      if (this.#run) fill(this.#body, this.#run.element);
    }
    if (!reply && !isStale) fill(this.#body);
    return this.#run;
  }

  /** @returns {void} */
  close() {
    this.#query.follow();
    this.#run?.close();
  }

  /** @returns {{search?: Choice, heuristic?: Choice, weight?: number}} What the search takes of them. */
  #chosen() {
    const { info, address } = this.#session;
    const field = (/** @type {string} */ part) => address.choices[this.#name + part];
    const named = (/** @type {Choice[]} */ choices, /** @type {string | undefined} */ wanted) =>
      choices.find(({ name }) => name === wanted);
    const search = named(info.searches, field("")) ?? named(info.searches, this.#usual);
    const heuristic = named(info.heuristics, field(".heuristic")) ?? info.heuristics[0];
    const given = Number(field(".weight"));
    const weight = given >= 1 && given <= MAX_WEIGHT ? given : USUAL_WEIGHT;
    return {
      search,
      heuristic: search?.informed ? heuristic : undefined,
      weight: search?.name === "weighted" ? weight : undefined,
    };
  }

  /** @returns {import("../../core/dom.js").Child[]} */
  #fields() {
    const { info } = this.#session;
    const { search, heuristic, weight } = this.#chosen();
    const choose = (/** @type {string} */ part) => (/** @type {string | number} */ value) =>
      this.#session.choose({ [this.#name + part]: String(value) });
    const options = (/** @type {Choice[]} */ choices) =>
      choices.map(({ name, title }) => /** @type {Option} */ ([name, capitalised(title)]));
    const weighing =
      weight !== undefined && numberField("Weight", weight, [1, MAX_WEIGHT], choose(".weight"));
    if (weighing) weighing.control?.setAttribute("step", "any");
    return [
      menu("Search", options(info.searches), search?.name ?? "", choose("")),
      heuristic && menu("Heuristic", options(info.heuristics), heuristic.name, choose(".heuristic")),
      weighing,
    ];
  }
}
