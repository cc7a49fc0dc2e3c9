import { cachedBy } from "../../math/cached.ts";
import { EASINGS } from "../../math/easing.ts";
import { clamp, sumOf } from "../../math/scalar.ts";
import { type Vec, vec } from "../../math/vec.ts";
import { showTuning } from "./tuning.ts";
import type { Wave } from "./waves.ts";

export const durationOf = ({ moves }: Wave): number => sumOf(moves, ({ seconds }) => seconds);

/** How far a bug has come from where it entered, after `elapsed` seconds. */
export function offsetAfter({ moves }: Pick<Wave, "moves">, elapsed: number): Vec {
  let [x, y, left] = [0, 0, elapsed];
  for (const { by, seconds, ease } of moves) {
    const time = clamp(left / seconds, 0, 1);
    x += by[0] * EASINGS[ease[0]](time);
    y += by[1] * EASINGS[ease[1]](time);
    left -= seconds;
  }
  return vec(x, y);
}

/** Each attack, with the seconds after entering at which it comes. */
export const attacksOf = cachedBy(({ moves }: Wave) => {
  let start = 0;
  return moves.flatMap(({ seconds, attacks = [] }) => {
    start += seconds;
    return attacks.map(([share, attack]) => ({ attack, seconds: start - seconds * (1 - share) }));
  });
});

/** Where a bug's path begins, and 1 or -1 for the way that it leans. */
export interface Entrance extends Vec {
  readonly lean: number;
}

/** A path may begin anywhere, so the wings are walls that a bug slides along. At the boards it leaves. */
export function placeOn(wave: Wave, { x, y, lean }: Entrance, elapsed: number): Vec {
  const { stage } = showTuning;
  const offset = offsetAfter(wave, elapsed);
  return vec(
    clamp(x + offset.x * lean, stage.left, stage.right),
    clamp(y + offset.y, Math.min(y, stage.top), stage.bottom),
  );
}
