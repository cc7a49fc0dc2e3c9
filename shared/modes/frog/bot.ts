import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { heading, rotate } from "../../math/angle.ts";
import { between, type Range } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { add, cross, distance, perpendicular, scale, subtract, towards } from "../../math/vec.ts";
import { whereIn } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { worthOf } from "./flies.ts";
import { type Frog, type FrogGame, type FrogWorld, frogOf, isOnWeb } from "./state.ts";
import { isInTheWay, preyOf, TONGUE } from "./tongue.ts";

const NOTICE_SECONDS: Range = [0.25, 0.65];
const AIMING_SECONDS: Range = [0.2, 0.6];
const AIM_ERROR_DEGREES: Range = [-3, 3];
/** It also backs away from a warning that is this near. */
const MARGIN = 45;
/** A fly that a rival is nearer to is worth this much. */
const CONTESTED = 0.4;

export class FrogBot extends ErrandBot<FrogGame> {
  private noticeTicks: number | null = null;
  private strikesAt: number | null = null;

  protected errands({ world }: FrogGame, me: Spider, terrain: Terrain): Errand[] {
    return world.mode.flies.flatMap((fly) => {
      const spot = spotNear(terrain, fly);
      const nearest = lowest(world.spiders.filter(isOnWeb), ({ position }) => distance(position, fly));
      return spot ? { spot, worth: worthOf(fly) * (nearest === me ? 1 : CONTESTED) } : [];
    });
  }

  protected override react(game: FrogGame, me: Spider): boolean {
    const frog = frogOf(game.world, me);
    if (!frog) return this.dodge(game, me);
    this.hunt(game.world, me, frog);
    return true;
  }

  private hunt(world: FrogWorld, me: Spider, { seat, readyAt }: Frog): void {
    const { random, skill, hands } = this;
    const prey = lowest(preyOf(world, me), ({ position }) => distance(seat, position));
    if (!prey || world.tick < readyAt) {
      this.strikesAt = null;
      return;
    }
    this.strikesAt ??= world.tick + ticks(between(random, AIMING_SECONDS) * skill.reactionFactor);
    hands.steer(towards(seat, prey.position));
    if (world.tick < this.strikesAt) return;
    const ahead = whereIn(TONGUE.warningSeconds * between(random, [0.3, 1]), prey);
    hands.steer(rotate(towards(seat, ahead), heading(between(random, AIM_ERROR_DEGREES) * skill.aimErrorFactor)));
    hands.tap();
    this.strikesAt = null;
  }

  private dodge(game: FrogGame, me: Spider): boolean {
    const { tick, mode } = game.world;
    const threat = mode.frogs.find((frog) => {
      const { strike } = frog;
      return strike && isInTheWay(frog, { ...strike, halfWidth: strike.halfWidth + MARGIN }, me.position);
    });
    const strike = threat?.strike;
    if (!threat || !strike) {
      this.noticeTicks = null;
      return false;
    }
    this.noticeTicks ??= ticks(between(this.random, NOTICE_SECONDS) * this.skill.reactionFactor);
    if (tick < strike.warnedAt + this.noticeTicks || tick > strike.hitsAt + ticks(TONGUE.outSeconds)) return false;
    const side = cross(threat.aim, subtract(me.position, threat.seat)) < 0 ? -1 : 1;
    const away = scale(perpendicular(threat.aim), side);
    const hasJumped =
      isInTheWay(threat, strike, me.position) &&
      this.jumpAt(game, me, add(me.position, away), (landing) => !isInTheWay(threat, strike, landing));
    if (!hasJumped) this.hands.steer(away);
    return true;
  }
}
