import { clampInto, type Rect } from "../../shared/math/rect.ts";
import type { Vec } from "../../shared/math/vec.ts";
import type { Layer } from "./layer.ts";
import { LETTER_SIZE } from "./lettering.ts";
import type { Picture } from "./picture.ts";

/** Lines to try, from where the words were wanted. Past these they are left out, since a heap reads worse than nothing. */
const SHIFTS = [0, -1, -2, -3, 1, 2, 3, 4];

/** Places one frame's words at their size on screen, inside the frame and clear of each other. The first come first. */
export class Captions {
  private readonly taken: Rect[] = [];

  constructor(
    private readonly layer: Layer,
    private readonly bounds: Rect,
    private readonly textScale: number,
  ) {}

  /** Words that are under their subject move down to find room, and others up. */
  place(words: Picture, wanted: Vec, { size = 1, alpha = 1, layer = this.layer, isUnder = false } = {}): void {
    const { left, right, top, bottom } = this.bounds;
    const scale = size * this.textScale;
    const [halfWidth, halfHeight] = [(words.width * scale) / 2, LETTER_SIZE * 0.54 * scale];
    for (const shift of SHIFTS) {
      const at = clampInto(
        { left: left + halfWidth, right: right - halfWidth, top: top + halfHeight, bottom: bottom - halfHeight },
        { x: wanted.x, y: wanted.y + (isUnder ? -shift : shift) * 2.02 * halfHeight },
      );
      const box = {
        left: at.x - halfWidth,
        right: at.x + halfWidth,
        top: at.y - halfHeight,
        bottom: at.y + halfHeight,
      };
      if (
        this.taken.some(
          (other) =>
            other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom,
        )
      )
        continue;
      this.taken.push(box);
      layer.draw(words, at, { scale, alpha });
      return;
    }
  }
}
