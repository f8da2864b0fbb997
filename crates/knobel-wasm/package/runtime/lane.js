// A queue of jobs, and the workers that take them.
//
// Without shared memory a search can be stopped only by ending its worker, and the next worker has to
// read its tables again. Most jobs take milliseconds, so patience is cheaper: a job waits for a worker
// that has only just begun, and a job that nobody wants any more is left that long to end by itself.
// One that is building a table is left for longer, since the next job is likely to want that too.

/** @import { Job } from "./job.js" */
/** @import { Platform, Report, TableFile, Thread } from "./protocol.d.ts" */
/** @import { Tables } from "./tables.js" */

const TICK_MILLISECONDS = 25;
const PATIENCE_MILLISECONDS = 100;
/** How long an unwanted build goes on after the last job that anybody waited for. */
const LINGER_MILLISECONDS = 3000;
/** A module's memory never shrinks, so a worker that has this much to spare is replaced. */
const MAX_SPARE_BYTES = 96 * 2 ** 20;

/**
 * @typedef {object} Runner A worker, and what it is at.
 * @property {Thread} [thread] Missing if the platform refused to start one.
 * @property {boolean} isReady
 * @property {Job} [job]
 * @property {string} doing Its latest progress.
 * @property {Map<string, TableFile>} files Those that it was last sent.
 * @property {number} since When its job began, or last got a table or a piece of one.
 * @property {string} [building] The name of a table.
 */

export class Lane {
  #platform;
  #tables;
  #maxWorkers;
  /** @type {Job[]} */
  #queue = [];
  /** @type {Runner[]} The last to have finished a job comes first, since it has the tables in use. */
  #runners = [];
  /** When somebody last waited for a job. */
  #wanted = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Platform} platform
   * @param {Tables} tables
   * @param {number} maxWorkers
   */
  constructor(platform, tables, maxWorkers) {
    this.#platform = platform;
    this.#tables = tables;
    this.#maxWorkers = maxWorkers;
  }

  /**
   * @param {Job} job
   * @returns {void}
   */
  add(job) {
    this.#queue.push(job);
    this.#schedule();
  }

