import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import type { BlightWorld } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { clearRadius } = blightTuning.fog;

/** Fog hides what is far from the nest, the team's silk and its spiders. It changes no rule. */
export function isInSight({ web, mode, spiders }: BlightWorld, point: Vec): boolean {
  return (
    distance(point, mode.nest) <= clearRadius ||
    spiders.some((spider) => isAlive(spider) && distance(point, spider.position) <= clearRadius / 2) ||
    strandsWithin(web, point, clearRadius).some(({ claim }) => claim)
  );
}
