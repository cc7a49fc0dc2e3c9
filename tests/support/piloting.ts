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

/** Plays a phone by touch. All go by where the spider comes to rest, so a slow machine only takes longer. */
export function thumbsOn(host, phone) {
  async function settled() {
    await phone.lift("joystick");
    const { tick } = await host.inspect();
    return host.until((state) => state.tick > tick + 30 || state.tick < tick);
  }
  return {
    settled,
    async walkTo(goal, within) {
      for (let state = await settled(); distance(phone.me(state), goal) > within; ) {
        await phone.steer(wayTo(state, phone.me(state), goal));
        await host.page.waitForTimeout(40);
        state = await host.inspect();
        if (state.screen === "results") throw new Error("The match ended before the spider got there");
        if (distance(phone.me(state), goal) < 130) state = await settled();
      }
    },
    /** A machine that stalls in mid-aim cancels the jump, as it should, so check the state that this returns. */
    async jump(target) {
      await phone.touch("button");
      const aiming = await host.until((state) => phone.me(state).state === "aiming");
      await phone.steer(towards(phone.me(aiming), target));
      await phone.lift("button", "joystick");
      return settled();
    },
  };
}
