// What a home does for its team: it banks, it shelters, and rivals cannot wall it in.

import { distance, pointOf, type Vec } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { isTilted } from "../../sim/creatures/stick.ts";
import { report } from "../../sim/events.ts";
import type { Rules } from "../../sim/game.ts";
import type { TeamId } from "../../sim/ids.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { footingOf, isJoined, knotOf, strandOf, touches } from "../../sim/web/graph.ts";
import type { Spider, Strand } from "../../sim/world.ts";
import { catchUpFor } from "./finale.ts";
import { type Feast, type FeastEvent, type FeastGame, type FeastState, notesOn, type Team } from "./state.ts";
import { feastTuning } from "./tuning.ts";

const { safeRadius, touchRadius } = feastTuning.home;

/** Every spider's team has a home for as long as the spider is in the match. */
export function teamOf({ mode }: Feast, { team }: Pick<Spider, "team">): Team {
  const found = mode.teams.find(({ id }) => id === team);
  if (!found) throw new Error(`There is no team ${team}`);
  return found;
}

export const homeOf = ({ web }: Feast, { home }: Team): Vec => pointOf(knotOf(web, home));

/** `besides` is a team whose own home does not count. */
export const touchesHome = ({ mode }: Feast, strand: Strand, besides: TeamId | null = null): boolean =>
  mode.teams.some(({ id, home }) => id !== besides && touches(strand, home));

export const isSheltered = (world: Feast, spider: Spider): boolean =>
  distance(spider.position, homeOf(world, teamOf(world, spider))) <= safeRadius;

export const HOME_RULES = {
  shelters: ({ world }, spider) => isSheltered(world, spider),
  reserves: ({ world }, strand, team) => touchesHome(world, strand, team),
  // A spider that has been cut off from its home can always get back.
  waivesFare({ world }, spider, footing) {
    const knot = footing.kind === "knot" ? footing.knot : strandOf(world.web, footing.strand).a;
    return !isJoined(world.web, knot, teamOf(world, spider).home);
  },
  lifelines: ({ world }) => world.mode.teams.map(({ home }) => home),
  wards: ({ world }) => world.mode.teams.map((team) => ({ centre: homeOf(world, team), radius: safeRadius })),
  returnPlace: ({ world }, spider) => ({ kind: "knot", knot: teamOf(world, spider).home }),
  reward(game, id, points) {
    // A claim can outlast a team whose only player has left.
    const team = game.world.mode.teams.find((other) => other.id === id);
    if (team) bank(game, team, points, null);
  },
  collect(game, spider, isLinkedTo) {
    if (spider.points > tuning.spider.startPoints && isLinkedTo(teamOf(game.world, spider).home))
      bankSpare(game, spider);
  },
} satisfies Partial<Rules<FeastState, FeastEvent>>;

export function bankAtHomes(game: FeastGame): void {
  const { world } = game;
  for (const spider of world.spiders)
    if (footingOf(spider) && distance(spider.position, homeOf(world, teamOf(world, spider))) <= touchRadius)
      bankSpare(game, spider);
}

/** Beginners often let go to look, and experts never do. So with assist, a rest sends points home and brings a snack. */
export function helpTheResting(game: FeastGame): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const notes = notesOn(world, spider);
    const isResting = spider.assisted && !isTilted(spider.command) && !isHeld(spider.command);
    notes.restingTicks = isResting ? notes.restingTicks + 1 : 0;
    if (notes.restingTicks < ticks(feastTuning.restingSecondsPerPoint)) continue;
    notes.restingTicks = 0;
    notes.snackAt = world.tick;
    bankSpare(game, spider, 1);
  }
}

/** Banks all but the points that a spider needs to hunt. */
function bankSpare(game: FeastGame, spider: Spider, most = Infinity): void {
  const spare = Math.min(most, spider.points - tuning.spider.startPoints);
  if (spare <= 0) return;
  const notes = notesOn(game.world, spider);
  notes.bestHaul = Math.max(notes.bestHaul, spare);
  spider.points -= spare;
  bank(game, teamOf(game.world, spider), spare, spider);
}

function bank(game: FeastGame, team: Team, points: number, spider: Spider | null): void {
  const extra = catchUpFor(game.world, team, points);
  team.banked += points + extra;
  team.bonus += extra;
  if (spider) spider.tally.merit += points + extra;
  const [at, by] = [homeOf(game.world, team), spider?.player ?? null];
  report(game, spider ? "banked" : "trapPaid", at, { by, amount: points });
  if (extra > 0) report(game, "caughtUp", at, { by, amount: extra });
}
