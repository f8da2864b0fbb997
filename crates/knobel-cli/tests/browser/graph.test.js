// The Graph view.

import assert from "node:assert/strict";
import { assertAccessible, drag, keys, movesAre, press, scenarios, sees } from "./harness.js";

const scenario = scenarios();

scenario("Nim's graph pans, zooms and leads to a node", "nim?position=2+3&view=graph", async (page) => {
  const view = async () =>
    (await page.locator(".frame > svg").getAttribute("viewBox")).split(" ").map(Number);
  await sees(page, "Click one to go there");
  assert.ok((await page.locator(".edge.winning").count()) > 0);
  await assertAccessible(page);
  const fitted = await view();
  await press(page, "Zoom in");
  const zoomed = await view();
  await drag(page, [200, 400], [260, 400]);
  assert.ok(zoomed[2] < fitted[2] && (await view())[0] < zoomed[0]);
  await press(page, "Show everything");
  await page.getByRole("button", { name: "2:1: 2 2: first player wins" }).click();
  await movesAre(page, "2:1");
});

scenario("Hanoi's triangle is reached by keyboard", "hanoi?position=2", async (page) => {
  await keys(page, "g");
  await sees(page, "9 positions within 3 moves");
  await page.getByRole("button", { name: /CC: solved/ }).focus();
  await keys(page, "Enter");
  await movesAre(page, "A-B A-C B-C");
  await keys(page, "p");
  await sees(page, "Solved in 3 moves!");
});

scenario("peg's graph marks the dead ends", "peg?position=cross&view=graph", async (page) => {
  await page.getByRole("button", { name: /^d4-d6: .*dead end/ }).waitFor();
  await assertAccessible(page);
});
