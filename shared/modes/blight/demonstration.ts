import { add, distance, type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace, nearestPoint } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import type { BlightOptions } from "./levels.ts";
import type { BlightGame, BlightHappening } from "./state.ts";
import { addPest } from "./swarms.ts";

const LATER = ticks(60);
/** Each row is [how far a mite starts from the nest, how far it walks to one side]. */
const MITES = [
  [170, 4],
  [298, 36],
  [368, 30],
] as const;

/** Mites reach the eggs, and a spider stomps them. Then it taps on a gold ring, and its cannon fells a source. */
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
    const [from, to] = [near(414, 0), nearestPoint(web, near(254, -120))];
    Object.assign(mode, { corners: [{ knot: corner, from, to }], nextCornersAt: LATER });
    appearAt(world, spider, nearestPlace(web, corner));
    spider.points = 3;

    function* script(): Script {
      yield* actor.wait(0.4);
      yield* actor.walkTo(() => near(160, 0));
      while (mode.pests.length > 0) {
        yield* actor.tap();
        yield* actor.wait(0.1);
      }
      yield* actor.walkTo(() => from, 40);
      yield* actor.wait(0.15);
      yield* actor.tap();
      yield* actor.until(() => spider.locomotion.kind !== "jumping");
      yield* actor.walkTo(() => near(220, -235));
    }
    return { centre: near(280, -70), zoom: 2.25, scripts: [script()] };
  },
};
