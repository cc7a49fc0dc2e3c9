import { cachedBy } from "../../math/cached.ts";
import { EASINGS } from "../../math/easing.ts";
import { centreOf } from "../../math/rect.ts";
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

/** Where a wave comes on: the middle of its row, and 1 or -1 for the way that it leans. */
export interface Entrance extends Vec {
  readonly lean: number;
}

export const leanOf = (sac: Vec): number => (sac.x <= centreOf(showTuning.stage).x ? 1 : -1);

/** The place under a sac, shifted, at which all of a wave stays on the stage. */
export function entranceFor(wave: Wave, count: number, sac: Vec, shift: number): Entrance {
  const { stage } = showTuning;
  const lean = leanOf(sac);
  let x = 0;
  const stops = [0, ...wave.moves.map(({ by }) => (x += by[0] * lean))];
  const margin = ((count - 1) * wave.spacing) / 2 + showTuning.waveBugs[wave.kind].radius;
  return {
    x: clamp(sac.x + shift, stage.left + margin - Math.min(...stops), stage.right - margin - Math.max(...stops)),
    y: stage.top - 20,
    lean,
  };
}

export function placeOn(wave: Wave, { x, y, lean }: Entrance, elapsed: number): Vec {
  const offset = offsetAfter(wave, elapsed);
  return vec(x + offset.x * lean, y + offset.y);
}

/** Each bug's own entrance, side by side. */
export const rowOf = (wave: Wave, { x, y, lean }: Entrance, count: number): Entrance[] =>
  Array.from({ length: count }, (_, member) => ({ x: x + (member - (count - 1) / 2) * wave.spacing * lean, y, lean }));
