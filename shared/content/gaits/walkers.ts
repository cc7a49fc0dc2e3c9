import { between, nextRandom, type Range } from "../../math/random.ts";
import { highest, sumOf } from "../../math/scalar.ts";
import { dot, scale, type Vec } from "../../math/vec.ts";
import type { Crowd, Gait, Game, Intent } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { directionFrom, knotOf, strandOf, strandsAt } from "../../sim/web/graph.ts";
import type { Bug } from "../../sim/world.ts";
import { urgesOf, wayFromHome } from "./senses.ts";

const LOOK_AHEAD = 150;
/** Something lies along a way if its direction's dot product with the way is above this. */
const ALONG_THE_WAY = 0.6;
/** A walker keeps to a choice for this long, so that it does not quiver between two. */
const RESOLVE_SECONDS = 0.35;
const WALK_SECONDS: Range = [2.5, 6];
const REST_SECONDS: Range = [0.5, 1.4];
const SPRINT_SECONDS = 0.7;
const PANT_SECONDS = 0.9;
/** Weights against an urge's appeal, which is from 1 to 2. */
const HOME_AVERSION = 6;
const BACKTRACK_AVERSION = 0.9;
const TRAP_AVERSION = 1.3;
const WHIM = 0.8;

export const still: Gait = {
  arrives: "hanging",
  steer: (_game, bug) => ({ direction: bug.facing, pace: 0, airborne: false }),
};

/** Strolls and rests. When it flees or chases it sprints in bursts, with a breather between. */
export function walker({ sprintPace = 1 } = {}): Gait {
  return {
    arrives: "walking",
    steer(game, bug, crowd) {
      const { mind } = bug;
      const { tick, random } = game.world;
      const begin = (activity: string, seconds: number): void => {
        mind.activity = activity;
        mind.until = tick + ticks(seconds);
      };
      const roused = chooseCourse(game, bug, crowd);
      if (roused && mind.activity !== "sprinting" && mind.activity !== "panting") begin("sprinting", SPRINT_SECONDS);
      else if (tick >= mind.until) {
        if (mind.activity === "sprinting") begin("panting", PANT_SECONDS);
        else if (mind.activity === "walking" && !wayFromHome(game, bug))
          begin("resting", between(random, REST_SECONDS));
        else begin("walking", between(random, WALK_SECONDS));
      }
      return along(bug, mind.activity === "resting" ? 0 : mind.activity === "sprinting" ? sprintPace : 1);
    },
  };
}

/** Stretches its head forward for half of each cycle, and drags its tail up for the other half. */
export function worm({ cycleSeconds }: { readonly cycleSeconds: number }): Gait {
  return {
    arrives: "walking",
    steer(game, bug, crowd) {
      const { mind } = bug;
      chooseCourse(game, bug, crowd);
      if (game.world.tick >= mind.until) {
        mind.activity = mind.activity === "stretching" ? "dragging" : "stretching";
        mind.until = game.world.tick + ticks(cycleSeconds / 2);
      }
      return along(bug, mind.activity === "stretching" ? 2 : 0);
    },
  };
}

const along = (bug: Bug, pace: number): Intent => ({ direction: bug.mind.course, pace, airborne: false });

interface Way {
  readonly direction: Vec;
  /** Whether it leads onto a claimed strand. */
  readonly isTrap: boolean;
}

function waysOnward({ world: { web } }: Game, { locomotion }: Bug): Way[] {
  if (locomotion.kind === "knot") {
    return strandsAt(web, knotOf(web, locomotion.knot)).map((strand) => ({
      direction: directionFrom(strand, locomotion.knot),
      isTrap: strand.claim !== null,
    }));
  }
  if (locomotion.kind !== "strand") return [];
  const { direction } = strandOf(web, locomotion.strand);
  return [direction, scale(direction, -1)].map((way) => ({ direction: way, isTrap: false }));
}

/** Chooses a way at each knot, and now and then between them. Returns whether prey or danger is in sight. */
function chooseCourse(game: Game, bug: Bug, crowd: Crowd): boolean {
  const { tick, random } = game.world;
  const { mind } = bug;
  const due =
    bug.locomotion.kind === "knot" || mind.activity === "arriving" || (tick + bug.id) % ticks(RESOLVE_SECONDS) === 0;
  if (!due) return false;

  const urges = urgesOf(game, bug, crowd, LOOK_AHEAD);
  const outwards = wayFromHome(game, bug);
  const appealOf = ({ direction: way, isTrap }: Way): number =>
    sumOf(urges, ({ direction, appeal }) => (dot(direction, way) > ALONG_THE_WAY ? appeal : 0)) +
    (outwards ? HOME_AVERSION * Math.min(0, dot(outwards, way)) : 0) -
    (dot(way, mind.course) < -0.99 ? BACKTRACK_AVERSION : 0) +
    WHIM * nextRandom(random) -
    // Fright and appetite make a bug careless, which is how it is herded or lured into a trap.
    (isTrap && urges.length === 0 ? TRAP_AVERSION : 0);
  mind.course = highest(waysOnward(game, bug), appealOf)?.direction ?? mind.course;
  return urges.length > 0;
}
