import { Grid } from "../../../shared/math/grid.ts";
import type { Rect } from "../../../shared/math/rect.ts";
import { boxAround, grown, heightOf, widthOf } from "../../../shared/math/rect.ts";
import { clamp, highest } from "../../../shared/math/scalar.ts";
import { distanceToSegment } from "../../../shared/math/segment.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import { add, distance, vec } from "../../../shared/math/vec.ts";
import type { MouldCell } from "../../../shared/modes/blight/mould-cells.ts";
import { MOULD_CELLS } from "../../../shared/modes/blight/mould-cells.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { SHARED_LAYOUT } from "../../../shared/modes/together/field.ts";
import { memoize } from "../../view/paper/picture.ts";

/** A texel is this many world units across. Depth varies smoothly, so edges stay sharp when it is stretched. */
export const TEXEL = 3;
/** A depth is a byte: this one is a circle's edge, and each unit inside adds `PER_UNIT`. */
const EDGE = 40;
const PER_UNIT = 7;
const OUTLINE = 3.2;
/** Only the pore of a circle that has breathed open is this deep. */
const PORE = 200;
const LINK_WIDTH = 7;
const OPEN_SWELL = 2.5;
/** Nothing that belongs to a cell is painted farther from it than this. */
const REACH = blightTuning.mould.cellSize * 1.9;

/** Each depth has one premultiplied colour here. */
export const RAMP = new Uint8Array(
  Array.from({ length: 256 }, (_, depth): number[] => {
    const inside = (depth - EDGE) / PER_UNIT;
    const alpha = clamp(inside + 0.5, 0, 1);
    const colour =
      depth > PORE + 12
        ? [205, 232, 96]
        : depth > PORE - 6 || inside < OUTLINE
          ? [72, 38, 78]
          : inside < OUTLINE + 5
            ? [138, 84, 150]
            : [166, 112, 176];
    return [...colour, 255].map((channel) => channel * alpha);
  }).flat(),
);

/** A small circle fills the gap by a cell, and is shown while all the cells that it touches live. */
const fillerBy = memoize((cell: MouldCell) => {
  const { cellSize } = blightTuning.mould;
  const around = MOULD_CELLS.filter((other) => distance(other, cell) < 2.2 * cellSize);
  const roomAt = (point: Vec): number => Math.min(...around.map((other) => distance(other, point) - other.radius));
  const tries = Array.from({ length: 36 }, (_, at) =>
    add(cell, vec((0.2 + (at % 6) * 0.11) * cellSize, (0.2 + Math.floor(at / 6) * 0.11) * cellSize)),
  );
  const centre = highest(tries, roomAt) ?? cell;
  const radius = Math.min(roomAt(centre) + 2, cellSize / 3);
  return { ...centre, radius, touching: around.filter((other) => distance(other, centre) - other.radius < radius + 6) };
});

/** Each texel holds how deep inside the mould it is: in its red byte between breaths, and in its green at a full breath. */
export class MouldDepths {
  readonly width = Math.ceil(widthOf(SHARED_LAYOUT.field) / TEXEL);
  readonly height = Math.ceil(heightOf(SHARED_LAYOUT.field) / TEXEL);
  readonly texels = new Uint8Array(4 * this.width * this.height);
  private readonly shown = MOULD_CELLS.map(() => 0);
  private readonly cells = new Grid<MouldCell>(SHARED_LAYOUT.field, REACH);

  constructor() {
    for (const cell of MOULD_CELLS) this.cells.insert(cell, boxAround(cell, cell, 0));
  }

  /** Paints only where mould has grown or died, and returns those boxes, in texels. */
  follow(mould: readonly number[]): Rect[] {
    const changed = MOULD_CELLS.filter(({ index }) => mould[index] !== this.shown[index]);
    for (const { index } of changed) this.shown[index] = mould[index] ?? 0;
    const boxes = changed.length > 60 ? [SHARED_LAYOUT.field] : changed.map((cell) => boxAround(cell, cell, REACH));
    return boxes.map((box) => this.repaint(box));
  }

  private repaint(area: Rect): Rect {
    const box = this.inTexels(area, { left: 0, top: 0, right: this.width, bottom: this.height });
    for (let row = box.top; row < box.bottom; row++)
      this.texels.fill(0, 4 * (row * this.width + box.left), 4 * (row * this.width + box.right));
    const isAlive = ({ index }: MouldCell): boolean => this.shown[index] === 1;
    for (const cell of this.cells.query(grown(area, REACH)).filter(isAlive)) {
      this.paint(box, cell, cell, cell.radius + 1.5, true);
      for (const other of cell.links)
        if (other.index > cell.index && isAlive(other)) this.paint(box, cell, other, LINK_WIDTH, false);
      const filler = fillerBy(cell);
      if (filler.touching.every(isAlive)) this.paint(box, filler, filler, filler.radius, false);
    }
    return box;
  }

  private paint(clip: Rect, from: Vec, to: Vec, radius: number, hasPore: boolean): void {
    const { texels, width } = this;
    const { left, top, right, bottom } = this.inTexels(
      boxAround(from, to, radius + OPEN_SWELL + EDGE / PER_UNIT),
      clip,
    );
    const point = { x: 0, y: 0 };
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        point.x = (column + 0.5) * TEXEL;
        point.y = (row + 0.5) * TEXEL;
        const gap = distanceToSegment(from, to, point);
        const closed = Math.min(PORE - 30, EDGE + PER_UNIT * (radius - gap));
        const pore = hasPore ? PORE + 2.2 * PER_UNIT * (radius * 0.42 - gap) : 0;
        const open = Math.max(closed + PER_UNIT * OPEN_SWELL, pore);
        const at = 4 * (row * width + column);
        texels[at] = Math.max(texels[at] ?? 0, closed);
        texels[at + 1] = Math.min(255, Math.max(texels[at + 1] ?? 0, open));
      }
    }
  }

  private inTexels(area: Rect, clip: Rect): Rect {
    return {
      left: Math.max(clip.left, Math.floor(area.left / TEXEL)),
      top: Math.max(clip.top, Math.floor(area.top / TEXEL)),
      right: Math.min(clip.right, Math.ceil(area.right / TEXEL)),
      bottom: Math.min(clip.bottom, Math.ceil(area.bottom / TEXEL)),
    };
  }
}
