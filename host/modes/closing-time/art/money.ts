// Money is the danger here, so it wears danger's sign: black and jagged.

import { say } from "../../../../shared/browser/say.ts";
import { type Message, msg } from "../../../../shared/words/message.ts";
import { type Cutout, line, patch } from "../../../view/paper/cutouts.ts";
import { pictureOf, posed, spikes } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { BLACK, fontOf, GOLD } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";

/** Longer words are squeezed into `width`. */
export const printed = (words: Message, size: number, width: number, colour: string): Cutout => ({
  bounds: { left: -width / 2, top: -size / 2, right: width / 2, bottom: size / 2 },
  paint(pen) {
    Object.assign(pen, { font: fontOf(size), textAlign: "center", fillStyle: colour });
    pen.fillText(say(words), 0, 0.35 * size, width);
  },
});

export const coin = (x: number, y: number): Cutout =>
  posed({ x, y }, patch(egg(0, 0, 11), GOLD, 2), printed(msg("closing-time.field.currency"), 17, 14, "#8a5a14"));

/** What a shopper is about to pay. */
export const billPicture = memoize((amount: number) =>
  pictureOf(
    spikes(12, 66, 52, GOLD, 0),
    spikes(12, 57, 45, BLACK, 0),
    printed(msg("closing-time.field.price", { amount }), 58, 76, GOLD),
  ),
);

export const WAY_TO_TILL = pictureOf(line("M-14 -17L-14 17L16 0Z", 12, GOLD), patch("M-14 -17L-14 17L16 0Z", BLACK));
