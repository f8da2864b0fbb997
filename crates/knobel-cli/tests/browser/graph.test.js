// The Graph view.

import assert from "node:assert/strict";
import { PHONE, stroke } from "./fingers.js";
import { assertAccessible, drag, field, keys, movesAre, press, scenarios, sees, settled } from "./harness.js";

const scenario = scenarios();
const PROJECTOR = { reducedMotion: "reduce", viewport: { width: 1280, height: 720 } };

async function drawn(page) {
  await settled(page);
  await page.locator(".canvas:not(.stale) > .graph").waitFor();
}

async function visit(page, hash) {
  await page.evaluate((hash) => {
    document.querySelector(".graph").dataset.old = "";
    location.assign(`#/${hash}`);
  }, hash);
  await page.locator(".graph:not([data-old])").waitFor();
  await drawn(page);
}

const node = (page, way) => page.locator(`.node[data-way="${way}"]`);
const root = (page) => page.locator('.node[data-node="0"]');
const scale = (page) => page.locator(".graph").evaluate((picture) => picture.getScreenCTM().a);

async function middle(locator) {
  const { x, y, width, height } = await locator.locator(".card").boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** The smallest text that is shown, in pixels, and how many nodes are whole in the frame and on the screen. */
const measure = (page) =>
  page.locator(".frame").evaluate((frame) => {
    const texts = [...frame.querySelectorAll("text")].filter(
      (text) => text.getBoundingClientRect().width > 0,
    );
    const sizes = texts.map(
      (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d,
    );
    const room = frame.getBoundingClientRect();
    const isSeen = (card) => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      return (
        left >= room.left &&
        right <= room.right &&
        top >= room.top &&
        bottom <= Math.min(room.bottom, innerHeight)
      );
    };
    const cards = [...frame.querySelectorAll(".node > .card")];
    const boards = [...frame.querySelectorAll(".node.lost")]
      .filter((node) => node.querySelector(".face").getBoundingClientRect().width > 0)
      .map((node) => node.querySelector(".card").getBoundingClientRect().width);
    return {
      texts: sizes.length,
      smallest: Math.min(...sizes),
      nodes: cards.length,
      seen: cards.filter(isSeen).length,
      deadEnd: Math.max(0, ...boards),
    };
  });

/** Spreads two real fingers to twice their distance. */
async function pinch(page, [x, y]) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...aside) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: aside.map((dx, id) => ({ id, x: x + dx, y })),
    });
  await send("touchStart", -30, 30);
  for (const half of [40, 50, 60]) await send("touchMove", -half, half);
  await send("touchEnd");
}

const STARTS = [
  "hanoi?position=3",
  "hanoi?position=4",
  "hanoi?position=5&pegs=4",
  "nim?position=3+5+7+9",
  "nim?position=13&rule=kayles",
  "tiles?position=8+1+3/4+0+2/7+6+5",
  "tiles?position=1+2+3+4/5+10+6+8/9+0+7+12/13+14+11+15",
  ...["english", "french", "triangle5", "cross", "pyramid"].map((board) => `peg?position=${board}`),
];

for (const [screen, options] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
  scenario(
    `the first picture can be read whole on a ${screen}, with peg's dead ends`,
    "nim?position=1&view=graph",
    async (page) => {
      await drawn(page);
      for (const start of STARTS) {
        await visit(page, `${start}&view=graph`);
        const found = await measure(page);
        const facts = `${start}: ${JSON.stringify(found)}`;
        assert.ok(found.texts >= found.nodes && found.smallest >= 11, facts);
        assert.ok(found.nodes >= 6 && found.seen === found.nodes, facts);
        if (start.startsWith("peg")) assert.ok(found.deadEnd >= 60, facts);
      }
      await assertAccessible(page);
    },
    options,
  );
}

scenario(
  "Nim's drawn path and its nodes can be played as they stand",
  "nim?position=0+2+3&view=graph",
  async (page) => {
    await drawn(page);
    await assertAccessible(page);
    const path = await page.locator(".graph").getAttribute("data-path");
    const [first] = path.split(" ");
    assert.equal(await node(page, first).getAttribute("data-status"), "loss");
    await page.getByRole("button", { name: "3:1 2:2: 0 0 2: Player 1 can win" }).click();
    await movesAre(page, "3:1 2:2");
    await root(page).getByText("0 0 2", { exact: true }).waitFor();
    await visit(page, `nim?position=0+2+3&moves=${path.replaceAll(" ", "+")}&view=graph`);
    await sees(page, "Player 1 wins.");
  },
);

