// A request whose state a view draws: waiting, answered, failed or cancelled.

import { track } from "./activity.js";
import { ask, Latest, Refusal } from "./api.js";
import { button } from "./controls.js";
import { fill, html } from "./dom.js";
import { sentence } from "./words.js";

/** @import { Asking, Findings, Question, Reply } from "./api.js" */

/**
 * How many replies are kept, so that Undo, Back and a change of view ask for nothing. The verbs
 * that draw lots keep none.
 * @type {Partial<Record<keyof Findings, number>>}
 */
const KEPT = { play: 300, analyze: 60, verify: 8, solve: 6, compare: 6, graph: 4 };
/** @type {Map<string, Map<string, unknown>>} */
const replies = new Map();
/** What "Try again" does: one cause usually fails several requests. @type {Set<() => void>} */
export const retries = new Set();
/** The requests that show Cancel. Each button stops them all, as a person would expect. @type {Set<{cancel: () => void}>} */
const cancellable = new Set();

/** @returns {void} */
export function tryAgain() {
  const all = [...retries];
  retries.clear();
  for (const retry of all) retry();
}

/**
 * @template {keyof Findings} V
 * @param {V} verb
 * @param {Question} question
 * @returns {Reply<V> | undefined}
 */
export function recall(verb, question) {
  return /** @type {Reply<V> | undefined} */ (replies.get(verb)?.get(JSON.stringify(question)));
}

/**
 * @template {keyof Findings} V
 * @param {V} verb
 * @param {Question} question
 * @param {Reply<V>} reply
 * @returns {void}
 */
export function remember(verb, question, reply) {
  // Without a position the game deals one, and another try may get past a limit.
  if (!question.position.trim() || reply.answer.limit) return;
  const kept = replies.get(verb) ?? new Map();
  replies.set(verb, kept.set(JSON.stringify(question), reply));
  if (kept.size > (KEPT[verb] ?? 0)) kept.delete(kept.keys().next().value);
}

/**
 * @template {keyof Findings} V
 * @param {V} verb
 * @param {Question} question
 * @param {Asking} asking
 * @returns {Promise<Reply<V>>}
 */
export async function request(verb, question, asking) {
  const reply = recall(verb, question) ?? (await track(ask(verb, question, asking)));
  asking.signal?.throwIfAborted();
  remember(verb, question, reply);
  return reply;
}

/** @template {keyof Findings} V */
export class Query {
  #verb;
  #task;
  #onChange;
  #asking = new Latest();
  #key = "";
  #seconds = 0;
  /** @type {Question | undefined} */
  #question;
  #retry = () => this.again(this.#seconds);
  /** @type {"idle" | "waiting" | "answered" | "refused" | "failed" | "cancelled"} */
  state = "idle";
  /** The reply to the latest question, never to an earlier one. @type {Reply<V> | undefined} */
  reply;
  /** @type {unknown} */
  error;
  /** Called when a wait has lasted long enough to show its progress. @type {(() => void) | undefined} */
  onSlow;
  /** Progress with Cancel, or what went wrong with Try again. It is empty when there is neither. */
  element = html("div", { class: "query", role: "status" });

  /**
   * @param {V} verb
   * @param {string} task What to call the wait: "Solving".
   * @param {() => void} onChange Called when the state changes, except from within `follow`.
   */
  constructor(verb, task, onChange) {
    this.#verb = verb;
    this.#task = task;
    this.#onChange = onChange;
  }

  /**
   * Makes this the question, and stops the work on any other. The same question again does nothing,
   * so a view calls this each time that it draws.
   * @param {Question} [question] None to be idle.
   * @param {number} seconds No limit if 0.
   * @returns {Reply<V> | undefined}
   */
  follow(question, seconds = 0) {
    const key = question ? JSON.stringify(question) : "";
    if (key !== this.#key) {
      [this.#key, this.#question] = [key, question];
      this.#start(seconds);
    }
    return this.reply;
  }

  /**
   * @param {number} seconds No limit if 0.
   * @returns {void}
   */
  again(seconds = 0) {
    this.#start(seconds);
    this.#onChange();
  }

  /** @returns {void} */
  cancel() {
    if (this.state !== "waiting") return;
    this.#asking.stop();
    this.#become(
      "cancelled",
      html("span", {}, "Cancelled."),
      button("Keep looking", () => this.again()),
    );
    this.#onChange();
  }

  /**
   * @param {number} seconds
   * @returns {void}
   */
  #start(seconds) {
    const [signal, question] = [this.#asking.start(), this.#question];
    retries.delete(this.#retry);
    this.#seconds = seconds;
    this.error = undefined;
    this.reply = question && recall(this.#verb, question);
    this.#become(this.reply ? "answered" : question ? "waiting" : "idle");
    if (question && !this.reply) this.#run(question, signal);
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async #run(question, signal) {
    const doing = html("span", { class: "quiet", "aria-hidden": "true" });
    const onProgress = (/** @type {string} */ text) => {
      doing.textContent = text;
      if (signal.aborted || doing.parentNode) return;
      const cancel = button("Cancel", () => {
        for (const query of [...cancellable]) query.cancel();
      });
      this.#become("waiting", html("p", { class: "busy" }, `${this.#task}… `, doing), cancel);
      cancellable.add(this);
      this.onSlow?.();
    };
    const slow = setTimeout(() => onProgress(doing.textContent), 400);
    try {
      this.reply = await request(this.#verb, question, { signal, seconds: this.#seconds, onProgress });
      this.#become("answered");
    } catch (error) {
      if (signal.aborted) return;
      const isFinal = error instanceof Refusal;
      if (!isFinal) retries.add(this.#retry);
      this.error = error;
      const words = html("span", {}, sentence(error));
      this.#become(isFinal ? "refused" : "failed", words, !isFinal && button("Try again", tryAgain));
    } finally {
      clearTimeout(slow);
    }
    this.#onChange();
  }

  /**
   * @param {Query<V>["state"]} state
   * @param {import("./dom.js").Child[]} line
   * @returns {void}
   */
  #become(state, ...line) {
    cancellable.delete(this);
    this.state = state;
    this.element.dataset.state = state;
    fill(this.element, ...line);
  }
}
