// Shows a solution on the board, a step at a time, without changing the game until the person asks.

import { button, card, iconButton } from "../../core/controls.js";
import { announce, html, redraw } from "../../core/dom.js";
import { Stepper } from "../../core/stepper.js";
import { capitalised, counted, grouped } from "../../core/words.js";
import { Solution } from "./solution.js";
import { StepList } from "./step-list.js";

/** @import { Session } from "../../core/session.js" */

export class SolutionPlayer {
  #session;
  #solution;
  #steps = new StepList("Steps of the solution", (at) => this.stepper.seek(at));
  #title = html("p");
  #next = html("p", { class: "next" });
  /** Only a solution that was just asked for starts by itself. */
  #isFresh = false;
  stepper = new Stepper("Step", (at) => this.#session.choose({ "solution.step": String(at) }));
  headline = html(
    "div",
    { class: "row spread" },
    this.#title,
    html(
      "div",
      { class: "row" },
      iconButton("print", "Show it as a sheet to print", () =>
        this.#session.choose({}, { view: "sheet", filing: "push" }),
      ),
      iconButton("close", "Close the solution", () => this.dismiss()),
    ),
  );
  list = card("Solution", this.#steps.element);
  /** Why there is nothing to show. @type {string | undefined} */
  refusal;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#solution = new Solution(session, onChange);
    this.waits = this.#solution.queries.map(({ element }) => element);
    const keep = button("Play on from here", () => session.inTurn(() => this.#keep()));
    this.element = html(
      "div",
      { class: "player stack", role: "group", "aria-label": "Solution" },
      html("div", { class: "row spread" }, this.#next, keep),
      this.stepper.element,
    );
  }

  /** @returns {boolean} Whether the board shows it. */
  get isShown() {
    return this.#solution.length > 0n;
  }

  /** @returns {Solution["answer"]} */
  get answer() {
    return this.#solution.answer;
  }

  /** @returns {Solution["suggestions"]} */
  get suggestions() {
    return this.#solution.suggestions;
  }

  /** @returns {void} */
  open() {
    this.#session.inTurn(() => {
      this.#solution.close();
      this.#isFresh = true;
      const choices = { "solution.step": "0", "solution.moves": undefined, "play.hint": undefined };
      this.#session.choose(choices, { filing: "push" });
    });
  }

  /** @returns {void} */
  dismiss() {
    this.#session.choose({ "solution.step": undefined, "solution.moves": undefined });
  }

  /** @returns {Solution["frame"]} */
  update() {
    const solution = this.#solution;
    solution.update();
    const { at, length, listed, frame } = solution;
    if (!this.isShown && solution.queries.some(({ state }) => state === "cancelled"))
      queueMicrotask(() => this.dismiss());
    this.element.hidden = this.headline.hidden = this.list.hidden = !this.isShown;
    this.refusal = this.isShown ? undefined : this.#whyNot();
    this.stepper.show(at, length, frame !== undefined);
    if (!this.isShown) return undefined;
    if (this.#isFresh) this.stepper.play();
    this.#isFresh = false;
    const [title, detail] = this.#describe();
    redraw(this.#title, [title, detail], () => [html("strong", {}, title), detail && ` ${detail}`]);
    this.#steps.show(listed.steps, at, { skip: listed.skip, current: at + 1n });
    const next = listed.steps[Number(at - listed.skip)];
    redraw(this.#next, [at, next], () => {
      const noun = capitalised(this.#session.turn.presentation.step_noun);
      if (next && this.stepper.milliseconds > 100) announce(`${noun} ${grouped(at + 1n)}: ${next}`);
      if (!next) return [at === length && "The end."];
      return [html("span", { class: "quiet" }, "Next: "), html("strong", {}, next)];
    });
    return frame;
  }

  /** @returns {void} */
  close() {
    this.stepper.stop();
    this.#solution.close();
  }

  /** @returns {string | undefined} */
  #whyNot() {
    const { answer, queries } = this.#solution;
    if (!answer || queries.some(({ state }) => state !== "answered" && state !== "idle")) return undefined;
    if (answer.status === "unsolvable")
      return `There is no solution. ${String(answer.reason).split(/(?<=\.)\s/)[0]}`;
    if (answer.limit === "memory") return "This is too large to solve in the memory at hand.";
    return answer.limit
      ? `No solution was found within the ${answer.limit} limit.`
      : "There is nothing left to play.";
  }

  /** @returns {[title: string, detail: string]} */
  #describe() {
    const { answer, length, ending } = this.#solution;
    const steps = counted(length, this.#session.turn.presentation.step_noun);
    if (!answer) return [`${steps}, from the link`, ""];
    if (!answer.moves) return [`Best play: ${ending === "incomplete" ? "the first " : ""}${steps}`, ""];
    const moves = counted(answer.length ?? length, "move");
    const detail = moves === steps ? "" : `(${steps})`;
    const instead = ending !== undefined && ending !== "solved";
    if (instead) return ["The goal is missed.", this.#session.game.shortfall?.(answer) ?? ""];
    return [answer.optimal ? `${moves}, the fewest possible` : `${moves}, not proved shortest`, detail];
  }

  /**
   * Adds the steps so far to the game. If they are too many for an address, their end becomes a
   * new start.
   * @returns {unknown}
   */
  #keep() {
    const { at, listed, frame } = this.#solution;
    this.stepper.stop();
    if (at === 0n) return this.dismiss();
    if (listed.skip === 0n) return this.#session.play(listed.steps.slice(0, Number(at)));
    return frame && this.#session.change({ position: frame.position, moves: [], at: 0 });
  }
}
