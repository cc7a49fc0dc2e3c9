// Every flyer steers by these rules, whatever its pattern.
import { turnTowards } from "../../math/angle.ts";
import { centreOf, depthInside } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { advance, distance, dot, perpendicular, scale, towards, type Vec } from "../../math/vec.ts";
import { radiusOf } from "../../sim/creatures/body.ts";
import type { Crowd, Game } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { middleOf } from "../../sim/web/graph.ts";
import { firstCrossing, spansNear } from "../../sim/web/nearby.ts";
import { strandIs } from "../../sim/web/strand-effects.ts";
import type { Bug } from "../../sim/world.ts";
import { strongestUrge, wayFromWard } from "./senses.ts";

/** A flyer reacts to what is within three body lengths. */
const REACT_RADII = 6;
/** Flyers turn in arcs, so a spider can sidestep one. */
const TURN_DEGREES_PER_SECOND = 170;
const FRAME_LOOK_AHEAD = 90;
const FRAME_MARGIN = 30;
const TRAP_LOOK_AHEAD = 55;
const LURE = { range: 420, everyTicks: ticks(0.25) };

export const nearbyUrge = (game: Game, bug: Bug, crowd: Crowd): Vec | null =>
  strongestUrge(game, bug, crowd, radiusOf(game, bug) * REACT_RADII);

/** The way that it must go instead of `direction`, to keep off the frame and away from homes. */
export function wayOutOfTrouble(game: Game, bug: Bug, direction: Vec, lookAhead = FRAME_LOOK_AHEAD): Vec | null {
  const { frame } = game.world.web;
  return depthInside(frame, advance(bug.position, direction, lookAhead)) < FRAME_MARGIN
    ? towards(bug.position, centreOf(frame))
    : wayFromWard(game, bug);
}

/** The way to the nearest lure. It looks for one only now and then, and remembers what it saw. */
export function wayToLure(game: Game, bug: Bug): Vec | null {
  const { web, tick } = game.world;
  if ((tick + bug.id) % LURE.everyTicks === 0) {
    const lures = spansNear(web, bug.position, bug.position, LURE.range)
      .filter(({ strand }) => strand.claim && strandIs(game, strand, "luring"))
      .map(({ strand }) => middleOf(web, strand));
    bug.mind.goal = lowest(lures, (lure) => distance(lure, bug.position)) ?? null;
  }
  return bug.mind.goal && distance(bug.mind.goal, bug.position) > 1 ? towards(bug.position, bug.mind.goal) : null;
}

/** A wary flyer shies from a claimed strand. One that flees or chases does not look where it is going. */
function wayFromTrap({ world }: Game, { position, facing }: Bug): Vec | null {
  const trap = firstCrossing(world.web, position, advance(position, facing, TRAP_LOOK_AHEAD), ({ claim }) => !claim);
  if (!trap) return null;
  const across = perpendicular(trap.strand.direction);
  return dot(across, facing) > 0 ? scale(across, -1) : across;
}

/**
 * This tick's direction: the frame comes first, then homes, the urge, lures, traps, and last its course.
 * A flyer that keeps a pattern is not wary, so a player who has learnt the pattern can trap it.
 */
export function steerInFlight(
  game: Game,
  bug: Bug,
  urge: Vec | null,
  { isWary = false, turnRate = TURN_DEGREES_PER_SECOND } = {},
): Vec {
  const wayOut = wayOutOfTrouble(game, bug, bug.facing);
  const wanted = wayOut ?? urge ?? wayToLure(game, bug) ?? (isWary ? wayFromTrap(game, bug) : null);
  const direction = turnTowards(bug.facing, wanted ?? bug.mind.course, turnRate * TICK_SECONDS);
  // It finishes a turn out of trouble, or it would level off and glide along the frame.
  if (wanted) bug.mind.course = wayOut ?? direction;
  return direction;
}
