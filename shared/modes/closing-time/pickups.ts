import { silks } from "../../content/silks.ts";
import { chance, pick } from "../../math/random.ts";
import { highest } from "../../math/scalar.ts";
import { distance } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { byPlayers } from "../together/scaling.ts";
import { hit } from "./hits.ts";
import { hasBegun, startOf } from "./periods.ts";
import {
  assistantOf,
  comesDue,
  isTouchable,
  partyScaleOf,
  type Shop,
  type ShopGame,
  type ShopPickup,
  touchRadiusOf,
} from "./state.ts";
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
  // The first charges come together, so that the dash can be tried at once.
  const isOpening = world.tick < startOf(world, "dash") + wanted;
  if (
    hasBegun(world, "dash") &&
    lying((kind) => kind === "charge") < wanted &&
    (isOpening || comesDue(mode, "charge", byPlayers(world, PICKUPS.chargeSeconds)))
  )
    place(world, "charge");
  const specials = Math.sqrt(partyScaleOf(world));
  if (
    hasBegun(world, "gadgets") &&
    lying((kind) => kind !== "charge") < 2 * specials &&
    comesDue(mode, "special", PICKUPS.specialSeconds / specials)
  )
    place(world, chance(world.random, 0.5) ? "speed" : "burst");
}

/** A pickup lies away from the spiders, the door and the checkout, so that standing still never pays. */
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
  const assistant = assistantOf(world, spider);
  const isWanted = ({ kind }: ShopPickup): boolean =>
    kind !== "charge" || assistant.charges < shopTuning.dash.mostCharges;
  const pickup = world.mode.pickups.find(
    (other) => isWanted(other) && distance(other, spider.position) <= touchRadiusOf(game, spider),
  );
  if (!pickup) return;
  world.mode.pickups = world.mode.pickups.filter((other) => other !== pickup);
  if (pickup.kind === "charge") assistant.charges++;
  if (pickup.kind === "speed") spider.power = { id: silks.speedy.id, until: world.tick + ticks(PICKUPS.speedSeconds) };
  report(game, ({ charge: "charged", speed: "spedUp", burst: "burst" } as const)[pickup.kind], pickup, { by });
  if (pickup.kind !== "burst") return;
  for (const customer of world.mode.customers) {
    if (isTouchable(customer) && distance(customer.position, pickup) <= PICKUPS.burstRadius) hit(game, customer, by);
  }
}
