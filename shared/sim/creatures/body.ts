import { clamp } from "../../math/scalar.ts";
import { add, distance, scale, subtract, type Vec, vec } from "../../math/vec.ts";
import type { PointsCause } from "../events.ts";
import type { Game } from "../game.ts";
import type { CreatureId } from "../ids.ts";
import { badgeOf, speciesOf } from "../lookup.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import { positionOf } from "../web/graph.ts";
import type { Body, Creature, Place, World } from "../world.ts";

const { maxPoints, spiderRadius, growthPerPoint, hurtSize, reachSize, grazeSize } = tuning.body;

/**
 * A new body hangs in the air at `position` until it is put somewhere. Spread it after a first property:
 * V8 gives each object that starts with a spread a shape of its own, which doubles the cost of a tick.
 */
export function createBody(world: World, points: number, position: Vec): Body {
  return {
    id: ++world.creaturesMade as CreatureId,
    points,
    locomotion: { kind: "flying" },
    position,
    previous: position,
    facing: vec(0, -1),
    momentum: vec(0, 0),
    lastTrapRoll: null,
    lingering: null,
    dripTicks: 0,
    shove: null,
  };
}

export function standAt(world: World, creature: Creature, place: Place): void {
  creature.position = positionOf(world.web, place);
  creature.locomotion =
    place.kind === "knot"
      ? { kind: "knot", knot: place.knot, hold: null }
      : { kind: "strand", strand: place.strand, along: place.along, enteredBy: null, enteredAt: world.tick };
}

/** Like `standAt`, but without touching anything on the way there. */
export function appearAt(world: World, creature: Creature, place: Place): void {
  standAt(world, creature, place);
  creature.momentum = vec(0, 0);
  creature.previous = creature.position;
}

export const isAlive = (creature: Creature): boolean => creature.locomotion.kind !== "dead";

export function radiusOf(game: Game, creature: Creature): number {
  if (creature.kind === "spider") return spiderRadius * (1 + growthPerPoint * badgeOf(game, creature));
  return speciesOf(game, creature).radius * (1 + growthPerPoint * Math.max(0, creature.points));
}

/** A creature can be caught within this. It is small, so that a near miss is a miss. */
export const hurtRadius = (game: Game, creature: Creature): number => radiusOf(game, creature) * hurtSize;

/** A creature catches and collects within this. */
export const reachRadius = (game: Game, creature: Creature): number => radiusOf(game, creature) * reachSize;

/** Prey that gets away from within this has had a close call. */
export const grazeRadius = (game: Game, creature: Creature): number => radiusOf(game, creature) * grazeSize;

export function changePoints(game: Game, creature: Creature, amount: number, cause: PointsCause): void {
  const change = clamp(creature.points + amount, 0, maxPoints) - creature.points;
  if (change === 0) return;
  creature.points += change;
  if (change > 0 && creature.kind === "spider") creature.gainedSinceDeath = true;
  game.events.push({ type: "points", at: creature.position, creature: creature.id, change, cause });
}

/** Where a creature will be if it keeps going as it is. */
export function whereIn(seconds: number, { position, previous, locomotion }: Creature): Vec {
  return locomotion.kind === "jumping"
    ? locomotion.to
    : add(position, scale(subtract(position, previous), seconds / TICK_SECONDS));
}

/** Neither people nor bots can see a hidden creature. Hiding changes no rule. */
export const isHidden = ({ props }: World, { position }: Creature): boolean =>
  props.some((prop) => prop.hides && distance(prop.position, position) < prop.radius);
