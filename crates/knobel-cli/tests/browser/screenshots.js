// Photographs every view, at phone and desktop widths, light and dark.
// Usage: npm run screenshots -- FOLDER [PATTERN]

import { keys, press, sees, settled, start } from "./harness.js";

const analysed = (page) => page.locator(".verdict").waitFor();
const stepped = async (page) => {
  await settled(page);
  await page.getByRole("slider").fill("12");
};
const solving = async (page) => {
  await analysed(page);
  await press(page, "Solve");
  await sees(page, /^3 \//);
  await press(page, "Pause");
};
const graphed = (page) => page.locator(".node").first().waitFor();

const VIEWS = {
  home: ["", () => {}],
  peg: [
    "peg?position=english&moves=d2-d4+f3-d3+e1-e3+e4-e2+c1-e1+e1-e3+e6-e4+g5-e5+d5-f5+g3-g5+g5-e5",
    analysed,
  ],
  mistake: ["peg?position=triangle5&vacate=a1&moves=a3-a1+c3-a3+a4-a2+c5-c3+a5-c5", analysed],
  proof: ["peg?position=french&vacate=d4", analysed],
  pagoda: ["peg?position=english&occupied=c1,d1,e1,d2,a3,a5,c7,d7,e7,d4", analysed],
  tiles: ["tiles?position=10+2+11+4/5+12+3+7/1+6+8+15/9+13+0+14&moves=8", analysed],
  parity: ["tiles?position=1+2+3+4/5+8+6+7/9+10+11+12/13+15+14+0", analysed],
  hanoi: ["hanoi?position=6&moves=A-B+A-C+B-C+A-B+C-A", analysed],
  "hanoi-pegs": ["hanoi?position=DBFBHBDACGD&pegs=8", analysed],
  "hanoi-cyclic": ["hanoi?position=DBBAC&pegs=4&variant=cyclic", analysed],
  "graph-hanoi-pegs": ["hanoi?position=3&pegs=4&view=graph", graphed],
  "graph-hanoi-cyclic": ["hanoi?position=3&variant=cyclic&view=graph", graphed],
  solution: ["hanoi?position=20", solving],
  nim: ["nim?position=3+5+7+9&computer=medium", analysed],
  marbles: ["nim?position=57&rule=marbles&computer=medium", analysed],
  kayles: ["nim?position=13&rule=kayles&moves=1:2=4%2B7", analysed],
  moore: ["nim?position=3+5+7+9&rule=moore:2", analysed],
  fibonacci: ["nim?position=20+9&rule=fibonacci&moves=1:3", analysed],
  "edit-fibonacci": ["nim?position=8@3+5&rule=fibonacci&view=edit", settled],
  "edit-peg": ["peg?position=cross&view=edit", (page) => page.getByRole("radio", { name: "Holes" }).check()],
  "edit-tiles": ["tiles?position=8+1+3/4+0+2/7+6+5&view=edit", settled],
  "edit-hanoi": ["hanoi?position=BBCAA&view=edit", settled],
  "edit-nim": ["nim?position=3+5+7&view=edit", settled],
  "graph-nim": ["nim?position=2+3&view=graph", graphed],
  "graph-hanoi": ["hanoi?position=3&view=graph", graphed],
  "graph-peg": ["peg?position=cross&view=graph", graphed],
  "graph-tiles": ["tiles?position=1+2+3/4+0+5/7+8+6&view=graph", graphed],
  search: ["tiles?position=8+1+3/4+0+2/7+6+5&view=search", stepped],
  "search-nim": ["nim?position=2+2&view=search", stepped],
  sheet: ["peg?position=cross&view=sheet", settled],
  keys: ["hanoi?position=3", (page) => keys(page, "?")],
};
const SCREENS = { desktop: { width: 1366, height: 820 }, phone: { width: 390, height: 844 } };

const [folder, pattern = ""] = process.argv.slice(2);
const site = await start();
for (const [view, [hash, prepare]] of Object.entries(VIEWS)) {
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    for (const colorScheme of ["light", "dark"]) {
      const name = `${view}-${screen}-${colorScheme}`;
      if (!new RegExp(pattern).test(name)) continue;
      const page = await site.open(hash, { viewport, colorScheme, reducedMotion: "reduce" });
      await prepare(page);
      await page.screenshot({ path: `${folder}/${name}.png`, fullPage: screen === "phone" });
      if (page.errors.length) console.error(name, page.errors);
      await page.close();
    }
  }
}
await site.stop();
