import { turnTowards } from "../../math/angle.ts";
import { chance } from "../../math/random.ts";
import { clamp, lowest } from "../../math/scalar.ts";
import { distance, vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import { harmNest } from "./nest.ts";
import type { Crossing, PestRoute } from "./routes.ts";
import { crossingsOf, routesOf } from "./routes.ts";
import { lobShell } from "./shells.ts";
import type { BlightGame, Pest } from "./state.ts";
import { partyScaleOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { pests: PESTS, crawling, slug, mortar, crumb } = blightTuning;

export const isOut = (pest: Pest): boolean => pest.along >= 0;
export const flies = (pest: Pest): boolean => pest.kind === "midge";

export function movePests(game: BlightGame): void {
  const { world } = game;
  const { mode } = world;
  const [routes, crossings] = [routesOf(mode), crossingsOf(world)];
  const pace = tempoOf(world);
  // A bigger party meets more pests, and each does that much less harm.
  const strength = 1 / partyScaleOf(world);
  const arrived = new Set<Pest>();
  for (const pest of mode.pests) {
    const route = routes[pest.source];
    if (!route) continue;
    const { speed, harm } = PESTS[pest.kind];
    const isStill =
      isBombarding(game, pest) ||
      (!flies(pest) && chewAhead(pest, crossings[pest.source] ?? [], speed * pace, strength));
    pest.stride = isStill ? 0 : speed * pace;
    pest.along += pest.stride;
    pest.aside += clamp(pest.wantsAside - pest.aside, -slug.dodgeSpeed * pace, slug.dodgeSpeed * pace);
    place(pest, route);
    if (pest.along < route.length - blightTuning.nest.radius) continue;
    harmNest(game, harm * strength);
    arrived.add(pest);
  }
  if (arrived.size > 0) mode.pests = mode.pests.filter((pest) => !arrived.has(pest));
}

/** The pest chews the sides that it passes. This returns whether a wall holds it. */
function chewAhead(pest: Pest, crossings: readonly Crossing[], stride: number, strength: number): boolean {
  const bite = PESTS[pest.kind].bite * strength;
  for (const { along, strand, isWall } of crossings) {
    if (along < pest.along) continue;
    if (along > pest.along + stride + pest.queueGap) break;
    if (isWall) {
      strand.wear += bite * TICK_SECONDS;
      return true;
    }
    if (along < pest.along + stride) strand.wear += bite * crawling.passingSeconds;
  }
  return false;
}

function place(pest: Pest, { legs }: PestRoute): void {
  let leg = legs[0];
  for (const other of legs) if (other.startsAt <= pest.along) leg = other;
  if (!leg) return;
  const { from, direction, startsAt } = leg;
  const along = Math.max(0, pest.along) - startsAt;
  // Its side of the route swings round over a few ticks, or it would hop at each bend.
  if (pest.facing !== direction) pest.facing = isOut(pest) ? turnTowards(pest.facing, direction, 4) : direction;
  pest.x = from.x + direction.x * along - pest.facing.y * pest.aside;
  pest.y = from.y + direction.y * along + pest.facing.x * pest.aside;
}

/** A slug slides out of the way of a shot, unless it has only just dodged another. */
export function dodge(game: BlightGame, pest: Pest): void {
  const { tick } = game.world;
  if (pest.kind !== "slug" || tick < pest.readyAt) return;
  pest.readyAt = tick + ticks(slug.dodgeEverySeconds);
  pest.wantsAside = pest.aside > 0 ? pest.aside - slug.dodgeWidth : pest.aside + slug.dodgeWidth;
  report(game, "dodged", pest);
}

function isBombarding(game: BlightGame, pest: Pest): boolean {
  const { mode, tick } = game.world;
  if (pest.shellsLeft === 0 || pest.along < blightTuning.source.radius) return false;
  if (tick < pest.readyAt) return true;
  const target = lowest([mode.nest, ...mode.structures], (other) => distance(other, pest));
  if (!target || distance(target, pest) > mortar.range) return false;
  pest.shellsLeft--;
  pest.readyAt = tick + ticks(mortar.reloadSeconds);
  lobShell(game, pest, target);
  return true;
}

/** The dead leave stains, which show the routes, and now and then a crumb on the nearest strand. */
export function clearFallen(game: BlightGame): void {
  const { mode, web, random, tick } = game.world;
  mode.shells = mode.shells.filter(({ health }) => health > 0);
  mode.crumbs = mode.crumbs.filter(({ until }) => tick < until);
  const fallen = mode.pests.filter(({ health }) => health <= 0);
  if (fallen.length === 0) return;
  mode.pests = mode.pests.filter(({ health }) => health > 0);
  for (const pest of fallen) {
    // Stains are only looked at, and whole numbers are quicker to save.
    mode.stains.push(vec(Math.round(pest.x), Math.round(pest.y)));
    if (mode.stains.length > blightTuning.mostStains) mode.stains.shift();
    if (mode.crumbs.length >= crumb.most || !chance(random, PESTS[pest.kind].crumbChance)) continue;
    const { x, y } = nearestPoint(web, pest);
    mode.crumbs.push({ x, y, until: tick + ticks(crumb.staySeconds) });
  }
}
