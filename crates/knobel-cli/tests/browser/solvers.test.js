// Peg solitaire's shortest solutions, shares and proofs.

import assert from "node:assert/strict";
import { assertAccessible, press, scenarios, sees } from "./harness.js";

const scenario = scenarios();

scenario("the triangle's shares and its shortest solution", "peg?position=triangle5", async (page) => {
  await page.getByRole("switch", { name: "Share of the solutions" }).check();
  await page.getByRole("button", { name: /^a3-a1 wins.*14,880 solutions/ }).waitFor();
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["50%", "50%"]);
  await assertAccessible(page);
  await page.getByLabel("Kind of solution").selectOption("shortest");
  await press(page, "Solve");
  await sees(page, "10 moves, the fewest possible");
});

scenario(
  "a board that cannot be won is played to the fewest pegs",
  "peg?position=triangle4&vacate=a1",
  async (page) => {
    await page.getByLabel("Kind of solution").selectOption("fewest");
    await press(page, "Solve");
    await sees(page, "The goal is missed. 3 pegs left");
  },
);

scenario(
  "a pagoda function is drawn on the board",
  "peg?position=english&occupied=c1,d1,e1,d2,a3,a5,c7,d7,e7,d4",
  async (page) => {
    await sees(page, /weigh/i);
    const labels = await page.locator(".proof-label").allTextContents();
    assert.ok(labels.length === 33 && labels.every((label) => /^-?\d*$/.test(label)) && labels.some(Boolean));
    await assertAccessible(page);
  },
);
