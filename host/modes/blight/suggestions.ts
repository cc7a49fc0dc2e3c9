// The corners that players with silk could build on, with the jump drawn across each.

import { cachedBy } from "../../../shared/math/cached.ts";
import { boxAround } from "../../../shared/math/rect.ts";
import { cross, distance, mix, subtract } from "../../../shared/math/vec.ts";
import { cornerFor } from "../../../shared/modes/blight/corners.ts";
import { cornerUnder } from "../../../shared/modes/blight/quick-build.ts";
import type { BlightGame, Corner } from "../../../shared/modes/blight/state.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Landmark } from "../../view/field-look.ts";
import { angleOf, type Frame, pulse, shownAt } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { LEAP, structurePicture, TAKE_OFF } from "./art/defences.ts";

const RING_ROOM = 50;
/** A ring opens this wide round the spider that is on it. */
const OPEN_SIZE = 2.1;

const labelRing = kindLabel<Corner>(
  ({ from }) => from,
  ({ from, to }) => (to.y < from.y ? -46 : 46),
  "goal",
);

interface Suggestion {
  readonly corner: Corner;
  /** Whoever is on its ring. */
  readonly jumper: Spider | undefined;
}

const suggestionsIn = cachedBy(
  ({ world }: BlightGame): Suggestion[] => {
    const living = world.spiders.filter(isAlive);
    const wanted = living.map((spider) => cornerFor(world, spider));
    return world.mode.corners.flatMap((corner) => {
      const builders = living.filter((_, index) => wanted[index] === corner);
      const jumper = builders.find((spider) => cornerUnder(world, spider) === corner);
      return builders.length > 0 ? { corner, jumper } : [];
    });
  },
  ({ world }) => Math.floor(world.tick / ticks(0.1)),
);

/** Only a spider that is really on a ring is shown on it. */
export const emptyRingsIn = (game: BlightGame): Landmark[] =>
  suggestionsIn(game).flatMap(({ corner: { from }, jumper }) => (jumper ? [] : { ...from, radius: RING_ROOM }));

export function drawSuggestions(frame: Frame, game: BlightGame): void {
  const { tags, markings } = frame.layers;
  const suggestions = suggestionsIn(game);
  for (const { corner, jumper } of suggestions) {
    const { knot, from, to } = corner;
    const middle = mix(from, to, 0.5);
    tags.draw(LEAP, middle, {
      scale: distance(from, to) / LEAP.length,
      // It bows away from the corner.
      scaleY: Math.sign(cross(subtract(to, from), subtract(knot, from))),
      rotation: angleOf(subtract(to, from)),
    });
    // A ghost of what the jump would build says what the ring is for.
    markings.draw(structurePicture("spitter"), mix(knot, middle, 0.45), { alpha: 0.85 });
    tags.draw(TAKE_OFF, jumper ? shownAt(frame, jumper) : from, {
      scale: (jumper ? OPEN_SIZE : 1) + 0.12 * pulse(frame, 1.2),
    });
    frame.captions.keepClear(boxAround(middle, to, 10));
  }
  labelRing(
    frame,
    msg("blight.field.suggestion"),
    suggestions.map(({ corner }) => corner),
  );
}
