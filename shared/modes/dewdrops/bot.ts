import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { chance } from "../../math/random.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { gapToNearest } from "../spacing.ts";
import { type DewGame, goldNow } from "./state.ts";

const JUMP_RANGE = 260;
/** Lining up a jump takes about this long. */
const AIM_SECONDS = 0.35;
/** A drop is worth more for each other one that is this near. */
const ROW_RANGE = 150;
/** What a rival is nearer to will probably be gone. */
const CONTESTED_FACTOR = 0.35;

/** Walks along the richest rows of dew, and jumps through any gold that it has a clear line to. */
export class DewBot extends ErrandBot<DewGame> {
  protected errands({ world }: DewGame, me: Spider, terrain: Terrain): Errand[] {
    const isSeen = (drop: Vec): boolean => distance(drop, me.position) <= this.skill.sight;
    const errandAt = (point: Vec, worth: number): Errand[] => {
      const spot = spotNear(terrain, point);
      const isRivalNearer = gapToNearest(world.spiders, point) < distance(me.position, point);
      return spot ? [{ spot, worth: isRivalNearer ? worth * CONTESTED_FACTOR : worth }] : [];
    };
    const dew = world.mode.dew.filter(isSeen);
    return [
      ...dew.flatMap((drop) => errandAt(drop, 1 + dew.filter((other) => distance(other, drop) < ROW_RANGE).length / 2)),
      ...world.mode.gold
        .filter(isSeen)
        .flatMap((drop) => errandAt(nearestPoint(world.web, drop), goldNow(world).worth)),
    ];
  }

  protected override react(game: DewGame, me: Spider): boolean {
    const { world } = game;
    const { decideSeconds, reactionFactor } = this.skill;
    const near = world.mode.gold.filter(
      (drop) => world.tick >= drop.ripeAt && distance(drop, me.position) < JUMP_RANGE,
    );
    if (near.length === 0 || !chance(this.random, decideSeconds / (AIM_SECONDS * reactionFactor))) return false;
    return near.some((drop) =>
      this.jumpAt(
        game,
        me,
        drop,
        (landing) => distanceToSegment(me.position, landing, drop) < goldNow(world).reach / 2,
      ),
    );
  }
}
