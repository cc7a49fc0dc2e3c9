import type { Random } from "../../../math/random.ts";
import { createRandom } from "../../../math/random.ts";
import { centreOf, pointIn } from "../../../math/rect.ts";
import { lastOf } from "../../../math/scalar.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Mode, ModeAction } from "../../../sim/game.ts";
import { freePlaceNear } from "../../../sim/web/placing.ts";
import type { Player } from "../../../sim/world.ts";
import { scenery } from "../../arenas/scenery.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { admitCustomers } from "./arrivals.ts";
import { rideBelt } from "./belts.ts";
import { moveCustomers } from "./customers.ts";
import { carryOnDashing, DASH_ACTION } from "./dash.ts";
import { meetCustomers } from "./hits.ts";
import type { Layout } from "./layout.ts";
import { layOutShop, runsOf } from "./layout.ts";
import { layOutPickups, takePickups } from "./pickups.ts";
import { changeSale, restock } from "./shelves.ts";
import { holds, STAGES, stageOf, startOf } from "./stages.ts";
import type { ShopGame, ShopState } from "./state.ts";
import { announce, isStanding } from "./state.ts";
import { middleOfTile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const WALK: ModeAction = { verb: "wait", how: "Just walk into them" };

/** Keep the customers from buying, for as long as you can. */
export const closingTimeIn = (layOut: (random: Random) => Layout): Mode<ShopState> => ({
  id: "closing-time",
  name: "Closing Time",
  isCooperative: true,
  arena: scenery("pantry", "Pantry"),
  effect: { traits: { harmless: true, weightless: true, claimFactor: 0, speedFactor: shopTuning.speedFactor } },
  layOut: () => SHARED_LAYOUT,

  initialState({ seed }) {
    const layout = layOut(createRandom(~seed));
    return {
      layout,
      shelves: layout.shelves.map(({ tile, from, good }) => {
        const { x, y } = middleOfTile(tile);
        return { x, y, from, good, smashedAt: null, restocksAt: 0 };
      }),
      customers: [],
      pickups: [],
      dashes: new Map(),
      takings: 0,
      ruin: 0,
      sale: null,
      due: { customer: 0.9, charge: 0, special: 0.9 },
    };
  },

  setUp(game, players) {
    const { mode } = game.world;
    const lines = runsOf(mode.layout.aisles).map((run) =>
      [run[0], lastOf(run)].map((tile = 0) => [middleOfTile(tile).x, middleOfTile(tile).y]),
    );
    weaveFramework(game, { file: "the shop's layout", data: { points: {}, lines } });
    for (const player of players) join(game, player);
  },

  join,
  action: ({ world }) => (holds(world, "dash") ? DASH_ACTION : WALK),

  tick(game) {
    const { world } = game;
    if (STAGES.some(({ rule }) => startOf(rule) === world.tick))
      announce(game, "stageBegan", centreOf(world.field), { amount: stageOf(world) });
    admitCustomers(game);
    moveCustomers(game);
    layOutPickups(game);
    for (const spider of world.spiders) {
      carryOnDashing(game, spider);
      rideBelt(game, spider);
      takePickups(game, spider);
      meetCustomers(game, spider);
    }
    restock(game);
    changeSale(game);
  },

  judge({ world }) {
    if (holds(world, "rush") && !world.mode.shelves.some(isStanding)) return outcomeForAll(world, true, "cleared");
    return world.mode.ruin >= 1 ? outcomeForAll(world, false, "takings") : null;
  },
});

export const closingTime = closingTimeIn(layOutShop);

function join(game: ShopGame, player: Player): void {
  const { world } = game;
  const across = [0.3, 0.55, 0.75][Math.floor(world.spiders.length / 2) % 3] ?? 0.5;
  addSpider(game, player, freePlaceNear(world, pointIn(world.web.frame, across, 0.5))).points = 0;
}
