import { heading, rotate } from "../../math/angle.ts";
import { meanOf } from "../../math/polygon.ts";
import { clampInto, grown, pointIn, type Rect } from "../../math/rect.ts";
import { add, advance, distance, mix, towards, type Vec, vec } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { tempoOf, warningTicks } from "../../sim/casting.ts";
import { tiltOf } from "../../sim/creatures/stick.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { atCount } from "../together/scaling.ts";
import { aimAtStar, fire } from "./bullets.ts";
import { type Boss, type BossPart, directorOf, directorsOf, ride, type Show, type ShowGame } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { takeTurn, updateCountdown } from "./turns.ts";

const { boss: BOSS, stage } = showTuning;
const ROOM: Rect = {
  left: stage.left + 70,
  top: stage.top + 20,
  right: stage.right - 70,
  bottom: pointIn(stage, 0, BOSS.floor).y,
};
const BODY_ROOM: Rect = { ...grown(ROOM, -70), top: stage.top + 60 };
const DRIFT_SECONDS = 1.2;
const WIND_UP_SECONDS = 0.3;
/** Parts push each other this far apart, so that each player can see their own. */
const ELBOW_ROOM = 125;

const PART_KINDS = ["claw", "stinger", "wing", "eye"] as const;
export type PartKind = (typeof PART_KINDS)[number];

export const partKindAt = (index: number): PartKind => PART_KINDS[index % PART_KINDS.length] ?? "claw";

/** These angles are measured from the line to the star. */
const VOLLEY_DEGREES = { claw: [-14, 0, 14], stinger: [-4, 4], wing: [-44, -22, 0, 22, 44], eye: [-27, -9, 9, 27] };

const bossReloadTicks = (boss: Boss): number => ticks(atCount(boss.parts.length, BOSS.reloadSeconds));

export function bringOnBoss(game: ShowGame): void {
  const { mode, tick } = game.world;
  mode.sacs = [];
  mode.boss = { position: pointIn(ROOM, 0.5, 0.3), arrivedAt: tick, health: 1, hurtAt: 0, parts: [] };
  for (const director of Object.values(mode.directors)) director.readyAt = tick + ticks(BOSS.entranceSeconds);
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
        firesAt: null,
        eagerUntil: 0,
      },
  );
  for (const [index, part] of boss.parts.entries()) {
    const spider = drivers[index];
    if (!spider) continue;
    steer(world, boss, part, spider);
    ride(spider, add(part.position, vec(0, -34)));
    shoot(game, boss, part, spider, index);
  }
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

/** It takes most of the boss to fire at the star's last life, so that one guest cannot flop the show. */
const isOutvoted = ({ mode, tick }: Show, { parts }: Boss): boolean =>
  mode.star.lives === 1 && 2 * parts.filter(({ eagerUntil }) => tick < eagerUntil).length <= parts.length;

function shoot(game: ShowGame, boss: Boss, part: BossPart, spider: Spider, index: number): void {
  const { world } = game;
  const director = directorOf(world, spider);
  const isPressed = spider.command.presses > director.pressesSeen;
  const isAsked = isPressed || isHeld(spider.command);
  director.pressesSeen = spider.command.presses;
  if (isAsked) part.eagerUntil = world.tick + ticks(BOSS.eagerSeconds);
  if (isOutvoted(world, boss)) {
    if (isPressed) report(game, "outvoted", part.position, { by: spider.player });
  } else if (isAsked && world.tick >= director.readyAt) {
    part.firesAt = world.tick + warningTicks(world, WIND_UP_SECONDS);
    takeTurn(world, spider, Math.max(part.firesAt + 1 - world.tick, bossReloadTicks(boss)));
  }
  updateCountdown(world, director);
  if (part.firesAt !== world.tick) return;
  part.firesAt = null;
  const muzzle = add(part.position, vec(0, 70));
  const aim = aimAtStar(world, muzzle);
  fire(
    game,
    muzzle,
    VOLLEY_DEGREES[partKindAt(index)].map((degrees) => rotate(aim, heading(degrees))),
    spider.player,
  );
}
