import { lowest } from "../../math/scalar.ts";
import { distance, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace, nearestPoint, strandsWithin } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import { bedew, gapsOf } from "./falling.ts";
import { type DewGame, type DewNews, dewTuning } from "./state.ts";

const START = vec(700, 541);
const TAKE_OFF = vec(290, 527);
const GAP = vec(330, 390);
const ROWS = [vec(600, 537), vec(660, 300), vec(400, 250)];

/** A spider drinks a row of dew, and then jumps through gold. */
export const demonstration: Demonstration<DewGame, object, DewNews> = {
  caption: msg("dewdrops.caption"),
  seed: 1,
  teams: ["red"],
  shows: ["sipped", "jumped", "goldTaken"],
  stage({ world }, [actor]) {
    const { web, mode } = world;
    const gap = lowest(gapsOf(web), (middle) => distance(middle, GAP)) ?? GAP;
    appearAt(world, actor.spider, nearestPlace(web, START));
    Object.assign(mode, { dew: [], gold: [{ ...gap, ripeAt: ticks(1.4) }], dewDueAt: ticks(dewTuning.seconds) });
    for (const strand of ROWS.flatMap((point) => strandsWithin(web, nearestPoint(web, point), 1)))
      bedew(world, strand, -ticks(1));

    function* script(): Script {
      yield* actor.wait(0.4);
      yield* actor.walkTo(() => TAKE_OFF);
      yield* actor.jumpAt(() => gap, 1);
      yield* actor.wait(0.2);
      yield* actor.walkTo(() => nearestPoint(web, vec(500, 305)));
    }
    return { centre: vec(500, 360), zoom: 2, scripts: [script()] };
  },
};
