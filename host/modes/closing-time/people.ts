import { add, advance, mix, vec } from "../../../shared/math/vec.ts";
import { dashStrengthOf } from "../../../shared/modes/closing-time/dash.ts";
import { hasHandUp } from "../../../shared/modes/closing-time/high-fives.ts";
import {
  basketValue,
  type Customer,
  isTouchable,
  type Shop,
  type ShopGame,
} from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, atAngle, type Frame, pulse, shownAt } from "../../view/frame.ts";
import { drawShadow } from "../../view/looks/glows.ts";
import { DISC, dangerTag } from "../../view/looks/marks.ts";
import { teamTint } from "../../view/paper/palette.ts";
import { customerPicture, DIZZY } from "./art/customers.ts";
import { HAND } from "./art/day.ts";
import { goodPicture } from "./art/shop.ts";

const TRAIL = { ghosts: 5, spacing: 34 };
const LANE = 24;
/** Among this many customers, dizzy stars would hide the spiders. The pose still shows a stun. */
const THRONG = 50;
const BASKET_SHOWN = 8;
/** What a customer and its basket may cover, from its feet. */
const COVER = { halfWidth: 70, height: 150 };

export function drawPeople(frame: Frame, game: ShopGame): void {
  for (const customer of game.world.mode.customers) drawCustomer(frame, game.world, customer);
  for (const spider of game.world.spiders) {
    drawTrail(frame, game.world, spider);
    if (hasHandUp(game.world, spider))
      frame.layers.tags.draw(HAND, add(shownAt(frame, spider), vec(48, -44)), {
        rotation: 0.6 * pulse(frame, 2),
        scale: 1.1,
      });
  }
}

function drawCustomer(frame: Frame, world: Shop, customer: Customer): void {
  const { layers, standees, seconds, blend } = frame;
  const { kind, activity, basket, targetShelf, position, previous } = customer;
  const walked = mix(previous, position, blend);
  // Each keeps to a side of the aisle, so that a crowd is not a heap.
  const at = advance(walked, atAngle(customer.enteredAt * 2.4), LANE);
  const shelf = targetShelf === null ? undefined : world.mode.shelves[targetShelf];
  const isFleeing = activity.kind === "leaving" && activity.wasSentHome;
  const stride = Math.sin(seconds * shopTuning.customers[kind].speed * 0.09 + customer.enteredAt);
  const pose =
    activity.kind === "stunned"
      ? "stunned"
      : activity.kind === "grabbing"
        ? "grab"
        : isFleeing
          ? "flee"
          : stride > 0
            ? "step"
            : "stride";
  const looksAt = activity.kind === "grabbing" && shelf ? shelf : middleOfTile(customer.next);
  const facing = (looksAt.x - walked.x || position.x - previous.x) < 0 ? -1 : 1;
  // A customer is faint while it cannot be touched.
  const alpha = isTouchable(customer) ? 1 : activity.kind === "leaving" ? 0.35 : 0.6;
  const lifted = above(at, 14 + (pose === "step" || pose === "stride" ? 4 * Math.abs(stride) : 0));
  drawShadow(layers.fixtures, at, shopTuning.customers[kind].radius * 1.3, 0, alpha);
  standees.push({
    y: at.y,
    hides: ({ x, y }) => Math.abs(position.x - x) < COVER.halfWidth && position.y > y && position.y - y < COVER.height,
    draw: (layer) => layer.draw(customerPicture(kind)(pose), lifted, { scale: 1.2 * facing, scaleY: 1.2, alpha }),
  });
  const overhead = above(at, 58 + shopTuning.customers[kind].radius * 1.9);
  if (activity.kind === "stunned" && world.mode.customers.length < THRONG)
    layers.tags.draw(DIZZY, above(overhead, -16), { rotation: frame.isCalm ? 0 : 0.25 * Math.sin(seconds * 9) });
  if (!isTouchable(customer)) return;
  // Whoever is on the way to pay is the danger, and says how much.
  if (targetShelf === null)
    layers.tags.draw(dangerTag(basketValue(world.mode, customer)), overhead, {
      scale: frame.textScale * (1 + 0.1 * pulse(frame, 2)),
    });
  else {
    for (const [index, good] of basket.slice(0, BASKET_SHOWN).entries())
      layers.tags.draw(goodPicture(good), add(overhead, vec(24 * (index - (basket.length - 1) / 2), 0)), {
        scale: 0.8,
      });
  }
}

function drawTrail(frame: Frame, world: Shop, spider: Spider): void {
  const strength = spider.locomotion.kind === "jumping" ? 1 : dashStrengthOf(world, spider);
  const at = shownAt(frame, spider);
  for (let ghost = 1; strength > 0 && ghost <= TRAIL.ghosts; ghost++) {
    const fade = 1 - ghost / (TRAIL.ghosts + 1);
    frame.layers.aims.draw(DISC, advance(at, spider.facing, -ghost * TRAIL.spacing * strength), {
      scale: 1.9 * fade,
      tint: teamTint(spider.team),
      alpha: 0.7 * fade,
    });
  }
}
