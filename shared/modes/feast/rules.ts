import { meetingPoint } from "../../sim/creatures/assist.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { Rules } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { anchorAt, anchorNear } from "../../sim/web/anchors.ts";
import { knotOf } from "../../sim/web/graph.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Player, Spider } from "../../sim/world.ts";
import { followCrown, isPounceable, landOnRivals, spillForBumps, takeBountiesForMeals } from "./clashes.ts";
import { openFinale } from "./finale.ts";
import { disbandTeam, emptiestHomeSite, foundTeam, spreadHomeSites } from "./home-sites.ts";
import { bankAtHomes, HOME_RULES, helpTheResting, teamOf } from "./homes.ts";
import { sendPrize, tendLoot } from "./loot.ts";
import { sendRelief } from "./relief.ts";
import { spawnBugs } from "./spawner.ts";
import { type FeastEvent, type FeastGame, type FeastState, membersOf } from "./state.ts";
import { lowerTargetFor, lowerTargetsForDeaths, raiseTargetFor, verdictOf } from "./targets.ts";
import { feastTuning } from "./tuning.ts";
import { type FeastFile, homeSitesIn, layOut } from "./web-file.ts";

/** Trap and eat bugs, and carry the points home. `target` is for each player. */
export const feastRules: Rules<FeastState, FeastEvent, { readonly target: number; readonly web?: FeastFile | null }> = {
  ...HOME_RULES,
  effect: { onLand: landOnRivals },
  pounces: isPounceable,
  jumpTargets: (game, spider) => [
    ...game.world.spiders
      .filter((other) => isPounceable(game, spider, other))
      .map((other) => meetingPoint(spider, other)),
    ...game.world.mode.loot.map(({ at }) => at),
  ],
  layOut,
  initialState: ({ target }) => ({
    targetPerPlayer: target,
    teams: [],
    loot: [],
    nextPrizeAt: ticks(feastTuning.prize.firstSeconds),
    finaleAt: null,
    leader: null,
    lastDueAt: 0,
    introduced: 0,
    notes: {},
  }),
  setUp(game, players, { web }) {
    const teams = [...new Set(players.map((player) => player.team))];
    const placed = homeSitesIn(game.world, web);
    // A team that is left over gets the emptiest site as it joins.
    const sites = placed.length > 0 ? placed : spreadHomeSites(game.world, teams.length);
    for (const [index, site] of sites.entries()) {
      const team = teams[index];
      if (team) foundTeam(game, team, site, placed.length > 0 ? anchorAt : anchorNear);
    }
    for (const player of players) join(game, player);
  },
  join,
  leave,
  tick(game) {
    takeBountiesForMeals(game);
    spillForBumps(game);
    tendLoot(game);
    bankAtHomes(game);
    helpTheResting(game);
    lowerTargetsForDeaths(game);
    openFinale(game);
    followCrown(game);
    sendPrize(game);
    spawnBugs(game);
    sendRelief(game);
  },
  judge({ world }) {
    const verdict = verdictOf(world);
    return verdict && { winners: verdict.winners.map(({ id }) => id) };
  },
};

function join(game: FeastGame, player: Player): void {
  const { world } = game;
  const team =
    world.mode.teams.find(({ id }) => id === player.team) ?? foundTeam(game, player.team, emptiestHomeSite(world));
  raiseTargetFor(world, team);
  world.mode.notes[player.id] = {
    fortune: 0,
    servedAt: -1,
    snackAt: world.tick + ticks(feastTuning.arrivals.snackAfterSeconds),
    reliefReadyAt: 0,
    restingTicks: 0,
    bestHaul: 0,
  };
  const home = knotOf(world.web, team.home);
  const isFirst = membersOf(world, team).length === 0;
  addSpider(game, player, isFirst ? { kind: "knot", knot: home.id } : freePlaceNear(world, home));
}

function leave({ world }: FeastGame, spider: Spider): void {
  const team = teamOf(world, spider);
  if (membersOf(world, team).length > 1) lowerTargetFor(world, team);
  else disbandTeam(world, team);
}
