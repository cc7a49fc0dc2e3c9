import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { chance } from "../../math/random.ts";
import { type Cloud, cloudAt } from "../../math/smell-map.ts";
import { distance } from "../../math/vec.ts";
import { whereIn } from "../../sim/creatures/body.ts";
import type { Spider } from "../../sim/world.ts";
import { gapToNearest } from "../spacing.ts";
import { mayDash } from "./running.ts";
import { holdersIn, type SparkGame, type SparkWorld, sparkOf } from "./state.ts";

const LEAD_SECONDS = 0.5;
const DASH_RANGE = 210;
/** The chance at each decision that a bot of usual reactions thinks of its dash. */
const DASH_CHANCE = 0.3;
const DANGER_RADIUS = 300;
/** It wants this much room from a holder, and some from everyone else, who may be the next. */
const ROOM = { fromHolders: 800, fromOthers: 250 };

const quarryOf = (world: SparkWorld, me: Spider): Spider[] =>
  world.spiders.filter((other) => other.team !== me.team && !sparkOf(world, other));

/** With a spark it runs down whoever is nearest, and without one it makes for open web. */
export class SparkBot extends ErrandBot<SparkGame> {
  private threats: readonly Spider[] = [];

  protected override react({ world }: SparkGame, me: Spider): boolean {
    const isHolding = sparkOf(world, me) !== undefined;
    this.threats = isHolding
      ? []
      : holdersIn(world).filter(({ position }) => distance(position, me.position) < this.skill.sight);
    const isClose = gapToNearest(isHolding ? quarryOf(world, me) : this.threats, me.position) < DASH_RANGE;
    if (isClose && mayDash(world, me) && chance(this.random, DASH_CHANCE / this.skill.reactionFactor)) this.hands.tap();
    return false;
  }

  protected override dangers(): Cloud[] {
    return this.threats.map(({ position }) => cloudAt(position, DANGER_RADIUS));
  }

  protected errands({ world }: SparkGame, me: Spider, terrain: Terrain): Errand[] {
    if (sparkOf(world, me))
      return quarryOf(world, me).flatMap((other) => {
        const spot = spotNear(terrain, whereIn(LEAD_SECONDS, other)) ?? spotNear(terrain, other.position);
        return spot ? { spot, worth: world.tick < other.safeUntil ? 0.7 : 1 } : [];
      });
    const others = world.spiders.filter((other) => other !== me);
    return Array.from(terrain.atKnot.values(), (spot) => {
      const safety = Math.min(1, gapToNearest(this.threats, spot) / ROOM.fromHolders);
      return { spot, worth: safety * (1 + Math.min(1, gapToNearest(others, spot) / ROOM.fromOthers)) };
    });
  }
}
