// The address is the state: what survives a change of view, Back, a reload and a failure.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
const overHttp = process.env.KNOBEL_TRANSPORT !== "worker";
const tab = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
const pieces = (page) => page.locator(".board[tabindex] .piece").count();

async function type(page, move) {
  await page.getByLabel("Type a move").fill(move);
  await keys(page, "Enter");
  await settled(page);
}

scenario("stored links open", "", async (page, site) => {
  for (const { link, shows } of JSON.parse(readFileSync(new URL("links.json", import.meta.url)))) {
    await page.goto("about:blank");
    await page.goto(`${site.address}#/${link}`);
    await sees(page, shows);
  }
});

scenario(
  "the place in a solution survives a view, Back and a reload",
  "peg?position=triangle5",
  async (page) => {
    await page.getByLabel("Kind of solution").selectOption("shortest");
    await press(page, "Solve");
    await press(page, "Pause");
    await page.getByRole("slider").fill("7");
    await settled(page);
    const next = await page.locator(".next").textContent();
    for (const leave of [
      () => tab(page, "Graph").then(() => tab(page, "Play")),
      () =>
        tab(page, "Edit")
          .then(() => settled(page))
          .then(() => page.goBack()),
      () => page.reload(),
    ]) {
      await leave();
      await sees(page, "7 / 13");
      await settled(page);
      assert.deepEqual([await page.locator(".next").textContent(), await pieces(page)], [next, 7]);
    }
    await press(page, "Close the solution");
    assert.equal(await page.getByLabel("Kind of solution").inputValue(), "shortest");
  },
);

scenario(
  "a link's own solution is shown, and not called shortest",
  "hanoi?position=1&solution.step=0&solution.moves=A-B+B-C",
  async (page) => {
    await settled(page);
    await sees(page, "2 moves, from the link");
    await sees(page, "Next: A-B");
  },
);

scenario(
  "each game waits where it was left, on the home page too",
  "hanoi?position=3",
  async (page, site) => {
    await type(page, "A-C");
    await page.getByRole("link", { name: "Sliding tiles" }).click();
    await sees(page, "14 moves to go");
    await page.getByRole("link", { name: "Tower of Hanoi" }).click();
    await sees(page, "6 moves to go");
    await page.goto(site.address);
    await page.getByRole("link", { name: "Continue your game" }).click();
    await sees(page, "6 moves to go");
  },
);

scenario("a bad link does not cost the game", "hanoi?position=3&moves=A-C", async (page) => {
  await sees(page, "6 moves to go");
  await page.evaluate(() => location.assign("#/hanoi?position=3&moves=B-C"));
  await sees(page, "This link cannot be opened.");
  await press(page, "Back to my game");
  await movesAre(page, "A-C");
  await type(page, "A-B");
  await sees(page, "5 moves to go");
});

scenario(
  "a link that is cut short opens as far as it goes",
  "peg?position=cross&moves=d3-b3+d5-",
  async (page) => {
    await sees(page, "is not a jump: name where it starts and ends");
    await page.getByRole("link", { name: "Open it before that move" }).click();
    await sees(page, "4 jumps to go");
    await page.evaluate(() => location.assign("#/peg?position=english&moves=d2-d4+f3-d3+e1"));
    await page.getByRole("link", { name: "Open it before that move" }).click();
    await sees(page, "29 jumps to go");
  },
);

scenario(
  "another tab does not take the place of this one's game",
  "hanoi?position=3&moves=A-C",
  async (page) => {
    await page.getByRole("link", { name: "Nim", exact: true }).click();
    await sees(page, "can win");
    const opening = page.waitForEvent("popup");
    await page.evaluate(() => void open("#/hanoi?position=6"));
    await sees(await opening, "63 moves to go");
    await page.getByRole("link", { name: "Tower of Hanoi" }).click();
    await sees(page, "6 moves to go");
  },
);

scenario(
  "the computer replies after Undo and the same move, and from the start",
  "nim?position=5+6+7&computer=perfect&first=2",
  async (page) => {
    await sees(page, "Your move.");
    await settled(page);
    const move = (await page.getByLabel("Type a move").getAttribute("placeholder")).split(" ").at(-1);
    await type(page, move);
    const moves = field(page, "moves");
    assert.equal(moves.split(" ").length, 3);
    await press(page, "Undo");
    await settled(page);
    await type(page, move);
    assert.deepEqual([field(page, "moves"), field(page, "at")], [moves, null]);
    await press(page, "Back to the start");
    await settled(page);
    await sees(page, "Your move.");
    assert.deepEqual([field(page, "moves"), field(page, "at")], [moves, "1"]);
  },
);

