import { sumOf } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { reachRadius } from "../../../sim/creatures/body.ts";
import type { Game } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { TICK_SECONDS } from "../../../sim/tuning.ts";
import type { Spider, World } from "../../../sim/world.ts";
import { announcer } from "../together/announcer.ts";
import { byPlayers } from "../together/scaling.ts";
import type { Good, Layout } from "./layout.ts";
import type { Tile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export type CustomerKind = keyof typeof shopTuning.customers;

export interface ShopShelf extends Vec {
  readonly from: Tile;
  readonly good: Good;
  /** Null while it stands. */
  smashedAt: number | null;
  restocksAt: number;
}

export type Activity =
  | { readonly kind: "arriving"; readonly until: number }
  | { readonly kind: "walking" }
  | { readonly kind: "grabbing"; readonly until: number }
  | { readonly kind: "stunned"; readonly until: number }
  | { readonly kind: "leaving"; readonly wasSentHome: boolean };

export interface Customer {
  readonly kind: CustomerKind;
  position: Vec;
  previous: Vec;
  activity: Activity;
  /** The aisle tile that it is stepping to. */
  next: Tile;
  /** The index of the place where a shelf should be, or null once it is going to pay. */
  errand: number | null;
  readonly basket: Good[];
  letdowns: number;
  hits: number;
  hitAt: number;
  steadyUntil: number;
  isGone: boolean;
}

export interface ShopPickup extends Vec {
  readonly kind: "charge" | "speed" | "burst";
}

export interface Dash {
  /** Null for a leap, which is a jump. */
  readonly direction: Vec | null;
  readonly startedAt: number;
  hitsLeft: number;
}

export interface ShopState {
  readonly layout: Layout;
  readonly shelves: ShopShelf[];
  customers: Customer[];
  pickups: ShopPickup[];
  /** Each player's latest. */
  readonly dashes: Map<PlayerId, Dash>;
  takings: number;
  /** The share of the limit that has been taken. The limit follows the number of players, and this does not jump with it. */
  ruin: number;
  sale: Good | null;
  /** Each fills to 1, and then something comes. */
  readonly due: { customer: number; charge: number; special: number };
}

export type ShopGame = Game<ShopState>;
export type Shop = World<ShopState>;

export type ShopHappening =
  | "entered"
  | "grabbed"
  | "sold"
  | "shooed"
  | "stunned"
  | "bumped"
  | "dashed"
  | "noCharge"
  | "charged"
  | "spedUp"
  | "burst"
  | "smashed"
  | "restocked"
  | "stageBegan"
  | "saleBegan";

export const announce = announcer<ShopHappening>();

export const crowdOf = (world: World): number => byPlayers(world, shopTuning.scale);

const priceOf = ({ sale }: ShopState, good: Good): number => (good === sale ? shopTuning.sale.price : 1);

export const basketValue = (state: ShopState, { basket }: Customer): number =>
  sumOf(basket, (good) => priceOf(state, good));

export const isStanding = ({ smashedAt }: ShopShelf): boolean => smashedAt === null;

/** While arriving or leaving it touches nothing. */
export const isTouchable = ({ activity: { kind } }: Customer): boolean => kind !== "arriving" && kind !== "leaving";

/** The generous shape, for hits and pickups. */
export const graspOf = (game: Game, spider: Spider): number => reachRadius(game, spider) + shopTuning.generosity;

/** Counts towards something that comes every `seconds`, and says whether it has. */
export function comesDue({ due }: ShopState, what: keyof ShopState["due"], seconds: number): boolean {
  due[what] += TICK_SECONDS / seconds;
  if (due[what] < 1) return false;
  due[what]--;
  return true;
}
