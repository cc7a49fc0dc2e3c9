import { type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { type TurfGame, type TurfNews, turfTuning } from "./state.ts";

const HUB = vec(960, 554);
/** Where each actor starts, and the points that it walks to. */
const WALKS = [
  { start: vec(290, 554), stops: [HUB] },
  { start: vec(570, 554), stops: [vec(784, 554), vec(795, 476), vec(595, 382)] },
];

function* walk(actor: Actor, stops: readonly Vec[]): Script {
  yield* actor.wait(0.2);
  for (const stop of stops) yield* actor.walkTo(() => stop);
}

/** Two spiders colour one spoke. The one behind takes the other's silk, and then a pot of paint. */
export const demonstration: Demonstration<TurfGame, object, TurfNews> = {
  caption: msg("turf.caption"),
  seed: 1,
  teams: ["red", "blue"],
  shows: ["coloured", "stolen", "splashed"],
  stage({ world }, actors) {
    world.mode.pots = [{ ...HUB, landsAt: ticks(2.4) }];
    world.mode.potDueAt = ticks(turfTuning.seconds);
    const scripts = WALKS.flatMap(({ start, stops }, seat) => {
      const actor = actors[seat];
      if (!actor) return [];
      appearAt(world, actor.spider, nearestPlace(world.web, start));
      return [walk(actor, stops)];
    });
    return { centre: vec(720, 540), zoom: 1.8, scripts };
  },
};
