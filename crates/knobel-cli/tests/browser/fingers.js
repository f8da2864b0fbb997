// Real touch events, which the browser may take for scrolling as it does on a phone.

export const PHONE = {
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
  viewport: { width: 360, height: 640 },
};

/** Puts a finger down on the first point, moves it through the others and lifts it. */
export async function stroke(page, points, { rest = 0 } = {}) {
  page.devtools ??= await page.context().newCDPSession(page);
  // The events carry their own times, so that a slow machine does not turn a swipe into a hold.
  let timestamp = Date.now() / 1000;
  const send = (type, ...touchPoints) =>
    page.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await send("touchStart", { x: points[0][0], y: points[0][1] });
  timestamp += rest / 1000;
  for (const [index, [x, y]] of points.slice(1).entries()) {
    const [fromX, fromY] = points[index];
    for (const share of [0.34, 0.67, 1]) {
      timestamp += 0.02;
      await send("touchMove", { x: fromX + (x - fromX) * share, y: fromY + (y - fromY) * share });
    }
  }
  // A finger that stops before it lifts does not fling the page.
  timestamp += 0.2;
  await send("touchEnd");
}
