import { heading, rotate, turnTowards } from "../../math/angle.ts";
import { clamp, lastOf, lowest, shortened } from "../../math/scalar.ts";
import { advance, distance, mix, type Vec, vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { byPlayers } from "../together/scaling.ts";
import { harmNest } from "./nest.ts";
import type { Crossing, PestRoute } from "./routes.ts";
import { crossingsOf, routesOf } from "./routes.ts";
import { lobShell } from "./shells.ts";
import type { BlightGame, Pest } from "./state.ts";
import { partyScaleOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { pests: PESTS, crawling, slug, mortar, nest: NEST } = blightTuning;
/** Pests fan out round the nest by this much for each unit that they walked to one side. */
const FAN_DEGREES = 3.6;
/** They bite this far into the nest, which puts them all within a stomp of its middle. */
const BITE_DEPTH = 15;
const CRUNCH_EVERY_TICKS = ticks(0.6);

export const WIDEST_PEST = Math.max(...Object.values(PESTS).map(({ radius }) => radius));

export const isOut = (pest: Pest): boolean => pest.along >= 0;
/** A midge has to land to gnaw. */
export const flies = (pest: Pest): boolean => pest.kind === "midge" && !pest.isGnawing;

const passesOverWalls = (pest: Pest): boolean => flies(pest) || pest.kind === "queen";

export function movePests(game: BlightGame): void {
  const { world } = game;
  const { mode } = world;
  const [routes, crossings] = [routesOf(mode), crossingsOf(world)];
  const pace = tempoOf(world);
  // A bigger party meets more pests, and each does that much less harm.
  const strength = 1 / partyScaleOf(world);
  for (const pest of mode.pests) {
    const route = routes[pest.source];
    if (!route) continue;
    const { speed, harm } = PESTS[pest.kind];
    if (pest.isGnawing) {
      settle(pest, route, mode.nest);
      // There is one queen, whatever the size of the party.
      harmNest(game, harm * (pest.kind === "queen" ? 1 : strength) * pace);
      continue;
    }
    const isStill =
      isBombarding(game, pest) ||
      (!passesOverWalls(pest) && chewAhead(pest, crossings[pest.source] ?? [], speed * pace, strength));
    pest.stride = isStill ? 0 : shortened(speed * pace);
    pest.along = shortened(pest.along + pest.stride);
    pest.aside += clamp(pest.wantsAside - pest.aside, -slug.dodgeSpeed * pace, slug.dodgeSpeed * pace);
    place(pest, route);
    pest.isGnawing = pest.along >= route.length - NEST.radius - PESTS[pest.kind].radius;
  }
  if (world.tick % CRUNCH_EVERY_TICKS === 0 && mode.pests.some(({ isGnawing }) => isGnawing))
    report(game, "gnawed", mode.nest);
}

/** The pest crawls round the rim to a place of its own, facing the eggs. */
function settle(pest: Pest, { legs }: PestRoute, nest: Vec): void {
  const arrival = lastOf(legs)?.direction ?? pest.facing;
  pest.stride = 0;
  pest.facing = turnTowards(pest.facing, rotate(arrival, heading(-FAN_DEGREES * pest.aside)), 1.5);
  const gap = NEST.radius + PESTS[pest.kind].radius - BITE_DEPTH;
  Object.assign(pest, mix(pest, advance(nest, pest.facing, -gap), 0.2));
}

/** Darts and feet hurt alike. */
export function hurtPest(game: BlightGame, pest: Pest, by: PlayerId | null): void {
  const { world } = game;
  const isQueen = pest.kind === "queen";
  pest.health -= isQueen ? 1 / (byPlayers(world, blightTuning.queen.toughness) * world.mode.level.vigour) : 1;
  if (pest.health <= 0) report(game, isQueen ? "queenDied" : "splat", pest, { by });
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
  pest.x = shortened(from.x + direction.x * along - pest.facing.y * pest.aside);
  pest.y = shortened(from.y + direction.y * along + pest.facing.x * pest.aside);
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

/** The dead leave stains, which show the routes. */
export function clearFallen(game: BlightGame): void {
  const { mode } = game.world;
  mode.shells = mode.shells.filter(({ health }) => health > 0);
  const fallen = mode.pests.filter(({ health }) => health <= 0);
  if (fallen.length === 0) return;
  mode.pests = mode.pests.filter(({ health }) => health > 0);
  for (const pest of fallen) {
    // Stains are only looked at, and whole numbers are quicker to save.
    mode.stains.push(vec(Math.round(pest.x), Math.round(pest.y)));
    if (mode.stains.length > blightTuning.mostStains) mode.stains.shift();
  }
}
