// Each game played to its end, by pointer and by keyboard.

import assert from "node:assert/strict";
import { assertAccessible, drag, keys, movesAre, scenarios, sees, spot, tap } from "./harness.js";

const scenario = scenarios();
const focusBoard = (page) => page.getByRole("application").focus();
const announced = (page) => page.locator("#announcer").textContent();
// Holes count in reading order: this board has a1 to d1.
const ROW = "peg?position=oo.o";

scenario("the home page leads to every game", "", async (page) => {
  await assertAccessible(page);
  assert.equal(await page.locator("article .board").count(), 4);
  const links = page.locator("a.chip");
  const count = await links.count();
  assert.ok(count > 20);
  await page.evaluate(() => localStorage.setItem("knobel.analysis", "off"));
  for (let nth = 0; nth < count; nth += 1) {
    await page.evaluate(() => location.assign("#/"));
    await links.nth(nth).click();
    await page.locator(".board[tabindex] .piece").first().waitFor();
  }
});

scenario("pegs, by drag and by tap", ROW, async (page) => {
  await drag(page, await spot(page, ".hole", 3), await spot(page, ".hole", 1));
  await sees(page, /Not allowed/);
  assert.equal(await page.locator(".refused").count(), 1);
  await drag(page, await spot(page, ".hole", 0), await spot(page, ".hole", 2));
  await movesAre(page, "a1-c1");
  await tap(page, ".hole", 3);
  await page.locator(".target").waitFor();
  await tap(page, ".hole", 1);
  await sees(page, "Solved in 2 jumps!");
  await assertAccessible(page);
});

scenario("pegs, by keyboard", ROW, async (page) => {
  await focusBoard(page);
  await keys(page, "Enter ArrowRight ArrowRight");
  assert.match(await announced(page), /c1: empty|Picked up/);
  await keys(page, "Enter");
  await movesAre(page, "a1-c1");
  assert.match(await announced(page), /Played a1-c1/);
  await keys(page, "ArrowRight Space ArrowLeft ArrowLeft Space");
  await sees(page, "Solved in 2 jumps!");
});

scenario(
  "tiles, by touch and by drag",
  "tiles?position=1+2+3/4+5+6/0+7+8",
  async (page) => {
    const tile = (number) => spot(page, `.piece:has(text:text-is("${number}"))`);
    await page.touchscreen.tap(...(await tile(1)));
    await sees(page, /Not allowed/);
    await page.touchscreen.tap(...(await tile(7)));
    await movesAre(page, "7");
    const [x, y] = await tile(8);
    await drag(page, [x, y], [x - 80, y]);
    await sees(page, "Solved in 2 moves!");
    await assertAccessible(page);
  },
  { hasTouch: true, reducedMotion: "reduce", colorScheme: "dark", viewport: { width: 390, height: 844 } },
);

scenario(
  "tiles, by keyboard, faster than the server answers",
  "tiles?position=0+1+3/4+2+5/7+8+6",
  async (page) => {
    await focusBoard(page);
    await keys(page, "ArrowLeft ArrowUp ArrowLeft ArrowUp");
    await sees(page, "Solved in 4 moves!");
  },
);

scenario("discs, by drag and by tap", "hanoi?position=2", async (page) => {
  await drag(page, await spot(page, ".rod", 0), await spot(page, ".rod", 1));
  await movesAre(page, "A-B");
  await tap(page, ".rod", 0);
  await tap(page, ".rod", 1);
  await sees(page, "disc 2 cannot go on the smaller disc 1");
  await assertAccessible(page);
  for (const rod of [0, 2, 1, 2]) await tap(page, ".rod", rod);
  await sees(page, "Solved in 3 moves!");
});

scenario(
  "discs, by keyboard, and they travel over the pegs",
  "hanoi?position=2",
  async (page) => {
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.ways = [];
      Element.prototype.animate = function (frames, timing) {
        window.ways.push(frames.transform?.length);
        return animate.call(this, frames, timing);
      };
    });
    await focusBoard(page);
    await keys(
      page,
      "Enter ArrowRight Enter ArrowLeft Enter ArrowRight ArrowRight Enter ArrowLeft Enter ArrowRight Enter",
    );
    await sees(page, "Solved in 3 moves!");
    assert.deepEqual(await page.evaluate(() => window.ways), [4, 4, 4]);
  },
  {},
);

scenario("with reduced motion nothing is animated", "hanoi?position=2", async (page) => {
  await page.getByLabel("Type a move").fill("A-B");
  await keys(page, "Enter");
  await movesAre(page, "A-B");
  assert.equal(
    await page.evaluate(() => document.querySelector(".board").getAnimations({ subtree: true }).length),
    0,
  );
});
