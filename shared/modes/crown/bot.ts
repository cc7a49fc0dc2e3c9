import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { heading } from "../../math/angle.ts";
import { between, type Range } from "../../math/random.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { distance, mix, towards, type Vec } from "../../math/vec.ts";
import { meetingPoint } from "../../sim/creatures/assist.ts";
import { planJump } from "../../sim/creatures/plan-jump.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { type CrownGame, type CrownWorld, crownOf, wearerOf } from "./state.ts";
import { reachOf } from "./stealing.ts";

/** Like a person, it stands still for a moment to aim. */
const AIM_SECONDS: Range = [0.15, 0.45];
/** A jump that brings it no nearer than this is slower than a walk. */
const LEAST_GAIN = 130;
/** A crown seems this much farther off for each spider that is nearer to it. */
const QUEUE_LENGTH = 200;
const ALARM_RANGE = 330;
const ROOM_WANTED = 700;
const ESCAPES = Array.from({ length: 8 }, (_, index) => heading(45 * index));

const roomAt = ({ spiders }: CrownWorld, me: Spider, point: Vec): number =>
  Math.min(
    ROOM_WANTED,
    ...spiders.flatMap(({ team, position }) => (team === me.team ? [] : distance(position, point))),
  );

/** Without a crown it pounces on one, and with one it runs and jumps for open web. */
export class CrownBot extends ErrandBot<CrownGame> {
  private aiming: { readonly until: number; readonly at: Vec } | null = null;

  protected override react(game: CrownGame, me: Spider): boolean {
    const { tick } = game.world;
    const target = crownOf(game.world, me) ? this.escape(game, me) : this.pounce(game, me);
    const at = target ?? this.aiming?.at;
    if (!at) return false;
    const until = this.aiming?.until ?? tick + ticks(between(this.random, AIM_SECONDS) * this.skill.reactionFactor);
    this.aiming = tick < until ? { until, at } : null;
    if (!this.aiming) return this.jumpAt(game, me, at);
    this.hands.press();
    this.hands.steer(towards(me.position, at));
    return true;
  }

  protected errands({ world }: CrownGame, me: Spider, terrain: Terrain): Errand[] {
    if (crownOf(world, me))
      return Array.from(terrain.atKnot.values(), (spot) => ({ spot, worth: roomAt(world, me, spot) / ROOM_WANTED }));
    const prize = this.prize(world, me);
    const spot = prize && spotNear(terrain, prize);
    return spot ? [{ spot, worth: 1 }] : [];
  }

  /** Where the crown that it has the best chance of will be. Poor judgement allows for less of the wearer's run. */
  private prize(world: CrownWorld, me: Spider): Vec | undefined {
    const prizes = world.mode.crowns.flatMap((crown) => {
      const wearer = wearerOf(world, crown);
      if (!wearer) return crown.at;
      return wearer.team === me.team ? [] : mix(meetingPoint(me, wearer), wearer.position, this.skill.misjudgement);
    });
    return lowest(prizes, (point) => {
      const gap = distance(me.position, point);
      return gap + QUEUE_LENGTH * world.spiders.filter(({ position }) => distance(position, point) < gap).length;
    });
  }

  private pounce(game: CrownGame, me: Spider): Vec | undefined {
    const prize = this.prize(game.world, me);
    const verdict = prize && planJump(game, me, towards(me.position, prize));
    if (!prize || !verdict?.allowed) return undefined;
    const { from, to } = verdict.jumpPath;
    const hits = distanceToSegment(from, to, prize) < reachOf(game.world, me);
    return hits || distance(from, prize) - distance(to, prize) > LEAST_GAIN ? prize : undefined;
  }

  private escape(game: CrownGame, me: Spider): Vec | undefined {
    const room = roomAt(game.world, me, me.position);
    if (room > ALARM_RANGE) return undefined;
    const landings = ESCAPES.flatMap((way) => {
      const verdict = planJump(game, me, way);
      return verdict.allowed ? verdict.jumpPath.to : [];
    });
    const best = highest(landings, (point) => roomAt(game.world, me, point));
    return best && roomAt(game.world, me, best) > room + LEAST_GAIN ? best : undefined;
  }
}
