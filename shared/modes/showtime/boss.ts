import { heading, rotate } from "../../math/angle.ts";
import { meanOf } from "../../math/polygon.ts";
import { nextRandom } from "../../math/random.ts";
import { clampInto, grown, pointIn, type Rect } from "../../math/rect.ts";
import { lerp, lowest } from "../../math/scalar.ts";
import { add, advance, distance, mix, towards, type Vec, vec } from "../../math/vec.ts";
import { tempoOf, warningTicks } from "../../sim/casting.ts";
import { tiltOf } from "../../sim/creatures/stick.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import { aimAtStar, fire } from "./bullets.ts";
import {
  type Boss,
  type BossPart,
  carryTo,
  directorsOf,
  forCompany,
  reachOf,
  type Show,
  type ShowGame,
} from "./state.ts";
import { pullTrigger } from "./trigger.ts";
import { showTuning } from "./tuning.ts";

const { boss: BOSS, stage } = showTuning;
const ROOM: Rect = {
  left: stage.left + 70,
  top: stage.top + 20,
  right: stage.right - 70,
  bottom: pointIn(stage, 0, BOSS.floor).y,
};
/** The head stays high, which leaves the stage to its parts. */
const BODY_ROOM: Rect = { ...grown(ROOM, -70), top: stage.top + 20, bottom: stage.top + 70 };
const DRIFT_SECONDS = 1.2;
const WIND_UP_SECONDS = 0.3;
/** Parts push each other this far apart, so that each player can see their own. */
const ELBOW_ROOM = 125;

const PART_KINDS = ["claw", "stinger", "wing", "eye"] as const;
export type PartKind = (typeof PART_KINDS)[number];

export const partKindAt = (index: number): PartKind => PART_KINDS[index % PART_KINDS.length] ?? "claw";

/** These angles are measured from the line to the star. */
const VOLLEY_DEGREES = { claw: [-14, 0, 14], stinger: [-4, 4], wing: [-44, -22, 0, 22, 44], eye: [-27, -9, 9, 27] };

/** A spark is left to the nearest part, so that two players do not go for one. */
export const blockerOf = ({ parts }: Boss, spark: Vec): PlayerId | undefined =>
  lowest(parts, ({ position }) => distance(position, spark))?.player;

export function bringOnBoss(game: ShowGame): void {
  const { mode, tick } = game.world;
  const readyAt = tick + ticks(BOSS.entranceSeconds);
  // The stage is swept, so that no stray shot decides the finale.
  Object.assign(mode, { sacs: [], waveBugs: [], bullets: [], beams: [] });
  mode.star.mending = 0;
  mode.star.lives = Math.max(mode.star.lives, BOSS.starLives);
  mode.boss = {
    position: pointIn(BODY_ROOM, 0.5, 0.5),
    arrivedAt: tick,
    health: 1,
    hurtAt: 0,
    sparks: [],
    firesAt: readyAt,
    parts: [],
  };
  for (const director of Object.values(mode.directors))
    Object.assign(director, { ride: null, hasPollen: false, firesAt: null, readyAt });
  report(game, "bossArrived", mode.boss.position);
}

export function driveBoss(game: ShowGame, boss: Boss): void {
  const { world } = game;
  const drivers = directorsOf(world);
  boss.parts = drivers.map(
    (spider) =>
      boss.parts.find(({ player }) => player === spider.player) ?? {
        player: spider.player,
        position: spider.position,
      },
  );
  for (const [index, part] of boss.parts.entries()) {
    const spider = drivers[index];
    if (!spider) continue;
    steer(world, boss, part, spider);
    carryTo(spider, add(part.position, vec(0, -34)));
    if (pullTrigger(game, spider, WIND_UP_SECONDS, forCompany(world, "bossReloadSeconds")))
      volley(game, part.position, VOLLEY_DEGREES[partKindAt(index)], spider.player);
    block(game, part, spider);
  }
  if (world.tick >= boss.firesAt) shakeSparks(game, boss);
  if (boss.parts.length === 0) return;
  const middle = add(meanOf(boss.parts.map(({ position }) => position)), vec(0, -110));
  boss.position = mix(boss.position, clampInto(BODY_ROOM, middle), TICK_SECONDS / DRIFT_SECONDS);
}

function steer(world: Show, boss: Boss, part: BossPart, { command }: Spider): void {
  const stride = BOSS.partSpeed * tempoOf(world);
  let position = advance(part.position, tiltOf(command), stride);
  const keepOff = (other: Vec, room: number): void => {
    if (distance(other, position) < room)
      position = advance(position, distance(other, position) > 0 ? towards(other, position) : vec(1, 0), 1.2 * stride);
  };
  for (const other of boss.parts) if (other !== part) keepOff(other.position, ELBOW_ROOM);
  keepOff(boss.position, BOSS.bodyRadius + BOSS.partRadius);
  // It is reeled in, not snapped, which also brings a spider down from the rigging.
  const tether = BOSS.tether + 25 * boss.parts.length;
  const allowed = clampInto(
    ROOM,
    advance(boss.position, towards(boss.position, position), Math.min(tether, distance(boss.position, position))),
  );
  part.position = advance(position, towards(position, allowed), Math.min(distance(position, allowed), 4 * stride));
}

function volley(game: ShowGame, from: Vec, spread: readonly number[], by: PlayerId): void {
  const muzzle = add(from, vec(0, 70));
  const aim = aimAtStar(game.world, muzzle);
  fire(
    game,
    muzzle,
    spread.map((degrees) => rotate(aim, heading(degrees))),
    by,
  );
}

/** The sparks that have swollen fly at the star, and new ones are spread along the rigging. */
function shakeSparks(game: ShowGame, boss: Boss): void {
  const { world } = game;
  for (const spark of boss.sparks) fire(game, spark, [aimAtStar(world, spark)], null);
  const count = Math.round(forCompany(world, "sparks"));
  boss.sparks = Array.from({ length: count }, (_, place) =>
    pointIn(stage, (place + nextRandom(world.random)) / count, 0),
  );
  boss.firesAt = world.tick + warningTicks(world, lerp(BOSS.sparkSeconds.last, BOSS.sparkSeconds.first, boss.health));
}

/** A part stops sparks, and lets its teammates' shots through. */
function block(game: ShowGame, part: BossPart, spider: Spider): void {
  const { world } = game;
  const reach = reachOf(spider, BOSS.partRadius + showTuning.bullet.radius);
  world.mode.bullets = world.mode.bullets.filter((bullet) => {
    if (bullet.director !== null || distance(bullet, part.position) > reach) return true;
    credit(world, spider.player, 1);
    report(game, "blocked", bullet, { by: spider.player });
    return false;
  });
}
