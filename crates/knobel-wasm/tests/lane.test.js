// Who runs what, with workers that say only what the test tells them to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "../package/runtime/pool.js";
import { Tables } from "../package/runtime/tables.js";

function fakePool() {
  const workers = [];
  const start = (say) => {
    const worker = { say, isEnded: false, terminate: () => Object.assign(worker, { isEnded: true }) };
    worker.postMessage = (order) => (order.module ? say({ type: "ready" }) : Object.assign(worker, order));
    worker.answer = (spareBytes = 0) => say({ type: "done", text: worker.call.request, spareBytes });
    workers.push(worker);
    return worker;
  };
  const pool = new Pool({ compile: async () => "module", start });
  return {
    workers,
    ask: (request, { seconds, signal } = {}) =>
      pool.call("solve", { method: "run", request, memoryLimit: 1, seconds }, { signal }),
    async workerOf(request) {
      for (;;) {
        const found = workers.find((it) => !it.isEnded && it.call?.request === request);
        if (found) return found;
        await sleep(1);
      }
    },
  };
}

const options = { timeout: 60_000 };

test(
  "a job that needs the table being built waits for it, even if its builder is given up",
  options,
  async () => {
    const { ask, workerOf } = fakePool();
    const controller = new AbortController();
    const given = assert.rejects(ask("first", controller), { name: "AbortError" });
    const builder = await workerOf("first");
    builder.say({ type: "building", name: "table" });
    const second = ask("second");
    controller.abort();
    await given;
    const other = await workerOf("second");
    other.say({ type: "building", name: "table" });
    assert.deepEqual([builder.isEnded, other.isEnded], [false, true]);

    builder.say({ type: "write", name: "table", file: new Blob(["bits"]) });
    builder.say({ type: "built" });
    builder.answer();
    assert.equal(await workerOf("second"), builder);
    assert.ok(builder.files.has("table"));
    builder.answer();
    assert.equal(await second, "second");
  },
);

test("waiting for a table ends with the job's time", options, async () => {
  const { ask, workerOf } = fakePool();
  const answers = Promise.all([ask("first"), ask("second", { seconds: 0.2 })]);
  const [builder, other] = [await workerOf("first"), await workerOf("second")];
  for (const worker of [builder, other]) worker.say({ type: "building", name: "table" });
  const late = await workerOf("second");
  if (other.isEnded) assert.equal(late.call.seconds, 0);
  for (const worker of [late, builder]) worker.answer();
  assert.deepEqual(await answers, ["first", "second"]);
});

test("a build that nobody wants is ended", options, async () => {
  const { ask, workerOf } = fakePool();
  const controller = new AbortController();
  ask("first", controller).catch(() => {});
  const builder = await workerOf("first");
  builder.say({ type: "building", name: "table" });
  controller.abort();
  while (!builder.isEnded) await sleep(20);
});

test("a trap fails one job, and the next gets a new worker", options, async () => {
  const { ask, workerOf, workers } = fakePool();
  const failed = assert.rejects(ask("first"), { message: "trap", kind: "environment" });
  (await workerOf("first")).say({ type: "failed", message: "trap" });
  await failed;
  const again = ask("again");
  (await workerOf("again")).answer(2 ** 30);
  assert.equal(await again, "again");
  // The second has grown, and would never shrink.
  assert.deepEqual(
    workers.map((it) => it.isEnded),
    [true, true],
  );
});

test("the oldest files make room for a new one", () => {
  const tables = new Tables();
  for (const name of ["a", "b", "c"]) tables.add(name, { size: 150 * 2 ** 20 });
  tables.add("too large", { size: 2 ** 30 });
  assert.deepEqual([...tables.files.keys()], ["b", "c"]);
});
