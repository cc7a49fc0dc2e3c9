import { boxAround, heightOf, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { ZERO } from "../../../shared/math/vec.ts";
import { MOULD_CELLS, type MouldCell } from "../../../shared/modes/blight/mould-cells.ts";
import { SHARED_LAYOUT } from "../../../shared/modes/together/field.ts";
import { boundsOf } from "../../view/paper/outlines.ts";

/** A texel is this many world units across. Depth varies smoothly, so edges stay sharp when it is stretched. */
export const TEXEL = 4;
/** Each living cell adds a mound of this radius and height to the depth, which is a byte. */
const MOUND = { radius: 57, height: 90 };
/** Each row is [the depth at which a colour begins, the colour]. */
const BANDS = [
  [34, [28, 16, 24]],
  [56, [78, 48, 98]],
  [150, [94, 61, 116]],
] as const;
const BLEND = 6;
/** More changes than this wait for the next frame, so that none is held up. */
const MOST_CELLS_A_FRAME = 40;

/** Each depth has one premultiplied colour here. */
export const RAMP = new Uint8Array(
  Array.from({ length: 256 }, (_, depth) =>
    [0, 1, 2, 3].map((channel) =>
      BANDS.reduce(
        (under, [from, colour]) => under + ((colour[channel] ?? 255) - under) * clamp((depth - from) / BLEND, 0, 1),
        0,
      ),
    ),
  ).flat(),
);

/** The red byte of each texel holds how deep inside the mould it is. */
export class MouldDepths {
  readonly width = Math.ceil(widthOf(SHARED_LAYOUT.field) / TEXEL);
  readonly height = Math.ceil(heightOf(SHARED_LAYOUT.field) / TEXEL);
  readonly texels = new Uint8Array(4 * this.width * this.height);
  private readonly shown = MOULD_CELLS.map(() => 0);
  private isNew = true;

  /** Paints only where mould has grown or died, and returns those boxes, in texels. */
  follow(mould: readonly number[]): Rect[] {
    const changed = MOULD_CELLS.filter(({ index }) => mould[index] !== this.shown[index]);
    const due = this.isNew ? changed : changed.slice(0, MOST_CELLS_A_FRAME);
    this.isNew = false;
    return due.map((cell) => this.toggle(cell));
  }

  /** The box that holds all the mould, in texels. */
  extent(): Rect {
    const living = MOULD_CELLS.filter(({ index }) => this.shown[index] === 1);
    return living.length > 0 ? inTexels(boundsOf(living, MOUND.radius)) : boxAround(ZERO, ZERO, 0);
  }

  /** A mound is in whole numbers, so taking it away leaves no trace. */
  private toggle(cell: MouldCell): Rect {
    const { texels, width, shown } = this;
    const sign = shown[cell.index] === 1 ? -1 : 1;
    shown[cell.index] = Math.max(0, sign);
    const box = inTexels(boxAround(cell, cell, MOUND.radius));
    for (let row = box.top; row < box.bottom; row++) {
      for (let column = box.left; column < box.right; column++) {
        const x = ((column + 0.5) * TEXEL - cell.x) / MOUND.radius;
        const y = ((row + 0.5) * TEXEL - cell.y) / MOUND.radius;
        const rise = Math.max(0, 1 - x * x - y * y);
        const at = 4 * (row * width + column);
        texels[at] = (texels[at] ?? 0) + sign * Math.round(MOUND.height * rise * rise);
      }
    }
    return box;
  }
}

const inTexels = ({ left, top, right, bottom }: Rect): Rect => ({
  left: Math.floor(left / TEXEL),
  top: Math.floor(top / TEXEL),
  right: Math.ceil(right / TEXEL),
  bottom: Math.ceil(bottom / TEXEL),
});
