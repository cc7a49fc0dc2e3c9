import { add, advance, vec } from "../../../shared/math/vec.ts";
import { beltWaysOf } from "../../../shared/modes/closing-time/belts.ts";
import { hasBegun } from "../../../shared/modes/closing-time/periods.ts";
import type { ShopGame } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile, outside, TILES } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { above, angleOf, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { AISLE_TILE, BELT_TILE, DOOR, pickupPicture, RUBBLE, SALE_TAG, shelfPicture } from "./art/shop.ts";

const { tileSize } = shopTuning.layout;
const POP_SECONDS = 0.3;

/** The floor, what lies on it, and the furniture, which stands among the spiders. */
export function drawShop(frame: Frame, { world }: ShopGame): void {
  const { layers, standees, seconds } = frame;
  const { layout, shelves, pickups, sale } = world.mode;
  for (const tile of TILES) if (layout.aisles[tile]?.length) layers.floor.draw(AISLE_TILE, middleOfTile(tile));
  for (const [tile, way] of hasBegun(world, "gadgets") ? beltWaysOf(layout) : []) {
    const rotation = angleOf(way);
    const along = frame.isCalm ? 0 : ((seconds * shopTuning.belts.speed) % tileSize) - tileSize / 2;
    layers.haze.draw(BELT_TILE, middleOfTile(tile), { rotation });
    layers.markings.draw(ARROW, advance(middleOfTile(tile), way, along), { rotation, scale: 1.3 });
  }
  for (const shelf of shelves) {
    const { smashedAt, good, y } = shelf;
    if (smashedAt !== null) {
      layers.ground.draw(RUBBLE, shelf, { scale: 1 + 0.4 * fadeSince(frame, smashedAt, POP_SECONDS) });
      continue;
    }
    standees.push({ y, draw: (layer) => layer.draw(shelfPicture(good), shelf, { scale: 0.86 }) });
    if (good === sale) layers.tags.draw(SALE_TAG, add(shelf, vec(30, -34)), { scale: 0.85 + 0.1 * pulse(frame, 1) });
  }
  for (const pickup of pickups)
    layers.tags.draw(pickupPicture(pickup.kind), above(pickup, 10 * pulse(frame, 1)), { scale: 1.25 });
  const door = add(outside(layout.door), vec(0, 18));
  standees.push({ y: door.y - 60, draw: (layer) => layer.draw(DOOR, door) });
}
