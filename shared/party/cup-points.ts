// What a round of the Cup pays, and the table that it makes.

import { lerp, sumOf, tiedForHighest } from "../math/scalar.ts";
import { modeOf } from "../modes/modes.ts";
import type { Result } from "../modes/results.ts";
import type { PlayerId } from "../sim/ids.ts";
import { type Message, msg } from "../words/message.ts";
import type { Cup, CupRow, Match, Party, Seat } from "./party.ts";
import { finisherOf } from "./screens.ts";

export const CUP_POINTS = {
  /** The places between are spread evenly, so a round is worth the same to any number of teams. */
  rivals: { first: 10, last: 2 },
  /** Sides are dealt, so less rides on them. */
  sides: { first: 8, last: 4 },
  together: { won: 6, lost: 2, didMost: 2 },
  finalFactor: 2,
  playOff: 1,
  goodBet: 1,
} as const;

/** To come below this share of the places is to be among the last. */
const LAST_PLACES_FROM = 0.75;

interface Pay {
  readonly points: number;
  readonly award: Message;
  /** A bet on this player has come in. */
  readonly isBest: boolean;
  /** Null in a round that says little of any one player. */
  readonly isAmongLast: boolean | null;
}

function payFor({ world }: Party, { start }: Match, { standings }: Result): Map<PlayerId, Pay> {
  const { isCooperative, sides } = modeOf(start.mode);
  const players = standings.flatMap(({ place, players }) => players.map((player) => ({ ...player, place })));
  const keenest = tiedForHighest(players, ({ score }) => score).filter(({ score }) => score > 0);
  const { first, last } = sides ? CUP_POINTS.sides : CUP_POINTS.rivals;
  const { won, lost, didMost } = CUP_POINTS.together;
  return new Map(
    players.map((player) => {
      const isBest = isCooperative ? keenest.includes(player) : player.place === 1;
      const points = isCooperative
        ? (world.outcome?.winners.length ? won : lost) + (isBest ? didMost : 0)
        : Math.round(lerp(first, last, (player.place - 1) / Math.max(1, standings.length - 1)));
      const isAmongLast =
        isCooperative || sides ? null : player.place > Math.max(1, LAST_PLACES_FROM * standings.length);
      return [player.id, { points, award: player.award, isBest, isAmongLast }];
    }),
  );
}

/** A round that is sat out pays its average, so a turn in the crowd costs nothing. Missing the final pays as last place. */
export function payRound(party: Party, cup: Cup, match: Match, result: Result): void {
  const pay = payFor(party, match, result);
  const average = Math.round(sumOf(pay.values(), ({ points }) => points) / Math.max(1, pay.size));
  const gainOf = (seat: Seat, own: Pay | undefined): number => {
    if (cup.playOffs > 0) return own?.isBest ? CUP_POINTS.playOff : 0;
    if (cup.round === cup.rounds) return CUP_POINTS.finalFactor * (own?.points ?? CUP_POINTS.rivals.last);
    return own?.points ?? average + (seat.backs !== null && pay.get(seat.backs)?.isBest ? CUP_POINTS.goodBet : 0);
  };
  for (const seat of party.seats) {
    const { entry } = seat;
    const own = pay.get(seat.id);
    const gained = gainOf(seat, own);
    const best = own && gained >= (entry.best?.gained ?? 0) ? { gained, award: own.award } : entry.best;
    seat.entry = {
      ...entry,
      points: entry.points + gained,
      gained,
      played: entry.played + Number(own !== undefined),
      slump: own?.isAmongLast ? entry.slump + 1 : own?.isAmongLast === false ? 0 : entry.slump,
      best,
    };
  }
}

/** Best first. */
export function tableOf(party: Party): CupRow[] {
  const [sweetest, equal] = tiedForHighest(party.seats, ({ entry }) => entry.treats);
  const seats = [...party.seats].sort((one, other) => other.entry.points - one.entry.points);
  // Teammates are always level, and skipping places for them would leave a podium of 1, 3 and 5.
  const totals = [...new Set(seats.map(({ entry }) => entry.points))];
  return seats.map((seat) => {
    const { points, gained, played, treats, best } = seat.entry;
    const isSweetest = seat === sweetest && !equal && treats > 0;
    return {
      ...finisherOf(party, seat),
      place: 1 + totals.indexOf(points),
      points,
      gained,
      played,
      award: isSweetest ? msg("cup.award.treats") : (best?.award ?? msg("cup.award.fan")),
    };
  });
}
