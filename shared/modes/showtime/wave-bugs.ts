import { heading, rotate } from "../../math/angle.ts";
import type { Vec } from "../../math/vec.ts";
import { tempoOf, warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";
import { aimAtStar, fire } from "./bullets.ts";
import { attacksOf, durationOf, type Entrance, placeOn } from "./paths.ts";
import { isOnStage, type Show, type ShowGame, type WaveBug } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { type Attack, HATCHLINGS, type Wave, type WaveBugKind, waveNamed } from "./waves.ts";

const { beam: BEAM, warningSeconds } = showTuning;
const FAN = [-36, -18, 0, 18, 36].map(heading);
const RING = Array.from({ length: 12 }, (_, spoke) => heading(30 * spoke + 15));

export const kindOf = (bug: WaveBug): WaveBugKind => waveNamed(bug.wave).kind;

/** The age is in seconds, which pass more slowly when casting slows the stage. */
export const ageOf = (world: World, bug: WaveBug, ticksAhead = 0): number =>
  (world.tick + ticksAhead - bug.entersAt) * tempoOf(world);

export const placeOf = (world: World, bug: WaveBug, ticksAhead = 0): Vec =>
  placeOn(waveNamed(bug.wave), bug.entrance, ageOf(world, bug, ticksAhead));

export function sendWave(world: Show, wave: Wave, row: readonly Entrance[], director: PlayerId | null): void {
  for (const [member, entrance] of row.entries()) {
    const { x, y } = entrance;
    const entersAt = world.tick + 1 + ticks(member * wave.gapSeconds);
    world.mode.waveBugs.push({
      id: ++world.creaturesMade,
      x,
      y,
      wave: wave.id,
      entrance,
      entersAt,
      director,
      health: showTuning.waveBugs[wave.kind].health,
      hurtAt: 0,
    });
  }
}

/** Whether it is showing that an attack is coming. */
export function isCharging(world: World, bug: WaveBug): boolean {
  const age = ageOf(world, bug);
  return attacksOf(waveNamed(bug.wave)).some(
    ({ attack, seconds }) =>
      age < seconds && age >= seconds - warningTicks(world, warningSeconds[attack]) * tempoOf(world),
  );
}

export function moveWaveBugs(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  for (const bug of mode.waveBugs.filter((other) => isOnStage(world, other))) {
    Object.assign(bug, placeOf(world, bug));
    for (const { attack, seconds } of attacksOf(waveNamed(bug.wave))) {
      // A beam is made early, so that it can flash while it charges.
      const chargeTicks = attack === "beam" ? Math.min(warningTicks(world, warningSeconds.beam), ticks(1.5)) : 0;
      if (ageOf(world, bug, chargeTicks - 1) < seconds && ageOf(world, bug, chargeTicks) >= seconds)
        perform(game, bug, attack, chargeTicks);
    }
  }
  mode.waveBugs = mode.waveBugs.filter((bug) => bug.health > 0 && ageOf(world, bug) < durationOf(waveNamed(bug.wave)));
  // A zapper that is shot takes its beam with it.
  mode.beams = mode.beams.filter(
    ({ firesAt, zapper }) =>
      world.tick < firesAt + ticks(BEAM.seconds) && mode.waveBugs.some(({ id }) => id === zapper),
  );
  for (const beam of mode.beams) if (beam.firesAt === world.tick) report(game, "zapped", beam);
}

function perform(game: ShowGame, bug: WaveBug, attack: Attack, chargeTicks: number): void {
  const { world } = game;
  const { director } = bug;
  if (attack === "beam") {
    const { x, y } = placeOf(world, bug, chargeTicks);
    world.mode.beams.push({ x, y, chargedAt: world.tick, firesAt: world.tick + chargeTicks, zapper: bug.id, director });
  } else if (attack === "hatch") {
    const { x, y } = bug;
    sendWave(
      world,
      HATCHLINGS,
      [-1, 1].map((lean) => ({ x: x + lean * 40, y, lean })),
      director,
    );
    report(game, "hatched", bug);
  } else {
    const aim = aimAtStar(world, bug);
    fire(
      game,
      bug,
      attack === "aimed" ? [aim] : attack === "fan" ? FAN.map((turn) => rotate(aim, turn)) : RING,
      director,
    );
  }
}
