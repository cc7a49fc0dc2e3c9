import { add, vec } from "../../../shared/math/vec.ts";
import { isLastOrders } from "../../../shared/modes/closing-time/day.ts";
import type { Shop } from "../../../shared/modes/closing-time/state.ts";
import { outside } from "../../../shared/modes/closing-time/tiles.ts";
import { type Frame, pulse } from "../../view/frame.ts";
import { drawGlow, SPOTLIGHT } from "../../view/looks/glows.ts";
import { COIN } from "../../view/looks/marks.ts";
import { CHECKOUT } from "./art/shop.ts";

const RATTLES_FROM = 0.75;
const HEAP = { rows: 6, spacing: 27, rise: 21 };

/** A pyramid of coins, in the order in which it is piled up. */
const COINS = Array.from({ length: HEAP.rows }, (_, slope) =>
  Array.from({ length: slope + 1 }, (_, row) => vec(HEAP.spacing * (slope - row / 2), -HEAP.rise * row)),
).flat();

/** It swells and overflows with the takings, and rattles when it is nearly full. */
export function drawTill(frame: Frame, world: Shop): void {
  const share = Math.min(1, world.mode.shareOfLimit);
  const scale = 1.15 + 0.45 * share;
  const at = add(outside(world.mode.layout.checkout), vec(0, 30));
  const rotation = share < RATTLES_FROM ? 0 : 0.1 * (pulse(frame, 5) - 0.5);
  if (isLastOrders(world)) drawGlow(frame.layers.ground, SPOTLIGHT, at, 340 + 60 * pulse(frame, 2), 0.8);
  frame.standees.push({
    y: at.y - 130,
    draw(layer) {
      layer.draw(CHECKOUT, at, { scale, rotation });
      for (const coin of COINS.slice(0, Math.ceil(share * COINS.length)))
        layer.draw(COIN, add(at, vec(72 * scale + coin.x, 70 + coin.y)), { scale: 1.3 });
    },
  });
}
