import { tiedForHighest } from "../math/scalar.ts";
import { distance } from "../math/vec.ts";
import type { Game } from "./game.ts";
import { findTeam } from "./lookup.ts";
import { tuning } from "./tuning.ts";
import { homeOf } from "./web/graph.ts";
import type { Spider, Team, World } from "./world.ts";

export function isSafeAtHome(world: World, spider: Spider): boolean {
  const team = findTeam(world, spider.team);
  return team !== undefined && distance(spider.position, homeOf(world, team)) <= tuning.home.safeRadius;
}

export const targetOf = (team: Team): number => Math.ceil(team.exactTarget - 1e-9);

/** A share, not a difference, because teams of different sizes have different targets. */
export const progressOf = (team: Team): number => team.banked / targetOf(team);

/** The teams that are ahead of at least one other, and behind none. */
export function leadersOf({ teams }: World): Team[] {
  const leaders = tiedForHighest(teams, progressOf);
  return leaders.length < teams.length ? leaders : [];
}

export function bank(game: Game, team: Team, points: number, by: Spider | null): void {
  team.banked += points;
  if (by) by.tally.banked += points;
  game.events.push({ type: "banked", at: homeOf(game.world, team), team: team.id, points, by: by?.player ?? null });
}

/** Banks all but the points that a spider needs to hunt. */
export function bankSpare(game: Game, spider: Spider, team: Team): void {
  const spare = spider.points - tuning.spider.startPoints;
  if (spare <= 0) return;
  spider.points -= spare;
  bank(game, team, spare, spider);
}
