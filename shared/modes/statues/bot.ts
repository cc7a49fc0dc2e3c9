import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { between } from "../../math/random.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { gazeOf } from "./owl.ts";
import { legOf, type StatuesGame } from "./state.ts";

const REACTION_SECONDS = 0.28;
/** It means to run on this long into a peek, give or take its misjudgement. */
const NERVE = { seconds: 0.68, error: 0.5 };

export class StatuesBot extends ErrandBot<StatuesGame> {
  private nerveTicks: number | null = null;
  private isFrozen = false;

  protected errands({ world }: StatuesGame, me: Spider, terrain: Terrain): Errand[] {
    const spot = spotNear(terrain, legOf(world, me).flag);
    return spot ? [{ spot, worth: 1 }] : [];
  }

  protected override react({ world }: StatuesGame): boolean {
    const { tick, mode } = world;
    const reaction = ticks(REACTION_SECONDS * this.skill.reactionFactor);
    if (gazeOf(world) === "hiding") {
      this.nerveTicks = null;
      this.isFrozen &&= tick < mode.watch.hidesAt + reaction;
    } else {
      this.nerveTicks ??= ticks(NERVE.seconds + NERVE.error * this.skill.misjudgement * between(this.random, [-1, 1]));
      this.isFrozen ||= tick >= mode.watch.peeksAt + Math.max(reaction, this.nerveTicks);
    }
    if (this.isFrozen) this.hands.steer();
    return this.isFrozen;
  }
}
