import { say } from "../../../../shared/browser/say.ts";
import { type Message, msg } from "../../../../shared/words/message.ts";
import { type Cutout, patch } from "../../../view/paper/cutouts.ts";
import { posed } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { fontOf, GOLD } from "../../../view/paper/palette.ts";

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
