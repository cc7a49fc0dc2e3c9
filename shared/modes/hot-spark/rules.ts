import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { addSpiderApart, addSpidersInRing } from "../spacing.ts";
import { burnFuse } from "./fuse.ts";
import { passSparks } from "./passing.ts";
import { dashButton, paceOf } from "./running.ts";
import { type SparkNews, type SparkState, sparkOf } from "./state.ts";
import { sparkTuning } from "./tuning.ts";
import data from "./web.json" with { type: "json" };

export const sparkRules: MinigameRules<SparkState, SparkNews> = {
  effect: { traits: { harmless: true, speedFactor: sparkTuning.speed.everyone } },
  effectOn: paceOf,
  action: dashButton,
  reserves: () => true,
  initialState: () => ({
    round: 0,
    litAt: 0,
    popsAt: ticks(sparkTuning.popSeconds[0]),
    sparks: [],
    dashedAt: {},
    poppedAt: {},
  }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/hot-spark/web.json", data });
    addSpidersInRing(game, players);
  },
  join: addSpiderApart,
  leave({ world: { mode } }, { player }) {
    mode.sparks = mode.sparks.filter(({ holder }) => holder !== player);
    delete mode.dashedAt[player];
    delete mode.poppedAt[player];
  },
  tick(game) {
    const { world } = game;
    passSparks(game);
    burnFuse(game);
    if (world.mode.sparks.length === 0) return;
    for (const spider of world.spiders) if (!sparkOf(world, spider)) spider.tally.merit += TICK_SECONDS;
  },
};
