import { boxAround } from "../../../shared/math/rect.ts";
import { advance, distance } from "../../../shared/math/vec.ts";
import { beltWaysOf } from "../../../shared/modes/closing-time/belts.ts";
import { hasBegun, isClearingShelves } from "../../../shared/modes/closing-time/periods.ts";
import { isStanding, type Shop, type ShopPickup } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile, outside, type Tile } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, angleOf, type Frame, pulse } from "../../view/frame.ts";
import { kindLabel, pointLabel } from "../../view/labels.ts";
import { memoize } from "../../view/paper/picture.ts";
import { pickupPicture } from "./art/pickups.ts";
import { BELT_ARROW, BELT_TILE, DOOR, dearShelfPicture, shelfPicture } from "./art/shop.ts";

const { tileSize } = shopTuning.layout;
const SHELF_NOTICED_WITHIN = 130;

const labelBelt = kindLabel<Tile>(middleOfTile, () => 20);
const labelShelf = pointLabel(36);
const labelPickup = memoize((kind: ShopPickup["kind"]) => pointLabel(52, kind === "charge" ? "goal" : "plain"));

/** The furniture lies under the web, so that it hides nobody. */
export function drawFurniture(frame: Frame, world: Shop): void {
  const { layers, seconds, isCalm } = frame;
  const { layout, shelves, sale } = world.mode;
  const along = isCalm ? 0 : ((seconds * shopTuning.belts.speed) % tileSize) - tileSize / 2;
  const belts = hasBegun(world, "gadgets") ? [...beltWaysOf(layout)] : [];
  for (const [tile, way] of belts) {
    const rotation = angleOf(way);
    layers.floor.draw(BELT_TILE, middleOfTile(tile), { rotation });
    layers.floorMarks.draw(BELT_ARROW, advance(middleOfTile(tile), way, along), { rotation });
  }
  // Shelves recede, until smashing them all is the goal.
  const alpha = isClearingShelves(world) ? 1 : 0.6;
  for (const shelf of shelves.filter(isStanding))
    layers.floor.draw((shelf.good === sale ? dearShelfPicture : shelfPicture)(shelf.good), shelf, { alpha });
  layers.ground.draw(DOOR, above(outside(layout.door), -28), { scale: 1.1 });

  labelBelt(
    frame,
    msg("closing-time.field.belt"),
    belts.map(([tile]) => tile),
  );
  const dear = shelves.filter((shelf) => isStanding(shelf) && shelf.good === sale);
  // From afar, the label would seem to be another order, against the phone's.
  const atHand = dear.filter((shelf) =>
    world.spiders.some(({ position }) => distance(position, shelf) < SHELF_NOTICED_WITHIN),
  );
  labelShelf(frame, msg("closing-time.field.triple"), atHand);
}

/** They lie over the arrows that point at them. One of each kind says what it is for. */
export function drawPickups(frame: Frame, { mode: { pickups } }: Shop): void {
  const scale = 0.9 * frame.creatureScale;
  for (const pickup of pickups) {
    frame.layers.weather.draw(pickupPicture(pickup.kind), above(pickup, 10 * pulse(frame, 1)), { scale });
    frame.captions.keepClear(boxAround(pickup, pickup, 26 * scale));
  }
  for (const kind of new Set(pickups.map(({ kind }) => kind)))
    labelPickup(kind)(
      frame,
      msg("closing-time.field.pickup", { kind }),
      pickups.filter((pickup) => pickup.kind === kind),
    );
}
