import { between, chance, randomDirection } from "../../math/random.ts";
import type { Vec } from "../../math/vec.ts";
import { warningTicks } from "../casting.ts";
import { kill } from "../death.ts";
import { traitsOf } from "../effects/active.ts";
import type { Crowd, Game, Species } from "../game.ts";
import { speciesOf } from "../lookup.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { positionOf } from "../web/graph.ts";
import { nearestPlace } from "../web/nearby.ts";
import { pointBeside } from "../web/placing.ts";
import type { Bug, Place, World } from "../world.ts";
import { appearAt, createBody, isAlive } from "./body.ts";
import { continueHop, fly, hop } from "./bug-flight.ts";
import { yieldToShove } from "./shove.ts";
import { updateTrap } from "./traps.ts";
import { walk } from "./walking.ts";

/** The chance that a bug arrives beside the web, room allowing. */
const BESIDE_WEB_CHANCE = { walking: 0, hanging: 0.5, flying: 1 };

/** Warns that a bug, or a group of them, is coming at or beside a place. */
export function announceBug(world: World, species: Species, place: Place, { onWeb = false } = {}): void {
  const mayBeBeside =
    !onWeb && place.kind === "strand" && chance(world.random, BESIDE_WEB_CHANCE[species.gait.arrives]);
  const beside = mayBeBeside ? pointBeside(world, place) : null;
  for (let member = 0; member < (species.groupSize ?? 1); member++) {
    world.arrivals.push({
      species: species.id,
      position: beside ?? positionOf(world.web, place),
      onWeb: !beside,
      announcedAt: world.tick,
      dueAt: world.tick + warningTicks(world, tuning.bug.arrivalWarningSeconds + member * tuning.bug.fileGapSeconds),
    });
  }
}

export function hatchArrivals(game: Game): void {
  const { world } = game;
  for (const arrival of world.arrivals) {
    if (arrival.dueAt > world.tick) continue;
    const species = speciesOf(game, arrival);
    const bug = addBug(world, species, arrival.position, arrival.onWeb);
    species.onArrive?.(game, bug);
  }
  world.arrivals = world.arrivals.filter((arrival) => arrival.dueAt > world.tick);
}

export function addBug(world: World, species: Species, position: Vec, onWeb: boolean): Bug {
  const facing = randomDirection(world.random);
  const bug: Bug = {
    kind: "bug",
    ...createBody(world, species.points, position),
    species: species.id,
    facing,
    mind: { activity: "arriving", course: facing, goal: null, until: world.tick },
    paintReadyAt: world.tick,
    trickAt: nextTrickAt(world, species),
    arrivedAt: world.tick,
    leavesAt: world.tick + ticks(between(world.random, tuning.bug.staySeconds)),
  };
  if (onWeb) appearAt(world, bug, nearestPlace(world.web, position));
  world.bugs.push(bug);
  return bug;
}

export function removeGoneBugs(game: Game): void {
  const { world } = game;
  for (const bug of world.bugs) {
    if (world.tick < bug.leavesAt || !isAlive(bug) || bug.locomotion.kind === "stuck") continue;
    game.events.push({ type: "left", at: bug.position });
    kill(game, bug);
  }
  world.bugs = world.bugs.filter(isAlive);
}

/** How far through the warning before its trick a bug is, from 0 to 1; null if it is not warning. */
export function trickProgress(game: Game, bug: Bug): number | null {
  const { trick } = speciesOf(game, bug);
  if (!trick || bug.trickAt === null) return null;
  const progress = 1 - (bug.trickAt - game.world.tick) / warningTicks(game.world, trick.warningSeconds);
  return progress > 0 ? progress : null;
}

export function actBug(game: Game, bug: Bug, crowd: Crowd): void {
  if (!isAlive(bug)) return;
  if (bug.locomotion.kind === "stuck") {
    // A stuck bug does no tricks, and still gives its full warning once it is free.
    if (trickProgress(game, bug) !== null) bug.trickAt = nextTrickAt(game.world, speciesOf(game, bug));
  } else if (bug.locomotion.kind === "jumping") continueHop(game, bug, bug.locomotion);
  else if (!workOnTrick(game, bug) && !yieldToShove(game, bug)) followGait(game, bug, crowd);
  updateTrap(game, bug);
}

const nextTrickAt = (world: World, { trick }: Species): number | null =>
  trick ? world.tick + ticks(between(world.random, trick.everySeconds)) : null;

function workOnTrick(game: Game, bug: Bug): boolean {
  const progress = trickProgress(game, bug);
  if (progress === null) return false;
  if (progress >= 1) {
    const species = speciesOf(game, bug);
    species.trick?.perform(game, bug);
    bug.trickAt = nextTrickAt(game.world, species);
  }
  return true;
}

function followGait(game: Game, bug: Bug, crowd: Crowd): void {
  const { gait, speed } = speciesOf(game, bug);
  const { direction, pace, airborne, hops } = gait.steer(game, bug, crowd);
  const stride = speed * traitsOf(game, bug).speedFactor * TICK_SECONDS;
  if (hops) hop(game, bug, direction);
  else if (!airborne && bug.locomotion.kind !== "flying")
    walk(game, bug, pace > 0 ? direction : null, stride * (pace || 1));
  else if (pace > 0 || airborne) {
    bug.locomotion = { kind: "flying" };
    bug.facing = direction;
    fly(game, bug, direction, stride * pace, !airborne);
  }
}
