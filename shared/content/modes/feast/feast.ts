import { pointIn } from "../../../math/rect.ts";
import { distance } from "../../../math/vec.ts";
import { fieldFor } from "../../../sim/create.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Mode } from "../../../sim/game.ts";
import { bankSpare } from "../../../sim/homes.ts";
import { findTeam, membersOf } from "../../../sim/lookup.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { footingOf, homeOf, knotOf } from "../../../sim/web/graph.ts";
import { freePlaceNear } from "../../../sim/web/placing.ts";
import type { Player, Spider } from "../../../sim/world.ts";
import { direct } from "./director.ts";
import { emptiestHomeSite, foundTeam, spreadHomeSites } from "./home-sites.ts";
import { sendRelief } from "./relief.ts";
import type { FeastGame, FeastState } from "./state.ts";
import { lowerTargetFor, lowerTargetsForDeaths, raiseTargetFor } from "./targets.ts";
import { feastTuning } from "./tuning.ts";
import { judge } from "./winning.ts";

/** Trap and eat bugs, and carry the points home. */
export const feast: Mode<FeastState> = {
  id: "feast",
  name: "Feast",
  layOut(players) {
    const field = fieldFor(players);
    const { side, top, bottom } = feastTuning.margins;
    const topLeft = pointIn(field, side, top);
    const bottomRight = pointIn(field, 1 - side, 1 - bottom);
    return { field, frame: { left: topLeft.x, top: topLeft.y, right: bottomRight.x, bottom: bottomRight.y } };
  },
  initialState: () => ({ lastDueAt: 0, introduced: 0, notes: new Map() }),
  setUp(game, players) {
    const teams = [...new Set(players.map((player) => player.team))];
    for (const [index, site] of spreadHomeSites(game.world, teams.length).entries()) {
      const team = teams[index];
      if (team) foundTeam(game, team, site);
    }
    for (const player of players) join(game, player);
  },
  join,
  leave,
  tick(game) {
    bankAtHomes(game);
    lowerTargetsForDeaths(game);
    direct(game);
    sendRelief(game);
  },
  judge,
};

function join(game: FeastGame, player: Player): void {
  const { world } = game;
  const team = findTeam(world, player.team) ?? foundTeam(game, player.team, emptiestHomeSite(world));
  raiseTargetFor(world, team, player);
  world.mode.notes.set(player.id, {
    fortune: 0,
    servedAt: -1,
    snackAt: world.tick + ticks(feastTuning.arrivals.snackAfterSeconds),
    reliefReadyAt: 0,
  });
  const home = knotOf(world.web, team.home);
  const isFirst = membersOf(world, team).length === 0;
  addSpider(game, player, isFirst ? { kind: "knot", knot: home.id } : freePlaceNear(world, home));
}

function leave({ world }: FeastGame, spider: Spider): void {
  const team = findTeam(world, spider.team);
  if (!team) return;
  if (membersOf(world, team).length > 1) lowerTargetFor(world, team, spider);
  else world.teams.splice(world.teams.indexOf(team), 1);
}

function bankAtHomes(game: FeastGame): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const team = footingOf(spider) && findTeam(world, spider.team);
    if (team && distance(spider.position, homeOf(world, team)) <= tuning.home.touchRadius)
      bankSpare(game, spider, team);
  }
}
