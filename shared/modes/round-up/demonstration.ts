import { vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import { addFlock } from "./flocks.ts";
import { fromCentre, penOf, type RoundUpGame, type RoundUpWhat } from "./state.ts";

/** A spider jumps in behind a flock, and walks it into the pen of its own colour. */
export const demonstration: Demonstration<RoundUpGame, object, RoundUpWhat> = {
  caption: msg("round-up.herd"),
  seed: 1,
  teams: ["red"],
  shows: ["jumped", "penned"],
  stage({ world }, [actor]) {
    appearAt(world, actor.spider, nearestPlace(world.web, fromCentre(world, -30, -130)));
    addFlock(world, fromCentre(world, -270, 0));
    // The other flocks are out of sight, so that no more come.
    for (const y of [-150, 150]) addFlock(world, fromCentre(world, 450, y));

    function* script(): Script {
      yield* actor.wait(0.5);
      yield* actor.jumpAt(() => fromCentre(world, -55, 0), 0.9);
      yield* actor.wait(0.3);
      yield* actor.walkTo(() => penOf(world, "red"), 190);
    }
    return { centre: vec(590, 540), zoom: 1.75, scripts: [script()] };
  },
};
