// Fingers and eyes on a phone: what plays, what scrolls, and what is on the screen.

import assert from "node:assert/strict";
import { PHONE, stroke } from "./fingers.js";
import { assertAccessible, drag, field, movesAre, press, scenarios, sees, settled, spot } from "./harness.js";

const scenario = scenarios();
const hole = (page, nth) => spot(page, ".hole", nth);
const tile = (page, number) => spot(page, `.piece:has(text:text-is("${number}"))`);
// The English board's holes, in reading order.
const [D2, D4, D6, B4] = [4, 16, 28, 14];
const STARTS = [
  "peg?position=english",
  "tiles?position=8+1+3/4+0+2/7+6+5",
  "hanoi?position=5",
  "nim?position=3+5+7",
];

async function nothingIsPlayed(page) {
  await settled(page);
  assert.equal(field(page, "moves"), null);
  assert.equal(await page.locator(".picked").count(), 0);
}

async function isOnScreen(page, locator) {
  const { y, height } = await locator.first().boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

for (const start of STARTS) {
  scenario(
    `a swipe from any piece plays nothing, and most scroll: ${start}`,
    start,
    async (page) => {
      await settled(page);
      const count = await page.locator(".board[tabindex] .piece").count();
      const some = Array.from({ length: count }, (_, nth) => nth).filter(
        (nth) => count < 16 || nth % 3 === 0,
      );
      let scrolled = 0;
      // Found beforehand, since a piece that is lifted changes the order.
      for (const [x, y] of await Promise.all(some.map((nth) => spot(page, ".piece", nth)))) {
        await page.evaluate(() => scrollTo(0, 0));
        await stroke(page, [
          [x, y],
          [x + 6, Math.max(2, y - 260)],
        ]);
        await nothingIsPlayed(page);
        scrolled += Number((await page.evaluate(() => scrollY)) > 20);
      }
      assert.ok(scrolled >= some.length - 1, `${scrolled} of ${some.length} scrolled`);
    },
    PHONE,
  );

  scenario(
    `the verdict, the board and Hint share the screen, and large text fits: ${start}`,
    start,
    async (page) => {
      await settled(page);
      for (const part of [".verdict", ".board[tabindex]", 'button:text-is("Hint")'])
        assert.ok(await isOnScreen(page, page.locator(part)), part);
      const marks = await page
        .locator(".board .badge.best")
        .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()));
      assert.ok(marks.length > 0 && marks.every(({ width, height }) => Math.min(width, height) >= 16));
      await assertAccessible(page);

      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      for (const key of ["s", "e", "g", "f"]) {
        assert.deepEqual(
          await page.evaluate(() => [
            getComputedStyle(document.body).fontSize,
            document.documentElement.scrollWidth,
          ]),
          ["32px", 360],
          `before ${key}`,
        );
        await page.keyboard.press(key);
        await settled(page);
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    PHONE,
  );
}

scenario(
  "a finger drags a peg down or across, and can take it back",
  STARTS[0],
  async (page) => {
    await settled(page);
    const [from, to] = [await hole(page, D6), await hole(page, D4)];
    await stroke(page, [from, to, from]);
    await stroke(page, [from, to, [from[0] + 170, from[1] + 60]]);
    await nothingIsPlayed(page);
    await stroke(page, [await hole(page, D2), to]);
    await movesAre(page, "d2-d4");
    await press(page, "Undo");
    await settled(page);
    await stroke(page, [await hole(page, B4), to]);
    await movesAre(page, "b4-d4");
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  PHONE,
);

scenario(
  "a finger that rests first drags a disc any way",
  STARTS[2],
  async (page) => {
    await settled(page);
    const [[x, y], to] = [await spot(page, ".rod", 0), await spot(page, ".rod", 2)];
    await stroke(page, [[x, y], [x, y - 60], to], { rest: 500 });
    await movesAre(page, "A-C");
  },
  PHONE,
);

scenario(
  "a tile that is dragged back stays",
  STARTS[1],
  async (page) => {
    await settled(page);
    const [x, y] = await tile(page, 6);
    await stroke(page, [
      [x, y],
      [x, y - 90],
      [x, y - 5],
    ]);
    await drag(page, [x, y], [x + 90, y]);
    await nothingIsPlayed(page);
    await stroke(page, [
      [x, y],
      [x, y - 90],
    ]);
    await movesAre(page, "6");
  },
  PHONE,
);

for (const start of STARTS)
  scenario(`a double click plays once: ${start}`, start, async (page) => {
    await page.locator(".option").first().dblclick({ delay: 120 });
    await settled(page);
    assert.equal(field(page, "moves").split(" ").length, 1);
  });

scenario(
  "tapping out a hint plays it",
  "peg?position=english&moves=d2-d4+d5-d3",
  async (page) => {
    await press(page, "Hint");
    const move = await page.locator(".arrow").getAttribute("data-move");
    const rows = ["cde", "cde", "abcdefg", "abcdefg", "abcdefg", "cde", "cde"];
    const names = rows.flatMap((letters, row) => [...letters].map((letter) => `${letter}${row + 1}`));
    for (const name of move.split("-"))
      await page.touchscreen.tap(...(await hole(page, names.indexOf(name))));
    await movesAre(page, `d2-d4 d5-d3 ${move}`);
    assert.equal(await page.locator(".arrow").count(), 0);
  },
  PHONE,
);

scenario(
  "a solution can be copied onto a real board, a jump at a time",
  STARTS[0],
  async (page) => {
    await press(page, "Solve");
    await press(page, "To the start");
    await settled(page);
    const steps = field(page, "solution.moves").split(" ");
    assert.equal(steps.length, 31);
    for (const [done, step] of steps.entries()) {
      await page.locator(`.arrow[data-move="${step}"]`).waitFor({ state: "attached" });
      assert.equal(await page.locator(".next").textContent(), `Next: ${step}`);
      assert.equal(await page.locator(".board[tabindex] .piece").count(), 32 - done);
      await page.getByRole("button", { name: "Step forward" }).tap();
    }
    await sees(page, "The end.");
    for (const part of [".board[tabindex]", ".next", ".stepper"])
      assert.ok(await isOnScreen(page, page.locator(part)), part);
  },
  PHONE,
);
