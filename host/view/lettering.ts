import { say } from "../../shared/browser/say.ts";
import { taggedName } from "../../shared/protocol/names.ts";
import type { Words } from "../../shared/words/message.ts";
import { isolated } from "../../shared/words/phrase.ts";
import { SKULL_BADGE } from "./looks/marks.ts";
import { plank } from "./paper/figures.ts";
import { BLACK, fontOf, GOLD, INK, PAPER } from "./paper/palette.ts";
import { createPen, memoize, type Picture, picture } from "./paper/picture.ts";
import { put, shape, stroke } from "./paper/strokes.ts";

export const LETTER_SIZE = 28;
const OUTLINE = 7;
/** A name of very wide characters is squeezed to this, so that it cannot cover the field. */
const MAX_WIDTH = 380;
const MAX_LABEL_WIDTH = 520;
const MAX_NAME_WIDTH = 180;
const SAMPLE_SIZE = 0.85;

export const LABEL_COLOURS = {
  plain: { fill: PAPER, edge: INK, letters: INK },
  goal: { fill: GOLD, edge: INK, letters: INK },
  danger: { fill: BLACK, edge: "#fff", letters: "#fff" },
};
export type LabelTone = keyof typeof LABEL_COLOURS;

/** Outlined words, and labels. They live as long as the atlas that holds them. */
export class Lettering {
  private readonly ruler = createPen(1, 1);
  private readonly inColour = memoize((colour: string) =>
    memoize((text: string) => this.letter(isolated(text), colour)),
  );

  private readonly inTone = memoize((tone: LabelTone) =>
    memoize((sample: Picture | undefined) => memoize((text: string) => this.plate(isolated(text), tone, sample))),
  );

  private readonly names = memoize((colour: string) =>
    memoize((name: string) => this.nameTag(isolated(taggedName(name)), colour)),
  );

  /** A sample of the thing comes before the words, for where a pointer could mean more than one. */
  label(words: Words, tone: LabelTone, sample?: Picture): Picture {
    return this.inTone(tone)(tone === "danger" ? SKULL_BADGE : sample)(say(words));
  }

  /** A name is on its team's colour, which leaves black to mean danger. */
  name(name: string, colour: string): Picture {
    return this.names(colour)(name);
  }

  words(words: Words, colour = "#fff"): Picture {
    return this.inColour(colour)(say(words));
  }

  private widthOf(text: string, most: number): number {
    this.ruler.font = fontOf(LETTER_SIZE);
    return Math.min(most, this.ruler.measureText(text).width);
  }

  private plate(text: string, tone: LabelTone, sample: Picture | undefined): Picture {
    const { fill, edge, letters } = LABEL_COLOURS[tone];
    const indent = SAMPLE_SIZE * (sample?.width ?? 0);
    const half = (this.widthOf(text, MAX_LABEL_WIDTH) + indent) / 2 + 14;
    return picture(2 * half + 6, 48, (pen) => {
      const outline = plank(-half, -21, half, 21, 18);
      shape(pen, outline, fill, 0);
      stroke(pen, outline, edge, 3);
      if (sample) put(pen, sample, 8 - half + indent / 2, 0, SAMPLE_SIZE);
      Object.assign(pen, { font: fontOf(LETTER_SIZE), textAlign: "center", fillStyle: letters });
      pen.fillText(text, indent / 2, LETTER_SIZE * 0.35, MAX_LABEL_WIDTH);
    });
  }

  private nameTag(name: string, colour: string): Picture {
    const half = this.widthOf(name, MAX_NAME_WIDTH) / 2 + 9;
    return picture(2 * half + 4, 38, (pen) => {
      const outline = plank(-half, -16, half, 16, 14);
      shape(pen, outline, colour, 0);
      // It is paled, so that ink reads on the darkest colours.
      shape(pen, outline, "#ffffff80", 3);
      Object.assign(pen, { font: fontOf(LETTER_SIZE), textAlign: "center", fillStyle: INK });
      pen.fillText(name, 0, LETTER_SIZE * 0.32, MAX_NAME_WIDTH);
    });
  }

  private letter(text: string, colour: string): Picture {
    return picture(this.widthOf(text, MAX_WIDTH) + OUTLINE * 2, LETTER_SIZE * 1.6, (pen) => {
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
