import { heading, rotate, turnTowards } from "../../math/angle.ts";
import { between, type Range } from "../../math/random.ts";
import { centreOf, depthInside } from "../../math/rect.ts";
import { highest } from "../../math/scalar.ts";
import { advance, dot, perpendicular, scale, towards, type Vec } from "../../math/vec.ts";
import { radiusOf } from "../../sim/creatures/body.ts";
import type { Crowd, Gait, Game } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { firstCrossing } from "../../sim/web/nearby.ts";
import type { Bug } from "../../sim/world.ts";
import { urgesOf, wayFromHome } from "./senses.ts";

/** A flyer reacts to what is within three body lengths. */
const REACT_RADII = 6;
/** Flyers turn in arcs, so a spider can sidestep one. */
const TURN_DEGREES_PER_SECOND = 170;
const FRAME_LOOK_AHEAD = 90;
const TRAP_LOOK_AHEAD = 55;
const ROAM_LEG_SECONDS: Range = [1.5, 3];
const ROAM_TURN_DEGREES: Range = [-70, 70];

/** Flies in straight legs with a turn between them, and never lands. */
export const roam: Gait = {
  arrives: "flying",
  steer(game, bug, crowd) {
    if (game.world.tick >= bug.mind.until) beginLeg(game, bug, ROAM_LEG_SECONDS);
    return { direction: bank(game, bug, reaction(game, bug, crowd)), pace: 1, airborne: true };
  },
};

/** Flies for a while, lands on the next strand, and rests until it is bored or startled. */
export function flyAndRest(timing: { readonly flySeconds: Range; readonly restSeconds: Range }): Gait {
  return {
    arrives: "flying",
    steer(game, bug, crowd) {
      const { mind } = bug;
      const { tick, random } = game.world;
      const urge = reaction(game, bug, crowd);
      if (mind.activity === "flying" && bug.locomotion.kind !== "flying") {
        mind.activity = "resting";
        mind.until = tick + ticks(between(random, timing.restSeconds));
      }
      if (mind.activity !== "flying") {
        if (tick < mind.until && !urge) return { direction: bug.facing, pace: 0, airborne: false };
        beginLeg(game, bug, timing.flySeconds);
        bug.facing = urge ?? mind.course;
      }
      return { direction: bank(game, bug, urge), pace: 1, airborne: tick < mind.until || urge !== null };
    },
  };
}

function beginLeg({ world }: Game, bug: Bug, seconds: Range): void {
  bug.mind.activity = "flying";
  bug.mind.course = rotate(bug.facing, heading(between(world.random, ROAM_TURN_DEGREES)));
  bug.mind.until = world.tick + ticks(between(world.random, seconds));
}

/** Straight at the nearest prey, or straight away from the nearest danger. */
function reaction(game: Game, bug: Bug, crowd: Crowd): Vec | null {
  const strongest = highest(urgesOf(game, bug, crowd, radiusOf(game, bug) * REACT_RADII), ({ appeal }) =>
    Math.abs(appeal),
  );
  return strongest ? scale(strongest.direction, Math.sign(strongest.appeal)) : null;
}

/** This tick's direction. The frame comes first, then homes, then the urge, then traps, then the course. */
function bank(game: Game, bug: Bug, urge: Vec | null): Vec {
  const { frame } = game.world.web;
  const nearFrame = depthInside(frame, advance(bug.position, bug.facing, FRAME_LOOK_AHEAD)) < 0;
  const wanted = nearFrame
    ? towards(bug.position, centreOf(frame))
    : (wayFromHome(game, bug) ?? urge ?? wayFromTrap(game, bug));
  const direction = turnTowards(bug.facing, wanted ?? bug.mind.course, TURN_DEGREES_PER_SECOND * TICK_SECONDS);
  if (wanted) bug.mind.course = direction;
  return direction;
}

/** A calm flyer shies from a claimed strand. One that flees or chases does not look where it is going. */
function wayFromTrap({ world }: Game, { position, facing }: Bug): Vec | null {
  const trap = firstCrossing(world.web, position, advance(position, facing, TRAP_LOOK_AHEAD), ({ claim }) => !claim);
  if (!trap) return null;
  const across = perpendicular(trap.strand.direction);
  return dot(across, facing) > 0 ? scale(across, -1) : across;
}
