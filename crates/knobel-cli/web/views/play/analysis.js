// The analysis: can this still be won, and what is each move worth?

import { badge, proof } from "../../board/marks.js";
import { ask, Latest } from "../../core/api.js";
import { button, card, keepingFocus, toggle } from "../../core/controls.js";
import { fill, html, pause } from "../../core/dom.js";
import { prefer, preference } from "../../core/preferences.js";
import { winner } from "../../core/seats.js";
import { counted, grouped, percent, sentence } from "../../core/words.js";
import { explanation, prose } from "./notes.js";

/** @import { Reply } from "../../core/api.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Worth } from "../../board/marks.js" */
/** @import { Analysis, MoveOption } from "../../library.d.ts" */
/** @import { Session } from "../../core/session.js" */

/** Nobody asked for this search, so it does not run for ever. */
const PATIENCE_SECONDS = 15;
/** An early analysis that takes longer than this is asked for again, with progress and a way to stop. */
const HEAD_START_MILLISECONDS = 200;
const HOLD_MILLISECONDS = 40;
/** Of more moves than this, those that lose are only counted. The board still marks each. */
const MAX_LISTED = 14;

export class AnalysisPanel {
  #session;
  #board;
  #listeners;
  #asking = new Latest();
  #expecting = new Latest();
  /** @type {{key: string, reply: Promise<Reply<"analyze"> | undefined>} | undefined} */
  #expected;
  #body = html("div", { class: "stack findings" });
  #extras = html("div", { class: "stack" });
  #switch = toggle("On", preference("analysis") !== "off", (on) => this.#turn(on));
  /** @type {Record<string, boolean>} */
  #flags = {};

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {{play: (move: string) => void, mistake: (number: number | undefined) => void}} listeners
   */
  constructor(session, board, listeners) {
    this.#session = session;
    this.#board = board;
    this.#listeners = listeners;
    this.on = preference("analysis") !== "off";
    this.#switch.querySelector("input")?.setAttribute("aria-label", "Analysis on");
    const offered = session.entry.analysing.filter(([flag]) => session.offers("analyze", flag));
    const choose = (/** @type {string} */ flag, /** @type {boolean} */ on) => {
      this.#flags[flag] = on;
      this.update();
    };
    fill(this.#extras, ...offered.map(([flag, name]) => toggle(name, false, (on) => choose(flag, on))));
    this.element = card("Analysis", this.#switch, this.#body, this.#extras);
  }

  /**
   * Asks about a move while the server is still checking it, so that a quick analysis is painted
   * in the same frame as the move.
   * @param {string} move
   * @returns {Promise<void>} Settles with the analysis, or when the move should wait no longer.
   */
  async expect(move) {
    if (!this.on) return;
    const question = this.#question([move]);
    const signal = this.#expecting.start();
    const reply = ask("analyze", question, { signal }).catch(() => undefined);
    this.#expected = { key: JSON.stringify(question), reply };
    pause(HEAD_START_MILLISECONDS).then(() => signal.aborted || this.#expecting.stop());
    await Promise.race([reply, pause(HOLD_MILLISECONDS)]);
  }

  /** @returns {void} */
  flip() {
    this.#switch.click();
  }

  /**
   * Takes the analysis off the board and stops its search.
   * @returns {void}
   */
  clear() {
    this.#asking.stop();
    fill(this.#board.overlay);
    fill(this.#board.underlay);
    this.#body.classList.add("stale");
  }

  /**
   * @param {number} [seconds] No limit if 0.
   * @returns {Promise<void>}
   */
  async update(seconds = PATIENCE_SECONDS) {
    this.clear();
    this.#extras.hidden = !this.on;
    if (!this.on) {
      this.#say(
        html(
          "p",
          { class: "quiet" },
          "Switch it on to see whether this can be won, and what each move is worth.",
        ),
      );
      return;
    }
    const signal = this.#asking.start();
    const question = this.#question([]);
    const doing = html("span", { class: "quiet" });
    const stop = () => {
      this.#asking.stop();
      this.#giveUp("Stopped.");
    };
    const busy = html(
      "div",
      { class: "row spread" },
      html("p", { class: "busy" }, "Thinking… ", doing),
      button("Stop", stop),
    );
    const onProgress = (/** @type {string} */ text) => {
      doing.textContent = text;
      if (!busy.isConnected) this.#say(busy);
    };
    try {
      const early = this.#expected?.key === JSON.stringify(question) ? await this.#expected.reply : undefined;
      this.#expected = undefined;
      signal.throwIfAborted();
      this.#show(early ?? (await ask("analyze", question, { signal, seconds, onProgress })));
    } catch (error) {
      if (!signal.aborted) this.#giveUp(sentence(error));
    }
  }

  /**
   * @param {string[]} further Moves beyond those on the board.
   * @returns {import("../../core/api.js").Question}
   */
  #question(further) {
    const { game, position, settings, moves, at } = this.#session.address;
    return { ...settings, ...this.#flags, game, position, moves: [...moves.slice(0, at), ...further] };
  }

  /**
   * @param {boolean} on
   * @returns {void}
   */
  #turn(on) {
    this.on = on;
    prefer("analysis", on ? "on" : "off");
    this.#listeners.mistake(undefined);
    this.update();
  }

  /**
   * @param {string} why
   * @returns {void}
   */
  #giveUp(why) {
    this.#say(
      html(
        "div",
        { class: "row spread" },
        html("p", { class: "quiet" }, why),
        button("Keep looking", () => this.update(0)),
      ),
    );
  }

  /**
   * @param {import("../../core/dom.js").Child[]} parts
   * @returns {void}
   */
  #say(...parts) {
    this.#body.classList.remove("stale");
    keepingFocus(this.#body, () => fill(this.#body, ...parts));
  }

  /**
   * @param {Reply<"analyze">} reply
   * @returns {void}
   */
  #show({ answer, presentation }) {
    const board = this.#board;
    const figure = presentation.notes.find((note) => "figure" in note)?.figure;
    const options = answer.distance === 0 || answer.distance === "0" ? [] : answer.options;
    const legal = new Map((board.scene.moves ?? []).map((move) => [move.move, move]));
    // Where several moves start at one stick, it shows the best of them, which comes first.
    const badged = new Set();
    const badges = options.flatMap((option) => {
      const move = legal.get(option.move);
      if (!move || (board.scene.look === "sticks" && badged.has(move.pick[0]))) return [];
      badged.add(move.pick[0]);
      return badge(board, move, worth(option, answer));
    });
    const { under, over } = figure ? proof(board, figure) : { under: [], over: badges };
    fill(board.underlay, ...under);
    fill(board.overlay, ...over);

    const crowded = options.length > MAX_LISTED;
    const listed = crowded ? options.filter((option) => worth(option, answer).kind !== "lost") : options;
    const chips = listed
      .slice(0, 2 * MAX_LISTED)
      .map((option) => html("li", {}, this.#chip(option, answer, presentation.step_noun)));
    const rest =
      listed.length > chips.length ? "and more" : `Every ${chips.length ? "other " : ""}move loses.`;
    const more = chips.length < options.length && html("li", { class: "note" }, rest);
    this.#say(
      this.#verdict(answer, presentation.step_noun),
      answer.reason !== undefined && prose(answer.reason),
      options.length > 0 &&
        !figure &&
        html("ul", { class: "chips", "aria-label": "Legal moves, best first" }, ...chips, more),
      ...explanation(presentation.notes),
      answer.limit === "time" && button("Keep looking", () => this.update(0)),
    );
    this.#listeners.mistake(answer.first_mistake ?? undefined);
  }

  /**
   * @param {Reply<"analyze">["answer"]} answer
   * @param {string} noun
   * @returns {HTMLElement}
   */
  #verdict({ status, distance, limit, options }, noun) {
    const { address } = this.#session;
    let [kind, title, detail] = [
      "unknown",
      "Not known",
      limit === "memory" ? "The search ran out of memory." : "The search has not settled it.",
    ];
    if (status === "win" || status === "loss")
      [kind, title, detail] = [
        "neutral",
        winner(address, status === "win", !options.length),
        options.length ? "whatever the other does" : "The game is over.",
      ];
    if (status === "unsolvable")
      [kind, title, detail] = [
        "lost",
        address.at ? "It can no longer be won" : "It cannot be won",
        "This is proved.",
      ];
    if (status === "solved")
      [kind, title, detail] = [
        "best",
        "It can be won",
        distance === undefined ? "" : `${counted(distance, noun)} to go`,
      ];
    if (String(distance) === "0") [title, detail] = ["Solved", "This is the goal."];
    const sign = { best: "✓", lost: "✕", neutral: "★" }[kind] ?? "?";
    return html(
      "p",
      { class: `verdict ${kind}` },
      html("span", { class: "sign", "aria-hidden": "true" }, sign),
      html("strong", {}, title),
      " ",
      html("span", {}, detail),
    );
  }

