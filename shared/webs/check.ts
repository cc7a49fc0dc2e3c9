// Plays a web with bots, to see where they go and whether it is fair.

import { SKILLS } from "../bots/skills.ts";
import { createRandom } from "../math/random.ts";
import { widthOf } from "../math/rect.ts";
import { sumOf } from "../math/scalar.ts";
import { scale, type Vec } from "../math/vec.ts";
import { homeOf } from "../modes/feast/homes.ts";
import type { Feast } from "../modes/feast/state.ts";
import { createMatch } from "../modes/match-start.ts";
import { plainOccasion } from "../modes/mode.ts";
import { modeOf } from "../modes/modes.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { isAlive } from "../sim/creatures/body.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import { secondsLeft } from "../sim/lookup.ts";
import { step } from "../sim/step.ts";
import { ticks } from "../sim/tuning.ts";
import type { World } from "../sim/world.ts";
import { type Message, msg } from "../words/message.ts";
import { layoutOf, optionsToPlay, type PlayableWeb } from "./document.ts";

/** Feast's four kinds of bot each get every home four times. */
const MATCHES = { feast: 16, blight: 6 };
const PLAYERS = 4;
export const VISIT_CELL = 60;
const VISIT_TICKS = ticks(0.25);
/** A level that has gone on for this long is taken as lost. */
const MOST_TICKS = ticks(480);
/** Over sixteen matches, luck alone moves a home's takings by about 7%. */
const UNFAIR = 0.25;
/** A level whose nest is never hurt by more than this is no contest. */
const LEAST_PERIL = 0.1;

export interface Findings {
  readonly played: number;
  readonly matches: number;
  /** How often a spider was seen in each cell, by the cell's middle. */
  readonly visits: readonly (Vec & { readonly count: number })[];
  /** What each home took, as a share of the average. Only Feast has them. */
  readonly homes: readonly (Vec & { readonly share: number })[];
  /** Both of these are of the matches so far. */
  readonly summary: Message;
  readonly faults: readonly { readonly fix: Message; readonly at: Vec | null }[];
}

/** Gives its findings after each match. The same web always gets the same ones. */
export function* check(web: PlayableWeb): Generator<Findings, void> {
  const matches = MATCHES[web.mode];
  const visits = new Map<string, Vec & { count: number }>();
  const visit = (position: Vec): void => {
    const [x = 0, y = 0] = [position.x, position.y].map((along) => (Math.floor(along / VISIT_CELL) + 0.5) * VISIT_CELL);
    visits.set(`${x} ${y}`, { x, y, count: (visits.get(`${x} ${y}`)?.count ?? 0) + 1 });
  };
  const matchesPlayed: Played[] = [];
  for (let seed = 1; seed <= matches; seed++) {
    matchesPlayed.push(play(web, seed, visit));
    const verdict = web.mode === "feast" ? verdictOnWeb(web, matchesPlayed) : verdictOnLevel(matchesPlayed);
    yield { played: seed, matches, visits: [...visits.values()], ...verdict };
  }
}

/** The field grows for a large party, but findings are shown on the web as it was drawn. */
const asDrawn = (web: PlayableWeb, { field }: World, point: Vec): Vec =>
  scale(point, widthOf(layoutOf(web).field) / widthOf(field));

interface Played {
  readonly world: World;
  readonly peril: number;
}

function play(web: PlayableWeb, seed: number, visit: (position: Vec) => void): Played {
  const mode = modeOf(web.mode);
  const playerCount = Math.max(PLAYERS, (web.mode === "feast" && web.homes?.length) || 0);
  const players = TEAM_NAMES.slice(0, playerCount).map((team, seat) => ({
    id: (seat + 1) as PlayerId,
    team: team as TeamId,
    assisted: false,
  }));
  const chosen = optionsToPlay(web);
  const settled = mode.options.settle(chosen, plainOccasion(mode, playerCount));
  const game = createMatch({
    mode: web.mode,
    options: { ...settled, ...mode.short, ...chosen },
    seed,
    casting: false,
    players,
  });
  const bots = players.map(({ id }) => ({
    id,
    bot: mode.bot(id, SKILLS.normal, createRandom(97 * seed + id), seed + id),
  }));
  const { world } = game;
  let peril = 0;
  while (!world.outcome && world.tick < MOST_TICKS) {
    step(game, { commands: bots.map(({ id, bot }) => [id, bot.command(game)]) });
    peril = Math.max(peril, mode.playtest?.danger?.(world).peril ?? 0);
    if (world.tick % VISIT_TICKS === 0)
      for (const spider of world.spiders.filter(isAlive)) visit(asDrawn(web, world, spider.position));
  }
  return { world, peril };
}

type Verdict = Pick<Findings, "homes" | "summary" | "faults">;

function verdictOnWeb(web: PlayableWeb, played: readonly Played[]): Verdict {
  const worlds = played.map(({ world }) => world as Feast);
  // The bonus for being behind would hide what a home is worth.
  const takingsOf = (seat: number): number =>
    sumOf(worlds, ({ mode }) => (mode.teams[seat]?.banked ?? 0) - (mode.teams[seat]?.bonus ?? 0));
  const sites = worlds
    .slice(-1)
    .flatMap((world) => world.mode.teams.map((team) => asDrawn(web, world, homeOf(world, team))));
  const average = Math.max(1, sumOf([...sites.keys()], takingsOf) / sites.length);
  const homes = sites.map((site, seat) => ({ ...site, share: takingsOf(seat) / average }));
  const finished = worlds.filter((world) => secondsLeft(world) > 0).length;
  return {
    homes,
    summary: msg("editor.check.finished", { finished, played: played.length }),
    faults: [
      ...homes
        .filter(({ share }) => Math.abs(share - 1) > UNFAIR)
        .map((home) => ({
          fix: home.share > 1 ? msg("editor.check.rich-home") : msg("editor.check.poor-home"),
          at: home,
        })),
      ...(finished < played.length / 2 ? [{ fix: msg("editor.check.slow"), at: null }] : []),
    ],
  };
}

function verdictOnLevel(played: readonly Played[]): Verdict {
  const won = played.filter(({ world }) => world.outcome?.winners.length).length;
  const isEasy = played.every(({ peril }) => peril < LEAST_PERIL);
  const fix = won === 0 ? msg("editor.check.hard") : isEasy ? msg("editor.check.easy") : null;
  return {
    homes: [],
    summary: msg("editor.check.won", { won, played: played.length }),
    faults: fix ? [{ fix, at: null }] : [],
  };
}
