import { add, distance, type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace, strandsWithin } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import type { BlightOptions } from "./levels.ts";
import type { BlightGame, BlightHappening } from "./state.ts";
import { stompAction } from "./stomping.ts";
import { addPest } from "./swarms.ts";

const LATER = ticks(60);
/** Each row is [how far a mite starts from the nest, how far it walks to one side]. */
const MITES = [
  [170, 4],
  [298, 36],
  [368, 30],
] as const;

/** Mites reach the eggs, and a spider stomps them. Then it jumps across a corner, and its tower fells a source. */
export const demonstration: Demonstration<BlightGame, BlightOptions, BlightHappening["what"]> = {
  caption: msg("blight.tv.goal"),
  seed: 1,
  options: { level: 1 },
  teams: ["blue"],
  shows: ["nestHit", "stomped", "splat", "jumped", "built", "sourceDied"],
  stage(game, [actor]) {
    const { world } = game;
    const { mode, web } = world;
    const { spider } = actor;
    const near = (x: number, y: number): Vec => add(mode.nest, vec(x, y));
    const [lair, corner] = [near(620, -100), near(289, 0)];

    // The one source is near enough to be seen, and so weak that a shot will do.
    Object.assign(mode.level, { sources: [{ wakes: 0, route: [lair], swarms: [] }] });
    for (const [index, source] of mode.sources.entries())
      Object.assign(source, index === 0 ? { ...lair, wakesAt: 0, health: 0.1 } : { wakesAt: LATER });
    for (const [gap, aside] of MITES)
      Object.assign(addPest(world, "mite", 0, distance(lair, mode.nest) - gap), { aside, wantsAside: aside });
    for (const strand of strandsWithin(web, corner, 1)) strand.claim = { team: spider.team, until: LATER };
    appearAt(world, spider, nearestPlace(web, corner));
    spider.points = 3;

    function* script(): Script {
      yield* actor.wait(0.55);
      yield* actor.walkTo(() => near(160, 0));
      while (mode.pests.length > 0) {
        yield* actor.tap();
        yield* actor.wait(0.1);
      }
      yield* actor.until(() => !stompAction(game, spider));
      yield* actor.jumpAt(() => near(245, -150), 0.65);
      yield* actor.walkTo(() => near(220, -235));
    }
    return { centre: near(280, -70), zoom: 2.25, scripts: [script()] };
  },
};
