import { cachedBy } from "../../math/cached.ts";
import { shortened } from "../../math/scalar.ts";
import { crossingShare } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, towards, vec } from "../../math/vec.ts";
import { spansNear } from "../../sim/web/nearby.ts";
import type { Strand } from "../../sim/world.ts";
import type { BlightState, BlightWorld } from "./state.ts";
import { sidesOf } from "./state.ts";

/** A pest's way is fixed, so that a defence can be planned. */
export interface PestRoute {
  readonly legs: readonly {
    readonly from: Vec;
    readonly to: Vec;
    readonly direction: Vec;
    readonly startsAt: number;
  }[];
  readonly length: number;
}

/** A route crosses the side of a structure here. */
export interface Crossing {
  readonly along: number;
  readonly strand: Strand;
  readonly isWall: boolean;
}

/** Each source has one route, at the same index. */
export const routesOf = cachedBy((state: BlightState): PestRoute[] =>
  state.level.sources.map(({ route }) => {
    let length = 0;
    const legs = route.map((from, index) => {
      const to = route[index + 1] ?? state.nest;
      const startsAt = length;
      length += distance(from, to);
      const { x, y } = towards(from, to);
      return { from, to, direction: vec(shortened(x), shortened(y)), startsAt };
    });
    return { legs, length };
  }),
);

/** Each route has a list, in the order in which a pest meets them. */
export const crossingsOf = cachedBy(
  ({ web, mode }: BlightWorld): Crossing[][] => {
    const sides = sidesOf(mode.structures);
    const walls = sidesOf(mode.structures.filter(({ kind }) => kind === "wall"));
    return routesOf(mode).map(({ legs }) =>
      legs
        .flatMap(({ from, to, startsAt }) =>
          spansNear(web, from, to, 0).flatMap(({ strand, a, b }) => {
            const share = sides.has(strand.id) ? crossingShare(from, to, a, b) : null;
            return share === null
              ? []
              : { along: startsAt + share * distance(from, to), strand, isWall: walls.has(strand.id) };
          }),
        )
        .sort((one, other) => one.along - other.along),
    );
  },
  ({ mode }) => mode.structures,
);
