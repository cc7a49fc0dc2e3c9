import { heading } from "../math/angle.ts";
import { between } from "../math/random.ts";
import { pointIn } from "../math/rect.ts";
import { highest, lowest, tiedForHighest } from "../math/scalar.ts";
import { distance, perpendicular, scale, type Vec } from "../math/vec.ts";
import type { Game } from "./game.ts";
import type { TeamId } from "./ids.ts";
import { findTeam } from "./lookup.ts";
import { tuning } from "./tuning.ts";
import { planCast } from "./web/cast.ts";
import { spin } from "./web/edit.ts";
import { homeOf, knotOf, strandOf, strandsAt } from "./web/graph.ts";
import { knotsWithin, nearestPlace } from "./web/nearby.ts";
import type { Knot, Spider, Team, World } from "./world.ts";

/** Homes lie on an oval that spans this share of the frame. */
const RING_WIDTH = 0.78;
const RING_HEIGHT = 0.7;
const RING_SAMPLES = 96;
/** A junction this near a site serves as it is. */
const NEAR_ENOUGH = 60;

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

/** `count` points, evenly spaced along the ring of homes. */
export function spreadHomeSites(world: World, count: number): Vec[] {
  const ring = homeRing(world, between(world.random, [-20, 20]) + (count > 2 ? 180 / count : 0));
  let length = 0;
  const milestones = ring.map((point, index) => {
    length += distance(ring[index - 1] ?? point, point);
    return { point, length };
  });
  return Array.from({ length: count }, (_, site) => {
    const wanted = (length * site) / count;
    return lowest(milestones, (milestone) => Math.abs(milestone.length - wanted))?.point ?? [];
  }).flat();
}

/** The point on the ring that is farthest from every home. */
export function emptiestHomeSite(world: World): Vec {
  const room = (site: Vec): number => Math.min(...world.teams.map((team) => distance(site, homeOf(world, team))));
  return highest(homeRing(world, 0), room) ?? pointIn(world.web.frame, 0.5, 0.5);
}

/** Gives a new team the junction nearest to `site`, with nothing banked and no target yet. */
export function foundTeam(game: Game, id: TeamId, site: Vec): Team {
  const { world } = game;
  tieJunctionNear(game, site);
  const free = [...world.web.knots.values()].filter((knot) => world.teams.every((team) => team.home !== knot.id));
  const junctions = free.filter(isJunction);
  const home = lowest(junctions.length > 0 ? junctions : free, (knot) => distance(knot, site));
  if (!home) throw new Error("The web has no knot left for a home");
  for (const strand of strandsAt(world.web, home)) {
    strand.silk = null;
    strand.claim = null;
  }
  const team = { id, home: home.id, banked: 0, exactTarget: 0, lowestTarget: 0 };
  world.teams.push(team);
  return team;
}

const isJunction = (knot: Knot): boolean => knot.strands.length >= tuning.home.minStrands;

function homeRing(world: World, startDegrees: number): Vec[] {
  return Array.from({ length: RING_SAMPLES + 1 }, (_, sample) => {
    const { x, y } = heading(startDegrees + (360 * sample) / RING_SAMPLES);
    return pointIn(world.web.frame, 0.5 - (x * RING_WIDTH) / 2, 0.5 - (y * RING_HEIGHT) / 2);
  });
}

/** The nearest junction may be far off, which would make one home worse than the others. */
function tieJunctionNear(game: Game, site: Vec): void {
  const { web } = game.world;
  if (knotsWithin(web, site, NEAR_ENOUGH).some(isJunction)) return;
  const place = nearestPlace(web, site);
  const underfoot = place.kind === "knot" ? strandsAt(web, knotOf(web, place.knot))[0] : strandOf(web, place.strand);
  if (!underfoot) return;
  const across = perpendicular(underfoot.direction);
  for (const direction of [across, scale(across, -1)]) {
    const cast = planCast(web, place, direction);
    if (cast?.spins && distance(cast.from, cast.to) >= tuning.jump.minLength && spin(game, cast)) return;
  }
}
