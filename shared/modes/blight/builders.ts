// Besides walking and jumping, a spider stomps, mends, mines and dismantles.

import { lowest } from "../../math/scalar.ts";
import { distance } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { warningTicks } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { changePoints, isAlive } from "../../sim/creatures/body.ts";
import { aimOf, isAiming } from "../../sim/creatures/spiders.ts";
import { kill } from "../../sim/death.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf, strandUnder } from "../../sim/web/graph.ts";
import type { Spider, Strand } from "../../sim/world.ts";
import { isMouldy } from "./mould.ts";
import { readyToBuild } from "./quick-build.ts";
import type { Amber, BlightGame, BlightWorld, BuilderState } from "./state.ts";
import { builderOf, partyScaleOf } from "./state.ts";
import { readyFeet } from "./stomping.ts";
import { blightTuning } from "./tuning.ts";
import { mendUnderfoot } from "./wear.ts";

const { amber, dismantleSeconds, trickleSeconds } = blightTuning;

/** Every jump begins with a moment of no aim, which should not look like dismantling. */
export const DISMANTLING_SHOWS_AFTER_TICKS = ticks(0.4);

export function actBuilder(game: BlightGame, spider: Spider): void {
  const builder = builderOf(game.world, spider);
  if (!isAlive(spider)) {
    Object.assign(builder, { hasAmber: false, miningTicks: 0, poisonTicks: 0, isOnRing: false, wasDead: true });
    return;
  }
  // It comes back with nothing, or dying would pay better than the nest does.
  if (builder.wasDead) spider.points = 0;
  builder.wasDead = false;
  mendUnderfoot(game, spider);
  readyToBuild(game, spider);
  readyFeet(game, spider);
  takeTrickle(game, spider, builder);
  mine(game, spider, builder);
  dismantle(game, spider, builder);
  builder.poisonTicks =
    footingOf(spider) && isMouldy(game.world.mode, spider.position)
      ? builder.poisonTicks + 1
      : Math.max(0, builder.poisonTicks - 1);
  if (builder.poisonTicks < warningTicks(game.world, blightTuning.mould.poisonSeconds)) return;
  builder.poisonTicks = 0;
  const source = lowest(game.world.mode.sources, (other) => distance(other, spider.position));
  if (!bump(game, spider, source ?? spider.position)) kill(game, spider);
}

/** The nest gives a point to a spider that has none. A crowd shares that supply, so each of them waits longer. */
function takeTrickle(game: BlightGame, spider: Spider, builder: BuilderState): void {
  const { world } = game;
  builder.ticksWithoutPoints = spider.points === 0 ? builder.ticksWithoutPoints + 1 : 0;
  if (builder.ticksWithoutPoints < ticks((trickleSeconds * world.spiders.length) / partyScaleOf(world))) return;
  changePoints(game, spider, 1, "effect");
  report(game, "trickled", spider.position, { by: spider.player });
}

const amberUnder = ({ mode, tick }: BlightWorld, spider: Spider): Amber | undefined =>
  mode.ambers.find((lump) => tick >= lump.readyAt && distance(lump, spider.position) <= amber.reach);

function mine(game: BlightGame, spider: Spider, builder: BuilderState): void {
  const { world } = game;
  const lump = !builder.hasAmber && footingOf(spider) && amberUnder(world, spider);
  builder.miningTicks = lump ? builder.miningTicks + 1 : 0;
  if (!lump || builder.miningTicks < ticks(amber.mineSeconds)) return;
  builder.hasAmber = true;
  lump.readyAt = world.tick + ticks(amber.regrowSeconds / partyScaleOf(world));
  report(game, "mined", lump, { by: spider.player });
}

function dismantle(game: BlightGame, spider: Spider, builder: BuilderState): void {
  const { world } = game;
  const strand = strandUnder(world.web, spider);
  if (!isHeld(spider.command)) builder.dismantlingTicks = 0;
  else if (!isAiming(game, spider) || aimOf(spider) || !strand?.claim || isTeammatesSide(world, strand, spider))
    builder.dismantlingTicks = null;
  if (
    !isHeld(spider.command) ||
    builder.dismantlingTicks === null ||
    !strand ||
    ++builder.dismantlingTicks < ticks(dismantleSeconds)
  )
    return;
  builder.dismantlingTicks = null;
  strand.claim = null;
  // The spider forgets that it stepped on. Otherwise, standing here or walking off would claim the strand again.
  if (spider.locomotion.kind === "strand")
    spider.locomotion = { ...spider.locomotion, enteredBy: null, enteredAt: null };
  report(game, "dismantled", spider.position, { by: spider.player });
}

/** Nobody may undo a teammate's work. */
const isTeammatesSide = ({ mode }: BlightWorld, { id }: Strand, { player }: Spider): boolean =>
  mode.structures.some(({ strands, builder }) => strands.includes(id) && builder !== null && builder !== player);
