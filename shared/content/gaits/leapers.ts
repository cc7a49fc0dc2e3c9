import { between, type Range, randomDirection } from "../../math/random.ts";
import { highest, sumOf } from "../../math/scalar.ts";
import { distance, dot, type Vec } from "../../math/vec.ts";
import { planHop } from "../../sim/creatures/bug-flight.ts";
import type { Crowd, Gait, Game } from "../../sim/game.ts";
import type { Bug } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { chooseCourse } from "./course.ts";
import { begin, isDone, onFoot, WINDING_UP } from "./mind.ts";
import { strongestUrge, urgesOf, wayFromWard } from "./senses.ts";

const HOP = { everySeconds: [1.8, 3.2] as Range, crouchSeconds: 0.7, tried: 5, lookAhead: 150 };
const STRIKE = { range: 170, rearSeconds: 0.8, seconds: 0.3, pace: 9, recoverSeconds: 1.5 };
const AMBUSH = { waitSeconds: [6, 10] as Range, moveSeconds: 2 };

/** Hops from strand to strand, after a crouch that shows where. Between hops it sits, or shuffles. */
export function hopper({ shuffles }: { readonly shuffles: boolean }): Gait {
  return {
    arrives: "walking",
    does: shuffles ? msg("tv.gait.shuffle-and-hop") : msg("tv.gait.hop"),
    steer(game, bug, crowd) {
      const { mind } = bug;
      if (mind.activity === WINDING_UP) {
        if (!isDone(game, bug)) return onFoot(bug, 0);
        begin(game, bug, "waiting", between(game.world.random, HOP.everySeconds));
        return { ...onFoot(bug, 0), hops: true };
      }
      if (shuffles) chooseCourse(game, bug, crowd);
      if (isDone(game, bug)) {
        const direction = chooseHop(game, bug, crowd);
        begin(game, bug, direction ? WINDING_UP : "waiting", HOP.crouchSeconds);
        if (direction) mind.course = bug.facing = direction;
        return onFoot(bug, 0);
      }
      return onFoot(bug, shuffles ? 1 : 0);
    },
  };
}

function chooseHop(game: Game, bug: Bug, crowd: Crowd): Vec | undefined {
  const { world } = game;
  const urges = urgesOf(game, bug, crowd, HOP.lookAhead);
  const hops = Array.from({ length: HOP.tried }, () => randomDirection(world.random)).flatMap((direction) => {
    const landing = planHop(game, bug, direction)?.to;
    const isWarded =
      landing && game.content.rules.wards?.(game).some(({ centre, radius }) => distance(centre, landing) < radius);
    return landing && (!isWarded || wayFromWard(game, bug)) ? [direction] : [];
  });
  return highest(hops, (way) => sumOf(urges, ({ direction, appeal }) => appeal * dot(direction, way)));
}

/** Waits; rears up when prey comes near; strikes along the web. Now and then it finds a new place. */
export const ambusher: Gait = {
  arrives: "walking",
  does: msg("tv.gait.ambush"),
  steer(game, bug, crowd) {
    const { mind } = bug;
    const isFree = mind.activity === "waiting" || mind.activity === "moving" || mind.activity === "arriving";
    const mustLeave = isFree && wayFromWard(game, bug) !== null;
    const prey = isFree && !mustLeave && strongestUrge(game, bug, crowd, STRIKE.range);
    if (prey) {
      mind.course = bug.facing = prey;
      begin(game, bug, WINDING_UP, STRIKE.rearSeconds);
    } else if (mustLeave || (isDone(game, bug) && mind.activity === "waiting"))
      begin(game, bug, "moving", AMBUSH.moveSeconds);
    else if (isDone(game, bug)) {
      if (mind.activity === WINDING_UP) begin(game, bug, "striking", STRIKE.seconds);
      else if (mind.activity === "striking") begin(game, bug, "recovering", STRIKE.recoverSeconds);
      else begin(game, bug, "waiting", between(game.world.random, AMBUSH.waitSeconds));
    }
    if (mind.activity === "moving") chooseCourse(game, bug, crowd);
    return onFoot(bug, mind.activity === "striking" ? STRIKE.pace : Number(mind.activity === "moving"));
  },
};
