import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { between, chance } from "../../math/random.ts";
import { highest, sumOf } from "../../math/scalar.ts";
import { advance, distance, dot, towards, type Vec } from "../../math/vec.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { type Aphid, looseIn, penOf, type RoundUpGame, type RoundUpWorld, sideOf } from "./state.ts";
import { roundUpTuning } from "./tuning.ts";

/** It makes for this far behind where an aphid will be in a moment. */
const BEHIND = 90;
const LOOK_AHEAD_SECONDS = 0.5;
/** At each decision, the chance that it thinks of jumping. */
const JUMP_CHANCE = 0.25;
/** A jump must bring it this much nearer. */
const JUMP_GAIN = 90;
const TRAP_RANGE = 220;

const soon = ({ position, velocity }: Aphid): Vec => advance(position, velocity, LOOK_AHEAD_SECONDS);

const behind = (aphid: Aphid, pen: Vec): Vec => advance(soon(aphid), towards(pen, aphid.position), BEHIND);

export class RoundUpBot extends ErrandBot<RoundUpGame> {
  protected errands({ world }: RoundUpGame, me: Spider, terrain: Terrain): Errand[] {
    const pen = penOf(world, sideOf(me));
    return looseIn(world).flatMap((aphid) => {
      const spot = spotNear(terrain, nearestPoint(world.web, behind(aphid, pen)));
      const whim = 1 + this.skill.misjudgement * between(this.random, [-0.3, 0.3]);
      return spot ? { spot, worth: appealOf(world, me, aphid) * whim } : [];
    });
  }

  protected override react(game: RoundUpGame, me: Spider): boolean {
    const { world } = game;
    if (world.tick < me.jumpReadyAt || !chance(this.random, JUMP_CHANCE / this.skill.reactionFactor)) return false;
    const pen = penOf(world, sideOf(me));
    const loose = looseIn(world);
    const runaway = loose.find(
      (aphid) =>
        aphid.isScared &&
        dot(aphid.velocity, towards(aphid.position, pen)) < 0 &&
        distance(me.position, soon(aphid)) < TRAP_RANGE,
    );
    if (runaway) {
      const ahead = soon(runaway);
      const isAcross = (landing: Vec): boolean => distance(me.position, landing) > distance(me.position, ahead);
      if (this.jumpAt(game, me, ahead, isAcross)) return true;
    }
    const best = highest(loose, (aphid) => appealOf(world, me, aphid) / (distance(me.position, aphid.position) + 400));
    if (!best) return false;
    const goal = behind(best, pen);
    return this.jumpAt(game, me, goal, (landing) => distance(landing, goal) < distance(me.position, goal) - JUMP_GAIN);
  }
}

/** A big flock near its own pen is best, unless teammates are there first. */
function appealOf(world: RoundUpWorld, me: Spider, { position }: Aphid): number {
  const flock = looseIn(world).filter((other) => distance(other.position, position) < roundUpTuning.flock.sight);
  const helpers = world.spiders.filter(
    (other) => other.team === me.team && distance(other.position, position) < distance(me.position, position),
  );
  const drive = distance(position, penOf(world, sideOf(me)));
  return (1 + sumOf(flock, ({ worth }) => worth)) / (1 + helpers.length) / drive;
}
