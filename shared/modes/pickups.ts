import { lowest } from "../math/scalar.ts";
import { distanceToSegment } from "../math/segment.ts";
import type { Vec } from "../math/vec.ts";
import type { Spider } from "../sim/world.ts";

/** Who takes a pickup, of those that passed within reach in this tick. A dead heat goes to whoever has less. */
export function takerOf(
  spiders: readonly Spider[],
  pickup: Vec,
  reach: number,
  assistReachFactor: number,
): Spider | undefined {
  const inReach = spiders.filter(
    ({ previous, position, assisted }) =>
      distanceToSegment(previous, position, pickup) <= reach * (assisted ? assistReachFactor : 1),
  );
  return lowest(inReach, ({ tally }) => tally.merit);
}
