// The Search view.

import assert from "node:assert/strict";
import { assertAccessible, keys, press, scenarios, sees } from "./harness.js";

const scenario = scenarios();

scenario(
  "two searches are stepped forwards and backwards",
  "tiles?position=0+1+3/4+2+5/7+8+6&view=search",
  async (page) => {
    const [first, second] = ["First search", "Second search"].map((name) =>
      page.getByRole("region", { name }),
    );
    const figures = () => first.locator(".figures dd").allTextContents();
    for (const search of [first, second]) await search.getByText("4 moves, the fewest").waitFor();
    assert.deepEqual(await figures(), ["0", "4", "4"]);
    await keys(page, "ArrowRight ArrowRight");
    await first.getByText("Expansion 2").waitFor();
    assert.deepEqual(await figures(), ["1", "3", "4"]);
    assert.equal(await first.locator(".frontier li").count(), 3);
    await assertAccessible(page);
    await press(page, "Step back");
    await first.getByText("Frontier: 2 waiting").waitFor();
    await press(page, "To the end");
    await first.getByText("Found after 4 expansions").waitFor();
    assert.ok((await second.locator("circle.expanded").count()) > 10);

    for (const search of ["dfs", "bidirectional", "greedy", "weighted", "idastar"]) {
      await second.getByLabel("Search", { exact: true }).selectOption(search);
      await second.locator(".stale").waitFor({ state: "detached" });
      await press(page, "To the end");
      await second.getByText(/Found after|The trace ends/).waitFor();
    }
  },
);

scenario(
  "every puzzle has the Search view, on a phone too",
  "hanoi?position=3&view=search",
  async (page) => {
    await sees(page, "7 moves, the fewest");
    await page.evaluate(() => location.assign("#/peg?position=cross&view=search"));
    await sees(page, /^5 moves/);
    await page.locator(".search-tree").nth(1).waitFor();
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  { reducedMotion: "reduce", colorScheme: "dark", viewport: { width: 390, height: 844 } },
);
