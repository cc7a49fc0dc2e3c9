import type { Random } from "../../../math/random.ts";
import { createRandom, pick } from "../../../math/random.ts";
import { centreOf, pointIn } from "../../../math/rect.ts";
import { closestApproach } from "../../../math/segment.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Mode, ModeAction } from "../../../sim/game.ts";
import { ticks } from "../../../sim/tuning.ts";
import { freePlaceNear } from "../../../sim/web/placing.ts";
import type { Player, Spider } from "../../../sim/world.ts";
import { outcomeForAll, SHARED_LAYOUT, scenery, weaveFramework } from "../together.ts";
import { rideBelt } from "./belts.ts";
import { admitCustomers, hit, moveCustomers, outside, stun } from "./customers.ts";
import { carryOnDashing, DASH_ACTION, dashOf } from "./dash.ts";
import type { Layout } from "./layout.ts";
import { GOODS, layOutShop, runsOf } from "./layout.ts";
import { layOutPickups, takePickups } from "./pickups.ts";
import { holds, STAGES, stageOf, startOf } from "./stages.ts";
import type { ShopGame, ShopState } from "./state.ts";
import { announce, graspOf, isStanding, isTouchable } from "./state.ts";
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
      [run[0], run.at(-1)].map((tile = 0) => [middleOfTile(tile).x, middleOfTile(tile).y]),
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

function meetCustomers(game: ShopGame, spider: Spider): void {
  const grasp = graspOf(game, spider);
  for (const customer of game.world.mode.customers) {
    if (
      !isTouchable(customer) ||
      closestApproach(spider, customer) > grasp + shopTuning.customers[customer.kind].radius
    )
      continue;
    const dashing = dashOf(game, spider);
    if (dashing) dashing.hitsLeft -= Number(hit(game, customer, spider.player));
    else (holds(game.world, "dash") ? stun : hit)(game, customer, spider.player);
  }
}

function restock(game: ShopGame): void {
  const { world } = game;
  for (const shelf of world.mode.shelves) {
    if (shelf.smashedAt === null || world.tick < shelf.restocksAt) continue;
    shelf.smashedAt = null;
    announce(game, "restocked", shelf);
  }
}

function changeSale(game: ShopGame): void {
  const { world } = game;
  if (!holds(world, "sale") || (world.tick - startOf("sale")) % ticks(shopTuning.sale.seconds) !== 0) return;
  world.mode.sale = pick(
    world.random,
    GOODS.filter((good) => good !== world.mode.sale),
  );
  announce(game, "saleBegan", outside(world.mode.layout.checkout));
}
