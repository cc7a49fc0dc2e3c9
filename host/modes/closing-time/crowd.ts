// Shoppers walk through each other, so a crowd has to be opened out before it is drawn.

import { TURN } from "../../../shared/math/angle.ts";
import { clampInto, grown } from "../../../shared/math/rect.ts";
import { clamp, highest, lerp } from "../../../shared/math/scalar.ts";
import { add, distance, mix, scale, type Vec, ZERO } from "../../../shared/math/vec.ts";
import { type Customer, isPaying, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { atAngle, type Frame } from "../../view/frame.ts";

/** Where a shopper may be shown, from its true place. A spider that reaches any of these is about to touch it. */
const SPOTS = [ZERO, ...[0, 3, 1, 4, 2, 5].map((sixth) => scale(atAngle((sixth * TURN) / 6), 84))];
/** A shopper looks for this much room. */
const ROOM = 125;
/** The spot that it has counts as this much roomier, so that it does not dither. */
const LOYALTY = 22;
const EASE_RATE = 11;
const FAINTEST = 0.6;
const WALL_GAP = 60;
const FLEEING_TICKS = ticks(0.9);
/** As the shop fills, shoppers shrink, and one with less than the least room is left out, since a heap reads as nothing. */
const QUIET = { shoppers: 12, size: 1.02, leastRoom: 70 };
const PACKED = { shoppers: 60, size: 0.9, leastRoom: 122 };

export interface Figure {
  readonly customer: Customer;
  readonly at: Vec;
  readonly size: number;
}

interface Place {
  readonly spot: Vec | undefined;
  readonly offset: Vec;
  readonly size: number;
  /** From 0, when it is left out, to 1. It changes slowly, so that a shopper does not flicker. */
  readonly presence: number;
}

const isLeaving = ({ activity }: Customer): boolean => activity.kind === "leaving";

const hasJustFled = ({ tick }: Shop, { activity, hitAt }: Customer): boolean =>
  activity.kind === "leaving" && activity.wasSentHome && tick < hitAt + FLEEING_TICKS;

function fullnessOf({ mode }: Shop): number {
  const shoppers = mode.customers.filter((customer) => !isLeaving(customer)).length;
  return clamp((shoppers - QUIET.shoppers) / (PACKED.shoppers - QUIET.shoppers), 0, 1);
}

function spotAmong(
  taken: readonly Vec[],
  customer: Customer,
  held: Vec | undefined,
  leastRoom: number,
): Vec | undefined {
  const { position } = customer;
  const near = taken.filter((other) => distance(other, position) < 2 * ROOM);
  const roomAt = (spot: Vec): number => Math.min(ROOM, ...near.map((other) => distance(other, add(position, spot))));
  if (roomAt(ZERO) === ROOM) return ZERO;
  // One that cannot be touched is not worth making room for.
  if (customer.activity.kind === "arriving") return undefined;
  const appealOf = (spot: Vec): number => roomAt(spot) + (spot === held ? LOYALTY : 0);
  const best = highest(SPOTS, appealOf);
  return best && appealOf(best) >= leastRoom ? best : undefined;
}

const eased = (from: Place, to: Place, share: number): Place => ({
  spot: to.spot,
  offset: mix(from.offset, to.offset, share),
  size: lerp(from.size, to.size, share),
  presence: lerp(from.presence, to.presence, share),
});

export class Crowd {
  private readonly places = new WeakMap<Customer, Place>();

  /** Call once a frame. The figures are in order from the farthest to the nearest. */
  arrange({ blend, elapsed }: Frame, world: Shop): Figure[] {
    const share = 1 - Math.exp(-EASE_RATE * elapsed);
    const fullness = fullnessOf(world);
    const floor = { ...grown(world.web.frame, -WALL_GAP), bottom: world.field.bottom };
    const taken: Vec[] = [];
    const figures: Figure[] = [];
    for (const customer of [...world.mode.customers].sort((one, other) => this.rankOf(other) - this.rankOf(one))) {
      const { previous, position } = customer;
      // Whoever is on the way to pay stands out from any crowd.
      const squeeze = isPaying(customer) ? fullness / 3 : fullness;
      const before = this.places.get(customer);
      const spot =
        !isLeaving(customer) || hasJustFled(world, customer)
          ? spotAmong(taken, customer, before?.spot, lerp(QUIET.leastRoom, PACKED.leastRoom, squeeze))
          : undefined;
      if (spot) taken.push(add(position, spot));
      const wanted = {
        spot,
        offset: spot ?? before?.offset ?? ZERO,
        size: lerp(QUIET.size, PACKED.size, squeeze),
        presence: spot ? 1 : 0,
      };
      const place = eased(before ?? wanted, wanted, share);
      this.places.set(customer, place);
      const { offset, size, presence } = place;
      if (presence > FAINTEST)
        figures.push({ customer, size, at: clampInto(floor, add(mix(previous, position, blend), offset)) });
    }
    return figures.sort((one, other) => one.at.y - other.at.y);
  }

  /** Whoever is on the way to pay has the first choice of spot, then whoever is already shown, and newcomers last. */
  private rankOf(customer: Customer): number {
    if (customer.activity.kind === "arriving") return -1;
    return 2 * Number(isPaying(customer)) + Number(this.places.get(customer)?.spot !== undefined);
  }
}
