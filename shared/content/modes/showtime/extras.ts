import { heading, rotate } from "../../../math/angle.ts";
import { depthInside, grown } from "../../../math/rect.ts";
import type { Vec } from "../../../math/vec.ts";
import { distance, towards, vec } from "../../../math/vec.ts";
import { tempoOf, warningTicks } from "../../../sim/casting.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";
import type { Extra, Show, ShowGame } from "./state.ts";
import { announce, isOnStage } from "./state.ts";
import { showTuning } from "./tuning.ts";
import type { Attack, Entrance, ExtraKind, Wave } from "./waves.ts";
import { attacksOf, durationOf, HATCHLINGS, placeOn, waveNamed } from "./waves.ts";

const { bullet: BULLET, beam: BEAM, warningSeconds, stage } = showTuning;
const DOWN = vec(0, 1);
const FAN = [-36, -18, 0, 18, 36].map(heading);
const RING = Array.from({ length: 12 }, (_, spoke) => heading(30 * spoke + 15));
const WINGS = grown(stage, 40);

export const kindOf = (extra: Extra): ExtraKind => waveNamed(extra.wave).kind;

/** In the stage's own seconds. */
export const ageOf = (world: World, extra: Extra, ticksAhead = 0): number =>
  (world.tick + ticksAhead - extra.entersAt) * tempoOf(world);

export const placeOf = (world: World, extra: Extra, ticksAhead = 0): Vec =>
  placeOn(waveNamed(extra.wave), extra.entrance, ageOf(world, extra, ticksAhead));

export function sendOn(world: Show, wave: Wave, row: readonly Entrance[], director: PlayerId | null): void {
  for (const [member, entrance] of row.entries()) {
    const { x, y } = entrance;
    const entersAt = world.tick + 1 + ticks(member * wave.gapSeconds);
    world.mode.extras.push({
      id: ++world.creaturesMade,
      x,
      y,
      wave: wave.id,
      entrance,
      entersAt,
      director,
      health: showTuning.extras[wave.kind].health,
      hurtAt: 0,
    });
  }
}

/** Whether it is showing that an attack is coming. */
export function isCharging(world: World, extra: Extra): boolean {
  const age = ageOf(world, extra);
  return attacksOf(waveNamed(extra.wave)).some(
    ({ attack, seconds }) =>
      age < seconds && age >= seconds - warningTicks(world, warningSeconds[attack]) * tempoOf(world),
  );
}

export function moveExtras(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  for (const extra of mode.extras.filter((other) => isOnStage(world, other))) {
    Object.assign(extra, placeOf(world, extra));
    for (const { attack, seconds } of attacksOf(waveNamed(extra.wave))) {
      // A beam is announced, so that it can flash while it charges.
      const lead = attack === "beam" ? Math.min(warningTicks(world, warningSeconds.beam), ticks(1.5)) : 0;
      if (ageOf(world, extra, lead - 1) < seconds && ageOf(world, extra, lead) >= seconds)
        perform(game, extra, attack, lead);
    }
  }
  mode.extras = mode.extras.filter(
    (extra) => extra.health > 0 && ageOf(world, extra) < durationOf(waveNamed(extra.wave)),
  );
  // A zapper that is shot takes its beam with it.
  mode.beams = mode.beams.filter(
    ({ firesAt, zapper }) => world.tick < firesAt + ticks(BEAM.seconds) && mode.extras.some(({ id }) => id === zapper),
  );
  for (const beam of mode.beams) if (beam.firesAt === world.tick) announce(game, "zapped", beam);
}

function perform(game: ShowGame, extra: Extra, attack: Attack, lead: number): void {
  const { world } = game;
  const { director } = extra;
  if (attack === "beam") {
    const { x, y } = placeOf(world, extra, lead);
    world.mode.beams.push({ x, y, chargedAt: world.tick, firesAt: world.tick + lead, zapper: extra.id, director });
  } else if (attack === "hatch") {
    const { x, y } = extra;
    sendOn(
      world,
      HATCHLINGS,
      [-1, 1].map((lean) => ({ x: x + lean * 40, y, lean })),
      director,
    );
    announce(game, "hatched", extra);
  } else {
    const aim = aimAtStar(world, extra);
    fire(
      game,
      extra,
      attack === "aimed" ? [aim] : attack === "fan" ? FAN.map((turn) => rotate(aim, turn)) : RING,
      director,
    );
  }
}

export const aimAtStar = ({ mode: { star } }: Show, from: Vec): Vec =>
  distance(from, star.position) > 0 ? towards(from, star.position) : DOWN;

export function fire(game: ShowGame, from: Vec, directions: readonly Vec[], director: PlayerId | null): void {
  const { mode, tick } = game.world;
  for (const direction of directions)
    mode.bullets.push({ x: from.x, y: from.y, direction, firedAt: tick, director, isGrazed: false });
  announce(game, "bugFired", from);
}

export function moveBullets({ world }: ShowGame): void {
  const stride = BULLET.speed * tempoOf(world);
  for (const bullet of world.mode.bullets) {
    bullet.x += bullet.direction.x * stride;
    bullet.y += bullet.direction.y * stride;
  }
  world.mode.bullets = world.mode.bullets.filter((bullet) => depthInside(WINGS, bullet) >= 0);
}
