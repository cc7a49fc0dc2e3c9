import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import type { Skill } from "../../bots/skills.ts";
import { spotNear, type Terrain } from "../../bots/terrain.ts";
import { chance, type Random } from "../../math/random.ts";
import { highest, sumOf } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { dashStrengthOf, planDash, struckBy } from "./dash.ts";
import { hasHandUp } from "./high-fives.ts";
import { hasBegun } from "./periods.ts";
import {
  assistantOf,
  basketValue,
  type Customer,
  isStanding,
  isTouchable,
  type Shop,
  type ShopGame,
  type ShopPickup,
} from "./state.ts";
import { COMPASS, middleOfTile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const WORTH = {
  customer: 2,
  charge: 4.5,
  highFive: 4,
  speed: 2.5,
  burstPerCustomer: 1.6,
  stun: 0.25,
  shelf: 0.5,
  wrecking: 8,
};
/** With more charges than this it can spare one for a shelf. */
const CHARGES_KEPT = 1;
const REST_TICKS = ticks(0.6);
const CAMP_RADIUS = 520;

/**
 * This bot fetches charges or high-fives for them, and spends them on the customers who are about to cost most.
 * A camper never leaves the door, a goalie never leaves the checkout, and a wrecker goes for the shelves.
 */
export class ShopBot extends ErrandBot<ShopGame> {
  private dashesAt = 0;

  constructor(
    player: PlayerId,
    skill: Skill,
    random: Random,
    private readonly habit?: "camper" | "goalie" | "wrecker",
  ) {
    super(player, skill, random);
  }

  protected errands(game: ShopGame, me: Spider, terrain: Terrain): Errand[] {
    const { world } = game;
    const { customers, pickups, shelves, layout } = world.mode;
    const isCamping = this.habit === "camper" || this.habit === "goalie";
    const camp = middleOfTile(this.habit === "goalie" ? layout.checkout : layout.door);
    const errandAt = (point: Vec, worth: number, friend?: Spider): Errand | [] => {
      const spot = (!isCamping || distance(point, camp) < CAMP_RADIUS) && spotNear(terrain, point);
      const isTaken = world.spiders.some(
        (other) =>
          other !== me &&
          other !== friend &&
          distance(other.position, point) < Math.min(300, distance(me.position, point)),
      );
      return spot ? { spot, worth: worth * (isTaken ? 0.3 : 1) } : [];
    };
    const { charges } = assistantOf(world, me);
    const canHit = charges > 0 || !hasBegun(world, "dash");
    const touchable = customers.filter(isTouchable);
    const worthOf = (pickup: ShopPickup): number => {
      if (pickup.kind === "charge")
        return charges < shopTuning.dash.mostCharges ? WORTH.charge / (1 + charges * charges * 0.4) : 0;
      return pickup.kind === "speed"
        ? WORTH.speed
        : WORTH.burstPerCustomer *
            touchable.filter(({ position }) => distance(position, pickup) < shopTuning.pickups.burstRadius).length;
    };
    return [
      ...touchable.flatMap((customer) =>
        errandAt(middleOfTile(customer.next), this.urgencyOf(world, customer) * (canHit ? WORTH.customer : WORTH.stun)),
      ),
      ...pickups.flatMap((pickup) => errandAt(pickup, worthOf(pickup))),
      ...world.spiders
        .filter((other) => other !== me && (hasHandUp(world, other) || hasHandUp(world, me)))
        .flatMap((friend) => errandAt(friend.position, WORTH.highFive / (1 + charges), friend)),
      ...(this.maySmash(world, me) ? shelves.filter(isStanding) : []).flatMap((shelf) =>
        errandAt(middleOfTile(shelf.from), this.habit === "wrecker" ? WORTH.wrecking : WORTH.shelf),
      ),
      ...(isCamping ? [errandAt(camp, 0.01)].flat() : []),
    ];
  }

  private urgencyOf({ mode }: Shop, customer: Customer): number {
    return (1 + 0.4 * basketValue(mode, customer)) * (customer.targetShelf === null ? 1.5 : 1);
  }

  private maySmash(world: Shop, me: Spider): boolean {
    return hasBegun(world, "smash") && assistantOf(world, me).charges > (this.habit === "wrecker" ? 0 : CHARGES_KEPT);
  }

  protected override react(game: ShopGame, me: Spider): boolean {
    const { world } = game;
    const isReady =
      assistantOf(world, me).charges > 0 &&
      footingOf(me) &&
      world.tick >= this.dashesAt &&
      dashStrengthOf(world, me) === 0;
    if (!isReady || !hasBegun(world, "dash") || chance(this.random, this.skill.misjudgement * 0.7)) return false;
    const way = highest(COMPASS, (other) => this.gainFrom(game, me, other));
    if (!way || this.gainFrom(game, me, way) === 0) return false;
    this.hands.steer(way);
    this.hands.tap();
    this.dashesAt = world.tick + REST_TICKS;
    return true;
  }

  private gainFrom(game: ShopGame, me: Spider, way: Vec): number {
    const { world } = game;
    const plan = planDash(game, me, way);
    if (!plan) return 0;
    const struck = struckBy(game, me, plan);
    const shelves = plan.kind !== "along" && this.maySmash(world, me) ? plan.shelves.length : 0;
    if (this.habit === "wrecker" && hasBegun(world, "smash")) return shelves;
    return sumOf(struck, (customer) => this.urgencyOf(world, customer)) + WORTH.shelf * shelves;
  }
}
