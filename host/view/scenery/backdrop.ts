import { heightOf, widthOf } from "../../../shared/math/rect.ts";
import type { Game } from "../../../shared/sim/game.ts";
import type { Frame } from "../frame.ts";
import { INK } from "../looks/palette.ts";
import { createPen } from "../picture.ts";

const WOOD = 20;

/** The window behind the web. It never changes in a match, so it has a canvas of its own. */
export class Backdrop {
  private readonly pen = createPen(1, 1);
  readonly canvas = this.pen.canvas;

  animate(_frame: Frame): void {}

  paint({ world: { field, web } }: Game, width: number, height: number): void {
    const { pen } = this;
    const { frame } = web;
    Object.assign(this.canvas, { width, height });
    pen.scale(width / widthOf(field), width / widthOf(field));
    pen.fillStyle = "#d9a877";
    pen.fillRect(0, 0, widthOf(field), heightOf(field));

    const pane = (margin: number): Path2D => {
      const path = new Path2D();
      path.roundRect(
        frame.left - margin,
        frame.top - margin,
        widthOf(frame) + 2 * margin,
        heightOf(frame) + 2 * margin,
        8 + margin,
      );
      return path;
    };
    const sky = pen.createLinearGradient(0, frame.top, 0, frame.bottom);
    sky.addColorStop(0, "#5b7f91");
    sky.addColorStop(1, "#6b9183");
    Object.assign(pen, { strokeStyle: INK, lineWidth: 4 });
    for (const [margin, fill] of [
      [WOOD, "#a96f48"],
      [0, sky],
    ] as const) {
      pen.fillStyle = fill;
      pen.fill(pane(margin));
      pen.stroke(pane(margin));
    }
  }
}
