import { heading, rotate } from "../../math/angle.ts";
import { add, mix, pointOf, type Vec, vec } from "../../math/vec.ts";
import { tempoOf, warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";
import { aimAtStar, fire } from "./bullets.ts";
import { attacksOf, durationOf, placeOn } from "./paths.ts";
import { needsPollen, type Show, type ShowGame, type WaveBug } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { type Attack, HATCHLINGS, type Wave, type WaveBugKind, waveNamed } from "./waves.ts";

const { beam: BEAM, stage, warningSeconds } = showTuning;
const FAN = [-36, -18, 0, 18, 36].map(heading);
const RING = Array.from({ length: 12 }, (_, spoke) => heading(30 * spoke + 15));

export const kindOf = (bug: WaveBug): WaveBugKind => waveNamed(bug.wave).kind;

/** The seconds that it has been on its path. They pass more slowly when casting slows the stage. */
export const ageOf = (world: World, { path }: WaveBug, ticksAhead = 0): number =>
  path ? (world.tick + ticksAhead - path.startsAt) * tempoOf(world) : -Infinity;

/** A bug that is led is taken to keep going as it is. */
export const placeOf = (world: World, bug: WaveBug, ticksAhead = 0): Vec =>
  bug.path
    ? placeOn(waveNamed(bug.wave), bug.path.entrance, ageOf(world, bug, ticksAhead))
    : mix(bug.previous, bug, 1 + ticksAhead);

export function hatch(world: Show, wave: Wave, at: Vec, director: PlayerId): WaveBug {
  const bug = {
    id: ++world.creaturesMade,
    ...pointOf(at),
    previous: pointOf(at),
    wave: wave.id,
    hatchedAt: world.tick,
    path: null,
    director,
    health: showTuning.waveBugs[wave.kind].health,
    hurtAt: 0,
  };
  world.mode.waveBugs.push(bug);
  return bug;
}

/** Sends bugs off on their wave's path, one after another, from where they are. */
export function setLoose({ tick, mode }: Show, bugs: readonly WaveBug[]): void {
  for (const [member, bug] of bugs.entries())
    bug.path = {
      entrance: { x: bug.x, y: bug.y, lean: bug.x <= mode.star.position.x ? 1 : -1 },
      startsAt: tick + ticks(member * waveNamed(bug.wave).gapSeconds),
    };
}

/** Nobody can call off a loose bug, so it spares the last heart by itself, and a flop is always the players' doing. */
const attacksDue = ({ mode }: Show, bug: WaveBug): ReturnType<typeof attacksOf> =>
  needsPollen(mode) ? [] : attacksOf(waveNamed(bug.wave));

/** Whether it is showing that an attack is coming. */
export function isCharging(world: Show, bug: WaveBug): boolean {
  const director = world.mode.directors[bug.director];
  if (director?.ride?.mount === bug.id) return director.firesAt !== null;
  const age = ageOf(world, bug);
  return attacksDue(world, bug).some(
    ({ attack, seconds }) =>
      age < seconds && age >= seconds - warningTicks(world, warningSeconds[attack]) * tempoOf(world),
  );
}

const beamWarningTicks = (world: World): number => Math.min(warningTicks(world, warningSeconds.beam), ticks(1.5));

export function moveWaveBugs(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  for (const bug of mode.waveBugs.filter(({ path, health }) => path && health > 0)) {
    Object.assign(bug, placeOf(world, bug));
    for (const { attack, seconds } of attacksDue(world, bug)) {
      // A beam is made early, so that it can flash while it charges.
      const early = attack === "beam" ? beamWarningTicks(world) : 0;
      if (ageOf(world, bug, early - 1) < seconds && ageOf(world, bug, early) >= seconds) perform(game, bug, attack);
    }
  }
  mode.waveBugs = mode.waveBugs.filter(
    (bug) => bug.health > 0 && bug.y < stage.bottom && ageOf(world, bug) < durationOf(waveNamed(bug.wave)),
  );
  // A zapper that is shot takes its beam with it.
  mode.beams = mode.beams.filter((beam) => {
    const zapper = mode.waveBugs.find(({ id }) => id === beam.zapper);
    if (!zapper) return false;
    Object.assign(beam, pointOf(zapper));
    if (beam.firesAt === world.tick) report(game, "zapped", beam);
    return world.tick < beam.firesAt + ticks(BEAM.seconds);
  });
}

export function perform(game: ShowGame, bug: WaveBug, attack: Attack): void {
  const { world } = game;
  const { x, y, director } = bug;
  if (attack === "beam") {
    const firesAt = world.tick + beamWarningTicks(world);
    world.mode.beams.push({ x, y, chargedAt: world.tick, firesAt, zapper: bug.id, director });
  } else if (attack === "hatch") {
    setLoose(
      world,
      [-45, 45].map((side) => hatch(world, HATCHLINGS, add(bug, vec(side, 40)), director)),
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
