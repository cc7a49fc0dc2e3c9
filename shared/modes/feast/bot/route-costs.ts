import type { Search } from "../../../bots/routes.ts";
import { barrierFor } from "../../../bots/routes.ts";
import { type Link, type Spot, spotsAround } from "../../../bots/terrain.ts";
import type { SmellMap } from "../../../math/smell-map.ts";
import { distance, dot, towards, type Vec } from "../../../math/vec.ts";
import { walkingSpeed } from "../../../sim/creatures/spiders.ts";
import { traitsOf } from "../../../sim/effects/active.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { nearestPlace } from "../../../sim/web/nearby.ts";
import type { JumpOption } from "./jumps.ts";
import type { Outlook } from "./outlook.ts";

/** A stinking link feels this many times as long, at full strength. */
export const STINK_DRAG = 8;
/** The last path feels shorter, so that a bot does not dither between two that are alike. */
const LAST_PATH_DISCOUNT = 0.7;

export const isAboutTurn = (one: Vec, other: Vec): boolean => dot(one, other) < -0.95;

/** Routes that begin by walking either way, or with one of the jumps. */
export function routeSearchFrom(
  outlook: Outlook,
  stink: SmellMap,
  jumps: readonly JumpOption[],
  isFleeing: boolean,
  { turnSeconds, lastPath }: { turnSeconds: number; lastPath: ReadonlySet<Vec> },
): Search<JumpOption | null> {
  const { game, terrain, me, footing, persona } = outlook;
  const speed = walkingSpeed(game, me);
  const here = spotsAround(terrain, footing);
  const behind =
    footing.kind === "strand" &&
    traitsOf(game, me).keepsGoing &&
    me.locomotion.kind === "strand" &&
    me.locomotion.enteredBy;
  const walks = here
    .filter((_spot, index) => behind !== (index === 0 ? "a" : "b"))
    .map((spot) => {
      const turnsBack = isAboutTurn(towards(me.position, spot), me.facing);
      return {
        spot,
        opening: null,
        seconds:
          (distance(me.position, spot) / speed) * (1 + STINK_DRAG * stink.at(spot)) + (turnsBack ? turnSeconds : 0),
      };
    });
  const landings = jumps.flatMap((jump) =>
    spotsAround(terrain, nearestPlace(terrain.web, jump.jumpPath.to)).map((spot) => ({
      spot,
      opening: jump,
      seconds:
        jump.seconds * (1 + STINK_DRAG * jump.stink) +
        jump.fare * persona.thrift +
        (isFleeing ? 0 : persona.laziness) +
        distance(jump.jumpPath.to, spot) / speed,
    })),
  );
  const isClosed = barrierFor(game, me, here);
  const secondsFor = (from: Spot, { to, length, strand }: Link): number => {
    if (isClosed(from, strand)) return Infinity;
    // From the tip of a dead end, a burning strand is the only way out.
    const hasChoice = from.knot && from.links.length > 1;
    if (strand.fuse && hasChoice && strand.fuse.burstsAt - game.world.tick < ticks(1 + (2 * strand.length) / speed))
      return Infinity;
    if (footing.kind === "strand" && here.includes(from) && here.includes(to)) return Infinity;
    const ahead = stink.at(to);
    if (!isFleeing && ahead > persona.stinkTolerance && ahead > stink.at(from)) return Infinity;
    const seconds =
      (length / speed) * (1 + STINK_DRAG * ahead) + (to.links.length > 2 ? tuning.walk.junctionHoldSeconds : 0);
    return lastPath.has(to) ? seconds * LAST_PATH_DISCOUNT : seconds;
  };
  return { starts: [...walks, ...landings], secondsFor };
}
