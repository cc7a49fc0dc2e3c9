// What a match comes to, and the usual ways of working that out.

import { highest, sumOf } from "../math/scalar.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import type { Outcome, Spider, World } from "../sim/world.ts";
import { type Message, msg, type Words } from "../words/message.ts";

/** What is counted for each player in every mode, besides the mode's own happenings. */
export type CommonDeed = keyof Spider["tally"] | "catches" | "powers" | "closeCalls" | "rivals";

export type Deeds<Deed extends string = string> = Readonly<Partial<Record<Deed | CommonDeed, number>>>;

/** A match that has just ended. */
export interface Finish<State = unknown, What extends string = string, Kept = unknown> {
  readonly world: World<State>;
  readonly outcome: Outcome;
  /** As it was before this match. */
  readonly record: Kept;
  deedsOf(spider: Spider): Deeds<What>;
  nameOf(player: PlayerId): Words;
}

export interface Result<Options = object> {
  /** How it ended, in a word for the playtest. "time" means that the clock ran out. */
  readonly ending: string;
  readonly headline: Message;
  readonly reason: Message;
  /** On the button that starts the next match. */
  readonly again: Message;
  /** What that button plays, where it is not what the captain chose. The choice itself stays. */
  readonly next?: Partial<Options>;
  /** Best first. */
  readonly standings: readonly Standing[];
}

/** One colour's line in the results. */
export interface Standing {
  readonly team: TeamId;
  /** From 1. Those who tie share a place, as do all who play together. */
  readonly place: number;
  readonly isCrowned: boolean;
  readonly figure: number;
  /** What follows the figure. */
  readonly unit: Message | null;
  /** How full its bar is, from 0 to 1. */
  readonly share: number;
  readonly players: readonly { readonly id: PlayerId; readonly score: number; readonly award: Message }[];
}

/** `top` is for whoever alone did it most, and `keen` for anyone else, so that no award is a lie. */
export interface Award<Deed extends string = string> {
  readonly deed: Deed | CommonDeed;
  readonly top: Message;
  readonly keen: Message;
}

export const shownName = (name: string, isBot: boolean): Words => (isBot ? msg("name.bot", { name }) : name);

/** Each player's award, for whatever they stood out most in. Few get the same one. */
export function giveAwards<Deed extends string>(
  spiders: readonly Spider[],
  deedsOf: (spider: Spider) => Deeds<Deed>,
  offered: readonly Award<Deed>[],
): (spider: Spider) => Message {
  let entries = offered.flatMap((award) => {
    const counts = spiders.map((spider) => ({ spider, count: deedsOf(spider)[award.deed] ?? 0 }));
    const most = Math.max(...counts.map(({ count }) => count));
    const isTop = (count: number): boolean =>
      count === most && counts.filter((other) => other.count === most).length === 1;
    const mean = sumOf(counts, ({ count }) => count) / counts.length;
    return counts
      .filter(({ count }) => count > 0)
      .map(({ spider, count }) => ({
        spider,
        title: isTop(count) ? award.top : award.keen,
        merit: count / (mean + 1) + (isTop(count) ? 10 : 0),
      }));
  });
  const awards = new Map<Spider, Message>();
  for (;;) {
    const best = highest(entries, ({ title, merit }) => merit - ([...awards.values()].includes(title) ? 100 : 0));
    if (!best) return (spider) => awards.get(spider) ?? msg("award.nothing");
    awards.set(best.spider, best.title);
    entries = entries.filter(({ spider }) => spider !== best.spider);
  }
}

/** Up to two players go by their names, and more by their colour. */
export function headlineOfRivals({
  world,
  outcome: { winners },
  nameOf,
}: Pick<Finish, "world" | "outcome" | "nameOf">): Message {
  if (winners.length === 0) return msg("rivals.headline.nobody");
  if (winners.length > 2) return msg("rivals.headline.shared", { teams: winners.length });
  const namesIn = (team: TeamId): Words[] =>
    world.spiders.filter((spider) => spider.team === team).map(({ player }) => nameOf(player));
  const titles = winners.map((colour): Words => {
    const [first, second, third] = namesIn(colour);
    if (first === undefined || third !== undefined) return msg("rivals.team", { colour });
    return second === undefined ? first : msg("rivals.pair", { first, second });
  });
  const isPlural = winners.length > 1 || winners.flatMap(namesIn).length === 2;
  return msg("rivals.headline.won", { winners: titles, count: isPlural ? 2 : 1 });
}

export const teamsIn = ({ spiders }: World): TeamId[] => [...new Set(spiders.map(({ team }) => team))];

/** Rivals stand by how far each team got, behind whoever won. A player's score is their team's. */
export function standingsOfRivals(
  { world, outcome }: Pick<Finish, "world" | "outcome">,
  awardOf: (spider: Spider) => Message,
  measure: (team: TeamId) => Pick<Standing, "figure" | "unit" | "share">,
): Standing[] {
  const rows = teamsIn(world).map((team) => ({ team, isCrowned: outcome.winners.includes(team), ...measure(team) }));
  type Row = (typeof rows)[number];
  const order = (one: Row, other: Row): number =>
    Number(other.isCrowned) - Number(one.isCrowned) || other.share - one.share;
  return rows.sort(order).map((row) => ({
    ...row,
    place: 1 + rows.filter((other) => order(other, row) < 0).length,
    players: world.spiders
      .filter(({ team }) => team === row.team)
      .map((spider) => ({ id: spider.player, score: row.figure, award: awardOf(spider) })),
  }));
}

/** Allies share first place, and are listed by their shares of the work. A player's score is their own merit. */
export function standingsOfAllies(world: World, awardOf: (spider: Spider) => Message): Standing[] {
  const meritOf = (spiders: readonly Spider[]): number => sumOf(spiders, ({ tally }) => tally.merit);
  return teamsIn(world)
    .map((team) => {
      const members = world.spiders.filter((spider) => spider.team === team);
      const share = meritOf(members) / (meritOf(world.spiders) || 1);
      return {
        team,
        place: 1,
        isCrowned: false,
        figure: Math.round(100 * share),
        unit: msg("results.percent"),
        share,
        players: members.map((spider) => ({
          id: spider.player,
          score: Math.round(spider.tally.merit),
          award: awardOf(spider),
        })),
      };
    })
    .sort((one, other) => other.share - one.share);
}
