import { type Vec, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { entryOf } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Actor, Demonstration, Script } from "../demonstration.ts";
import { isCaught, isWasp, type SnipGame, type SnipWhat } from "./state.ts";
import { hasScissors } from "./wasps.ts";

const CENTRE = vec(900, 520);
const JUMPER = vec(712, 487);
const BYSTANDER = vec(1340, 574);

/** Scissors come for two spiders. One jumps. The other falls, flies back as a wasp, and snips a third. */
export const demonstration: Demonstration<SnipGame, object, SnipWhat> = {
  caption: msg("snip.rule"),
  seed: 1,
  teams: ["red", "blue", "green"],
  shows: ["opened", "jumped", "died", "rose", "dropped"],
  stage({ world }, [jumper, faller, bystander]) {
    const place = (actor: Actor | undefined, at: Vec, wildSeconds: number): void => {
      if (!actor) return;
      appearAt(world, actor.spider, nearestPlace(world.web, at));
      entryOf(world.mode.notes, actor.spider.player).wildAt = ticks(wildSeconds);
    };
    place(jumper, JUMPER, 0.2);
    place(faller, vec(990, 390), 0.3);
    place(bystander, BYSTANDER, 60);

    function* dodge(): Script {
      for (const landing of [vec(460, 420), JUMPER]) {
        yield* jumper.until(() => isCaught(world, jumper.spider));
        yield* jumper.wait(0.3);
        yield* jumper.jumpAt(() => landing);
      }
    }
    function* avenge(wasp: Actor): Script {
      yield* wasp.until(() => isWasp(wasp.spider));
      yield* wasp.walkTo(() => BYSTANDER, 125);
      yield* wasp.until(() => hasScissors(world, wasp.spider));
      yield* wasp.tap();
    }
    return { centre: CENTRE, zoom: 1.7, scripts: [dodge(), ...(faller ? [avenge(faller)] : [])] };
  },
};
