import { species } from "../../content/species.ts";
import { add, mix, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { addBug } from "../../sim/creatures/bugs.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import { homeOf, teamOf } from "./homes.ts";
import type { FeastOptions } from "./options.ts";
import { type FeastEvent, type FeastGame, notesOn } from "./state.ts";

const LATER = ticks(60);

/** A jump spins a trap, a fly blunders into it, and the spider wraps it and carries it home. */
export const demonstration: Demonstration<FeastGame, FeastOptions, FeastEvent["what"]> = {
  caption: msg("feast.tv.goal"),
  seed: 4,
  options: { bugs: [] },
  teams: ["red"],
  shows: ["jumped", "stuck", "ate", "banked"],
  stage({ world }, [actor]) {
    const { spider } = actor;
    const home = homeOf(world, teamOf(world, spider));
    const landing = add(home, vec(190, 0));
    appearAt(world, spider, nearestPlace(world.web, add(landing, vec(0, -220))));

    function* script(): Script {
      yield* actor.wait(0.4);
      yield* actor.jumpAt(() => landing, 0.9);
      yield* actor.until(() => fly.locomotion.kind === "stuck");
      yield* actor.wait(0.5);
      yield* actor.walkTo(() => (spider.tally.meals > 0 ? spider.position : fly.position));
      yield* actor.wait(0.4);
      yield* actor.walkTo(() => landing, 25);
      yield* actor.walkTo(() => home);
    }
    const fly = addBug(world, species.housefly, add(mix(spider.position, landing, 0.35), vec(-225, 0)), false);
    fly.mind.course = vec(1, 0);
    // The catch is worth carrying, and nothing else happens meanwhile.
    Object.assign(fly, { points: 2, paintReadyAt: LATER });
    Object.assign(notesOn(world, spider), { reliefReadyAt: LATER });
    world.mode.lastDueAt = LATER;
    spider.points = 3;
    return { centre: add(home, vec(150, -110)), zoom: 2.3, scripts: [script()] };
  },
};