  /**
   * Starts a worker before any job needs it.
   * @returns {void}
   */
  warm() {
    if (this.#runners.length === 0) this.#spawn();
  }

  /** @returns {void} */
  #schedule() {
    const now = performance.now();
    this.#queue = this.#queue.filter((job) => !job.isSettled);
    if (this.#queue.length > 0 || this.#runners.some(({ job }) => job && !job.isSettled)) this.#wanted = now;
    const isYoung = (/** @type {Runner} */ it) => !it.isReady || now - it.since < PATIENCE_MILLISECONDS;
    const mayBuild = now - this.#wanted < LINGER_MILLISECONDS;
    for (const runner of this.#runners) {
      if (runner.job?.isSettled && !isYoung(runner) && !(runner.building && mayBuild)) this.#end(runner);
    }

    for (const job of this.#queue) {
      if (this.#builderFor(job) && !job.isOverdue) continue;
      const idle = this.#runners.find((it) => it.isReady && !it.job);
      if (!idle) {
        if (!this.#runners.some(isYoung)) this.#makeRoom();
        break;
      }
      this.#dispatch(job, idle);
    }

    if (this.#queue.length > 0 || this.#runners.some((it) => it.job)) {
      // This is also what keeps Node.js running.
      this.#timer ??= setTimeout(() => this.#tick(), TICK_MILLISECONDS);
    } else {
      for (const spare of this.#runners.slice(1)) this.#end(spare);
    }
  }

  /** @returns {void} */
  #tick() {
    this.#timer = undefined;
    this.#schedule();
    const waiting = this.#runners.every((it) => it.isReady) ? "waiting for its turn" : "";
    for (const job of this.#queue) job.report(this.#builderFor(job)?.doing ?? waiting);
    for (const { job, doing } of this.#runners) job?.report(doing);
  }

  /**
   * @param {Job} job
   * @returns {Runner | undefined} The one that is building the table that `job` awaits.
   */
  #builderFor({ awaits }) {
    return this.#runners.find((it) => awaits && it.building === awaits);
  }

  /**
   * Starts another worker, unless all that are allowed have work that somebody wants.
   * @returns {void}
   */
  #makeRoom() {
    if (this.#runners.length === this.#maxWorkers) {
      const isAwaited = (/** @type {Runner} */ it) => this.#queue.some((job) => this.#builderFor(job) === it);
      const unwanted = this.#runners.find((it) => it.job?.isSettled && !isAwaited(it));
      if (!unwanted) return;
      this.#end(unwanted);
    }
    this.#spawn();
  }

  /** @returns {void} */
  #spawn() {
    /** @type {Runner} */
    const runner = { isReady: false, doing: "", files: new Map(), since: 0 };
    this.#runners.push(runner);
    const start = async () => {
      runner.thread = this.#platform.start((report) => this.#hear(runner, report));
      const [module] = await Promise.all([this.#platform.compile(), this.#tables.open()]);
      runner.thread.postMessage({ module });
    };
    start().catch(({ message }) => this.#hear(runner, { type: "failed", message }));
  }

  /**
   * @param {Job} job
   * @param {Runner} runner
   * @returns {void}
   */
  #dispatch(job, runner) {
    this.#queue = this.#queue.filter((it) => it !== job);
    const { files } = this.#tables;
    runner.thread?.postMessage({ call: job.start(), files: files === runner.files ? undefined : files });
    Object.assign(runner, { job, doing: "", files, since: performance.now() });
  }

  /**
   * @param {Runner} runner
   * @returns {void}
   */
  #end(runner) {
    runner.thread?.terminate();
    this.#runners = this.#runners.filter((it) => it !== runner);
  }

  /**
   * @param {Runner} runner
   * @param {Report} report
   * @returns {void}
   */
  #hear(runner, report) {
    // What a worker said just before it was ended may still arrive.
    if (!this.#runners.includes(runner)) return;
    const { job } = runner;
    switch (report.type) {
      case "progress":
        runner.doing = report.message;
        return;
      case "warning":
        job?.tell(report);
        return;
      case "reading":
      case "built":
        Object.assign(runner, { since: performance.now(), building: undefined });
        return;
      case "write":
        this.#tables.add(report.name, report.file);
        return;
      case "remove":
        if (!this.#hasNewer(runner, report.name)) this.#tables.remove(report.name);
        return;
      case "building":
        this.#claim(runner, report.name);
        break;
      case "ready":
        runner.isReady = true;
        break;
      case "done":
        job?.resolve(report.text);
        this.#release(runner, report.spareBytes);
        break;
      case "refused":
        job?.reject(Object.assign(new Error(report.message), report.fields));
        this.#release(runner, report.spareBytes);
        break;
      case "failed":
        for (const lost of runner.isReady ? [job] : this.#queue) {
          lost?.reject(Object.assign(new Error(report.message), { kind: "environment" }));
        }
        this.#end(runner);
    }
    this.#schedule();
  }

  /**
   * @param {Runner} runner
   * @param {string} name
   * @returns {boolean} Whether a table's file has arrived since the runner's job began.
   */
  #hasNewer(runner, name) {
    const file = this.#tables.files.get(name);
    return file !== undefined && file !== runner.files.get(name);
  }

  /**
   * A table is built once. A worker cannot wait for another, so its job goes back into the queue.
   * @param {Runner} runner
   * @param {string} name
   * @returns {void}
   */
  #claim(runner, name) {
    const { job } = runner;
    const isTaken = this.#hasNewer(runner, name) || this.#runners.some((it) => it.building === name);
    if (isTaken && job && !job.isOverdue) {
      this.#end(runner);
      job.awaits = name;
      this.#queue.unshift(job);
    } else {
      runner.building = name;
    }
  }

  /**
   * @param {Runner} runner
   * @param {number} spareBytes
   * @returns {void}
   */
  #release(runner, spareBytes) {
    Object.assign(runner, { job: undefined, building: undefined });
    this.#runners = [runner, ...this.#runners.filter((it) => it !== runner)];
    if (spareBytes > MAX_SPARE_BYTES) this.#end(runner);
  }
}
