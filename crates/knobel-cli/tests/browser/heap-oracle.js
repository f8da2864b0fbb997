// The heap games by brute force, from their definitions, to hold the page against.
//
// A way is the sticks of one move, as [heap, first, last] from 0, and the heaps that it leaves.
// A heap is [size, limit], where only Fibonacci Nim has a limit.

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

function onEnds(heaps, allows, hasLimits = false) {
  const choices = heaps.reduce(
    (all, [size]) => all.flatMap((some) => upTo(size + 1).map((take) => [...some, take])),
    [[]],
  );
  return choices.flatMap((takes) => {
    const touched = upTo(heaps.length).filter((heap) => takes[heap] > 0);
    if (
      !touched.length ||
      !allows(
        touched.map((heap) => takes[heap]),
        heaps[touched[0]],
      )
    )
      return [];
    const spans = touched.map((heap) => [heap, heaps[heap][0] - takes[heap], heaps[heap][0] - 1]);
    const left = ([size, limit], heap) => [
      size - takes[heap],
      hasLimits && takes[heap] ? 2 * takes[heap] : limit,
    ];
    return [{ spans, after: heaps.map(left) }];
  });
}

function byCode(heaps, code, isUnequal = false) {
  const digits = [...code.replace(".", "")].map(Number);
  return heaps.flatMap(([size], heap) =>
    upTo(size + 1).flatMap((take) =>
      upTo(size - take + 1).flatMap((before) => {
        const parts = [before, size - take - before].filter(Boolean);
        if (!(digits[take] & (1 << parts.length)) || (isUnequal && parts[0] === parts[1])) return [];
        // Where nothing is ever taken from the middle, a heap has only one end.
        if (before + take < size && take && !digits.slice(1).some((digit) => digit & 4)) return [];
        const after = [...heaps.with(heap, [parts[0] ?? 0]), ...parts.slice(1).map((part) => [part])];
        return [{ spans: [[heap, before, take ? before + take - 1 : size - 1]], isCut: take === 0, after }];
      }),
    ),
  );
}

export function waysOf(rule, heaps) {
  const [family, detail] = rule.split(":");
  const onOne = (allows, hasLimits) =>
    onEnds(heaps, (takes, heap) => takes.length === 1 && allows(takes[0], ...heap), hasLimits);
  return {
    nim: () => onOne(() => true),
    marbles: () => onOne((take, size) => take <= Math.max(1, size / 2)),
    max: () => onOne((take) => take <= Number(detail)),
    sub: () => onOne((take) => detail.split(",").includes(String(take))),
    fibonacci: () => onOne((take, size, limit = size - 1) => take <= limit, true),
    kayles: () => byCode(heaps, "0.77"),
    dawson: () => byCode(heaps, "0.07"),
    octal: () => byCode(heaps, detail),
    grundy: () => byCode(heaps, "4.0", true),
    wythoff: () => onEnds(heaps, (takes) => new Set(takes).size === 1),
    moore: () => onEnds(heaps, (takes) => takes.length <= Number(detail)),
  }[family]();
}

/** Returns whether the player to move wins from some heaps. */
export function judge(rule, misere) {
  const known = new Map();
  return function wins(heaps) {
    const key = heaps.map(String).sort().join(" ");
    if (!known.has(key)) {
      const ways = waysOf(rule, heaps);
      known.set(key, ways.length ? ways.some(({ after }) => !wins(after)) : misere);
    }
    return known.get(key);
  };
}
