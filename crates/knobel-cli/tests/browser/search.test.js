// The Search view.

import assert from "node:assert/strict";
import { assertAccessible, field, keys, press, scenarios, sees, settled } from "./harness.js";

const scenario = scenarios();
const PROJECTOR = { reducedMotion: "reduce", viewport: { width: 1280, height: 720 } };
const SEARCHES = ["bfs", "dfs", "bidirectional", "greedy", "astar", "weighted", "idastar"];

const panels = (page) => ["First search", "Second search"].map((name) => page.getByRole("region", { name }));
const figures = (panel) => panel.locator(".figures dd").allTextContents();

async function loaded(page) {
  await settled(page);
  await page.locator(".search:last-child .result").waitFor();
}

scenario(
  "two searches are stepped forwards and backwards",
  "tiles?position=0+1+3/4+2+5/7+8+6&view=search",
  async (page) => {
    const [first, second] = panels(page);
    for (const search of [first, second]) await search.getByText("4 moves, the fewest").waitFor();
    assert.deepEqual(await figures(first), ["0", "4", "4"]);
    await keys(page, "ArrowRight ArrowRight");
    await first.getByText("Expansion 2").waitFor();
    await first.getByText("It adds 2 nodes.").waitFor();
    assert.deepEqual(await figures(first), ["1", "3", "4"]);
    assert.equal(await first.locator(".frontier li").count(), 3);
    await assertAccessible(page);
    await press(page, "Step back");
    await first.getByText("Frontier: 2 waiting").waitFor();
    await press(page, "To the end");
    await first.getByText("Found after 4 expansions").waitFor();
    assert.ok((await second.locator("circle.expanded").count()) > 10);
  },
);

for (const start of ["tiles?position=4+1+3/7+2+6/0+5+8", "hanoi?position=3", "peg?position=cross"]) {
  scenario(
    `the first of the frontier is expanded next in ${start}`,
    `${start}&view=search&search.second=astar`,
    async (page) => {
      const [first] = panels(page);
      for (const search of SEARCHES) {
        await first.getByLabel("Search", { exact: true }).selectOption(search);
        await loaded(page);
        await press(page, "To the start");
        const steps = await first.evaluate(async (panel) => {
          const seen = [];
          const position = (selector) => panel.querySelector(selector).dataset.position;
          const title = () => panel.querySelector(".latest strong").textContent;
          while (!/Found|last/.test(title())) {
            const next = position(".frontier li");
            const isLast = /One is the goal|sides meet/.test(panel.textContent);
            document.querySelector('[aria-label="Step forward"]').click();
            seen.push(isLast ? [title().slice(0, 5), "Found"] : [next, position(".latest")]);
          }
          return seen;
        });
        assert.ok(steps.length >= 3, search);
        assert.deepEqual(
          steps.filter(([next, expanded]) => next !== expanded),
          [],
          search,
        );
      }
    },
  );
}

scenario(
  "the weight is seen and chosen, and a reload keeps the choices and the step",
  "tiles?position=8+1+3/4+0+2/7+6+5&view=search",
  async (page) => {
    const [, second] = panels(page);
    await second.getByLabel("Search", { exact: true }).selectOption("weighted");
    await second.getByText("= g + 2 × h").waitFor();
    await second.getByLabel("Weight").fill("1.5");
    await keys(page, "Enter");
    await second.getByText("= g + 1.5 × h").waitFor();
    await loaded(page);
    await press(page, "Step forward");
    await loaded(page);
    await page.reload();
    await second.getByText("Expansion 1").waitFor();
    assert.deepEqual(await figures(second), ["0", "10", "15"]);
    assert.equal(field(page, "search.second.weight"), "1.5");
  },
);

scenario("an impossible position says so, and why", "tiles?position=2+1/3+0&view=search", async (page) => {
  await sees(page, "It cannot be won.");
  assert.match(await page.locator(".notice").textContent(), /parity|odd|even/i);
  await loaded(page);
  await press(page, "To the end");
  await sees(page, "Nothing is left after 12 expansions");
  await assertAccessible(page);
});

scenario(
  "peg solitaire counts jumps, on a phone too",
  "peg?position=oo.o.&finish=e1&view=search",
  async (page) => {
    await sees(page, "2 jumps in 1 move");
    await sees(page, "jumps made");
    await loaded(page);
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { reducedMotion: "reduce", colorScheme: "dark", viewport: { width: 360, height: 640 } },
);

scenario(
  "minimax stands beside alpha-beta, which shows what it skips",
  "nim?position=2+3+4&view=search",
  async (page) => {
    const [first, second] = panels(page);
    await sees(page, "This tree is large");
    await press(page, "2 2");
    await first.getByText("33 visited in all").waitFor();
    await loaded(page);
    const count = (panel, kind) => panel.locator(`.spot${kind}`).count();
    await keys(page, "ArrowRight ArrowRight");
    await first.getByText("Min tries 2:2, which leaves “0 0”. The game is over: +1.").waitFor();
    assert.deepEqual([await count(first, ".seen"), await count(first, ":is(.plus, .minus)")], [3, 1]);
    while (!(await count(second, ".skipped"))) await press(page, "Step forward");
    await second.getByText(/Cutoff, skipping \d:\d/).waitFor();

    await press(page, "To the end");
    for (const panel of [first, second]) await panel.getByText("The search is done.").waitFor();
    assert.deepEqual(await figures(first), ["33", "14", "0", "0"]);
    const [visited, , cutoffs] = (await figures(second)).map(Number);
    assert.deepEqual(
      [await count(second, ".seen"), await count(second, ".skipped"), await count(second, ".cut")],
      [visited, 33 - visited, cutoffs],
    );
    await second.getByText(`Player 2 can win · ${visited} visited in all`).waitFor();
    await assertAccessible(page);
    const projected = await page.evaluate(() => ({
      scrolls: [document.documentElement, ...document.querySelectorAll(".frame")].some(
        (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
      ),
      sizes: [...document.querySelectorAll(".spot text")].map(
        (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d,
      ),
    }));
    assert.ok(!projected.scrolls && Math.min(...projected.sizes) >= 11, JSON.stringify(projected));

    await second.getByLabel("Search", { exact: true }).selectOption("memo");
    await second.locator(".spot.hit").first().waitFor();
    // The 9 positions have 18 moves, and 8 of those are the first to reach theirs.
    assert.deepEqual(await figures(second), ["19", "1", "0", "10"]);
    assert.equal(await count(second, ".hit"), 10);
  },
  PROJECTOR,
);
