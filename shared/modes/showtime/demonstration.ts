import { pointIn } from "../../math/rect.ts";
import { add, vec } from "../../math/vec.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import type { ShowOptions } from "./options.ts";
import { carryTo, directorOf, isOnEdge, type ShowGame, type ShowHappening } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { stage, star: STAR } = showTuning;
const MARK = { x: 0.5, y: 0.47, radius: 200, scent: 1 };

/** Two spiders each hatch a bug and ride it. They shoot the star down to its gold hearts, and then back off. */
export const demonstration: Demonstration<ShowGame, ShowOptions, ShowHappening["what"]> = {
  caption: msg("showtime.tv.goal"),
  seed: 1,
  options: { level: 1 },
  teams: ["blue", "orange"],
  shows: ["released", "bugFired", "starHit", "onEdge"],
  stage({ world }, actors) {
    const { star, sacs } = world.mode;
    const mark = pointIn(stage, MARK.x, MARK.y);
    // The star keeps to its mark and sees no shot coming, and one hit is all that there is time for.
    const persona = {
      ...star.persona,
      reactionSeconds: 9,
      comfortZone: MARK,
      tastes: { kills: 0, pollen: 0, grazes: 0 },
    };
    Object.assign(star, { persona, position: mark, previous: mark, lives: STAR.edgeLives + 1 });

    function* attack(actor: Actor, side: number): Script {
      const egg = add(mark, vec(375 * side, -402));
      sacs.push({ ...egg, wave: side < 0 ? "tuba" : "chorus", ripeAt: 0 });
      yield* actor.wait(0.9);
      yield* actor.walkTo(() => (directorOf(world, actor.spider).ride ? actor.spider.position : egg));
      yield* actor.walkTo(() => add(mark, vec(330 * side, -200)));
      yield* actor.tap();
      yield* actor.until(() => isOnEdge(world.mode));
      yield* actor.wait(0.3);
      yield* actor.walkTo(() => add(mark, vec(470 * side, -280)));
    }
    const scripts = actors.map((actor, seat) => {
      const side = seat === 0 ? -1 : 1;
      carryTo(actor.spider, add(mark, vec(500 * side, -90)));
      return attack(actor, side);
    });
    return { centre: add(mark, vec(0, -100)), zoom: 1.75, scripts };
  },
};
