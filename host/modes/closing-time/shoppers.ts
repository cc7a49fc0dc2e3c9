import { boxAround } from "../../../shared/math/rect.ts";
import { type Customer, isPaying, isTouchable, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame, pulse, stepAt } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { steadyChoice } from "../../view/steady-choice.ts";
import { type CustomerPose, customerPicture } from "./art/customers.ts";
import { FULL_LOAD } from "./art/trolley.ts";
import type { Crowd, Figure } from "./crowd.ts";
import { stepsFrom } from "./till.ts";

const STEP_LENGTH = 32;

/** Steps are whole tiles, so two who walk abreast take turns to lead by one. */
const nearestToTill = steadyChoice<Customer>(1.5);
const anyHoarder = steadyChoice<Customer>(1);

export function drawShoppers(frame: Frame, world: Shop, crowd: Crowd): void {
  const figures = crowd.arrange(frame, world);
  for (const figure of figures) drawShopper(frame, world, figure);
  labelShoppers(frame, world, figures);
  for (const { at, size } of figures) frame.captions.keepClear(boxAround(at, above(at, 50 * size), 30 * size));
}

function labelShoppers(frame: Frame, world: Shop, figures: readonly Figure[]): void {
  const shown = figures.map(({ customer }) => customer);
  const figureOf = (wanted: Customer | undefined) => figures.find(({ customer }) => customer === wanted);
  const payer = figureOf(nearestToTill(world, shown.filter(isPaying), ({ next }) => -stepsFrom(world, next)));
  if (payer) drawLabel(frame, msg("closing-time.field.paying"), payer.at, 85 * payer.size, "goal");
  const hoarders = shown.filter((customer) => customer.kind === "hoarder" && isTouchable(customer));
  const hoarder = figureOf(anyHoarder(world, hoarders, () => 0));
  if (hoarder) drawLabel(frame, msg("closing-time.field.big"), hoarder.at, 110 * hoarder.size);
}

function poseOf(frame: Frame, { kind, activity, enteredAt }: Customer): CustomerPose {
  if (activity.kind === "stunned") return "stunned";
  if (activity.kind === "grabbing") return "grab";
  if (activity.kind === "leaving" && activity.wasSentHome) return "flee";
  return stepAt(frame, shopTuning.customers[kind].speed / STEP_LENGTH, enteredAt) === 0 ? "step" : "stride";
}

function facingOf({ mode }: Shop, { activity, targetShelf, next, position, previous }: Customer): number {
  const shelf = activity.kind === "grabbing" && targetShelf !== null ? mode.shelves[targetShelf] : undefined;
  return ((shelf ?? middleOfTile(next)).x - position.x || position.x - previous.x) < 0 ? -1 : 1;
}

function drawShopper(frame: Frame, world: Shop, { customer, at, size }: Figure): void {
  const { kind, basket } = customer;
  const facing = facingOf(world, customer);
  const pose = poseOf(frame, customer);
  const load = isPaying(customer) ? FULL_LOAD : Math.min(FULL_LOAD - 1, basket.length);
  frame.layers.bugs.draw(customerPicture(kind)(pose)(load), above(at, pose === "flee" ? 16 * pulse(frame, 5) : 0), {
    scale: size * facing,
    scaleY: size,
  });
}
