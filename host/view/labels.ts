// A label says what a thing is, where its picture cannot. One of each kind wears one, and creatures pass over it.

import { boxAround } from "../../shared/math/rect.ts";
import { add, subtract, type Vec, vec } from "../../shared/math/vec.ts";
import type { Message } from "../../shared/words/message.ts";
import { above, type Frame } from "./frame.ts";
import { LABEL_COLOURS, type LabelTone } from "./lettering.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

const POINTER_LENGTH = 36;

const pointer = memoize((tone: LabelTone) =>
  picture(36, 28, (pen) => {
    const { fill, edge } = LABEL_COLOURS[tone];
    shape(pen, "M-13-12L0 8L13-12Z", fill, 0);
    stroke(pen, "M-11-7L0 9L11-7", edge, 3);
  }),
);

/** It stands `gap` above its subject, or as far below one that is near the top. */
export function drawLabel(frame: Frame, words: Message, subject: Vec, gap: number, tone: LabelTone = "plain"): void {
  const { game, layers, lettering, captions, textScale: scale } = frame;
  // A close-up would pull a label into view without its subject.
  if (frame.closeUp || frame.isWordless) return;
  const art = lettering.label(words, tone);
  const reach = gap + POINTER_LENGTH * scale;
  const up = subject.y - reach - (art.height * scale) / 2 < game.world.web.frame.top ? -1 : 1;
  const at = captions.inBounds(art, above(subject, up * reach));
  const half = vec((art.width * scale) / 2, (art.height * scale) / 2);
  layers.labels.draw(art, at, { scale });
  layers.labels.draw(pointer(tone), vec(subject.x, at.y + up * (half.y + 4 * scale)), { scale, scaleY: up * scale });
  captions.keepClear(boxAround(subtract(at, half), add(at, half), 0));
}
