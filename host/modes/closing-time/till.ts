import type { Vec } from "../../../shared/math/vec.ts";
import { isLastOrders } from "../../../shared/modes/closing-time/day.ts";
import { stepsTo } from "../../../shared/modes/closing-time/layout.ts";
import { type Customer, isPaying, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { outside, type Tile } from "../../../shared/modes/closing-time/tiles.ts";
import { above, type Frame, pulse } from "../../view/frame.ts";
import { MOST_COINS, tillPicture } from "./art/till.ts";

const RATTLES_FROM = 0.75;
/** A shopper who is this many tiles from paying sets the till off. */
const ALARM_STEPS = 5;

export const stepsFrom = ({ mode: { layout } }: Shop, tile: Tile): number =>
  stepsTo(layout)(layout.checkout).get(tile) ?? Infinity;

const isAboutToPay = (world: Shop, customer: Customer): boolean =>
  isPaying(customer) && stepsFrom(world, customer.next) <= ALARM_STEPS;

const tillIn = ({ mode }: Shop): Vec => above(outside(mode.layout.checkout), 22);

/** It fills with the takings, swells when a sale is near, and rattles when it is nearly full. */
export function drawTill(frame: Frame, world: Shop): void {
  const share = Math.min(1, world.mode.shareOfLimit);
  const isEager = isLastOrders(world) || world.mode.customers.some((customer) => isAboutToPay(world, customer));
  frame.layers.fixtures.draw(tillPicture(Math.ceil(share * MOST_COINS)), tillIn(world), {
    scale: isEager ? 1.05 + 0.15 * pulse(frame, 2) : 1,
    rotation: share < RATTLES_FROM ? 0 : 0.06 * (pulse(frame, 5) - 0.5),
  });
}