scenario(
  "the winner has a strategy and a name, and a tick stays the person's",
  "nim?position=2+2&computer=perfect&view=graph",
  async (page) => {
    const winner = () => page.locator(".status > :first-child").textContent();
    for (const moves of ["", "1:1"]) {
      await drawn(page);
      assert.equal(await winner(), "The computer can win.");
      assert.equal(await root(page).locator(".tag").textContent(), "✕");
      assert.ok((await page.locator(".edge.winning.lost").count()) >= 2);
      assert.equal(await page.locator(".edge.won").count(), 0);
      if (moves) break;
      assert.ok((await page.locator(".edge.strategy.lost").count()) >= 3);
      await node(page, "1:1").click();
      await movesAre(page, "1:1");
    }
  },
);

scenario(
  "a click and a resize keep the zoom and the bearings, and a reload the choices",
  "hanoi?position=4&view=graph",
  async (page) => {
    await drawn(page);
    await press(page, "Zoom in");
    await press(page, "Zoom in");
    const zoom = await scale(page);
    const [, before] = await middle(root(page));
    await drag(page, [60, 200], [60, 290]);
    assert.equal((await middle(root(page)))[1], before + 90);
    const way = "A-B A-C B-C A-B";
    const place = await middle(node(page, way));
    await page.mouse.move(...place);
    await sees(page, `11 moves to go after ${way}`);
    await page.mouse.click(...place);
    await movesAre(page, way);
    await drawn(page);
    const moved = (await middle(root(page))).map((at, axis) => Math.abs(at - place[axis]));
    assert.ok(Math.max(...moved) <= 1, `moved by ${moved}`);
    await page.setViewportSize({ width: 1000, height: 640 });
    await drawn(page);
    assert.ok(Math.abs((await scale(page)) - zoom) < 0.001);
    await page.reload();
    await drawn(page);
    assert.ok(Math.abs((await scale(page)) - zoom) < 0.001);

    await page.getByLabel("Depth").selectOption("2");
    await sees(page, "positions within 2 moves");
    await drawn(page);
    await page.reload();
    await sees(page, "positions within 2 moves");
  },
  PROJECTOR,
);

scenario(
  "a double click plays once, and a stale picture not at all",
  "hanoi?position=3&view=graph",
  async (page) => {
    await drawn(page);
    // After Undo the next picture is at hand, so the second click meets it and not the old one.
    await node(page, "A-B").click();
    await movesAre(page, "A-B");
    await drawn(page);
    await keys(page, "z");
    await sees(page, "0 moves played");
    await page.mouse.click(...(await middle(node(page, "A-B"))));
    await sees(page, "1 move played");
    await drawn(page);
    await page.mouse.move(...(await middle(node(page, "A-C"))));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await drawn(page);
    assert.equal(field(page, "moves"), "A-B");

    // Each of these is legal after the other, too.
    await page.locator(".graph").evaluate((picture) => {
      for (const way of ["A-C", "B-A"])
        picture
          .querySelector(`[data-way="${way}"]`)
          .dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
    await sees(page, "2 moves played");
    await drawn(page);
    assert.equal(field(page, "moves"), "A-B A-C");
  },
);

scenario(
  "on a phone a swipe scrolls the page, a pinch zooms, and only a tap plays",
  "peg?position=triangle5&view=graph",
  async (page) => {
    await drawn(page);
    const last = page.locator(".node[data-way]").last();
    const [x, y] = await middle(last);
    await stroke(page, [
      [x, y],
      [x, y - 120],
    ]);
    await page.waitForFunction(() => scrollY > 50);
    await page.evaluate(() => scrollTo(0, 0));
    const before = await scale(page);
    await pinch(page, [180, 300]);
    await drawn(page);
    assert.ok((await scale(page)) > 1.5 * before);
    assert.equal(field(page, "moves"), null);
    await last.tap();
    await page.waitForFunction(() => location.hash.includes("moves="));
  },
  PHONE,
);

scenario("Hanoi's triangle is reached by keyboard", "hanoi?position=2", async (page) => {
  await keys(page, "g");
  await sees(page, "9 positions within 3 moves");
  await page.getByRole("button", { name: /CC: Solved/ }).focus();
  await sees(page, "Solved after A-B A-C B-C");
  await keys(page, "Enter");
  await movesAre(page, "A-B A-C B-C");
  await keys(page, "p");
  await sees(page, /Solved in 3 moves/);
});

scenario("a graph that fails can be asked for again", "hanoi?position=2&view=graph", async (page, site) => {
  await drawn(page);
  await site.away();
  await page.getByLabel("Depth").selectOption("1");
  // The static site needs no server, and draws it at once.
  const [again, graph] = [
    page.getByRole("button", { name: "Try again" }),
    page.getByText("3 positions within"),
  ];
  await again.or(graph).first().waitFor();
  await site.back();
  if (await again.isVisible()) await again.click();
  await graph.waitFor();
});
