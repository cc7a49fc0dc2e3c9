import { sumOf } from "../../shared/math/scalar.ts";
import { quantile } from "../support/statistics.ts";
import type { CupResult } from "./cup.ts";
import type { MatchResult, PlayerResult } from "./match.ts";
import { rounded } from "./rounding.ts";

const DRY_SPELL_SECONDS = 45;

type Played = PlayerResult & { readonly seat: number; readonly minutes: number };

const percent = (share: number): number => Math.round(share * 100);
const mean = <T>(items: readonly T[], value: (item: T) => number | boolean): number =>
  sumOf(items, (item) => Number(value(item))) / items.length;

const median = <T>(items: readonly T[], value: (item: T) => number): number => quantile(items.map(value), 0.5);

export const playedIn = (matches: readonly MatchResult[]): Played[] =>
  matches.flatMap(({ players, seconds }) =>
    players.map((player, seat) => ({ ...player, seat, minutes: seconds / 60 })),
  );

export function figuresFor(players: readonly Played[]) {
  const minutes = sumOf(players, (player) => player.minutes);
  return {
    "won %": percent(mean(players, ({ won }) => won)),
    score: rounded(
      mean(players, ({ score }) => score),
      1,
    ),
    "jumps/min": rounded(sumOf(players, ({ jumps }) => jumps) / minutes, 1),
    "deaths/min": rounded(sumOf(players, ({ deaths }) => deaths) / minutes),
    "clashes/min": rounded(sumOf(players, ({ clashes }) => clashes) / minutes),
    "waiting %": percent(mean(players, ({ waitingShare }) => waitingShare)),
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
    "median min": rounded(
      median(among, ({ seconds }) => seconds / 60),
      1,
    ),
    "first danger s": Math.round(median(among, ({ firstDangerSeconds }) => firstDangerSeconds ?? Infinity)),
    "peril of wins": rounded(
      median(
        among.filter(({ outcome }) => outcome === "won"),
        ({ peril }) => peril ?? 0,
      ),
    ),
    "waiting %": percent(mean(playedIn(among), ({ waitingShare }) => waitingShare)),
    ...Object.fromEntries(
      Object.keys(among[0]?.figures ?? {}).map((name) => [
        name,
        rounded(mean(among, ({ figures }) => figures[name] ?? 0)),
      ]),
    ),
  });
  console.table(
    Object.fromEntries([
      ...levels.map((level) => [`level ${level}`, rowFor(matches.filter((match) => match.level === level))]),
      ...(levels.length > 1 ? [["all", rowFor(matches)]] : []),
    ]),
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
  const withPersonas = played.filter(
    ({ skill, persona }) => persona !== null && ["easy", "normal", "hard"].includes(skill),
  );
  console.table(
    Object.fromEntries([
      ...groups(
        ({ seat, skill, lag, assist }) =>
          `seat ${seat + 1}: ${skill}${assist ? ", assisted" : ""}${lag > 0 ? `, ${lag} ms late` : ""}`,
      ),
      ...groups(({ persona }) => String(persona), withPersonas),
      ...groups(() => "everyone"),
    ]),
  );
  console.log(
    `Lead:       changed in the last third of ${percent(mean(matches, ({ lateLeadChange }) => lateLeadChange))}%`,
  );
  for (const name of Object.keys(matches[0]?.figures ?? {}))
    console.log(`${`${name}:`.padEnd(11)} median ${rounded(median(matches, ({ figures }) => figures[name] ?? 0))}`);
}

export function printCups(cups: readonly CupResult[], realSeconds: number): void {
  const rows = (cups[0]?.players ?? []).map(({ skill }, seat) => {
    const entrants = cups.flatMap(({ players }) => players[seat] ?? []);
    const row = {
      "champion %": percent(mean(entrants, ({ won }) => won)),
      points: rounded(mean(entrants, ({ score }) => score)),
      played: rounded(mean(entrants, ({ played }) => played)),
      "won a round %": percent(mean(entrants, ({ roundsWon }) => roundsWon >= 1)),
    };
    return [`seat ${seat + 1}: ${skill}`, row];
  });
  console.table(Object.fromEntries(rows));
  console.log(`Decided:    before the final in ${percent(mean(cups, ({ decidedEarly }) => decidedEarly))}%`);
  console.log(
    `Playing:    ${percent(mean(cups, ({ playingSeconds, seconds }) => playingSeconds / seconds))}% of the time`,
  );
  printTotals(cups, realSeconds);
}

function printTotals(matches: readonly (MatchResult | CupResult)[], realSeconds: number): void {
  const lengths = matches.map(({ seconds }) => seconds);
  const minutesAt = (share: number): string => (quantile(lengths, share) / 60).toFixed(1);
  console.log(
    `Matches:    ${matches.length}, at ${Math.round(sumOf(lengths, (seconds) => seconds) / realSeconds)} times real time`,
  );
  console.log(`Length:     median ${minutesAt(0.5)} min, eight in ten from ${minutesAt(0.1)} to ${minutesAt(0.9)}`);
  console.log(`Timed out:  ${percent(mean(matches, ({ outcome }) => outcome === "timeout"))}%`);
  console.log(`Violations: ${sumOf(matches, ({ violations }) => violations.length)}`);
}
