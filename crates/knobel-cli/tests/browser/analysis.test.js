// The analysis, solutions, and the address.

import assert from "node:assert/strict";
import {
  assertAccessible,
  field,
  keys,
  movesAre,
  press,
  requests,
  scenarios,
  sees,
  settled,
} from "./harness.js";

const scenario = scenarios();
const pieces = (page) => page.locator(".board[tabindex] .piece");

async function idle(page, site) {
  for (let tries = 0; tries < 300 && (await site.running(page)) > 0; tries += 1)
    await page.waitForTimeout(100);
  assert.equal(await site.running(page), 0);
}

scenario(
  "a lost peg game shows its mistake, and the way back wins",
  "peg?position=triangle5&moves=a3-a1+c3-a3+a4-a2",
  async (page) => {
    await sees(page, "It can be won");
    assert.equal(await page.locator('.badge[data-move="c5-c3"]').textContent(), "✕");
    await page.getByRole("button", { name: /^c5-c3 loses/ }).click();
    await sees(page, "It can no longer be won");
    await page.getByLabel("Type a move").fill("a5-c5");
    await keys(page, "Enter");
    await movesAre(page, "a3-a1 c3-a3 a4-a2 c5-c3 a5-c5");
    await sees(page, "c5-c3 (jump 4) lost the game.");
    await assertAccessible(page);
    await press(page, "Go back to it");
    await sees(page, "It can be won");
    assert.equal(field(page, "at"), "3");
    assert.match(await page.locator(".move.mistake").textContent(), /4\. c5-c3/);
    await press(page, "Hint");
    await sees(page, /Hint: play/);
    assert.equal(await page.locator(".arrow").count(), 1);
  },
);

/** Runs in the page. An analysis that may use a table is not sent until `release()`. */
function holdTables() {
  const released = new Promise((resolve) => (window.release = resolve));
  const turn = (request = "") => /"analyze"/.test(request) && !/no_tables/.test(request) && released;
  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  window.fetch = async (url, options) => {
    await turn(options?.body);
    return fetch(url, options);
  };
  Worker.prototype.postMessage = async function (order) {
    await turn(order.call?.request);
    postMessage.call(this, order);
  };
}

scenario(
  "the analysis does not wait for its table, and says the same once that is there",
  "peg?position=triangle5&moves=a3-a1+c3-a3",
  async (page) => {
    const marks = () =>
      page.locator(".badge").evaluateAll((all) => all.map((it) => it.dataset.move + it.textContent));
    await sees(page, "It can be won");
    await page.getByRole("button", { name: /^a4-a2 wins/ }).click();
    await page.getByRole("button", { name: /^c5-c3 loses/ }).waitFor();
    const early = await marks();
    assert.ok(early.includes("c5-c3✕"));
    assert.equal(await page.getByRole("button", { name: "Cancel" }).count(), 0);

    await page.evaluate(() => window.release());
    await settled(page);
    assert.deepEqual(await marks(), early);
    const asked = (await requests(page)).length;
    await page.getByRole("button", { name: /^c5-c3 loses/ }).click();
    await sees(page, "c5-c3 (jump 4) lost the game.");
    const next = (await requests(page)).slice(asked).find(({ verb }) => verb === "analyze");
    assert.equal(next.no_tables, undefined);
  },
  { reducedMotion: "reduce", before: (page) => page.addInitScript(holdTables) },
);

scenario(
  "an impossible position has its proof on the board",
  "peg?position=french&vacate=d4",
  async (page) => {
    await sees(page, "It cannot be won");
    assert.equal(await page.locator(".pad").count(), 37);
    await assertAccessible(page);
    await keys(page, "a");
    await sees(page, "Switch it on");
    assert.equal(await page.locator(".pad, .badge").count(), 0);
  },
);

