import { sumOf } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { reachRadius } from "../../sim/creatures/body.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { entryOf } from "../../sim/lookup.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import { byPlayers } from "../together/scaling.ts";
import type { FloorPlan, Good } from "./layout.ts";
import type { Tile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export type CustomerKind = keyof typeof shopTuning.customers;

/** A working day ends at closing time, and Endless only when the shop is cleared or has sold too much. */
export type Shift = keyof typeof shopTuning.starts;

/** One run of Endless. */
export interface Run {
  readonly isCleared: boolean;
  readonly seconds: number;
}

export interface Shelf extends Vec {
  readonly from: Tile;
  readonly good: Good;
  /** It is null while the shelf stands. */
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
  readonly enteredAt: number;
  position: Vec;
  previous: Vec;
  activity: Activity;
  /** The aisle tile that it is stepping to. */
  next: Tile;
  /** The index of the shelf that it is going to, or null once it is going to pay. */
  targetShelf: number | null;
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
  /** It is null for a leap across the shelves, which the engine flies as a jump. */
  readonly direction: Vec | null;
  readonly startedAt: number;
  hitsLeft: number;
}

/** What the shop keeps for each player. */
export interface Assistant {
  /** Each dash costs one. The spider carries them as bolts. */
  charges: number;
  latestDash: Dash | null;
  /** It asks for no high five before this tick. */
  handUpAt: number;
}

export interface ShopState {
  readonly shift: Shift;
  /** Endless's record as the run began. */
  readonly best: Run | null;
  layout: FloorPlan;
  shelves: Shelf[];
  customers: Customer[];
  pickups: ShopPickup[];
  readonly assistants: Record<PlayerId, Assistant>;
  takings: number;
  /** The run is lost at 1. It is kept apart from `takings`, so that it does not jump when a player joins or leaves. */
  shareOfLimit: number;
  sale: Good | null;
  /** The latest coach has one for each star that was left as it came. */
  decks: number;
  /** When one of these fills to 1, the next of its kind comes. */
  readonly due: { customer: number; passenger: number; charge: number; special: number };
}

export type ShopGame = Game<ShopState, ShopHappening>;
export type Shop = World<ShopState>;

export type ShopHappening = Happening<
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
  | "periodBegan"
  | "saleBegan"
  | "coachCame"
  | "highFived"
  | "starLost"
  | "lastOrders"
  | "bestPassed"
>;

export const assistantOf = (world: Shop, { player }: Spider): Assistant => entryOf(world.mode.assistants, player);

export function giveCharges(world: Shop, spider: Spider, count: number): void {
  const assistant = assistantOf(world, spider);
  assistant.charges = Math.min(shopTuning.dash.mostCharges, assistant.charges + count);
}

export const isDay = ({ mode }: Shop): boolean => mode.shift !== "endless";

/** The numbers in which a working day and Endless differ. */
export const tradeOf = (world: Shop) => (isDay(world) ? shopTuning.day : shopTuning.endless);

export const partyScaleOf = (world: Shop): number => byPlayers(world, tradeOf(world).scale);

export const limitOf = (world: Shop): number =>
  byPlayers(world, tradeOf(world).limit) * partyScaleOf(world) * (world.mode.shift === "halfDay" ? 0.5 : 1);

const priceOf = ({ sale }: ShopState, good: Good): number => (good === sale ? shopTuning.sale.price : 1);

export const basketValue = (state: ShopState, { basket }: Customer): number =>
  sumOf(basket, (good) => priceOf(state, good));

export const isStanding = ({ smashedAt }: Shelf): boolean => smashedAt === null;

/** A customer touches nothing while arriving or leaving. */
export const isTouchable = ({ activity: { kind } }: Customer): boolean => kind !== "arriving" && kind !== "leaving";

export const isPaying = (customer: Customer): boolean => customer.targetShelf === null && isTouchable(customer);

/** A spider hits customers and takes pickups within this radius, which grows with its charges as its body does. */
export const touchRadiusOf = (game: ShopGame, spider: Spider): number =>
  reachRadius(game, spider) + shopTuning.generosity;

/** Counts towards something that comes every `seconds`, and says whether it has. */
export function comesDue({ due }: ShopState, what: keyof ShopState["due"], seconds: number): boolean {
  due[what] += TICK_SECONDS / seconds;
  if (due[what] < 1) return false;
  due[what]--;
  return true;
}
