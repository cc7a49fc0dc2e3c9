import { lowest } from "../../shared/math/scalar.ts";
import { distanceToSegment } from "../../shared/math/segment.ts";
import { distance, towards } from "../../shared/math/vec.ts";

function spansOf({ knots, strands }) {
  const byId = new Map(knots.map((knot) => [knot.id, knot]));
  return strands.map(({ a, b }) => [byId.get(a), byId.get(b)]);
}

/** The stick that walks `from` towards `goal` by the shortest way, given only what `inspect()` shows. */
export function wayTo(state, from, goal) {
  const spans = spansOf(state);
  const under = (point) => lowest(spans, ([a, b]) => distanceToSegment(a, b, point));
  if (distanceToSegment(...under(goal), from) < 1) return towards(from, goal);
  const left = new Map(under(goal).map((knot) => [knot, distance(knot, goal)]));
  const leftFrom = (knot) => left.get(knot) ?? Infinity;
  for (const _round of state.knots) {
    for (const [a, b] of spans) {
      left.set(a, Math.min(leftFrom(a), leftFrom(b) + distance(a, b)));
      left.set(b, Math.min(leftFrom(b), leftFrom(a) + distance(a, b)));
    }
  }
  const ends = spans
    .filter(([a, b]) => distanceToSegment(a, b, from) < 1)
    .flat()
    .filter((knot) => distance(knot, from) > 1);
  return towards(
    from,
    lowest(ends, (knot) => distance(knot, from) + leftFrom(knot)),
  );
}

export const isOnWeb = (state, point) => spansOf(state).some(([a, b]) => distanceToSegment(a, b, point) < 1);
