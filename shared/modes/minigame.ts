// What all minigames have in common: a field, a clock, and a score for each spider. The best team wins.

import type { DataFile } from "../content/data-file.ts";
import { pointIn, widthOf } from "../math/rect.ts";
import { sumOf, tiedForHighest } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { fieldFor } from "../sim/create.ts";
import type { Happening } from "../sim/events.ts";
import type { Game, Rules } from "../sim/game.ts";
import type { TeamId } from "../sim/ids.ts";
import { findSpider, secondsLeft } from "../sim/lookup.ts";
import { ticks, tuning } from "../sim/tuning.ts";
import type { Spider, World } from "../sim/world.ts";
import { type Message, msg } from "../words/message.ts";
import { type Mode, NO_OPTIONS } from "./mode.ts";
import { type Award, giveAwards, headlineOfRivals, standingsOfRivals, teamsIn } from "./results.ts";
import { weaveFramework } from "./together/field.ts";

export interface MinigameTypes<State, What extends string, Lesson extends string> {
  state: State;
  happening: Happening<What>;
  options: object;
  lesson: Lesson;
  record: unknown;
}

/** The rules pay into each spider's `tally.merit`, from which `scoreOf` works out its team's score. */
export type MinigameRules<State, What extends string> = Omit<Rules<State, Happening<What>, object>, "layOut" | "judge">;

type Own = "name" | "icon" | "sides" | "bot" | "demonstration" | "reactions" | "hint" | "playtest" | "inspect";

export interface Minigame<State, What extends string, Lesson extends string>
  extends Pick<Mode<MinigameTypes<State, What, Lesson>>, Own> {
  readonly seconds: number;
  readonly rules: MinigameRules<State, What>;
  /** One or two, which stay on the screen. */
  readonly lessons: Readonly<Record<Lesson, Message>>;
  /** On the race. It is true unless given. */
  readonly crownsLeader?: boolean;
  readonly awards: readonly Award<What>[];
  /** Under the name on a phone, as in "3 drops". The score is that of the spider's team. */
  scoreLine(score: number, spider: Spider): Message;
}

/** On a field of 1920 by 1080 the frame runs from [96, 162] to [1824, 945]. */
const FRAME = { from: [0.05, 0.15], to: [0.95, 0.875] } as const;

/** How much larger the field is than for a small party. */
export const growthOf = ({ field }: World): number => widthOf(field) / tuning.field.width;

/** Weaves a web that was drawn for a small party, grown with the field. Returns where the `wanted` points are. */
export const weaveDrawing = <Name extends string>(
  game: Game,
  source: DataFile,
  wanted: readonly Name[] = [],
): Record<Name, Vec> => weaveFramework(game, source, wanted, growthOf(game.world));

/** It is an average, so that a pair has no edge over one who plays alone. */
function meanOver({ spiders }: World, team: TeamId, amountOf: (spider: Spider) => number): number {
  const members = spiders.filter((spider) => spider.team === team);
  return sumOf(members, amountOf) / Math.max(1, members.length);
}

/** What the race, the winner and the results go by. It counts the Cup's lucky clover. */
export const scoreOf = (world: World, team: TeamId): number =>
  meanOver(world, team, ({ tally, luck }) => tally.merit * luck);

/** A team's score without its luck. Handicaps go by this, or they would take back what the clover gives. */
export const meritOf = (world: World, team: TeamId): number => meanOver(world, team, ({ tally }) => tally.merit);

/** A score as the results show it. */
const figureOf = (world: World, team: TeamId): number => Math.round(10 * scoreOf(world, team)) / 10;

const leadersIn = (world: World): TeamId[] => tiedForHighest(teamsIn(world), (team) => scoreOf(world, team));

/** Runs `gain`, and returns whether that brought a team from behind to the front of the race. */
export function overtakesBy(world: World, team: TeamId, gain: () => void): boolean {
  const wasBehind = !leadersIn(world).includes(team);
  gain();
  return wasBehind && leadersIn(world).includes(team);
}

/** How far a team is behind the best merit. It is for handicaps, so luck is left out. */
export const arrearsOf = (world: World, team: TeamId): number =>
  Math.max(...teamsIn(world).map((other) => meritOf(world, other))) - meritOf(world, team);

/** Of the best team's score. */
function shareOf(world: World, team: TeamId): number {
  const best = Math.max(...teamsIn(world).map((other) => scoreOf(world, other)));
  return best > 0 ? Math.max(0, scoreOf(world, team)) / best : 0;
}

/** Why the figures are not simply what each player scored, if they are not. */
function reasonIn(world: World): Message | null {
  const lucky = world.spiders.find(({ luck }) => luck > 1);
  if (lucky) return msg("rivals.reason.clover", { factor: lucky.luck });
  return teamsIn(world).length < world.spiders.length ? msg("rivals.reason.teams") : null;
}

export function minigame<State, What extends string, Lesson extends string>({
  seconds,
  rules,
  lessons,
  awards,
  scoreLine,
  crownsLeader = true,
  ...own
}: Minigame<State, What, Lesson>): Mode<MinigameTypes<State, What, Lesson>> {
  const basics = Object.keys(lessons) as Lesson[];
  return {
    ...own,
    blurb: own.demonstration.caption,
    isCooperative: false,
    isMinigame: true,
    options: NO_OPTIONS,
    setup: () => ({ timeLimitSeconds: seconds }),
    rules: {
      ...rules,
      layOut(players) {
        const field = fieldFor(players);
        const [from, to] = [pointIn(field, ...FRAME.from), pointIn(field, ...FRAME.to)];
        return { field, frame: { left: from.x, top: from.y, right: to.x, bottom: to.y } };
      },
      join(game, player) {
        const { world } = game;
        const scores = world.spiders.map(({ tally }) => tally.merit);
        rules.join(game, player);
        // A latecomer starts level with last place.
        const spider = findSpider(world, player.id);
        if (spider && scores.length > 0) spider.tally.merit = Math.min(...scores);
      },
      judge: ({ world }) => (secondsLeft(world) > 0 ? null : { winners: leadersIn(world) }),
    },
    lessons: Object.fromEntries(basics.map((id) => [id, { line: lessons[id] }])) as Record<Lesson, { line: Message }>,
    basics,
    // The leader reaches the flag as time runs out.
    race(world) {
      const [leader, equal] = leadersIn(world);
      const run = world.tick / ticks(seconds);
      return teamsIn(world).map((team) => ({
        team,
        share: run * shareOf(world, team),
        isCrowned: crownsLeader && team === leader && !equal,
      }));
    },
    urgency: ({ tick }) => tick / ticks(seconds),
    // Tenths wait for the bell, because some scores grow every tick and each change is sent to the phone.
    scoreLine: ({ world }, spider) =>
      scoreLine(world.outcome ? figureOf(world, spider.team) : Math.round(scoreOf(world, spider.team)), spider),
    result(finish) {
      const { world, deedsOf } = finish;
      return {
        ending: "bell",
        headline: headlineOfRivals(finish),
        reason: reasonIn(world) ?? own.demonstration.caption,
        again: msg("rivals.again"),
        standings: standingsOfRivals(finish, giveAwards(world.spiders, deedsOf, awards), (team) => ({
          figure: figureOf(world, team),
          unit: null,
          share: shareOf(world, team),
        })),
      };
    },
  };
}