scenario("reload, Back, undo and redo keep the game", "hanoi?position=3", async (page) => {
  for (const move of ["A-C", "A-B"])
    await page.getByRole("button", { name: new RegExp(`^${move} wins`) }).click();
  await sees(page, "5 moves to go");
  await press(page, "Undo");
  await sees(page, "6 moves to go");
  await page.reload();
  await sees(page, "6 moves to go");
  await press(page, "Redo");
  await sees(page, "5 moves to go");
  for (const left of [6, 5, 6, 7]) {
    await page.goBack();
    await sees(page, `${left} moves to go`);
  }
});

scenario(
  "a bad link says why, and its text stays text",
  "nim?position=<img+src=x+onerror=alert(1)>",
  async (page) => {
    await sees(page, '"<img" (row 1, column 1) is not a whole number');
    assert.equal(await page.locator("main img").count(), 0);
    await assertAccessible(page);
  },
);

scenario(
  "a million moves start at once, and can be scrubbed and stepped",
  "hanoi?position=20",
  async (page) => {
    await press(page, "Solve");
    await sees(page, "1,048,575 moves, the fewest possible");
    await page.getByLabel("Speed").selectOption("16");
    await sees(page, /^\d\d \/ 1,048,575/);
    await press(page, "Pause");
    await page.getByRole("slider").fill("524289");
    await press(page, "Step back");
    await sees(page, "524,288 / 1,048,575");
    await assertAccessible(page);
    await press(page, "Play on from here");
    await sees(page, "524,287 moves to go");
    assert.equal(field(page, "position"), `${"B".repeat(19)}C`);
    const windows = (await requests(page)).filter(({ verb }) => verb === "solve").map(({ take }) => take);
    assert.ok(windows.length < 6 && windows.every((take) => take <= 1000));
  },
);

scenario(
  "a solution plays from the position on the board",
  "peg?position=cross&moves=d3-b3",
  async (page) => {
    await keys(page, "s");
    await press(page, "To the end");
    await pieces(page).nth(1).waitFor({ state: "detached" });
    await press(page, "Play on from here");
    await sees(page, "Solved in 5 jumps!");
  },
);

scenario("a puzzle too hard for the shortest way is still settled", "tiles?size=9x9", async (page) => {
  await sees(page, "The shortest way is not known.");
  await sees(page, "It can be won");
  await press(page, "Use quick solutions");
  await press(page, "Hint");
  await sees(page, "Hint: play");
});

scenario("Cancel stops all that shows it", "tiles?size=9x9", async (page, site) => {
  await press(page, "Solve");
  await page.getByRole("button", { name: "Cancel" }).nth(1).waitFor();
  await page.getByRole("button", { name: "Cancel" }).first().click();
  await idle(page, site);
  assert.equal(await page.getByRole("button", { name: "Cancel" }).count(), 0);
});

scenario(
  "a long search can be cancelled, blocks nothing, and stops when the page leaves",
  "tiles?size=9x9",
  async (page, site) => {
    await sees(page, "Thinking…");
    await press(page, "Cancel");
    await idle(page, site);
    await press(page, "Solve");
    await sees(page, "Solving…");
    assert.equal(await site.running(page), 1);
    await press(page, "Cancel");
    await page.getByText("Solving…").waitFor({ state: "detached" });
    await idle(page, site);

    await press(page, "Solve");
    await sees(page, "Solving…");
    await page.getByRole("application").focus();
    await keys(page, "ArrowLeft ArrowRight");
    await page.locator(".move").first().waitFor();
    await sees(page, "Thinking…");
    await page.goto("about:blank");
    await idle(page, site);
  },
);

scenario("? lists the keys, and the theme can be switched", "nim?position=3", async (page) => {
  await keys(page, "?");
  await page.getByRole("dialog").getByText("Undo and redo").waitFor();
  await assertAccessible(page);
  await keys(page, "Escape");
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await press(page, "Light or dark");
  assert.notEqual(await paper(), light);
  await assertAccessible(page);
});