  /**
   * @param {MoveOption} option
   * @param {Analysis} analysis
   * @param {string} noun
   * @returns {HTMLElement}
   */
  #chip(option, analysis, noun) {
    const { kind, text } = worth(option, analysis);
    const words = { best: "wins", fair: "is a detour", lost: "loses", unknown: "is not known" }[kind];
    const left = option.distance === undefined ? "" : `, ${counted(option.distance, noun)} left`;
    const solutions = option.solutions === undefined ? "" : `, ${counted(option.solutions, "solution")}`;
    const title = `${words}${left}${solutions}`;
    const onclick = () => this.#listeners.play(option.move);
    return html(
      "button",
      { type: "button", class: `chip option ${kind}`, title, onclick },
      option.move,
      html("b", { "aria-hidden": "true" }, text),
      html("span", { class: "unseen" }, ` ${title}`),
    );
  }
}

/**
 * A move's worth, in a colour and in a sign that says the same without it.
 * @param {MoveOption} option
 * @param {Analysis} analysis
 * @returns {Worth}
 */
function worth({ status, distance, share }, analysis) {
  if (status === "unknown") return { kind: "unknown", text: "?" };
  if (status === "unsolvable" || status === "loss") return { kind: "lost", text: "✕" };
  if (share !== undefined) return { kind: "best", text: percent(share) };
  const lengths = new Set(
    analysis.options.map((option) => option.distance).filter((length) => length !== undefined),
  );
  if (distance === undefined || analysis.distance === undefined || lengths.size < 2)
    return { kind: "best", text: "✓" };
  const change = BigInt(distance) - BigInt(analysis.distance);
  const text = String(distance).length <= 3 ? grouped(distance) : ["−1", "±0", "+1"][Number(change) + 1];
  return { kind: change < 0 ? "best" : "fair", text: text ?? "+" };
}
