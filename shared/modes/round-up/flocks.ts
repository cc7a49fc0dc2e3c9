import { heading } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { clamp, highest } from "../../math/scalar.ts";
import { advance, distance, type Vec, ZERO } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { secondsLeft } from "../../sim/lookup.ts";
import { fromCentre, type RoundUpGame, type RoundUpWorld, wayTo } from "./state.ts";
import { roundUpTuning } from "./tuning.ts";

const { flock, gold } = roundUpTuning;
const PLACES_TRIED = 5;

/** Away from spiders and other aphids, so that the players spread out. */
function landingPlace(world: RoundUpWorld): Vec | undefined {
  const { random, mode, spiders } = world;
  const { spread, pity } = flock;
  const lead = mode.pens.red.points - mode.pens.blue.points;
  const shift = wayTo("blue") * clamp(lead * pity.perPoint, -pity.most, pity.most);
  const places = Array.from({ length: PLACES_TRIED }, () =>
    fromCentre(world, shift + spread.across * between(random, [-1, 1]), spread.down * between(random, [-1, 1])),
  );
  const taken = [...spiders, ...mode.aphids];
  return highest(places, (place) => Math.min(...taken.map(({ position }) => distance(position, place))));
}

export function addFlock(world: RoundUpWorld, centre: Vec, worthOfFirst = 1): void {
  const { mode } = world;
  for (let member = 0; member < flock.size; member++) {
    const position = advance(centre, heading(25 + (360 * member) / flock.size), 0.75 * flock.gap);
    mode.aphids.push({
      id: mode.aphidsMade++,
      worth: member === 0 ? worthOfFirst : 1,
      landsAt: world.tick + warningTicks(world, flock.arrivalSeconds),
      position,
      previous: position,
      velocity: ZERO,
      isScared: false,
      herder: null,
      trapped: null,
    });
  }
}

export function restock(game: RoundUpGame): void {
  const { world } = game;
  const { mode } = world;
  const room = flock.loose.least + flock.loose.perPlayer * world.spiders.length - mode.aphids.length;
  const isGolden = secondsLeft(world) <= gold.lastSeconds;
  const isFirstGold = isGolden && !mode.hasGoldCome;
  const centre = (room >= flock.size || isFirstGold) && landingPlace(world);
  if (!centre) return;
  addFlock(world, centre, isGolden ? gold.worth : 1);
  mode.hasGoldCome = isGolden;
  report(game, isFirstGold ? "gilded" : "flocked", centre);
}
