// The last source gives up the queen, who marches on the nest. The level is won when she is dead.

import { highest } from "../../math/scalar.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { type BlightGame, livingSources, queenOf } from "./state.ts";
import { addPest, headcount } from "./swarms.ts";
import { blightTuning } from "./tuning.ts";

const { risingSeconds, brood } = blightTuning.queen;

export function ruleQueen(game: BlightGame): void {
  const { world } = game;
  const { mode, tick } = world;
  if (!mode.hasQueenCome && livingSources(mode).length === 0) rise(game);
  const queen = queenOf(mode);
  if (!queen || queen.stride === 0 || tick < queen.readyAt) return;
  queen.readyAt = tick + ticks(brood.everySeconds);
  for (let mite = headcount(world, brood.count); mite > 0; mite--) addPest(world, "mite", queen.source, queen.along);
  report(game, "hatched", queen);
}

function rise(game: BlightGame): void {
  const { world } = game;
  const { mode } = world;
  const last = highest(mode.sources, ({ hurtAt }) => hurtAt);
  if (!last) return;
  mode.hasQueenCome = true;
  const queen = addPest(world, "queen", mode.sources.indexOf(last), -risingSeconds * blightTuning.pests.queen.speed);
  Object.assign(queen, { health: 1, aside: 0, wantsAside: 0, readyAt: world.tick + ticks(risingSeconds + 1) });
  report(game, "queenRose", last);
}
