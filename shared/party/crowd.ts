// What guests do while others play. None of it touches the world, so no crowd can decide a match.

import { pointIn } from "../math/rect.ts";
import { distance } from "../math/vec.ts";
import { listedName } from "../protocol/names.ts";
import type { CrowdPanel } from "../protocol/notices.ts";
import { isAlive } from "../sim/creatures/body.ts";
import { ticks } from "../sim/tuning.ts";
import { positionOf } from "../sim/web/graph.ts";
import { nearestPlace } from "../sim/web/nearby.ts";
import type { MatchScreen, Party, Seat } from "./party.ts";
import { isRunning, seatsWithSpiders } from "./screens.ts";
import { costumeOf, seatOfPlayer } from "./seats.ts";

/** Bets close this far into a match, before it is plain who is winning. */
const BETS_CLOSE_TICKS = ticks(10);
/** One shows for this long, and the next comes no sooner. */
const CHEER_MS = 2000;
const MOST_CHEERING = 6;
export const TREAT = {
  fallTicks: ticks(1.5),
  lastsTicks: ticks(8),
  eatenTicks: ticks(0.6),
  reach: 60,
  everyMs: 10_000,
  eachGuestMs: 30_000,
};

export const areBetsOpen = ({ world }: Party): boolean => world.tick < BETS_CLOSE_TICKS;

const mayTreat = (party: Party, screen: MatchScreen, seat: Seat): boolean =>
  isRunning(party) && party.now >= Math.max(screen.nextTreatAt, seat.mayTreatAt);

export function back(party: Party, seat: Seat, player: number): void {
  if (areBetsOpen(party)) seat.backs = seatsWithSpiders(party).find(({ id }) => id === player)?.id ?? seat.backs;
}

export function cheer({ now }: Party, seat: Seat): void {
  if (now >= seat.cheeredAt + CHEER_MS) seat.cheeredAt = now;
}

/** The first few, so that a cheer which is showing is never pushed out. */
export const cheeringIn = ({ seats, now }: Party): Seat[] =>
  seats
    .filter(({ cheeredAt }) => now < cheeredAt + CHEER_MS)
    .sort((one, other) => one.cheeredAt - other.cheeredAt)
    .slice(0, MOST_CHEERING);

export function throwTreat(party: Party, screen: MatchScreen, seat: Seat): void {
  if (!mayTreat(party, screen, seat)) return;
  const { web, tick } = party.world;
  // It draws no random number, since that would change which games the Cup goes on to offer.
  const aim = pointIn(web.frame, 0.1 + 0.8 * ((tick * 0.618) % 1), 0.25 + 0.65 * ((tick * 0.377) % 1));
  screen.treats.push({ at: positionOf(web, nearestPlace(web, aim)), from: seat.name, thrownAt: tick, eatenAt: null });
  screen.nextTreatAt = party.now + TREAT.everyMs;
  seat.mayTreatAt = party.now + TREAT.eachGuestMs;
}

/** Call after each tick of a match. A treat counts only towards an award. */
export function tendTreats(party: Party, screen: MatchScreen): void {
  const { tick, spiders } = party.world;
  if (screen.treats.length === 0) return;
  for (const treat of screen.treats.filter(
    ({ thrownAt, eatenAt }) => eatenAt === null && tick >= thrownAt + TREAT.fallTicks,
  )) {
    const eater = spiders.find((spider) => isAlive(spider) && distance(spider.position, treat.at) < TREAT.reach);
    const seat = seatOfPlayer(party, eater?.player ?? null);
    if (!seat) continue;
    treat.eatenAt = tick;
    seat.entry = { ...seat.entry, treats: seat.entry.treats + 1 };
  }
  screen.treats = screen.treats.filter(
    ({ thrownAt, eatenAt }) => tick < (eatenAt === null ? thrownAt + TREAT.lastsTicks : eatenAt + TREAT.eatenTicks),
  );
}

export function crowdPanelFor(party: Party, seat: Seat): CrowdPanel {
  const { screen } = party;
  const runners = screen.kind === "match" && areBetsOpen(party) ? seatsWithSpiders(party) : [];
  return {
    runners: runners.map((runner) => ({
      id: runner.id,
      name: listedName(runner.name),
      team: runner.team,
      member: costumeOf(party, runner).member,
    })),
    backs: seat.backs,
    mayTreat: screen.kind === "match" && mayTreat(party, screen, seat),
  };
}
