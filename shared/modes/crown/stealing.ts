// How a crown changes heads.

import { highest, lerp, lowest } from "../../math/scalar.ts";
import { closestApproach } from "../../math/segment.ts";
import { distance, towards, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { fling, hasJustLanded, rest } from "../../sim/creatures/jumping.ts";
import { shoveAround } from "../../sim/creatures/shove.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { type Crown, type CrownGame, type CrownWorld, catchUpOf, crownOf, wearerOf } from "./state.ts";
import { crownTuning } from "./tuning.ts";

const { pounce, bounce, mostWorth, scatterRadius, looseSeconds, thiefSafeSeconds, victimRestSeconds } = crownTuning;

export const reachOf = (world: CrownWorld, spider: Spider): number =>
  lerp(...pounce.reach, catchUpOf(world, spider)) * (spider.assisted ? pounce.assistedReachFactor : 1);

/** Whom a spider could rob now. The rules, the preview and assist all ask here. */
export const victimsOf = (world: CrownWorld, thief: Spider): Spider[] =>
  crownOf(world, thief)
    ? []
    : world.spiders.filter(
        (other) => other.team !== thief.team && world.tick >= other.safeUntil && crownOf(world, other),
      );

/** A pounce counts all along its flight, or a leap down one strand would pass through its target. */
const isPouncing = (game: CrownGame, spider: Spider): boolean =>
  spider.locomotion.kind === "jumping" || hasJustLanded(game, spider);

export function contest(game: CrownGame, crown: Crown): void {
  const wearer = wearerOf(game.world, crown);
  if (wearer) steal(game, crown, wearer);
  else pickUp(game, crown);
}

function pickUp(game: CrownGame, crown: Crown): void {
  const { world } = game;
  const gapTo = ({ position }: Spider): number => distance(position, crown.at);
  const finder = lowest(
    world.spiders.filter((spider) => !crownOf(world, spider)),
    gapTo,
  );
  if (!finder || (gapTo(finder) > pounce.reach[0] && world.tick < crown.since + ticks(looseSeconds))) return;
  take(game, crown, finder, crown.at);
  report(game, "found", crown.at, { by: finder.player });
}

function steal(game: CrownGame, crown: Crown, victim: Spider): void {
  const { world } = game;
  const gapTo = (spider: Spider): number => closestApproach(spider, victim);
  const thieves = world.spiders.filter(
    (spider) =>
      isPouncing(game, spider) && victimsOf(world, spider).includes(victim) && gapTo(spider) <= reachOf(world, spider),
  );
  const thief = lowest(thieves, gapTo);
  if (!thief || bump(game, victim, thief.position)) return;
  // A long reign makes the better replay.
  const amount = (world.tick - crown.since) / ticks(1);
  take(game, crown, thief, victim.position);
  rest(world, victim, victimRestSeconds);
  shoveAround(game, victim.position, scatterRadius, (other) =>
    other === victim ? thief.facing : towards(victim.position, other.position),
  );
  report(game, "stole", victim.position, { by: thief.player, amount });
  report(game, "robbed", victim.position, { by: victim.player });
}

function take({ world }: CrownGame, crown: Crown, taker: Spider, at: Vec): void {
  const worth = Math.floor(lerp(1, mostWorth, catchUpOf(world, taker)));
  Object.assign(crown, { wearer: taker.player, at, since: world.tick, worth });
  taker.safeUntil = world.tick + warningTicks(world, thiefSafeSeconds);
  const landing = getawayOf(world, taker);
  if (landing) fling(taker, landing);
}

/** A knot a bounce away that has room, and leans towards whoever is last, to give them the next chance. */
function getawayOf(world: CrownWorld, { position, id }: Spider): Vec | undefined {
  const [shortest, longest] = bounce.lengths;
  const others = world.spiders.filter((other) => other.id !== id);
  const last = lowest(others, ({ tally }) => tally.merit);
  const inRange = [...world.web.knots.values()].filter((knot) => {
    const length = distance(position, knot) / growthOf(world);
    return length >= shortest && length <= longest;
  });
  const wearers = others.filter((other) => crownOf(world, other));
  const roomAt = (knot: Vec, from: readonly Spider[], wanted: number): number =>
    Math.min(wanted, ...from.map((other) => distance(other.position, knot)));
  return highest(
    inRange,
    (knot) =>
      roomAt(knot, others, shortest) +
      roomAt(knot, wearers, bounce.crownSpacing) -
      bounce.leaning * distance(last?.position ?? position, knot),
  );
}
