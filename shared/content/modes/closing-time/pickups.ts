import { chance, pick } from "../../../math/random.ts";
import { highest } from "../../../math/scalar.ts";
import { distance } from "../../../math/vec.ts";
import { ticks, tuning } from "../../../sim/tuning.ts";
import type { Spider } from "../../../sim/world.ts";
import { silks } from "../../silks.ts";
import { byPlayers } from "../together/scaling.ts";
import { hit } from "./hits.ts";
import { holds, startOf } from "./stages.ts";
import type { Shop, ShopGame, ShopPickup } from "./state.ts";
import { announce, comesDue, crowdOf, graspOf, isTouchable } from "./state.ts";
import { middleOfTile, TILES } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const { pickups: PICKUPS } = shopTuning;
const PLACES_TRIED = 8;

export function layOutPickups(game: ShopGame): void {
  const { world } = game;
  const { mode } = world;
  const lying = (isWanted: (kind: ShopPickup["kind"]) => boolean): number =>
    mode.pickups.filter(({ kind }) => isWanted(kind)).length;
  const wanted = Math.round(byPlayers(world, PICKUPS.charges));
  // All at once as their stage begins, so that the new rule can be tried at once.
  const isOpening = world.tick < startOf("dash") + wanted;
  if (
    holds(world, "dash") &&
    lying((kind) => kind === "charge") < wanted &&
    (isOpening || comesDue(mode, "charge", byPlayers(world, PICKUPS.chargeSeconds)))
  )
    place(world, "charge");
  const specials = Math.sqrt(crowdOf(world));
  if (
    holds(world, "gadgets") &&
    lying((kind) => kind !== "charge") < 2 * specials &&
    comesDue(mode, "special", PICKUPS.specialSeconds / specials)
  )
    place(world, chance(world.random, 0.5) ? "speed" : "burst");
}

/** Away from the spiders, the door and the checkout, so that standing still never pays. */
function place({ mode, random, spiders }: Shop, kind: ShopPickup["kind"]): void {
  const { aisles, door, checkout } = mode.layout;
  const avoided = [
    ...spiders.map(({ position }) => position),
    ...mode.pickups,
    middleOfTile(door),
    middleOfTile(checkout),
  ];
  const tiles = TILES.filter((tile) => aisles[tile]?.length);
  const places = Array.from({ length: PLACES_TRIED }, () => middleOfTile(pick(random, tiles)));
  const best = highest(places, (point) =>
    Math.min(PICKUPS.awayFrom, ...avoided.map((other) => distance(other, point))),
  );
  if (best) mode.pickups.push({ kind, x: best.x, y: best.y });
}

export function takePickups(game: ShopGame, spider: Spider): void {
  const { world } = game;
  const { player: by } = spider;
  const isWanted = ({ kind }: ShopPickup): boolean => kind !== "charge" || spider.points < tuning.body.maxPoints;
  const pickup = world.mode.pickups.find(
    (other) => isWanted(other) && distance(other, spider.position) <= graspOf(game, spider),
  );
  if (!pickup) return;
  world.mode.pickups = world.mode.pickups.filter((other) => other !== pickup);
  if (pickup.kind === "charge") spider.points++;
  if (pickup.kind === "speed") spider.power = { id: silks.speedy.id, until: world.tick + ticks(PICKUPS.speedSeconds) };
  announce(game, ({ charge: "charged", speed: "spedUp", burst: "burst" } as const)[pickup.kind], pickup, { by });
  if (pickup.kind !== "burst") return;
  for (const customer of world.mode.customers) {
    if (isTouchable(customer) && distance(customer.position, pickup) <= PICKUPS.burstRadius) hit(game, customer, by);
  }
}
