import { type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { type SparkGame, type SparkNews, sparkOf } from "./state.ts";

const POP_SECONDS = 3.9;
const WEST = vec(380, 577);
const EAST = vec(1500, 603);

/** Red runs Blue down, hands over the spark and dashes off. Blue gives chase, too late. */
export const demonstration: Demonstration<SparkGame, object, SparkNews> = {
  caption: msg("hot-spark.tv.caption"),
  seed: 1,
  teams: ["red", "blue"],
  shows: ["passed", "dashed", "popped"],
  stage({ world }, [red, blue = red]) {
    const put = ({ spider }: Actor, at: Vec): void => {
      appearAt(world, spider, nearestPlace(world.web, at));
      spider.safeUntil = 0;
    };
    put(red, vec(600, 583));
    put(blue, vec(990, 592));
    world.mode.popsAt = ticks(POP_SECONDS);
    world.mode.sparks = [{ holder: red.spider.player, from: null, thrownAt: -1, readyAt: 0 }];
    const hasPassed = (): boolean => !sparkOf(world, red.spider);

    function* passer(): Script {
      yield* red.wait(0.6);
      yield* red.walkTo(() => (hasPassed() ? red.spider.position : EAST));
      red.hands.steer(vec(-1, 0));
      yield* red.wait(0.3);
      yield* red.tap();
      yield* red.walkTo(() => WEST);
    }
    function* catcher(): Script {
      yield* blue.wait(1.4);
      yield* blue.walkTo(() => (hasPassed() ? blue.spider.position : EAST));
      yield* blue.wait(1.2);
      yield* blue.walkTo(() => (world.mode.round > 0 ? blue.spider.position : WEST));
    }
    function* lull(): Script {
      yield* red.until(() => world.mode.round > 0);
      // The next spark would fall on the one who has just got away.
      world.mode.litAt = world.mode.popsAt;
    }
    return { centre: vec(900, 540), zoom: 1.5, scripts: [passer(), catcher(), lull()] };
  },
};
