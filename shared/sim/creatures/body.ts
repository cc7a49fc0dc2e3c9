import { clamp } from "../../math/scalar.ts";
import { type Vec, vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { PointsCause } from "../events.ts";
import type { Game } from "../game.ts";
import type { CreatureId } from "../ids.ts";
import { speciesOf } from "../lookup.ts";
import { tuning } from "../tuning.ts";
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
  const base = creature.kind === "spider" ? spiderRadius : speciesOf(game, creature).radius;
  return base * (1 + growthPerPoint * Math.max(0, creature.points));
}

/** Where it can be caught. Small, so that a near miss is a miss. */
export const hurtRadius = (game: Game, creature: Creature): number =>
  radiusOf(game, creature) * hurtSize * traitsOf(game, creature).hurtFactor;

/** Where it catches and collects. */
export const reachRadius = (game: Game, creature: Creature): number => radiusOf(game, creature) * reachSize;

/** Where prey that gets away has had a close call. */
export const grazeRadius = (game: Game, creature: Creature): number => radiusOf(game, creature) * grazeSize;

export function changePoints(game: Game, creature: Creature, amount: number, cause: PointsCause): void {
  const change = clamp(creature.points + amount, 0, maxPoints) - creature.points;
  if (change === 0) return;
  creature.points += change;
  if (change > 0 && creature.kind === "spider") creature.gainedSinceDeath = true;
  game.events.push({ type: "points", at: creature.position, creature: creature.id, change, cause });
}
