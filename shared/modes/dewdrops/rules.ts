import { centreOf } from "../../math/rect.ts";
import { report } from "../../sim/events.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import { type MinigameRules, overtakesBy, weaveDrawing } from "../minigame.ts";
import { takerOf } from "../pickups.ts";
import { addSpiderApart, addSpidersInRing } from "../spacing.ts";
import { hangGold, layOpeningDew, topUpDew } from "./falling.ts";
import { type DewGame, type DewNews, type DewState, type Drop, dewTuning, goldNow, isGoldGiant } from "./state.ts";
import data from "./web.json" with { type: "json" };

/** A spider grows a size for each of these that it drinks. */
const DROPS_PER_SIZE = 12;

const drinkerOf = ({ tick }: World, spiders: readonly Spider[], drop: Drop, reach: number): Spider | undefined =>
  tick < drop.ripeAt ? undefined : takerOf(spiders, drop, reach, dewTuning.assistReachFactor);

function sipDew(game: DewGame): void {
  const { world } = game;
  const { mode, tick } = world;
  mode.dew = mode.dew.filter((drop) => {
    const taker = drinkerOf(world, world.spiders, drop, dewTuning.dew.reach);
    if (!taker) return true;
    const run = mode.runs[taker.player];
    const length = run && tick <= run.until ? run.length + 1 : 1;
    mode.runs[taker.player] = { length, until: tick + ticks(dewTuning.dew.runSeconds) };
    taker.tally.merit++;
    report(game, "sipped", drop, { by: taker.player, amount: length });
    return false;
  });
}

function takeGold(game: DewGame): void {
  const { world } = game;
  const { worth, reach } = goldNow(world);
  const jumpers = world.spiders.filter(({ locomotion }) => locomotion.kind === "jumping");
  world.mode.gold = world.mode.gold.filter((drop) => {
    const taker = drinkerOf(world, jumpers, drop, reach);
    if (!taker) return true;
    const hasOvertaken = overtakesBy(world, taker.team, () => {
      taker.tally.merit += worth;
    });
    report(game, "goldTaken", drop, { by: taker.player, amount: worth });
    if (isGoldGiant(world) && hasOvertaken) report(game, "overtook", drop, { by: taker.player });
    return false;
  });
}

export const dewRules: MinigameRules<DewState, DewNews> = {
  effect: { traits: { harmless: true, jumpsFree: true, landsAnywhere: true } },
  initialState: () => ({ dew: [], gold: [], dewDueAt: 0, goldDueAt: ticks(dewTuning.gold.fromSeconds), runs: {} }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/dewdrops/web.json", data });
    addSpidersInRing(game, players);
    layOpeningDew(game.world);
  },
  join: addSpiderApart,
  // Claims are for a later game to teach.
  reserves: () => true,
  jumpTargets: ({ world }) => world.mode.gold,
  badge: (_game, { tally }) => Math.min(tuning.body.maxPoints, Math.floor(tally.merit / DROPS_PER_SIZE)),
  tick(game) {
    const { tick, web } = game.world;
    if (tick === ticks(dewTuning.giant.fromSeconds)) report(game, "goldGrew", centreOf(web.frame));
    sipDew(game);
    takeGold(game);
    topUpDew(game);
    hangGold(game);
  },
};
