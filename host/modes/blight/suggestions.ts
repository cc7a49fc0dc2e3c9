// The gold rings that players with silk are sent to.

import { cachedBy } from "../../../shared/math/cached.ts";
import { meanOf } from "../../../shared/math/polygon.ts";
import { cornerFor } from "../../../shared/modes/blight/corners.ts";
import { cornerUnder } from "../../../shared/modes/blight/quick-build.ts";
import type { BlightGame, Corner } from "../../../shared/modes/blight/state.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Landmark } from "../../view/field-look.ts";
import { type Frame, pulse, shownAt } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { GOLD_RING, RING_SIGN, structurePicture } from "./art/defences.ts";

const RING_ROOM = 62;
/** A ring opens wider round the spider that is on it. */
const RING_SIZE = { empty: 1, open: 1.7 };

const labelRing = kindLabel<Corner>(
  ({ from }) => from,
  () => RING_ROOM,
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
    return world.mode.corners.flatMap((corner, rank) => {
      const builders = living.filter((_, index) => wanted[index] === corner);
      const jumper = builders.find((spider) => cornerUnder(world, spider) === corner);
      // The best one always shows, so that there is a ring to save up for.
      return builders.length > 0 || rank === 0 ? { corner, jumper } : [];
    });
  },
  ({ world }) => Math.floor(world.tick / ticks(0.1)),
);

/** Only a spider that is really on a ring is shown on it. */
export const emptyRingsIn = (game: BlightGame): Landmark[] =>
  suggestionsIn(game).flatMap(({ corner: { from }, jumper }) => (jumper ? [] : { ...from, radius: RING_ROOM }));

export function drawSuggestions(frame: Frame, game: BlightGame): void {
  // A ring may be on the rim of the nest, which would hide it in any lower layer.
  const { aims, markings } = frame.layers;
  const suggestions = suggestionsIn(game);
  for (const { corner, jumper } of suggestions) {
    const { knot, from, to } = corner;
    // The cannon waits in the ring to say what that is for, and moves to its place once a spider stands there.
    if (jumper) markings.draw(structurePicture("spitter"), meanOf([knot, from, to]), { alpha: 0.85 });
    else aims.draw(RING_SIGN, from);
    aims.draw(GOLD_RING, jumper ? shownAt(frame, jumper) : from, {
      scale: RING_SIZE[jumper ? "open" : "empty"] + 0.08 * pulse(frame, 1.2),
    });
  }
  labelRing(
    frame,
    msg("blight.field.suggestion"),
    suggestions.map(({ corner }) => corner),
  );
}
