// What spiders carry: a string of bundles for all that they could bank, and their number if no phone shows it.

import { add, advance, mix, towards, type Vec, vec } from "../../../shared/math/vec.ts";
import type { FeastEvent, FeastGame } from "../../../shared/modes/feast/state.ts";
import type { ShownSeat } from "../../../shared/party/display.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import type { CreatureId } from "../../../shared/sim/ids.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { animation, type Cue } from "../../view/cues.ts";
import { above, angleOf, atAngle, type Frame, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { COCOON, pointsTag } from "../../view/looks/marks.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { placed } from "../../view/paper/strokes.ts";
import { Thread } from "../../view/silk/thread.ts";

/** In body radii. */
const TETHER = 2.15;
/** How fast a haul swings down under its spider, in u/s. */
const SINK_SPEED = 110;
const MOST_THROWN = 6;
/** Where each bundle hangs in the bunch, from the front one back. */
const BUNCH = [
  [0, 0],
  [-22, 4],
  [22, 4],
  [-11, 30],
  [11, 30],
  [-34, 28],
  [34, 28],
] as const;

const bunch = memoize((bundles: number) =>
  picture(124, 124, (pen) => {
    for (const [x, y] of BUNCH.slice(0, bundles).reverse())
      placed(pen, vec(x, y), { turn: x / 90, size: 0.92 }, () => COCOON.paint(pen));
  }),
);

const hasNoScreen = (seat: ShownSeat | undefined): boolean =>
  seat !== undefined && seat.kind !== "phone" && seat.kind !== "bot";

export class Hauls {
  private readonly places = new Map<CreatureId, Vec>();

  draw(frame: Frame, { world }: FeastGame): void {
    const { layers, creatureScale: scale, elapsed } = frame;
    for (const spider of world.spiders.filter(isAlive)) {
      const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
      // A phone shows its player's number, and a keyboard or gamepad cannot.
      if (hasNoScreen(frame.seatOf(spider.player)))
        layers.numbers.draw(pointsTag(spider.points), add(at, vec(1.1 * radius, 0.2 * radius)), {
          scale: 1.3 * frame.textScale,
        });
      const sunk = above(this.places.get(spider.id) ?? above(at, -radius), -SINK_SPEED * elapsed);
      const haul = advance(at, towards(at, sunk), TETHER * radius);
      this.places.set(spider.id, haul);
      const spare = spider.points - tuning.spider.startPoints;
      if (spare <= 0) continue;
      new Thread(at, haul).drawCore(layers.bugs, 1.2, 0xffffff);
      layers.bugs.draw(bunch(spare), haul, {
        scale,
        rotation: 0.4 * Math.sin(angleOf(towards(at, haul)) - Math.PI / 2),
      });
    }
  }
}

/** Bundles arc from whoever banked them into the house. */
export function banking({ player, at, amount }: FeastEvent, { world }: FeastGame): Cue {
  const from = (player !== null && findSpider(world, player)?.position) || at;
  const count = Math.min(MOST_THROWN, amount);
  return animation(1, ({ layers, creatureScale }, home, age) => {
    for (let bundle = 0; bundle < count; bundle++) {
      const share = 1.5 * age - (0.5 * bundle) / count;
      if (share <= 0 || share >= 1) continue;
      const way = atAngle(-Math.PI / 2 + (bundle - (count - 1) / 2) * 0.55);
      const arc = advance(mix(from, home, share), way, 150 * creatureScale * Math.sin(share * Math.PI));
      layers.tags.draw(COCOON, arc, { scale: creatureScale, rotation: share * 5 });
    }
  });
}