scenario(
  "a new game keeps the computer's level",
  "nim?position=40&rule=marbles&computer=perfect",
  async (page) => {
    await page.getByLabel("New game").selectOption("Marbles");
    await settled(page);
    assert.equal(field(page, "computer"), "perfect");
  },
);

scenario(
  "with the server away the game stays, and goes on when it is back",
  "nim?position=5+6+7&computer=perfect",
  async (page, site) => {
    await settled(page);
    await site.away();
    for (const view of ["Graph", "Edit", "Search", "Play"]) await tab(page, view);
    await type(page, "1:1");
    if (overHttp) {
      await page
        .getByRole("alert")
        .getByText(/does not answer/)
        .waitFor();
      assert.deepEqual([field(page, "moves"), await pieces(page)], [null, 18]);
      await assertAccessible(page);
      await site.back();
      await press(page, "Try again");
      // This time it is the computer's reply that fails.
      await settled(page);
      await press(page, "Undo");
      await settled(page);
      await page.route("**/api/run*", (route) =>
        route.request().postDataJSON().verb === "hint" ? route.abort() : route.continue(),
      );
      await type(page, "1:2");
      await sees(page, "The computer to move.");
      await page.unrouteAll();
      await press(page, "Try again");
      await settled(page);
    }
    await sees(page, "Your move.");
    assert.equal(field(page, "moves").split(" ").length, 2);
  },
);

scenario(
  "a browser that refuses the history does not stop the game, or lose it",
  "hanoi?position=3",
  async (page, site) => {
    const refuse = () =>
      page.evaluate(() => {
        history.pushState = history.replaceState = () => {
          throw new DOMException("too many", "SecurityError");
        };
      });
    const play = async (move, left) => {
      await page.getByRole("button", { name: new RegExp(`^${move} wins`) }).click();
      await sees(page, `${left} moves to go`);
    };
    await settled(page);
    await refuse();
    await play("A-C", 6);
    await play("A-B", 5);
    assert.equal(field(page, "moves"), null);
    await page.evaluate(() => delete history.pushState && delete history.replaceState);
    await movesAre(page, "A-C A-B");
    await refuse();
    await play("C-B", 4);
    await page.reload();
    await sees(page, "4 moves to go");

    // This write succeeds, but only once the browser has set out to reload the address before it.
    await refuse();
    await play("A-C", 3);
    await page.evaluate(() =>
      addEventListener("beforeunload", () => delete history.pushState && delete history.replaceState),
    );
    await page.route(site.address, (route) => setTimeout(() => route.continue(), 600));
    await page.reload();
    await sees(page, "3 moves to go");
  },
);

scenario("a tower too tall to draw is played from the analysis", "hanoi?position=65", async (page) => {
  await sees(page, "too many pieces to draw");
  await page.getByRole("button", { name: /^A-C wins/ }).click();
  await sees(page, "36,893,488,147,419,103,230 moves to go");
});

scenario(
  "a hint is of the kind of solution that is chosen",
  "tiles?size=9x9&solution.kind=fast",
  async (page) => {
    await press(page, "Hint");
    await sees(page, /Hint: play/);
    assert.deepEqual(
      (await requests(page)).filter(({ verb }) => verb === "hint").map(({ fast }) => fast),
      [true],
    );
  },
);

scenario(
  "a finished puzzle is compared with the shortest",
  "hanoi?position=1&moves=A-B+B-C",
  async (page) => {
    await sees(page, "The shortest way takes 1 move, 1 fewer.");
    await page.evaluate(() => location.assign("#/peg?position=oo.o.&moves=a1-c1+c1-e1"));
    await sees(page, /That is 1 move.*There is no shorter way/);
  },
);

for (const start of ["peg?position=french&vacate=d4", "tiles?position=2+1+3/4+5+6/7+8+0"])
  scenario(`an impossible start offers ones that work: ${start}`, start, async (page) => {
    const offers = page.getByRole("group", { name: "Puzzles that can be solved" }).getByRole("button");
    await offers.first().waitFor();
    assert.doesNotMatch(await page.locator("main").textContent(), /--|knobel /);
    await offers.first().click();
    await sees(page, /It can be won|This is the goal/);
  });

scenario(
  "a typed move that is refused stays in its field, with the reason",
  "hanoi?position=3",
  async (page) => {
    await type(page, "B-C");
    await sees(page, "Not allowed");
    await page.reload();
    assert.equal(await page.getByLabel("Type a move").inputValue(), "B-C");
  },
);
