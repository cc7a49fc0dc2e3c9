import { boxAround, clampInto, overlaps, type Rect } from "../../shared/math/rect.ts";
import { add, scale, subtract, type Vec, vec } from "../../shared/math/vec.ts";
import type { Layer } from "./layer.ts";
import { LETTER_SIZE } from "./lettering.ts";
import type { Picture } from "./paper/picture.ts";

/** Words are tried this many lines from where they were wanted, and then left out, since a heap reads worse than nothing. */
const SHIFTS = [0, -0.5, -1, -1.5, -2, -2.5, -3, 1, 2, 3, 4, 5, 6];

/** Places one frame's words at their size on screen, inside the frame and clear of each other. Those placed first get the best places. */
export class Captions {
  labelCount = 0;
  private readonly taken: Rect[] = [];

  constructor(
    private readonly layer: Layer,
    private readonly bounds: Rect,
    private readonly textScale: number,
  ) {}

  /** No words are placed over this. */
  keepClear(box: Rect): void {
    this.taken.push(box);
  }

  isTaken(box: Rect): boolean {
    return this.taken.some((other) => overlaps(other, box));
  }

  /** The nearest point to `wanted` at which the words are all inside the frame. */
  inBounds(words: Picture, wanted: Vec, size = 1): Vec {
    const { left, right, top, bottom } = this.bounds;
    const { x, y } = this.halfSizeOf(words, size);
    return clampInto({ left: left + x, right: right - x, top: top + y, bottom: bottom - y }, wanted);
  }

  /** Words that are under their subject move down to find room, and others up. */
  place(words: Picture, wanted: Vec, { size = 1, alpha = 1, isUnder = false } = {}): void {
    const half = this.halfSizeOf(words, size);
    for (const shift of SHIFTS) {
      const at = this.inBounds(words, vec(wanted.x, wanted.y + (isUnder ? -shift : shift) * 2.02 * half.y), size);
      const box = boxAround(subtract(at, half), add(at, half), 0);
      if (this.isTaken(box)) continue;
      this.taken.push(box);
      this.layer.draw(words, at, { scale: size * this.textScale, alpha });
      return;
    }
  }

  private halfSizeOf(words: Picture, size: number): Vec {
    return scale(vec(words.width / 2, LETTER_SIZE * 0.54), size * this.textScale);
  }
}
