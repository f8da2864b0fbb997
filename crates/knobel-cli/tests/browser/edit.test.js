// The editor.

import assert from "node:assert/strict";
import { PHONE, stroke } from "./fingers.js";
import {
  assertAccessible,
  drag,
  field,
  keys,
  movesAre,
  press,
  scenarios,
  sees,
  settled,
  spot,
  tap,
} from "./harness.js";

const scenario = scenarios();

const text = (page) => page.getByLabel("Position as text");
const goal = (page) => page.getByLabel("Goal as text");
const choose = (page, name) => page.getByRole("radio", { name }).check();
const pick = (page, menu, value) => page.getByRole("combobox", { name: menu }).selectOption(value);
const open = (page, name) => page.getByRole("link", { name, exact: true }).click();
const numbered = (page, number) => spot(page, `.piece:has(text:text-is("${number}"))`);
const pieces = (page) => page.locator(".board[tabindex] .piece").count();

async function holds(page, start, aim) {
  await settled(page);
  assert.equal(await text(page).inputValue(), start);
  if (aim !== undefined) assert.equal(await goal(page).inputValue(), aim);
}

/** Plays the draft, and checks the fields of the game that it starts. */
async function plays(page, fields) {
  await press(page, "Play this position");
  await text(page).waitFor({ state: "detached" });
  await settled(page);
  assert.deepEqual(Object.fromEntries(Object.keys(fields).map((name) => [name, field(page, name)])), fields);
  assert.doesNotMatch(page.url(), /edit/);
}

/** A click as slow as a hand's, so that the page can redraw between the press and the release. */
async function slowClick(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 150 });
}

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
    await holds(page, "oo.o");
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
    await drag(page, await numbered(page, 1), await numbered(page, 2));
    await press(page, "Play this position");
    await sees(page, "It cannot be won");
    assert.equal(field(page, "goal"), "2 1 3/4 5 6/7 8 0");
    assert.equal(await page.locator(".cycle").count(), 2);
  },
);

scenario("discs go anywhere in the start and the goal", "hanoi?position=3&view=edit", async (page) => {
  const disc = (number) => numbered(page, number);
  await drag(page, await disc(2), await spot(page, ".rod", 1));
  await page.mouse.click(...(await disc(1)));
  await holds(page, "BBA");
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
    await holds(page, "5 5");
    await assertAccessible(page);
    await press(page, "Shuffle");
    await press(page, "Play this position");
    await sees(page, "Player 1 can win");
  },
);

