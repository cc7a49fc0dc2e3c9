import { createRandom, type Random } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { lastOf } from "../../math/scalar.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { ModeAction, Rules } from "../../sim/game.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Player } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { announce } from "./announcements.ts";
import { rideBelt } from "./belts.ts";
import { runCoaches } from "./coaches.ts";
import { admitCustomers, moveCustomers } from "./customers.ts";
import { carryOnDashing, dashAction } from "./dash.ts";
import { highFive } from "./high-fives.ts";
import { meetCustomers } from "./hits.ts";
import { type FloorPlan, layOutShop, runsOf } from "./layout.ts";
import { type ShopOptions, shiftOf } from "./options.ts";
import { hasBegun } from "./periods.ts";
import { layOutPickups, takePickups } from "./pickups.ts";
import { endingOf } from "./results.ts";
import { changeSale, restock } from "./shelves.ts";
import { assistantOf, type ShopGame, type ShopHappening, type ShopState } from "./state.ts";
import { middleOfTile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

type ShopRules = Rules<ShopState, ShopHappening, ShopOptions>;

const WALK: ModeAction = {
  label: msg("closing-time.button.wait"),
  how: msg("closing-time.button.how.wait"),
  isIdle: true,
};

/** The shop is laid out in `setUp`, which is the first to know the match's seed. */
const BARE_FLOOR: FloorPlan = { aisles: [], shelves: [], door: 0, checkout: 0, belts: [] };

/** The players keep the customers from buying. */
export const closingTimeRulesIn = (layOut: (random: Random) => FloorPlan): ShopRules => ({
  effect: { traits: { harmless: true, claimFactor: 0, speedFactor: shopTuning.speedFactor } },
  layOut: () => SHARED_LAYOUT,

  initialState: (options) => ({
    shift: shiftOf(options),
    best: options.best,
    layout: BARE_FLOOR,
    shelves: [],
    customers: [],
    pickups: [],
    assistants: {},
    takings: 0,
    shareOfLimit: 0,
    sale: null,
    decks: 0,
    due: { customer: 0.9, passenger: 0.5, charge: 0, special: 0.9 },
  }),

  setUp(game, players) {
    const { mode, setup } = game.world;
    mode.layout = layOut(createRandom(~setup.seed));
    mode.shelves = mode.layout.shelves.map(({ tile, from, good }) => {
      const { x, y } = middleOfTile(tile);
      return { x, y, from, good, smashedAt: null, restocksAt: 0 };
    });
    const lines = runsOf(mode.layout.aisles).map((run) =>
      [run[0], lastOf(run)].map((tile = 0) => [middleOfTile(tile).x, middleOfTile(tile).y]),
    );
    weaveFramework(game, { file: "the shop's layout", data: { points: {}, lines } });
    for (const player of players) join(game, player);
  },

  join,
  leave({ world }, { player }) {
    delete world.mode.assistants[player];
  },
  badge: ({ world }, spider) => assistantOf(world, spider).charges,
  action: ({ world }, spider) => (hasBegun(world, "dash") ? dashAction(world, spider) : WALK),

  tick(game) {
    const { world } = game;
    announce(game);
    runCoaches(game);
    admitCustomers(game);
    moveCustomers(game);
    layOutPickups(game);
    for (const spider of world.spiders) {
      carryOnDashing(game, spider);
      rideBelt(game, spider);
      takePickups(game, spider);
      highFive(game, spider);
      meetCustomers(game, spider);
    }
    restock(game);
    changeSale(game);
  },

  judge({ world }) {
    const ending = endingOf(world);
    return ending && outcomeForAll(world, ending !== "takings");
  },
});

export const closingTimeRules = closingTimeRulesIn(layOutShop);

function join(game: ShopGame, player: Player): void {
  const { world } = game;
  world.mode.assistants[player.id] = { charges: 0, latestDash: null, handUpAt: 0 };
  const across = [0.3, 0.55, 0.75][Math.floor(world.spiders.length / 2) % 3] ?? 0.5;
  addSpider(game, player, freePlaceNear(world, pointIn(world.web.frame, across, 0.5))).points = 0;
}
