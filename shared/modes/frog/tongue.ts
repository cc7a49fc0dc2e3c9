import { heading } from "../../math/angle.ts";
import { distanceToEdge } from "../../math/rect.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { advance, type Vec, vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { aimOf } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { startTrip } from "../trips.ts";
import { grab } from "./flies.ts";
import { roomyPoint } from "./places.ts";
import { type Frog, type FrogGame, type FrogWorld, isOnWeb, type Strike } from "./state.ts";

export const TONGUE = { warningSeconds: 0.65, outSeconds: 0.2, backSeconds: 0.3 };
/** These do not grow with the field, because spiders dodge no faster on a large one. */
const HALF_WIDTH = { usual: 75, assisted: 100 };
/** Each frog rests this long for every other one, or a crowd would have nowhere to stand. */
const REST_SECONDS = 0.35;
/** A press that comes this much too early still counts. */
const EAGER_SECONDS = 0.4;
/** A frog that is left alone strikes by itself, so no turn is empty. */
const PATIENCE_SECONDS = 3;
const FLATTEST_AIM = heading(-8);
const CATCH = { points: 2, mouth: 150, chewSeconds: 0.5, spitSeconds: 0.5 };

export const isInTheWay = ({ seat }: Frog, { tip, halfWidth }: Omit<Strike, "threatened">, point: Vec): boolean =>
  distanceToSegment(seat, tip, point) <= halfWidth;

export const preyOf = ({ spiders }: FrogWorld, rider: Spider): Spider[] =>
  spiders.filter((spider) => isOnWeb(spider) && spider.team !== rider.team);

const upwards = (aim: Vec): Vec =>
  aim.y < FLATTEST_AIM.y ? aim : vec(aim.x < 0 ? -FLATTEST_AIM.x : FLATTEST_AIM.x, FLATTEST_AIM.y);

function warn(game: FrogGame, frog: Frog, rider: Spider): void {
  const { world } = game;
  const hitsAt = world.tick + warningTicks(world, TONGUE.warningSeconds);
  if (hitsAt >= world.mode.turnEndsAt) return;
  const path = {
    tip: advance(frog.seat, frog.aim, distanceToEdge(world.web.frame, frog.seat, frog.aim)),
    halfWidth: rider.assisted ? HALF_WIDTH.assisted : HALF_WIDTH.usual,
    warnedAt: world.tick,
    hitsAt,
  };
  const threatened = preyOf(world, rider).filter(({ position }) => isInTheWay(frog, path, position));
  frog.strike = { ...path, threatened: threatened.map(({ player }) => player) };
  frog.readyAt = hitsAt + ticks(TONGUE.outSeconds + TONGUE.backSeconds + REST_SECONDS * (world.mode.frogs.length - 1));
  report(game, "warned", frog.seat, { by: rider.player });
}

function swallow(game: FrogGame, frog: Frog, rider: Spider, prey: Spider, stuckSeconds: number): void {
  const { world } = game;
  const mouth = advance(frog.seat, frog.aim, CATCH.mouth * growthOf(world));
  rider.tally.merit += CATCH.points;
  report(game, "caught", prey.position, { by: prey.player });
  report(game, "licked", frog.seat, { by: rider.player, amount: CATCH.points });
  world.mode.trips[prey.player] = startTrip(world, prey, [
    [prey.position, stuckSeconds],
    [mouth, TONGUE.backSeconds],
    [mouth, CATCH.chewSeconds],
    [roomyPoint(world), CATCH.spitSeconds],
  ]);
}

/** The tongue is sticky for as long as it is out. */
function lash(game: FrogGame, frog: Frog, rider: Spider, strike: Strike): void {
  const { world } = game;
  const ticksLeft = strike.hitsAt + ticks(TONGUE.outSeconds) - world.tick;
  if (world.tick < strike.hitsAt || ticksLeft < 0) return;
  if (world.tick === strike.hitsAt) {
    report(game, "struck", frog.seat, { by: rider.player });
    for (const fly of world.mode.flies) if (isInTheWay(frog, strike, fly)) grab(game, rider, fly);
  }
  for (const prey of preyOf(world, rider).filter(({ safeUntil }) => world.tick >= safeUntil)) {
    if (isInTheWay(frog, strike, prey.position)) {
      if (!bump(game, prey, frog.seat)) swallow(game, frog, rider, prey, ticksLeft * TICK_SECONDS);
    } else if (ticksLeft === 0 && strike.threatened.includes(prey.player))
      report(game, "dodged", prey.position, { by: prey.player });
  }
}

export function rideFrog(game: FrogGame, frog: Frog, rider: Spider): void {
  const { tick } = game.world;
  if (rider.command.releases > frog.releases) frog.eagerUntil = tick + ticks(EAGER_SECONDS);
  frog.releases = rider.command.releases;
  if (frog.strike) {
    lash(game, frog, rider, frog.strike);
    if (tick < frog.strike.hitsAt + ticks(TONGUE.outSeconds + TONGUE.backSeconds)) return;
    frog.strike = null;
  }
  frog.aim = upwards(aimOf(rider) ?? frog.aim);
  rider.facing = frog.aim;
  const isWanted = tick < frog.eagerUntil || tick >= frog.readyAt + ticks(PATIENCE_SECONDS);
  if (isWanted && tick >= frog.readyAt) warn(game, frog, rider);
}
