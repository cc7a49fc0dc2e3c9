import { distance, towards, type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace, nearestPoint } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { legBetween } from "./flags.ts";
import { gazeOf } from "./owl.ts";
import { legOf, type StatuesGame, type StatuesWhat } from "./state.ts";

/** Two spiders run. One lets go when the owl peeks, and gets its flag. The other is seen, and sent back. */
export const demonstration: Demonstration<StatuesGame, object, StatuesWhat> = {
  caption: msg("statues.tv.caption"),
  seed: 1,
  teams: ["red", "blue"],
  shows: ["peeked", "looked", "seen", "reached"],
  stage({ world }, [careful, ...rash]) {
    world.mode.watch = { hidesAt: 0, peeksAt: ticks(1.1), looksAt: ticks(2), endsAt: ticks(3.3) };

    function* run(actor: Actor, from: Vec, to: Vec, stops: () => boolean): Script {
      const { spider, hands } = actor;
      const flag = nearestPoint(world.web, to);
      appearAt(world, spider, nearestPlace(world.web, from));
      spider.safeUntil = 0;
      world.mode.legs[spider.player] = legBetween(world, spider.position, flag);
      yield* actor.wait(0.2);
      while (distance(legOf(world, spider).flag, flag) === 0) {
        hands.steer(stops() ? undefined : towards(spider.position, flag));
        yield;
      }
      hands.steer();
    }
    const hasNoticed = (): boolean => gazeOf(world) !== "hiding" && world.tick > world.mode.watch.peeksAt + ticks(0.3);
    return {
      centre: vec(960, 520),
      zoom: 1.15,
      scripts: [
        run(careful, vec(560, 610), vec(1160, 605), hasNoticed),
        ...rash.map((actor) => run(actor, vec(1660, 915), vec(520, 357), () => false)),
      ],
    };
  },
};
