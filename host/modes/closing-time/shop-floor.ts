import { advance } from "../../../shared/math/vec.ts";
import { beltWaysOf } from "../../../shared/modes/closing-time/belts.ts";
import { hasBegun } from "../../../shared/modes/closing-time/periods.ts";
import { isStanding, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile, outside } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, angleOf, type Frame, pulse } from "../../view/frame.ts";
import { pickupPicture } from "./art/pickups.ts";
import { BELT_ARROW, BELT_TILE, DOOR, dearShelfPicture, shelfPicture } from "./art/shop.ts";

const { tileSize } = shopTuning.layout;
const LABEL = { size: 1.15, drop: 62 };

/** The furniture lies under the web, so that it hides nobody. */
export function drawFurniture({ layers, seconds, isCalm }: Frame, world: Shop): void {
  const { layout, shelves, sale } = world.mode;
  const along = isCalm ? 0 : ((seconds * shopTuning.belts.speed) % tileSize) - tileSize / 2;
  for (const [tile, way] of hasBegun(world, "gadgets") ? beltWaysOf(layout) : []) {
    const rotation = angleOf(way);
    layers.floor.draw(BELT_TILE, middleOfTile(tile), { rotation });
    layers.haze.draw(BELT_ARROW, advance(middleOfTile(tile), way, along), { rotation });
  }
  for (const shelf of shelves.filter(isStanding))
    layers.floor.draw((shelf.good === sale ? dearShelfPicture : shelfPicture)(shelf.good), shelf);
  layers.ground.draw(DOOR, above(outside(layout.door), -28), { scale: 1.1 });
}

/** One of each kind says what it is for. */
export function drawPickups(frame: Frame, { mode: { pickups } }: Shop): void {
  const { layers, captions, lettering, creatureScale } = frame;
  for (const pickup of pickups) {
    const { kind } = pickup;
    layers.aims.draw(pickupPicture(kind), above(pickup, 10 * pulse(frame, 1)), { scale: 0.9 * creatureScale });
    if (pickup !== pickups.find((other) => other.kind === kind)) continue;
    const label = lettering.words(msg("closing-time.field.pickup", { kind }));
    captions.place(label, above(pickup, -LABEL.drop), { size: LABEL.size, isUnder: true });
  }
}
