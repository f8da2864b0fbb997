// The Sheet view: a solution as it will be printed.

import { button } from "../../core/controls.js";
import { html } from "../../core/dom.js";
import { Solution } from "../play/solution.js";
import { Paper } from "./paper.js";

/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */

export class SheetView {
  #session;
  #paper;
  /** Asked only how good the moves in the address are. */
  #solution;
  /** How many moves of the solution end with this sheet. */
  #end = 0n;
  #print = button("Print", () => print(), { primary: true });
  #first = button("First moves", () => this.#turnTo("0"));
  #next = button("Next moves", () => this.#turnTo(String(this.#end)));

  /** @param {Session} session */
  constructor(session) {
    const update = () => this.update();
    this.#session = session;
    this.#paper = new Paper(session, update);
    this.#solution = new Solution(session, update);
    const back = button("Back to the board", () => this.#leave());
    this.element = html(
      "div",
      { class: "sheet-view stack" },
      html("div", { class: "row" }, this.#print, back, this.#first, this.#next),
      this.#paper.query.element,
      this.#paper.element,
    );
  }

  /** @returns {void} */
  update() {
    const { choices } = this.#session.address;
    if (choices["solution.moves"]) this.#solution.update();
    else this.#solution.close();
    const { answer, sheet } = this.#paper.follow(this.#solution.answer, choices["sheet.skip"]) ?? {};
    this.#paper.show(sheet);
    this.#print.toggleAttribute("disabled", !sheet);
    this.#end = BigInt(answer?.skip ?? 0) + BigInt(answer?.moves?.length ?? 0);
    this.#first.hidden = BigInt(answer?.skip ?? 0) === 0n;
    this.#next.hidden = this.#end >= BigInt(answer?.length ?? 0);
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return { Escape: () => this.#leave() };
  }

  /** @returns {void} */
  close() {
    this.#solution.close();
    this.#paper.query.follow();
  }

  /**
   * @param {string} skip
   * @returns {void}
   */
  #turnTo(skip) {
    this.#session.choose({ "sheet.skip": skip }, { filing: "push" });
  }

  /** @returns {void} */
  #leave() {
    this.#session.choose({}, { view: "play", filing: "push" });
  }
}
