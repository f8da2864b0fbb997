// One call, from when it is asked for until it is settled.

/** @import { Call, Note } from "./protocol.d.ts" */

/** As often as `knobel serve` sends progress. */
const PROGRESS_MILLISECONDS = 150;

/** @typedef {{signal?: AbortSignal, hear?: (note: Note) => void}} Caller */

export class Job {
  /** @type {string | undefined} The table that it needs, and found another worker building. */
  awaits;
  isSettled = false;
  #call;
  #hear;
  #reported = performance.now();
  #deadline = Number.POSITIVE_INFINITY;
  /** @type {(outcome: {text: string} | {error: unknown}) => void} */
  #settle = () => {};

  /**
   * @param {Call} call
   * @param {Caller} caller
   */
  constructor(call, { signal, hear }) {
    this.#call = call;
    this.#hear = hear;
    /** @type {Promise<string>} */
    this.result = new Promise((resolve, reject) => {
      const abort = () => this.reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#settle = (outcome) => {
        this.isSettled = true;
        signal?.removeEventListener("abort", abort);
        if ("text" in outcome) resolve(outcome.text);
        else reject(outcome.error);
      };
    });
  }

  /** @returns {boolean} */
  get isOverdue() {
    return performance.now() >= this.#deadline;
  }

  /**
   * Its clock runs from its first start, since time in the queue is not the request's.
   * @returns {Call}
   */
  start() {
    const [{ seconds }, now] = [this.#call, performance.now()];
    this.awaits = undefined;
    if (seconds === undefined) return this.#call;
    this.#deadline = Math.min(this.#deadline, now + 1000 * seconds);
    return { ...this.#call, seconds: Math.max(0, this.#deadline - now) / 1000 };
  }

  /**
   * Passes its progress on, if that is due.
   * @param {string} doing
   * @returns {void}
   */
  report(doing) {
    if (performance.now() - this.#reported < PROGRESS_MILLISECONDS) return;
    this.#reported = performance.now();
    this.tell({ type: "progress", message: doing });
  }

  /**
   * @param {Note} note
   * @returns {void}
   */
  tell(note) {
    // A listener may throw, or ask for more, and must not do so in the middle of the scheduling.
    Promise.resolve()
      .then(() => this.isSettled || this.#hear?.(note))
      .catch((error) => this.reject(error));
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  resolve(text) {
    this.#settle({ text });
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  reject(error) {
    this.#settle({ error });
  }
}
