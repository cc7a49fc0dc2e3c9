import { say } from "../../shared/browser/say.ts";
import type { Words } from "../../shared/words/message.ts";
import { isolated } from "../../shared/words/phrase.ts";
import { fontOf, INK } from "./paper/palette.ts";
import { createPen, memoize, type Picture, picture } from "./paper/picture.ts";

export const LETTER_SIZE = 28;
const OUTLINE = 7;
/** A name of very wide characters is squeezed to this, so that it cannot cover the field. */
const MAX_WIDTH = 380;

/** Outlined words. They live as long as the atlas that holds them. */
export class Lettering {
  private readonly ruler = createPen(1, 1);
  private readonly inColour = memoize((colour: string) =>
    memoize((text: string) => this.letter(isolated(text), colour)),
  );

  words(words: Words, colour = "#fff"): Picture {
    return this.inColour(colour)(say(words));
  }

  private letter(text: string, colour: string): Picture {
    this.ruler.font = fontOf(LETTER_SIZE);
    const width = Math.min(MAX_WIDTH, this.ruler.measureText(text).width);
    return picture(width + OUTLINE * 2, LETTER_SIZE * 1.6, (pen) => {
      Object.assign(pen, {
        font: fontOf(LETTER_SIZE),
        textAlign: "center",
        lineWidth: OUTLINE,
        strokeStyle: INK,
        fillStyle: colour,
      });
      pen.strokeText(text, 0, LETTER_SIZE * 0.35, MAX_WIDTH);
      pen.fillText(text, 0, LETTER_SIZE * 0.35, MAX_WIDTH);
    });
  }
}

/** Painted words are out of date when this changes: they are in another language, or their font has come since. */
export const letteringVersion = (): string =>
  document.documentElement.lang + [...document.fonts].filter(({ status }) => status === "loaded").length;
