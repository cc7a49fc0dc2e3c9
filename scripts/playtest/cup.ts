// Plays a whole Cup through the party's own code, with a bot holding each phone.

import type { Pilot } from "../../shared/bots/pilot.ts";
import { tiedForHighest } from "../../shared/math/scalar.ts";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import { CUP_POINTS } from "../../shared/party/cup-points.ts";
import type { Party, Seat } from "../../shared/party/party.ts";
import { gameOf, isRunning } from "../../shared/party/screens.ts";
import { screenIdOf } from "../../shared/protocol/watching.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { ScriptedParty } from "../support/party.ts";
import { delayTicksOf, forSeat, type SeatOptions, seatedPilot } from "./pilots.ts";
import { rounded, secondsIn } from "./rounding.ts";

interface Entrant {
  readonly skill: string;
  readonly lag: number;
  readonly assist: boolean;
  readonly won: boolean;
  readonly score: number;
  readonly played: number;
  /** Of the rounds that had rivals. A first place that teams share is split among them. */
  readonly roundsWon: number;
}

export interface CupResult {
  readonly seed: number;
  /** From the captain's tap to the podium. Nobody skips a demonstration. */
  readonly seconds: number;
  readonly playingSeconds: number;
  readonly outcome: "won" | "violation";
  /** The champion could not be caught in the final. */
  readonly decidedEarly: boolean;
  readonly rounds: ModeId[];
  readonly hash: string;
  readonly players: Entrant[];
  readonly violations: string[];
}

const MOST_GAINED_IN_FINAL = CUP_POINTS.finalFactor * (CUP_POINTS.rivals.first - CUP_POINTS.rivals.last);

/** Teammates gain alike, so only a rival could catch the leader. */
function isOutOfReach(seats: readonly Seat[]): boolean {
  const [leader] = tiedForHighest(seats, ({ entry }) => entry.points);
  return seats.every(
    ({ team, entry }) => !leader || team === leader.team || leader.entry.points - entry.points > MOST_GAINED_IN_FINAL,
  );
}

function shareOfRound({ world }: Party, mode: ModeId, seat: Seat): number {
  const winners = modeOf(mode).isCooperative ? [] : (world.outcome?.winners ?? []);
  const team = findSpider(world, seat.id)?.team;
  return team && winners.includes(team) ? 1 / winners.length : 0;
}

/** It is a party's first Cup, which is the longest, since every game is demonstrated. Nobody votes or bets. */
export function playCup(options: SeatOptions & { readonly rounds?: number }, seed: number): CupResult {
  const scripted = new ScriptedParty(`mode=cup&bots=0&seed=${seed}&rounds=${options.rounds ?? ""}`, null);
  const { runner } = scripted;
  const { party } = runner;
  scripted.seat(...Array.from({ length: options.players }, (_, seat) => `Seat ${seat + 1}`));
  const seats = [...party.seats];
  for (const [index, { id }] of seats.entries())
    runner.ask({ type: "set-assist", player: id, assisted: forSeat(options.assist, index) ?? false });
  for (const [index, { device }] of options.remote ? seats.entries() : [])
    runner.dispatch({ type: "watch", screen: screenIdOf(device.id), delayTicks: delayTicksOf(options, index) });
  if (options.lag) runner.ask({ type: "choose", offer: "casting", choice: "on" });
  runner.ask({ type: "start" });

  const pilots = new WeakMap<Spider, Pilot>();
  const rounds: ModeId[] = [];
  const roundsWon = new Map<Seat, number>();
  let [ticks, playingTicks, checkedRevision] = [0, 0, -1];
  let decidedEarly = false;
  let violations: string[] = [];

  while (party.cup && party.screen.kind !== "podium" && violations.length === 0) {
    const { screen, world, cup } = party;
    const mode = screen.kind === "match" && isRunning(party) ? screen.match.start.mode : null;
    ticks++;
    scripted.beginTick();
    for (const [index, { id }] of seats.entries()) {
      const spider = mode && findSpider(world, id);
      if (!spider) continue;
      const pilot = pilots.get(spider) ?? seatedPilot(options, mode, world, spider, index).pilot;
      pilots.set(spider, pilot);
      runner.dispatch({ type: "command", player: id, command: pilot.command(gameOf(party)) });
    }
    if (mode && world.tick === 0 && cup.round === cup.rounds && cup.playOffs === 0) decidedEarly = isOutOfReach(seats);
    runner.tick();
    if (!mode) continue;
    playingTicks++;
    if (world.web.revision !== checkedRevision)
      violations = findViolations(world).map((violation) => `seed ${seed}, ${mode}, tick ${world.tick}: ${violation}`);
    checkedRevision = world.web.revision;
    if (!world.outcome) continue;
    rounds.push(mode);
    for (const seat of seats) roundsWon.set(seat, (roundsWon.get(seat) ?? 0) + shareOfRound(party, mode, seat));
  }

  const champions = tiedForHighest(seats, ({ entry }) => entry.points);
  return {
    seed,
    seconds: secondsIn(ticks),
    playingSeconds: secondsIn(playingTicks),
    outcome: violations.length > 0 ? "violation" : "won",
    decidedEarly,
    rounds,
    hash: hashWorld(party.world),
    players: seats.map((seat, index) => ({
      skill: forSeat(options.skill, index) ?? "normal",
      lag: forSeat(options.lag, index) ?? 0,
      assist: seat.assisted,
      won: champions.includes(seat),
      score: seat.entry.points,
      played: seat.entry.played,
      roundsWon: rounded(roundsWon.get(seat) ?? 0),
    })),
    violations,
  };
}
