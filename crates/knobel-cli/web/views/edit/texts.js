// The card with the draft as text, and what the library makes of it.

import { card, textField } from "../../core/controls.js";
import { html, revise } from "../../core/dom.js";
import { capitalised, sentence } from "../../core/words.js";
import { without } from "./draft.js";

/** @import { Session } from "../../core/session.js" */
/** @import { Draft, Settings } from "../../games/editor.d.ts" */
/** @import { Reading } from "./reader.js" */

/**
 * The most that a text may add to the address. Browsers refuse an address of one or two megabytes,
 * and the page could then record nothing more.
 */
const MAX_ENCODED = 250_000;
const TOO_LONG = "This text is too long to keep in the page's address, so it has not been read. Shorten it.";

class TextBox {
  #area;
  #fault;
  /** The draft's text when it was last seen. @type {string | undefined} */
  #shown;
  isTooLong = false;

  /**
   * @param {string} part
   * @param {{title: string, label: string, help: string, rows: number}} looks
   * @param {(text: string) => void} onInput
   * @param {() => void} onTooLong
   */
  constructor(part, { title, label, help, rows }, onInput, onTooLong) {
    this.#fault = html("p", { id: `${part}-fault`, class: "reading bad" });
    this.#area = html("textarea", {
      rows,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      wrap: "off",
      "aria-label": label,
      "aria-describedby": this.#fault.id,
      oninput: () => {
        const text = this.#area.value;
        this.isTooLong = String(new URLSearchParams({ text })).length > MAX_ENCODED;
        if (this.isTooLong) onTooLong();
        else onInput(text);
      },
    });
    const field = html("label", { class: "field" }, html("span", {}, title), this.#area);
    this.element = html("div", { class: "stack" }, field, this.#fault, html("p", { class: "note" }, help));
  }

  /**
   * @param {string} text
   * @param {string} fault
   * @returns {void}
   */
  update(text, fault) {
    // Setting the value moves the caret, and ends a composition.
    if (text !== this.#shown && text !== this.#area.value) this.reset(text);
    this.#shown = text;
    revise(this.#fault, this.isTooLong ? TOO_LONG : fault);
    this.#area.ariaInvalid = String(this.isTooLong || fault !== "");
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  reset(text) {
    this.#area.value = text;
    this.isTooLong = false;
  }

  /** @returns {void} */
  focus() {
    this.#area.focus();
  }
}

export class TextCard {
  #session;
  #onSettings;
  #summary = html("div", { class: "stack", role: "status" });
  #doubts = html("div", { class: "stack" });

  /**
   * @param {Session} session
   * @param {{start: (text: string) => void, goal: (text: string) => void,
   *   settings: (settings: Settings) => void, tooLong: () => void}} on
   */
  constructor(session, on) {
    this.#session = session;
    this.#onSettings = on.settings;
    const { goal } = session.game.editor;
    const help = sentence(session.info.position_help);
    const looks = { title: goal ? "Start" : "Position", label: "Position as text", help, rows: 7 };
    this.start = new TextBox("start", looks, on.start, on.tooLong);
    this.goal =
      goal &&
      new TextBox(
        "goal",
        { title: "Goal", label: "Goal as text", help: goal.help, rows: 2 },
        on.goal,
        on.tooLong,
      );
    const doubts = html("details", {}, html("summary", {}, "If the text leaves doubt"), this.#doubts);
    this.element = card("As text", this.start.element, this.goal?.element, this.#summary, doubts);
  }

  /** @returns {string} Why the boxes hold more than the draft, if they do. */
  get overflow() {
    return this.start.isTooLong || this.goal?.isTooLong ? TOO_LONG : "";
  }

  /**
   * @param {Draft} draft
   * @param {Reading | undefined} reading
   * @returns {void}
   */
  update(draft, reading) {
    const { fault, reply, warnings = [], hasOwnGoal } = reading ?? {};
    const faultIn = (/** @type {string} */ part) => (fault?.part === part ? sentence(fault.error) : "");
    this.start.update(draft.start, faultIn("start"));
    this.goal?.update(draft.goal, faultIn("goal"));
    const remarks = [hasOwnGoal && "The start's text gives the goal.", ...warnings.map(sentence)];
    revise(
      this.#summary,
      reply &&
        !fault &&
        !this.overflow &&
        html("p", { class: "reading good" }, reply.presentation.description),
      ...remarks.map((remark) => remark && html("p", { class: "reading warning" }, remark)),
    );
    revise(this.#doubts, ...this.#doubtFields(draft.settings));
  }

  /**
   * @param {Settings} settings
   * @returns {HTMLElement[]}
   */
  #doubtFields(settings) {
    const { game, info } = this.#session;
    const offered = info.verbs.find(({ name }) => name === "play")?.settings ?? [];
    return offered
      .filter(({ name }) => game.editor.doubts.includes(name))
      .flatMap(({ name, help }) => [
        textField(capitalised(name), settings[name] ?? "", (value) =>
          this.#onSettings(value ? { ...settings, [name]: value } : without(settings, name)),
        ),
        html("p", { class: "note" }, sentence(help)),
      ]);
  }
}
