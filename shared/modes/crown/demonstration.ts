import { type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { type CrownGame, type CrownNews, crownOf } from "./state.ts";

const HUB = vec(960, 590);
const EAST = vec(1500, 590);

/** Blue parades the crown. Red pounces, bounces away with it, and runs from Blue's answer. */
export const demonstration: Demonstration<CrownGame, object, CrownNews> = {
  caption: msg("crown.tv.caption"),
  seed: 1,
  teams: ["red", "blue"],
  shows: ["jumped", "stole", "reigned"],
  stage({ world }, [red, blue = red]) {
    const put = ({ spider }: Actor, at: Vec): void => {
      appearAt(world, spider, nearestPlace(world.web, at));
      spider.safeUntil = 0;
    };
    put(red, vec(700, 530));
    put(blue, vec(1200, 590));
    world.mode.crowns = [{ wearer: blue.spider.player, at: blue.spider.position, since: -30, worth: 1 }];

    function* thief(): Script {
      yield* red.wait(0.7);
      yield* red.jumpAt(() => blue.spider.position, 1.1);
      yield* red.wait(1);
      yield* red.walkTo(() => EAST);
    }
    function* victim(): Script {
      yield* blue.walkTo(() => HUB);
      yield* blue.until(() => !crownOf(world, blue.spider));
      yield* blue.wait(1.3);
      const { position } = red.spider;
      yield* blue.jumpAt(() => position, 0.9);
    }
    return { centre: vec(1080, 560), zoom: 1.7, scripts: [thief(), victim()] };
  },
};
