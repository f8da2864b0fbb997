// The Sheet view, and the browser's own Print.

import assert from "node:assert/strict";
import { assertAccessible, field, press, scenarios, sees, settled } from "./harness.js";

const scenario = scenarios();
const captions = (page) => page.locator(".step figcaption").allTextContents();
const movesOf = (texts) => texts.map((text) => text.split(" ").at(-1)).join(" ");

scenario("Print with the English game solved gives all 31 jumps, and nothing else", "peg", async (page) => {
  await press(page, "Solve");
  await page.waitForURL(/solution\.moves/);
  await settled(page);
  const moves = field(page, "solution.moves");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.equal((await captions(page)).length, 31);
  assert.equal(movesOf(await captions(page)), moves);
  assert.ok(await page.locator(".step").last().isVisible());
  assert.ok(await page.locator("main").isHidden());
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator(".printout").count(), 0);
});

const withMoves = (moves) => `hanoi?position=2&view=sheet&solution.step=0&solution.moves=${moves}`;

scenario(
  "the sheet has the address's moves, called shortest only if proved",
  withMoves("A-B+A-C+B-C"),
  async (page) => {
    await sees(page, "Solved in 3 moves, the fewest possible.");
    await assertAccessible(page);
    for (const [moves, verdict] of [
      ["A-C+C-B+A-C+B-C", "Solved in 4 moves, not proved shortest."],
      ["A-B+A-C", "After 2 moves, the goal is not reached."],
    ]) {
      await page.evaluate((hash) => location.assign(`#/${hash}`), withMoves(moves));
      await sees(page, verdict);
      assert.equal(movesOf(await captions(page)), moves.replaceAll("+", " "));
    }
    await page.evaluate((hash) => location.assign(`#/${hash}`), withMoves("A-B+A-B"));
    await page.locator(".query[data-state=refused]").waitFor();
    assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
  },
);

scenario("a long solution comes a sheet at a time", "hanoi?position=11&view=sheet", async (page) => {
  await sees(page, "This shows only moves 1 to 2,000 of the 2,047 moves.");
  await press(page, "Next moves");
  await sees(page, "This shows only moves 2,001 to 2,047 of the 2,047 moves.");
  assert.equal((await captions(page)).length, 47);
  assert.ok(await page.getByRole("button", { name: "Next moves" }).isHidden());
});

scenario("it starts near the step on the board", "hanoi?position=11&solution.step=2040", async (page) => {
  await press(page, "Show it as a sheet to print");
  await sees(page, "This shows only moves 2,001 to 2,047 of the 2,047 moves.");
  await press(page, "First moves");
  await sees(page, "This shows only moves 1 to 2,000 of the 2,047 moves.");
});

scenario("a printed graph or game tree fits the page", "nim?position=1+2+3&view=graph", async (page) => {
  for (const view of ["Graph", "Search"]) {
    await page.getByRole("link", { name: view, exact: true }).click();
    await settled(page);
    await page.setViewportSize({ width: 688, height: 1000 });
    await page.emulateMedia({ media: "print" });
    const { x, width } = await page.locator(".canvas > svg").first().boundingBox();
    assert.ok(x >= 0 && width > 300 && x + width <= 688, `${view}: ${x} and ${width}`);
    await page.emulateMedia({ media: "screen" });
  }
});

scenario(
  "Nim prints its winning moves and a line of best play",
  "nim?position=1+2&misere=false&view=sheet",
  async (page) => {
    await sees(page, "1 winning move: 2:1 leaves 1 1.");
    assert.equal((await captions(page)).length, 3);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
  },
);
