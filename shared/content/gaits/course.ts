// How a bug on foot chooses its way.
import { nextRandom } from "../../math/random.ts";
import { highest, sumOf } from "../../math/scalar.ts";
import { distance, dot, scale, towards, type Vec } from "../../math/vec.ts";
import { creaturesNear } from "../../sim/creatures/crowd.ts";
import { openStrands } from "../../sim/creatures/walking.ts";
import { traitsOf } from "../../sim/effects/active.ts";
import type { Crowd, Game } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { directionFrom, knotOf, strandOf } from "../../sim/web/graph.ts";
import type { Bug } from "../../sim/world.ts";
import { urgesOf, wayFromWard } from "./senses.ts";

/** "paces" keeps to one strand, "onward" never backtracks, and "files" follows the one of its kind ahead. */
export type Route = "wanders" | "paces" | "onward" | "files";

const LOOK_AHEAD = 150;
/** Something lies along a way if its direction's dot product with the way is above this. */
const ALONG_THE_WAY = 0.6;
/** A walker keeps to a choice for this long, so that it does not quiver between two. */
const KEEP_COURSE_TICKS = ticks(0.35);
/** These weights compete with an urge's appeal, which is from 1 to 2. */
const HOME_AVERSION = 6;
/** What never turns back is not wary either: it makes for claimed strands, and ploughs through them. */
const TRAP_AVERSION: Record<Route, number> = { wanders: 1.3, files: 1.3, paces: 1.3, onward: -1.3 };
const LEADER_APPEAL = 5;
const RANDOM_APPEAL = 0.8;
const BACKTRACK_AVERSION: Record<Route, number> = { wanders: 0.9, files: 0.9, paces: 0.9, onward: 100 };
const PACING_APPEAL = 100;

interface Way {
  readonly direction: Vec;
  /** Whether it leads onto a claimed strand. */
  readonly isTrap: boolean;
}

function waysOnward(game: Game, bug: Bug): Way[] {
  const { web } = game.world;
  const { locomotion } = bug;
  if (locomotion.kind === "knot") {
    return openStrands(game, bug, knotOf(web, locomotion.knot)).map((strand) => ({
      direction: directionFrom(strand, locomotion.knot),
      isTrap: strand.claim !== null,
    }));
  }
  if (locomotion.kind !== "strand") return [];
  const { direction } = strandOf(web, locomotion.strand);
  const onlyWay = traitsOf(game, bug).keepsGoing ? locomotion.enteredBy : null;
  return (onlyWay ? [onlyWay === "a" ? 1 : -1] : [1, -1]).map((way) => ({
    direction: scale(direction, way),
    isTrap: false,
  }));
}

/** The one of its kind that arrived just before it, if that is in sight. */
export function leaderOf(bug: Bug, crowd: Crowd): Bug | undefined {
  const kin = creaturesNear(crowd, bug.position, LOOK_AHEAD).filter(
    (other): other is Bug =>
      other.kind === "bug" && other.species === bug.species && other.id < bug.id && other.locomotion.kind !== "stuck",
  );
  return highest(
    kin.filter((other) => distance(other.position, bug.position) < LOOK_AHEAD),
    ({ id }) => id,
  );
}

/** Chooses a way at each knot, and now and then between them. Returns whether prey or danger is in sight. */
export function chooseCourse(game: Game, bug: Bug, crowd: Crowd, route: Route = "wanders"): boolean {
  const { tick, random } = game.world;
  const { mind } = bug;
  const isAtKnot = bug.locomotion.kind === "knot";
  if (!isAtKnot && mind.activity !== "arriving" && (tick + bug.id) % KEEP_COURSE_TICKS !== 0) return false;

  const urges = urgesOf(game, bug, crowd, LOOK_AHEAD);
  const outwards = wayFromWard(game, bug);
  const leader = route === "files" && leaderOf(bug, crowd);
  // At a knot it is the way that it came by that counts, which a second look must not forget.
  const cameBy = isAtKnot ? bug.facing : mind.course;
  const backtracking = route === "paces" && isAtKnot ? PACING_APPEAL : -BACKTRACK_AVERSION[route];
  const appealOf = ({ direction: way, isTrap }: Way): number =>
    sumOf(urges, ({ direction, appeal }) => (dot(direction, way) > ALONG_THE_WAY ? appeal : 0)) +
    (leader ? LEADER_APPEAL * dot(towards(bug.position, leader.position), way) : 0) +
    (outwards ? HOME_AVERSION * Math.min(0, dot(outwards, way)) : 0) +
    (dot(way, cameBy) < -0.99 ? backtracking : 0) +
    RANDOM_APPEAL * nextRandom(random) -
    // Fright and appetite make a bug careless, which is how it is herded or lured into a trap.
    (isTrap && urges.length === 0 ? TRAP_AVERSION[route] : 0);
  mind.course = highest(waysOnward(game, bug), appealOf)?.direction ?? mind.course;
  return urges.length > 0;
}
