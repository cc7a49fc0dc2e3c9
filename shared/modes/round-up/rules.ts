import { between } from "../../math/random.ts";
import { distance } from "../../math/vec.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Player } from "../../sim/world.ts";
import { growthOf, type MinigameRules, weaveDrawing } from "../minigame.ts";
import { restock } from "./flocks.ts";
import { herd } from "./herding.ts";
import {
  type Aphid,
  fromCentre,
  penOf,
  type RoundUpGame,
  type RoundUpState,
  type RoundUpWhat,
  SIDES,
  type Side,
  sideOf,
  wayTo,
} from "./state.ts";
import { workTraps } from "./traps.ts";
import { roundUpTuning } from "./tuning.ts";
import data from "./web.json" with { type: "json" };

const { radius, haulSeconds } = roundUpTuning.pen;
const START = { across: 480, down: [-280, 280] } as const;

/** It starts on the far side of the flocks, so that its first walk drives them the right way. */
function join(game: RoundUpGame, player: Player): void {
  const { world } = game;
  const start = fromCentre(world, -wayTo(sideOf(player)) * START.across, between(world.random, START.down));
  addSpider(game, player, freePlaceNear(world, start));
}

function admit(game: RoundUpGame, aphid: Aphid, side: Side): void {
  const { world } = game;
  const { mode, tick } = world;
  const pen = mode.pens[side];
  pen.points += aphid.worth;
  pen.haul = aphid.worth + (tick - pen.filledAt < ticks(haulSeconds) ? pen.haul : 0);
  pen.filledAt = tick;
  mode.aphids = mode.aphids.filter((other) => other !== aphid);
  const herder = world.spiders.find(({ player }) => player === aphid.herder);
  const what = herder && sideOf(herder) !== side ? "gifted" : "penned";
  report(game, what, penOf(world, side), { by: aphid.herder, amount: pen.haul });
}

function tick(game: RoundUpGame): void {
  const { world } = game;
  const { mode } = world;
  for (const aphid of mode.aphids) aphid.previous = aphid.position;
  herd(world);
  workTraps(game);
  for (const side of SIDES) {
    const centre = penOf(world, side);
    for (const aphid of mode.aphids)
      if ((aphid.trapped?.side ?? side) === side && distance(aphid.position, centre) < radius * growthOf(world))
        admit(game, aphid, side);
  }
  restock(game);
  // Everyone has their whole pen's score, so that neither a side's size nor a join or a leave changes its average.
  for (const spider of world.spiders) spider.tally.merit = mode.pens[sideOf(spider)].points;
}

export const roundUpRules: MinigameRules<RoundUpState, RoundUpWhat> = {
  effect: {
    traits: { harmless: true, jumpsFree: true, landsAnywhere: true, claimsOnlyFramework: true, speedFactor: 1.3 },
  },
  initialState: () => ({
    aphids: [],
    aphidsMade: 0,
    hasGoldCome: false,
    pens: { red: { points: 0, haul: 0, filledAt: 0 }, blue: { points: 0, haul: 0, filledAt: 0 } },
  }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/round-up/web.json", data });
    for (const player of players) join(game, player);
  },
  join,
  // Walking may claim only the framework, and that is closed, so only a jump makes a trap.
  reserves: (_game, { isFramework }) => isFramework,
  badge: () => 0,
  tick,
};
