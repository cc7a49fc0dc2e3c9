import { sumOf } from "../../shared/math/scalar.ts";
import { quantile } from "../support/statistics.ts";
import type { MatchResult, PlayerResult } from "./match.ts";

const DRY_SPELL_SECONDS = 45;

type Played = PlayerResult & { readonly seat: number; readonly minutes: number };

const percent = (share: number): number => Math.round(share * 100);
const mean = <T>(items: readonly T[], value: (item: T) => number | boolean): number =>
  sumOf(items, (item) => Number(value(item))) / items.length;

export const playedIn = (matches: readonly MatchResult[]): Played[] =>
  matches.flatMap(({ players, seconds }) =>
    players.map((player, seat) => ({ ...player, seat, minutes: seconds / 60 })),
  );

export function figuresFor(players: readonly Played[]) {
  const minutes = sumOf(players, (player) => player.minutes);
  return {
    "won %": percent(mean(players, ({ won }) => won)),
    score: Number(mean(players, ({ score }) => score).toFixed(1)),
    "jumps/min": Number((sumOf(players, ({ jumps }) => jumps) / minutes).toFixed(1)),
    "deaths/min": Number((sumOf(players, ({ deaths }) => deaths) / minutes).toFixed(2)),
    "45 s dry %": percent(mean(players, ({ longestDrySeconds }) => longestDrySeconds >= DRY_SPELL_SECONDS)),
  };
}

export function printReport(matches: readonly MatchResult[], isCooperative: boolean, realSeconds: number): void {
  if (isCooperative) printLevels(matches);
  else printSeats(matches);
  printTotals(matches, realSeconds);
}

function printLevels(matches: readonly MatchResult[]): void {
  const levels = [...new Set(matches.map(({ level }) => level))].sort((one, other) => one - other);
  const rowFor = (among: readonly MatchResult[]) => ({
    "won %": percent(mean(among, ({ outcome }) => outcome === "won")),
    "median min": Number(
      (
        quantile(
          among.map(({ seconds }) => seconds),
          0.5,
        ) / 60
      ).toFixed(1),
    ),
    ...Object.fromEntries(
      Object.keys(among[0]?.figures ?? {}).map((name) => [
        name,
        Number(mean(among, ({ figures }) => figures[name] ?? 0).toFixed(2)),
      ]),
    ),
  });
  console.table(
    Object.fromEntries(
      levels.map((level) => [`level ${level}`, rowFor(matches.filter((match) => match.level === level))]),
    ),
  );
  const reasons = [...new Set(matches.map(({ reason }) => reason))];
  console.log(
    `Ended by:   ${reasons.map((name) => `${name} ${percent(mean(matches, ({ reason }) => reason === name))}%`).join(", ")}`,
  );
}

function printSeats(matches: readonly MatchResult[]): void {
  const played = playedIn(matches);
  const groups = (label: (player: Played) => string, among = played) =>
    [...new Set(among.map(label))].map((name) => [name, figuresFor(among.filter((player) => label(player) === name))]);
  const withPersonas = played.filter(({ skill }) => ["easy", "normal", "hard"].includes(skill));
  console.table(
    Object.fromEntries([
      ...groups(({ seat, skill, lag }) => `seat ${seat + 1}: ${skill}${lag > 0 ? `, ${lag} ms late` : ""}`),
      ...groups(({ persona }) => String(persona), withPersonas),
      ...groups(() => "everyone"),
    ]),
  );
}

function printTotals(matches: readonly MatchResult[], realSeconds: number): void {
  const lengths = matches.map(({ seconds }) => seconds);
  const minutesAt = (share: number): string => (quantile(lengths, share) / 60).toFixed(1);
  console.log(
    `Matches:    ${matches.length}, at ${Math.round(sumOf(lengths, (seconds) => seconds) / realSeconds)} times real time`,
  );
  console.log(`Length:     median ${minutesAt(0.5)} min, eight in ten from ${minutesAt(0.1)} to ${minutesAt(0.9)}`);
  console.log(`Timed out:  ${percent(mean(matches, ({ outcome }) => outcome === "timeout"))}%`);
  console.log(`Violations: ${sumOf(matches, ({ violations }) => violations.length)}`);
}
