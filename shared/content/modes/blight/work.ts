import { distance } from "../../../math/vec.ts";
import { isHeld } from "../../../protocol/command.ts";
import { warningTicks } from "../../../sim/casting.ts";
import { changePoints, isAlive, reachRadius } from "../../../sim/creatures/body.ts";
import { kill } from "../../../sim/creatures/death.ts";
import { aimOf } from "../../../sim/creatures/spiders.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import { footingOf, strandUnder } from "../../../sim/web/graph.ts";
import type { Spider, Strand, World } from "../../../sim/world.ts";
import { isMouldy } from "./mould.ts";
import type { Amber, BlightGame, BlightState, Chores } from "./state.ts";
import { announce, choresOf, scaleOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";
import { mendUnderfoot } from "./wear.ts";

const { crumb, amber, dismantleSeconds, trickleSeconds } = blightTuning;

/** In ticks. Every jump begins with a moment of no aim. */
export const DISMANTLING_SHOWS_AFTER = ticks(0.4);

/** All that a spider does here besides walking and jumping. */
export function work(game: BlightGame, spider: Spider): void {
  const chores = choresOf(game.world, spider);
  if (!isAlive(spider)) {
    Object.assign(chores, { hasAmber: false, miningTicks: 0, poisonTicks: 0, wasDead: true });
    return;
  }
  // It comes back with nothing, or dying would pay better than the nest does.
  if (chores.wasDead) spider.points = 0;
  chores.wasDead = false;
  mendUnderfoot(game, spider);
  eatCrumbs(game, spider);
  takeTrickle(game, spider, chores);
  mine(game, spider, chores);
  dismantle(game, spider, chores);
  chores.poisonTicks =
    footingOf(spider) && isMouldy(game.world.mode, spider.position)
      ? chores.poisonTicks + 1
      : Math.max(0, chores.poisonTicks - 1);
  if (chores.poisonTicks >= warningTicks(game.world, blightTuning.mould.poisonSeconds)) kill(game, spider);
}

function eatCrumbs(game: BlightGame, spider: Spider): void {
  const { mode } = game.world;
  const reach = reachRadius(game, spider) + crumb.reach;
  const index = mode.crumbs.findIndex((other) => distance(other, spider.position) <= reach);
  if (index < 0 || spider.points === tuning.body.maxPoints) return;
  mode.crumbs.splice(index, 1);
  spider.tally.meals++;
  changePoints(game, spider, 1, "meal");
  announce(game, "snack", spider.position, { by: spider.player });
}

/** The nest's bounty is shared, so each of a crowd waits longer. */
function takeTrickle(game: BlightGame, spider: Spider, chores: Chores): void {
  const { world } = game;
  chores.brokeTicks = spider.points === 0 ? chores.brokeTicks + 1 : 0;
  if (chores.brokeTicks < ticks((trickleSeconds * world.spiders.length) / scaleOf(world))) return;
  changePoints(game, spider, 1, "effect");
  announce(game, "trickled", spider.position, { by: spider.player });
}

const amberUnder = ({ mode, tick }: World<BlightState>, spider: Spider): Amber | undefined =>
  mode.ambers.find((lump) => tick >= lump.readyAt && distance(lump, spider.position) <= amber.reach);

function mine(game: BlightGame, spider: Spider, chores: Chores): void {
  const { world } = game;
  const lump = !chores.hasAmber && footingOf(spider) && amberUnder(world, spider);
  chores.miningTicks = lump ? chores.miningTicks + 1 : 0;
  if (!lump || chores.miningTicks < ticks(amber.mineSeconds)) return;
  chores.hasAmber = true;
  lump.readyAt = world.tick + ticks(amber.regrowSeconds / scaleOf(world));
  announce(game, "mined", lump, { by: spider.player });
}

function dismantle(game: BlightGame, spider: Spider, chores: Chores): void {
  const { world } = game;
  const strand = strandUnder(world.web, spider);
  if (!isHeld(spider.command)) chores.holdTicks = 0;
  else if (aimOf(spider) || !strand?.claim || isAnothers(world, strand, spider)) chores.holdTicks = null;
  if (!isHeld(spider.command) || chores.holdTicks === null || !strand || ++chores.holdTicks < ticks(dismantleSeconds))
    return;
  chores.holdTicks = null;
  strand.claim = null;
  // As if it had never stepped on, or standing here or walking off would claim it again.
  if (spider.locomotion.kind === "strand")
    spider.locomotion = { ...spider.locomotion, enteredBy: null, enteredAt: Number.MAX_SAFE_INTEGER };
  announce(game, "dismantled", spider.position, { by: spider.player });
}

/** Nobody may undo a teammate's work. */
const isAnothers = ({ mode }: World<BlightState>, { id }: Strand, { player }: Spider): boolean =>
  mode.structures.some(({ strands, builder }) => strands.includes(id) && builder !== null && builder !== player);
