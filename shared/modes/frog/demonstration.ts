import { towards, type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace, nearestPoint } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { startTrip } from "../trips.ts";
import { type FrogGame, type FrogWhat, SECONDS } from "./state.ts";
import { seatRiders } from "./turns.ts";

/** A spider grabs a fly, takes over the frog, and licks up its last rider. A third gets away. */
export const demonstration: Demonstration<FrogGame, object, FrogWhat> = {
  caption: msg("frog.tv.caption"),
  seed: 1,
  teams: ["red", "blue", "yellow"],
  shows: ["grabbed", "mounted", "warned", "dodged", "licked"],
  stage(game, [rider, ...others]) {
    const { world } = game;
    const { mode, web } = world;
    const put = ({ spider }: Actor, at: Vec): void => appearAt(world, spider, nearestPlace(web, at));
    const [quick, slow] = others;
    const fly = nearestPoint(web, vec(900, 430));
    mode.turnEndsAt = ticks(SECONDS);
    mode.flies = [fly, vec(1560, 437), vec(518, 630), vec(520, 300)].map(({ x, y }) => ({
      x,
      y,
      since: 0,
      isGolden: false,
    }));
    put(rider, vec(680, 433));

    function* ride(): Script {
      yield* rider.wait(0.2);
      yield* rider.walkTo(() => fly, 50);
      seatRiders(game, [rider.spider]);
      if (slow)
        mode.trips[slow.spider.player] = startTrip(world, slow.spider, [[nearestPoint(web, vec(1112, 616)), 0.5]]);
      yield* rider.wait(0.7);
      yield* rider.jumpAt(() => vec(1240, 433), 0.8);
    }
    function* dodge(actor: Actor): Script {
      yield* actor.until(() => mode.frogs.some(({ strike }) => strike));
      yield* actor.wait(0.1);
      actor.hands.steer(towards(actor.spider.position, vec(1824, 440)));
      yield* actor.wait(1);
      actor.hands.steer();
    }
    if (quick) put(quick, vec(1275, 433));
    if (slow) {
      seatRiders(game, [slow.spider]);
      mode.trips[slow.spider.player] = mode.frogs.map(({ seat }) => ({ at: seat, tick: 0 }));
    }
    return { centre: vec(1060, 640), zoom: 1.25, scripts: [ride(), ...(quick ? [dodge(quick)] : [])] };
  },
};
