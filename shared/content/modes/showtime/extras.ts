import { heading, rotate } from "../../../math/angle.ts";
import type { Vec } from "../../../math/vec.ts";
import { tempoOf, warningTicks } from "../../../sim/casting.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";
import { aimAtStar, fire } from "./bullets.ts";
import type { Entrance } from "./paths.ts";
import { attacksOf, durationOf, placeOn } from "./paths.ts";
import type { Extra, Show, ShowGame } from "./state.ts";
import { announce, isOnStage } from "./state.ts";
import { showTuning } from "./tuning.ts";
import type { Attack, ExtraKind, Wave } from "./waves.ts";
import { HATCHLINGS, waveNamed } from "./waves.ts";

const { beam: BEAM, warningSeconds } = showTuning;
const FAN = [-36, -18, 0, 18, 36].map(heading);
const RING = Array.from({ length: 12 }, (_, spoke) => heading(30 * spoke + 15));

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
