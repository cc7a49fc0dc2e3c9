import { between, type Range } from "../../math/random.ts";
import { distance } from "../../math/vec.ts";
import type { Gait } from "../../sim/game.ts";
import { type Message, msg } from "../../words/message.ts";
import { chooseCourse, leaderOf, type Route } from "./course.ts";
import { begin, isDone, onFoot } from "./mind.ts";
import { wayFromWard } from "./senses.ts";

const WALK_SECONDS: Range = [2.5, 6];
const REST_SECONDS: Range = [0.5, 1.4];
const SPRINT_SECONDS = 0.7;
const PANT_SECONDS = 0.9;
/** A bug in a file keeps this far behind the one ahead. */
const FILE_GAP = 50;

const ROUTE_WORDS: Record<Route, Message> = {
  wanders: msg("tv.gait.walk"),
  paces: msg("tv.gait.pace"),
  onward: msg("tv.gait.onward"),
  files: msg("tv.gait.file"),
};

export const still: Gait = { arrives: "hanging", does: msg("tv.gait.still"), steer: (_game, bug) => onFoot(bug, 0) };

/** Strolls and rests. When it flees or chases it sprints in bursts, with a breather between. */
export function walker({ sprintPace = 1, rests = true, route = "wanders" as Route } = {}): Gait {
  return {
    arrives: "walking",
    does: rests || route !== "wanders" ? ROUTE_WORDS[route] : msg("tv.gait.restless"),
    steer(game, bug, crowd) {
      const { activity } = bug.mind;
      const { random } = game.world;
      const isRoused = chooseCourse(game, bug, crowd, route);
      if (isRoused && activity !== "sprinting" && activity !== "panting") begin(game, bug, "sprinting", SPRINT_SECONDS);
      else if (isDone(game, bug)) {
        if (activity === "sprinting") begin(game, bug, "panting", PANT_SECONDS);
        else if (rests && activity === "walking" && !wayFromWard(game, bug))
          begin(game, bug, "resting", between(random, REST_SECONDS));
        else begin(game, bug, "walking", between(random, WALK_SECONDS));
      }
      const leader = route === "files" && leaderOf(bug, crowd);
      if (bug.mind.activity === "resting" || (leader && distance(leader.position, bug.position) < FILE_GAP))
        return onFoot(bug, 0);
      return onFoot(bug, bug.mind.activity === "sprinting" ? sprintPace : 1);
    },
  };
}

/** Stretches its head forward for half of each cycle, and drags its tail up for the other half. A sprint skips the drag. */
export function worm({
  cycleSeconds,
  sprintPace = 1,
  route = "wanders",
}: {
  cycleSeconds: number;
  sprintPace?: number;
  route?: Route;
}): Gait {
  return {
    arrives: "walking",
    does: route === "wanders" ? msg("tv.gait.inch") : ROUTE_WORDS[route],
    steer(game, bug, crowd) {
      const { mind } = bug;
      const isRoused = chooseCourse(game, bug, crowd, route);
      if (isRoused && sprintPace > 1 && mind.activity === "stretching") begin(game, bug, "sprinting", SPRINT_SECONDS);
      else if (isDone(game, bug)) {
        if (mind.activity === "sprinting") begin(game, bug, "dragging", PANT_SECONDS);
        else begin(game, bug, mind.activity === "stretching" ? "dragging" : "stretching", cycleSeconds / 2);
      }
      return onFoot(bug, mind.activity === "dragging" ? 0 : mind.activity === "sprinting" ? 2 * sprintPace : 2);
    },
  };
}
