// Who rides a frog, and when.

import { nextRandom } from "../../math/random.ts";
import { clamp, sumOf } from "../../math/scalar.ts";
import { scale, type Vec, vec } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { entryOf } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { startTrip } from "../trips.ts";
import { roomyPoint } from "./places.ts";
import { type FrogGame, type FrogWorld, frogOf, SECONDS } from "./state.ts";

const MOST_FROGS = 4;
const SEATS = { middle: 960, y: 862, spacing: 380 };
const LEAP_SECONDS = 0.6;
/** A new rider has this long to see what has happened, before the button strikes. */
const SETTLING_SECONDS = 1;

/** As far as it can, it gives every turn as many frogs as the next. */
export function turnsFor(players: number): number {
  if (players % 4 === 0 || players < 3) return 4;
  if (players % 5 === 0) return 5;
  return players % 3 === 0 ? 3 : 4;
}

function seatOf(world: FrogWorld, index: number, count: number): Vec {
  return scale(vec(SEATS.middle + SEATS.spacing * (index - (count - 1) / 2), SEATS.y), growthOf(world));
}

/** Those who are owed most go first, and lots are drawn among them. */
function nextRiders(world: FrogWorld): Spider[] {
  const { spiders, mode, random } = world;
  const owedTo = ({ player }: Spider): number => entryOf(mode.owed, player);
  const share = Math.ceil(sumOf(spiders, owedTo) / (mode.turns - mode.turnsBegun));
  return spiders
    .map((spider) => ({ spider, rank: owedTo(spider) + nextRandom(random) }))
    .sort((one, other) => other.rank - one.rank)
    .slice(0, Math.min(clamp(share, 1, MOST_FROGS), spiders.length - 1))
    .map(({ spider }) => spider);
}

export function seatRiders(game: FrogGame, riders: readonly Spider[]): void {
  const { world } = game;
  const { mode, tick } = world;
  for (const spider of world.spiders.filter((other) => frogOf(world, other)))
    mode.trips[spider.player] = startTrip(world, spider, [[roomyPoint(world), LEAP_SECONDS]]);
  mode.frogs = riders.map((spider, index) => {
    const { player, command } = spider;
    const seat = seatOf(world, index, riders.length);
    mode.owed[player] = Math.max(0, entryOf(mode.owed, player) - 1);
    mode.trips[player] = startTrip(world, spider, [[seat, LEAP_SECONDS]]);
    report(game, "mounted", seat, { by: player });
    const readyAt = tick + ticks(SETTLING_SECONDS);
    return { rider: player, seat, aim: vec(0, -1), strike: null, readyAt, releases: command.releases, eagerUntil: 0 };
  });
}

export function takeTurns(game: FrogGame): void {
  const { world } = game;
  const { mode } = world;
  if (world.tick < mode.turnEndsAt || mode.turnsBegun === mode.turns) return;
  seatRiders(game, nextRiders(world));
  mode.turnEndsAt = ticks((SECONDS * ++mode.turnsBegun) / mode.turns);
}
