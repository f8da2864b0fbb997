// The analysis: can this still be won, and what is each move worth?

import { button, card, once, toggle } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";
import { prefer, preference } from "../../core/preferences.js";
import { Query, recall } from "../../core/query.js";
import { sentence } from "../../core/words.js";
import { kindFor } from "./kind.js";
import { explanation, prose } from "./notes.js";
import { verdict } from "./verdict.js";
import { inWords, rated } from "./worth.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Question, Reply } from "../../core/api.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Session } from "../../core/session.js" */

/** Nobody asked for this search, so it does not run for ever. */
const PATIENCE_SECONDS = 15;
/** A search that is no quicker than building the table only takes a core from it. */
const INTERIM_SECONDS = 1;
/** Of more moves than this, those that lose are only counted. The board still marks them. */
const MAX_LISTED = 14;

/**
 * @param {Reply<"analyze"> | undefined} reply
 * @returns {boolean}
 */
function isSettled(reply) {
  return reply !== undefined && !reply.answer.limit;
}

export class AnalysisPanel {
  #session;
  #board;
  #play;
  #query;
  /** The same question without a table, whose answer is shown while the first builds one. */
  #interim;
  /** Whether the first has been slow since it last settled a position, as it is until its table is there. */
  #isSlow = false;
  /** Asked where the first has not settled the position. */
  #quick;
  #verdict = html("div");
  #body = html("div", { class: "stack findings" });
  #extras = html("div", { class: "stack" });
  #switch;
  #isOn = preference("analysis") !== "off";
  /** The number of the first mistake, from 1. @type {number | undefined} */
  mistake;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {() => void} onChange
   * @param {(move: string) => void} play
   */
  constructor(session, board, onChange, play) {
    this.#session = session;
    this.#board = board;
    this.#play = play;
    this.#query = new Query("analyze", "Thinking", onChange);
    this.#query.onSlow = () => {
      this.#isSlow = true;
      onChange();
    };
    this.#interim = new Query("analyze", "Thinking", onChange);
    this.#quick = new Query("analyze", "Thinking", onChange);
    this.#switch = toggle("On", this.#isOn, (isOn) => {
      this.#isOn = isOn;
      prefer("analysis", isOn ? "on" : "off");
      onChange();
    });
    this.#switch.querySelector("input")?.setAttribute("aria-label", "Analysis on");
    this.headline = html("div", {}, this.#verdict, this.#query.element, this.#quick.element);
    this.element = card("Analysis", this.#switch, this.#body, this.#extras);
  }

  /** @returns {Reply<"analyze">["presentation"]["suggestions"] | undefined} */
  get suggestions() {
    return this.#query.reply?.presentation.suggestions;
  }

  /** @returns {void} */
  flip() {
    this.#switch.click();
  }

  /**
   * @param {boolean} isActive
   * @param {boolean} hasRoom Whether the board is free for marks.
   * @returns {void}
   */
  update(isActive, hasRoom) {
    const session = this.#session;
    const { address } = session;
    const isOn = this.#isOn;
    const reply = this.#follow(isOn && isActive ? this.#question(address.at) : undefined);
    const { quick } = session.game;
    const isOpen = quick && reply?.answer.status === "unknown" && !kindFor(session, "analyze");
    const rough = this.#quick.follow(
      isOpen ? { ...session.here, [quick]: true } : undefined,
      PATIENCE_SECONDS,
    );
    // A mistake among the undone moves stays marked.
    const whole = reply && recall("analyze", this.#question(address.moves.length));
    this.mistake = reply?.answer.first_mistake ?? whole?.answer.first_mistake ?? undefined;
    this.element.hidden = this.headline.hidden = !isActive;
    this.#mark(reply, hasRoom);

    // The last findings stay until the next come, so that the page does not jump at each move.
    const isWaiting = !reply && this.#query.state === "waiting";
    this.#query.element.hidden = reply !== undefined && this.#query.state === "waiting";
    for (const part of [this.#verdict, this.#body]) part.classList.toggle("stale", isWaiting);
    this.#body.inert = isWaiting;
    if (!isWaiting) {
      const off = html(
        "p",
        { class: "quiet" },
        "Switch it on to see whether this can be won, and what each move is worth.",
      );
      redraw(this.#verdict, [reply, rough, address.computer, address.first], () => [
        reply && verdict(rough ?? reply, address),
        rough &&
          html(
            "div",
            { class: "query" },
            html("span", {}, "The shortest way is not known."),
            button("Use quick solutions", () => session.choose({ "solution.kind": quick })),
          ),
      ]);
      redraw(this.#body, [reply, isOn], () => (reply ? this.#findings(reply) : [!isOn && off]));
    }
    redraw(this.#extras, [isOn, JSON.stringify(this.#flags())], () =>
      session.game.analysing.map(
        ([flag, name]) =>
          isOn &&
          toggle(name, flag in this.#flags(), (on) =>
            session.choose({ [`analysis.${flag}`]: on ? "on" : undefined }),
          ),
      ),
    );
  }

  /** @returns {void} */
  close() {
    this.#follow();
    this.#quick.follow();
  }

  /**
   * @param {Question} [question]
   * @returns {Reply<"analyze"> | undefined}
   */
  #follow(question) {
    const { tableless } = this.#session.game;
    if (isSettled(this.#query.reply)) this.#isSlow = false;
    const isLate = question && tableless && this.#isSlow && !recall("analyze", question);
    // This goes first, so that it never queues behind the other.
    const interim = this.#interim.follow(
      isLate ? { ...question, [tableless]: true } : undefined,
      INTERIM_SECONDS,
    );
    const reply = this.#query.follow(question, PATIENCE_SECONDS);
    return [reply, interim].find(isSettled) ?? reply;
  }

  /** @returns {Record<string, boolean>} */
  #flags() {
    const { game, address } = this.#session;
    const chosen = game.analysing.filter(([flag]) => `analysis.${flag}` in address.choices);
    return Object.fromEntries(chosen.map(([flag]) => [flag, true]));
  }

  /**
   * @param {number} at
   * @returns {Question}
   */
  #question(at) {
    const { game, position, settings, moves } = this.#session.address;
    const flags = { ...this.#flags(), ...kindFor(this.#session, "analyze") };
    return { ...settings, ...flags, game, position, moves: moves.slice(0, at) };
  }

  /**
   * @param {Reply<"analyze"> | undefined} reply
   * @param {boolean} hasRoom
   * @returns {void}
   */
  #mark(reply, hasRoom) {
    const board = this.#board;
    const figure = reply?.presentation.notes.find((note) => "figure" in note)?.figure;
    const proof = figure && hasRoom ? board.look.proof?.(board, figure) : undefined;
    const key = [reply, hasRoom, board.scene];
    redraw(board.underlay, key, () => proof?.under ?? []);
    redraw(
      board.overlay,
      key,
      () => proof?.over ?? (reply && hasRoom ? board.look.marks(board, rated(reply.answer)) : []),
    );
  }

  /**
   * @param {Reply<"analyze">} reply
   * @returns {Child[]}
   */
  #findings({ answer, presentation }) {
    const options = rated(answer);
    const listed = options.length > MAX_LISTED ? options.filter(({ kind }) => kind !== "lost") : options;
    const chips = listed.slice(0, 2 * MAX_LISTED).map((option) => {
      const title = inWords(option, presentation.step_noun);
      const chip = html(
        "button",
        {
          type: "button",
          class: `chip option ${option.kind}`,
          title,
          onclick: once(() => this.#play(option.move)),
        },
        option.move,
        html("b", { "aria-hidden": "true" }, option.text),
        html("span", { class: "unseen" }, ` ${title}`),
      );
      return html("li", {}, chip);
    });
    const rest =
      listed.length > chips.length ? "and more" : `Every ${chips.length ? "other " : ""}move loses.`;
    const more = chips.length < options.length && html("li", { class: "note" }, rest);
    const hasFigure = presentation.notes.some((note) => "figure" in note);
    return [
      answer.reason !== undefined && prose(answer.reason),
      // They say what a limit has left undone.
      ...((answer.limit && answer.warnings) || []).map((warning) =>
        html("p", { class: "reading warning" }, sentence(warning)),
      ),
      options.length > 0 &&
        !hasFigure &&
        html("ul", { class: "chips", "aria-label": "Legal moves, best first" }, ...chips, more),
      ...explanation(presentation.notes),
      answer.limit === "time" && button("Keep looking", () => this.#query.again()),
    ];
  }
}