scenario("the editor adds and removes pegs", "hanoi?position=ADE&to=B&pegs=5&view=edit", async (page) => {
  await pick(page, "Pegs", "4");
  await holds(page, "ADD");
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

scenario("a half-typed draft outlasts views, moves, Back and reload", "hanoi?position=3", async (page) => {
  await open(page, "Edit");
  await pick(page, "Pegs", "4");
  await goal(page).fill("BAB");
  await text(page).fill("AB?");
  await open(page, "Play");
  await page.locator("a.has-draft").waitFor();
  await drag(page, await spot(page, ".rod", 0), await spot(page, ".rod", 1));
  await movesAre(page, "A-B");
  await page.reload();
  await open(page, "Edit");
  await holds(page, "AB?", "BAB");
  await text(page).fill("ABD");
  await settled(page);
  for (const _ of ["the tab", "the move", "the other tab"]) await page.goBack();
  await holds(page, "ABD", "BAB");
  await text(page).fill("DBD");
  await page.reload();
  await text(page).waitFor();
  await plays(page, { position: "DBD", to: "BAB", pegs: "4", moves: null });
  assert.equal(await page.locator("a.has-draft").count(), 0);
});

scenario(
  "a draft is discarded, and Undo or Back brings it again",
  "nim?position=3+4&view=edit",
  async (page) => {
    await text(page).fill("9 9");
    await press(page, "Discard");
    await holds(page, "3 4");
    await page.goBack();
    await holds(page, "9 9");
    await press(page, "Discard");
    await press(page, "Undo");
    await holds(page, "9 9");
    await press(page, "Undo");
    await holds(page, "3 4");
  },
);

scenario(
  "typing keeps its caret while the library answers",
  "tiles?position=1+2/3+0&view=edit",
  async (page) => {
    await text(page).click();
    await keys(page, "Control+Home");
    for (const key of "5 4 ") {
      await page.keyboard.type(key);
      await settled(page);
    }
    await holds(page, "5 4 1 2\n3 0");
  },
);

for (const [hash, start, own, expected] of [
  ["tiles?position=1+2+3/4+5+6/7+0+8", "1 2 3\n4 5 6\n7 0 8", "1 2 3/4 0 6/7 5 8", "goal"],
  ["hanoi?position=AAA", "AAA", "BAA", "to"],
]) {
  scenario(`the start and the goal have a box each: ${hash}`, `${hash}&view=edit`, async (page) => {
    await choose(page, "Goal");
    await goal(page).fill(own);
    await holds(page, start, own);
    await text(page).fill(`${start} `);
    assert.ok(await page.getByRole("radio", { name: "Start" }).isChecked());
    await plays(page, { position: start.replaceAll("\n", "/"), [expected]: own });
    await sees(page, "1 move to go");
  });
}

scenario(
  "the triangle stays one while its text is edited",
  "peg?position=triangle5&view=edit",
  async (page) => {
    const triangle = await text(page).inputValue();
    await text(page).fill(triangle.replace(".", "o").replace(/o$/, "."));
    await sees(page, "14 pegs on the triangle5 board");
    await text(page).fill(`${triangle}\nooo`);
    await sees(page, "18 holes of the triangular lattice");
    await text(page).fill(".####\noo###\nooo##\noooo#\noooo.");
    await sees(page, "13 pegs on the triangle5 board");
    await text(page).fill("english");
    await sees(page, "on the English board");
    await text(page).fill("triangle4");
    await plays(page, { position: "o/.o/ooo/oooo", lattice: "triangular" });
  },
);

for (const [hash, name, kept, other, start] of [
  ["peg?position=oo.o&finish=b1", "finish", "b1", "o\no\n.", "o.oo"],
  ["tiles?position=1+2+3/4+5+0&goal=4+1+2/0+5+3", "goal", "4 1 2/0 5 3", "1 2/0 3", "1 2 3/4 0 5"],
  ["hanoi?position=AAA&to=BAB", "to", "BAB", "AB", "CCA"],
]) {
  scenario(`half-typed text leaves the goal alone: ${hash}`, `${hash}&view=edit`, async (page) => {
    await text(page).fill(other);
    await sees(page, "The goal does not fit this start");
    assert.ok(await page.getByRole("button", { name: "Play this position" }).isDisabled());
    await assertAccessible(page);
    await press(page, "Use the usual goal");
    await holds(page, other, "");
    await page.locator(".reading.good").waitFor();
    await press(page, "Undo");
    await text(page).clear();
    for (const key of start) {
      await text(page).pressSequentially(key);
      await settled(page);
    }
    await plays(page, { position: start, [name]: kept });
  });
}

scenario("a tap keeps a goal that does not fit yet", "hanoi?position=AAA&view=edit", async (page) => {
  await goal(page).fill("BABA");
  await choose(page, "Start");
  await settled(page);
  await page.mouse.click(...(await numbered(page, 1)));
  await page.getByLabel("Discs").fill("4");
  await keys(page, "Enter");
  await plays(page, { position: "BAAA", to: "BABA" });
});

for (const [hash, pasted, fields] of [
  ["tiles?position=1+2/3+0&goal=spiral", "1 2 3\n4 0 5\nGoal:\n1 2 3\n4 5 0", { goal: "blank-last" }],
  ["tiles?position=1+2/3+0&goal=3+1/0+2", "1 2 3\n4 0 5\nGoal:\n0 1 2\n3 4 5", { goal: "blank-first" }],
  ["hanoi?position=3", "A: 3\nB: 2\nC: 1\nD:", { position: "CBA", pegs: "4" }],
  [
    "hanoi?position=3&to=B",
    '{"position": "AB", "to": "C", "variant": "cyclic"}',
    { to: "C", variant: "cyclic" },
  ],
  ["peg?position=english", "oo.o\nfinish: b1", { position: "oo.o", finish: "b1" }],
  ["nim?position=3", '{"position": "4 5", "rule": "kayles"}', { position: "4 5", rule: "kayles" }],
]) {
  scenario(
    `a text brings its goal and rules: ${JSON.stringify(pasted)}`,
    `${hash}&view=edit`,
    async (page) => {
      await text(page).fill(pasted);
      await plays(page, fields);
    },
  );
}

scenario(
  "a text's own goal is shown, with the warning, and can be changed",
  "hanoi?position=3&view=edit",
  async (page) => {
    await text(page).fill("BBA\nAAB");
    await sees(page, "The second position is taken for the goal");
    await holds(page, "BBA\nAAB", "AAB");
    await text(page).fill("BBA");
    await holds(page, "BBA", "C");
    await text(page).fill("BBA\nAAB");
    await settled(page);
    await goal(page).fill("B");
    await plays(page, { position: "BBA", to: "B" });
  },
);

scenario("a doubt about a text is settled beside it", "peg?position=oo.&view=edit", async (page) => {
  await text(page).fill("xooo\noooo");
  await sees(page, "may be the only empty hole");
  await page.getByText("If the text leaves doubt").click();
  await page.getByLabel("Symbols").fill("ox.");
  await slowClick(page, page.getByRole("button", { name: "Play this position" }));
  await sees(page, "7 pegs");
  await settled(page);
  assert.equal(field(page, "position"), ".ooo/oooo");
});

scenario("a number out of range is not passed over", "hanoi?position=5&view=edit", async (page) => {
  await page.getByLabel("Discs", { exact: true }).fill("65");
  await press(page, "Play this position");
  await sees(page, /^Discs: .*64/);
  assert.equal(field(page, "view"), "edit");
  await page.getByLabel("Discs", { exact: true }).fill("4");
  await press(page, "Play this position");
  await sees(page, "15 moves to go");
});

scenario("no action is swallowed after typing a number", "hanoi?position=3&view=edit", async (page) => {
  const discs = page.getByLabel("Discs");
  await discs.fill("4");
  await slowClick(page, page.getByRole("radio", { name: "Goal" }));
  await sees(page, "any disc of the goal");
  await choose(page, "Start");
  await discs.fill("5");
  await slowClick(page, page.locator(".board[tabindex] .piece").first());
  await holds(page, "BAAAA");
  await discs.fill("2");
  await slowClick(page, page.getByRole("combobox", { name: "Pegs" }));
  await settled(page);
  assert.equal(await page.locator("select:open").count(), 1);
  await keys(page, "Escape");
  await discs.fill("6");
  await slowClick(page, page.getByRole("link", { name: "Graph" }));
  await discs.waitFor({ state: "detached" });
  await open(page, "Edit");
  await holds(page, "BAAAAA");
  await discs.fill("3");
  await slowClick(page, page.getByRole("button", { name: "Play this position" }));
  await discs.waitFor({ state: "detached" });
  await settled(page);
  assert.equal(field(page, "position"), "BAA");
});

scenario("nor after typing a rule in the Play view", "nim?position=9&rule=max:3", async (page) => {
  await page.getByLabel("Most to take").fill("4");
  await slowClick(page, page.getByRole("combobox", { name: "Computer" }));
  await settled(page);
  assert.equal(field(page, "rule"), "max:4");
  assert.equal(await page.locator("select:open").count(), 1);
});

scenario("very large positions are edited as text", "hanoi?position=65&view=edit", async (page) => {
  await sees(page, "too large to tap");
  await holds(page, "A".repeat(65), "C");
  await text(page).fill("A".repeat(300_000));
  await sees(page, "too long to keep");
  await holds(page, "A".repeat(300_000));
  await text(page).fill("AB");
  await settled(page);
  assert.equal(await pieces(page), 2);
  const tall = "AB".repeat(10_000);
  await text(page).fill(tall);
  await page.reload();
  await sees(page, "20,000 discs");
  await plays(page, { position: tall });
});

scenario(
  "a real board is copied on a phone, where a swipe only scrolls",
  "peg?position=english&view=edit",
  async (page) => {
    await page.getByRole("button", { name: "Empty" }).tap();
    await page.reload();
    await sees(page, "The board has no pegs");
    for (const hole of [4, 9]) await page.touchscreen.tap(...(await spot(page, ".hole", hole)));
    await sees(page, "2 pegs on the English board");
    const [x, y] = await spot(page, ".hole", 9);
    await stroke(page, [
      [x, y],
      [x, y - 90],
    ]);
    await page.waitForFunction(() => scrollY > 0);
    await plays(page, { position: "##.../##.o./...o.../......./......./##.../##...", finish: "d4" });
  },
  PHONE,
);

for (const hash of ["peg?position=english", "tiles?size=4x4", "hanoi?position=8", "nim?position=3+5+7+9"]) {
  scenario(
    `the editor fits a phone, and its width with large text: ${hash}`,
    `${hash}&view=edit`,
    async (page) => {
      await page.locator(".reading.good").waitFor();
      const { y, height } = await page.getByRole("button", { name: "Play this position" }).boundingBox();
      assert.ok(y + height <= PHONE.viewport.height, `the button ends at ${y + height}`);
      await page.getByText("If the text leaves doubt").tap();
      const width = await page.evaluate(() => {
        document.documentElement.style.fontSize = "200%";
        return document.documentElement.scrollWidth;
      });
      assert.equal(width, PHONE.viewport.width);
    },
    PHONE,
  );
}

scenario(
  "the draft is tapped and kept while the server is away",
  "hanoi?position=3&view=edit",
  async (page, site) => {
    await settled(page);
    await site.away();
    for (const number of [1, 2, 1]) await page.mouse.click(...(await numbered(page, number)));
    await holds(page, "CBA");
    await open(page, "Play");
    await open(page, "Edit");
    await holds(page, "CBA");
    await site.back();
    if (site.transport === "http") await press(page, "Try again");
    await plays(page, { position: "CBA" });
  },
);
