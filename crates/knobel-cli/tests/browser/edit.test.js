// The editor.

import assert from "node:assert/strict";
import { assertAccessible, drag, field, keys, press, scenarios, sees, spot, tap } from "./harness.js";

const scenario = scenarios();
const text = (page) => page.getByLabel("Position as text");
const pick = (page, menu, value) => page.getByRole("combobox", { name: menu }).selectOption(value);
const choose = (page, name) => page.getByRole("radio", { name }).check();

scenario(
  "a board is drawn hole by hole, and then watched as it is solved",
  "peg?position=oo.&view=edit",
  async (page) => {
    await choose(page, "Holes");
    // The ring of places around a row of three: five above, then the one to its left and its right.
    await tap(page, "circle.ghost", 6);
    await choose(page, "Finish");
    await tap(page, ".hole", 1);
    await sees(page, "Goal: one peg, in b1");
    assert.equal(await text(page).inputValue(), "oo.o");
    await assertAccessible(page);
    await press(page, "Play this position");
    await press(page, "Solve");
    await sees(page, "2 / 2");
    await page.locator(".board[tabindex] .piece").nth(1).waitFor({ state: "detached" });
    assert.equal(field(page, "finish"), "b1");
  },
);

scenario(
  "pasted text gets the parser's message beside it",
  "tiles?position=1+2/3+0&view=edit",
  async (page) => {
    await text(page).fill("1 2 3\n4 5 5\n7 8 0");
    await sees(page, /Tile 5 appears twice/);
    assert.ok(await page.getByRole("button", { name: "Play this position" }).isDisabled());
    await assertAccessible(page);
    await text(page).fill("1 2 3\n4 5 6\n7 8 0");
    await sees(page, "3x3");
    await choose(page, "Goal");
    const tile = (number) => spot(page, `.piece:has(text:text-is("${number}"))`);
    await drag(page, await tile(1), await tile(2));
    await press(page, "Play this position");
    await sees(page, "It cannot be won");
    assert.equal(field(page, "goal"), "2 1 3/4 5 6/7 8 0");
    assert.equal(await page.locator(".cycle").count(), 2);
  },
);

scenario("discs go anywhere in the start and the goal", "hanoi?position=3&view=edit", async (page) => {
  const disc = (number) => spot(page, `.piece:has(text:text-is("${number}"))`);
  await drag(page, await disc(2), await spot(page, ".rod", 1));
  await page.mouse.click(...(await disc(1)));
  assert.equal(await text(page).inputValue(), "BBA");
  await choose(page, "Goal");
  for (const number of [1, 2, 3, 3]) await page.mouse.click(...(await disc(number)));
  await assertAccessible(page);
  await press(page, "Play this position");
  await sees(page, "5 moves to go");
});

scenario(
  "heaps are set by tap and key, and shuffled into a won game",
  "nim?position=1+1&view=edit",
  async (page) => {
    await tap(page, ".stick", 4);
    await keys(page, "ArrowDown Enter");
    assert.equal(await text(page).inputValue(), "5 5");
    await assertAccessible(page);
    await press(page, "Shuffle");
    await press(page, "Play this position");
    await sees(page, "Player 1 can win");
  },
);

scenario("the editor adds and removes pegs", "hanoi?position=ADE&to=B&pegs=5&view=edit", async (page) => {
  await pick(page, "Pegs", "4");
  assert.equal(await page.getByRole("textbox").inputValue(), "ADD");
  await pick(page, "Pegs", "8");
  await pick(page, "A disc goes", "cyclic");
  await drag(page, await spot(page, '.piece:has(text:text-is("1"))'), await spot(page, ".rod", 7));
  await assertAccessible(page);
  await press(page, "Play this position");
  await sees(page, /\d+ moves to go/);
  assert.deepEqual(
    ["position", "to", "pegs", "variant"].map((name) => field(page, name)),
    ["HDD", "B", "8", "cyclic"],
  );
});
